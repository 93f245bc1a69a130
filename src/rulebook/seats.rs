//! Who plays each side: a person, a bot, or the replies that an absent person has left.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{GameState, Options, Order, Title, Underway};
use crate::board::Side;
use crate::referee::Seen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    Default,
    Random,
    /// Does as little as it can, to show how much the player's choices matter.
    Idle,
}

impl Bot {
    /// Those that every game has.
    pub const USUAL: &[Self] = &[Self::Default, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Random => "random",
            Self::Idle => "idle",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// One person, against a bot.
    Solo(Side),
    /// Two people at one device, or one who plays both sides.
    Both,
    /// Two people, who send the position back and forth.
    ByLink,
    /// One person watches two bots, and may step in for either.
    Neither,
}

impl Seats {
    /// The key of the option that chooses them.
    pub const OPTION: &str = "side";

    /// After a side's id, it seats the player who starts a game by link: `allies-by-link`.
    const BY_LINK: &str = "-by-link";

    pub fn of(title: &Title, options: &Options) -> Self {
        match Self::chosen(title, options) {
            "both" => Self::Both,
            "neither" => Self::Neither,
            chosen if chosen == "by-link" || chosen.ends_with(Self::BY_LINK) => Self::ByLink,
            chosen => Self::Solo(side_called(title, chosen).unwrap_or(title.player)),
        }
    }

    /// The side of the player who starts a game by link. If he chose none, he takes the first to decide.
    pub fn starter(title: &Title, options: &Options) -> Option<Side> {
        side_called(title, Self::chosen(title, options).strip_suffix(Self::BY_LINK)?)
    }

    /// The option's value for starting a game by link on a side.
    pub fn by_link_as(title: &Title, side: Side) -> String {
        format!("{}{}", title.side(side).id, Self::BY_LINK)
    }

    fn chosen<'a>(title: &'a Title, options: &'a Options) -> &'a str {
        let spec = title.options.iter().find(|spec| spec.key == Self::OPTION);
        spec.map_or("", |spec| options.get(spec))
    }
}

fn side_called(title: &Title, id: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| title.side(side).id == id)
}

/// What saves and links call a standing reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyId(Cow<'static, str>);

impl ReplyId {
    pub const fn new(id: &'static str) -> Self {
        Self(Cow::Borrowed(id))
    }
}

/// Something that a player by link may leave for his opponent's device to do on his behalf.
#[derive(Debug, PartialEq)]
pub struct StandingReply {
    pub id: ReplyId,
    pub name: &'static str,
    pub meaning: &'static str,
}

/// How a game decides for an absent player, from his own view.
pub struct Replies<S: GameState> {
    /// The first that he has left, and that gives a legal order, is carried out.
    pub all: &'static [StandingReply],
    pub order: fn(&Underway<S>, &Seen, &ReplyId) -> Option<Order>,
    /// His order, if he has no other.
    pub only_order: fn(&Underway<S>, &Seen) -> Option<Order>,
}
