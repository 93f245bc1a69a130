//! Who plays each side: a person, or a bot.

use serde::{Deserialize, Serialize};

use super::{Options, Title};
use crate::table::Side;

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

    pub fn of(title: &Title, options: &Options) -> Self {
        let spec = title.options.iter().find(|spec| spec.key == Self::OPTION);
        match spec.map(|spec| options.get(spec)) {
            Some("both") => Self::Both,
            Some("by-link") => Self::ByLink,
            Some("neither") => Self::Neither,
            chosen => {
                let side = Side::BOTH.into_iter().find(|&side| Some(title.side(side).id) == chosen);
                Self::Solo(side.unwrap_or(title.player))
            }
        }
    }
}
