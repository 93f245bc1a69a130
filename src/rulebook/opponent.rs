//! The strength of the side that the app plays, in a game where that side has decisions.

use super::{Bot, GameOption};
use crate::named::Named;

crate::named! {
    pub enum Opponent {
        Regular = "regular", "A regular";
        Recruit = "recruit", "A recruit";
        Veteran = "veteran", "A veteran";
    }
}

pub const OPPONENT: GameOption<Opponent> = GameOption::one_of("opponent", "Against")
    .help("A recruit makes a beginner’s mistakes. A veteran looks ahead, and never cheats.");

impl Opponent {
    /// "Against a veteran".
    pub fn against(self) -> String {
        format!("Against a {}", self.id())
    }

    pub fn bot(self) -> Bot {
        match self {
            Self::Regular => Bot::Default,
            Self::Recruit => Bot::Recruit,
            Self::Veteran => Bot::Veteran,
        }
    }
}
