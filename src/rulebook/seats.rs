//! Who plays each side: a person, a bot, or the replies that an absent person has left.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{OptionKind, OptionSpec, OptionValue, Options, Title};
use crate::board::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    Default,
    Random,
    /// Does as little as it can, to show how much the player's choices matter.
    Idle,
    /// Keeps everyone together and does the obvious, to show whether that is enough.
    Huddle,
    /// Makes a beginner's mistakes.
    Recruit,
    /// Looks ahead.
    Veteran,
}

impl Bot {
    /// Those that every game has.
    pub const USUAL: &[Self] = &[Self::Default, Self::Random, Self::Veteran];
    /// Those of a game that has the option [`OPPONENT`](super::OPPONENT).
    pub const OF_ANY_STRENGTH: &[Self] =
        &[Self::Default, Self::Random, Self::Recruit, Self::Veteran];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Random => "random",
            Self::Idle => "idle",
            Self::Huddle => "huddle",
            Self::Recruit => "recruit",
            Self::Veteran => "veteran",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// One person, against a bot.
    Solo(Side),
    /// Two people at one device, or one who plays both sides.
    Both,
    /// Two people, who send the position back and forth. The one who starts takes this side, or
    /// else the first to decide.
    ByLink(Option<Side>),
    /// One person watches two bots, and may step in for either.
    Neither,
}

impl Seats {
    pub fn of(title: &Title, options: &Options) -> Self {
        let chosen = title.options.iter().find_map(|spec| Self::chosen(spec, options));
        chosen.unwrap_or(Self::Solo(Side::Blue))
    }

    /// Nothing, unless this is the option that seats the players.
    pub(super) fn chosen(spec: &OptionSpec, options: &Options) -> Option<Self> {
        let OptionKind::Seats(ways) = spec.kind else { return None };
        Some(ways[*options.picks(spec).first()?].0)
    }

    /// Seats the players so, if the game allows it.
    pub fn take(self, title: &Title, options: &mut Options) {
        for spec in title.options {
            if let OptionKind::Seats(ways) = spec.kind
                && let Some(pick) = ways.iter().position(|(seats, ..)| *seats == self)
            {
                options.choose(spec, OptionValue::Picks(vec![pick]));
            }
        }
    }

    pub fn is_by_link(self) -> bool {
        matches!(self, Self::ByLink(_))
    }

    /// The side of whoever starts the game, where the seats settle it.
    pub fn host(self) -> Option<Side> {
        match self {
            Self::Solo(side) => Some(side),
            Self::ByLink(starter) => starter,
            Self::Both | Self::Neither => None,
        }
    }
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
