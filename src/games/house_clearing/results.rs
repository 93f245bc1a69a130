//! What the tables can say, and the words for each result.

use std::fmt::{self, Display, Formatter};

use crate::rulebook::prelude::*;

/// How many cards leave the pile unseen before the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside(pub u8);

impl Display for SetAside {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            0 => f.write_str("no card is set aside"),
            cards => {
                write!(f, "{} set aside unseen", counted(cards.into(), "card is", "cards are"))
            }
        }
    }
}

impl Outcome for SetAside {
    fn in_brief(self) -> String {
        counted(self.0.into(), "card", "cards")
    }
}

/// Coming near a building, going into it or leaving it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Encounter {
    EnemyFirst,
    Nothing,
    FriendFirst,
}

impl Display for Encounter {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::EnemyFirst => "draw a card; an enemy fires first",
            Self::Nothing => "nothing",
            Self::FriendFirst => "draw a card; you fire first",
        })
    }
}

impl Outcome for Encounter {
    fn in_brief(self) -> String {
        if self == Self::Nothing { "nothing" } else { "1 card" }.into()
    }

    fn weight(self) -> Weight {
        if self == Self::Nothing { Weight::Routine } else { Weight::Notable }
    }
}

/// What an enemy at a window does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AtWindow {
    Reloads,
    Hides,
    Fires,
}

impl Display for AtWindow {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Reloads => "he reloads",
            Self::Hides => "he hides",
            Self::Fires => "he fires",
        })
    }
}

impl Outcome for AtWindow {
    fn in_brief(self) -> String {
        let word = match self {
            Self::Reloads => "reloads",
            Self::Hides => "hides",
            Self::Fires => "fires",
        };
        word.into()
    }

    fn weight(self) -> Weight {
        if self == Self::Fires { Weight::Notable } else { Weight::Routine }
    }
}

/// How many cards a search draws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draws(pub u8);

impl Display for Draws {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            0 => f.write_str("nothing"),
            cards => write!(f, "draw {}", counted(cards.into(), "card", "cards")),
        }
    }
}

impl Outcome for Draws {
    fn in_brief(self) -> String {
        if self.0 == 0 { "none".into() } else { counted(self.0.into(), "card", "cards") }
    }

    fn weight(self) -> Weight {
        if self.0 == 0 { Weight::Routine } else { Weight::Notable }
    }
}

/// What happens when an enemy has friends of yours in the room, or nowhere to run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reaction {
    Assaults,
    Fires,
    IsAssaulted,
    IsFiredAt,
    Runs,
    Surrenders,
}

impl Display for Reaction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Assaults => "he attacks hand to hand",
            Self::Fires => "he fires",
            Self::IsAssaulted => "your man rushes him",
            Self::IsFiredAt => "your man fires first",
            Self::Runs => "he runs for it",
            Self::Surrenders => "he surrenders",
        })
    }
}

impl Outcome for Reaction {
    fn in_brief(self) -> String {
        let word = match self {
            Self::Assaults => "attacks",
            Self::Fires => "fires",
            Self::IsAssaulted => "you rush",
            Self::IsFiredAt => "you fire",
            Self::Runs => "runs",
            Self::Surrenders => "gives up",
        };
        word.into()
    }
}

/// What a shot does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hit {
    Miss,
    Suppressed,
    Neutralized,
    OutOfAction,
}

impl Hit {
    pub fn severity(self) -> Severity {
        match self {
            Self::Miss => Severity::Nothing,
            Self::Suppressed => Severity::Light,
            Self::Neutralized => Severity::Heavy,
            Self::OutOfAction => Severity::Decisive,
        }
    }
}

impl Display for Hit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Miss => "miss",
            Self::Suppressed => "suppressed",
            Self::Neutralized => "neutralized",
            Self::OutOfAction => "out of action",
        })
    }
}

impl Outcome for Hit {
    fn in_brief(self) -> String {
        let word = match self {
            Self::Miss => "miss",
            Self::Suppressed => "suppress",
            Self::Neutralized => "neutralize",
            Self::OutOfAction => "out",
        };
        word.into()
    }

    fn weight(self) -> Weight {
        if self == Self::OutOfAction { Weight::TurningPoint } else { Weight::Notable }
    }
}
