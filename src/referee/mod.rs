//! The referee, whom the rules ask for every die, card and measurement.
//!
//! On screen a seeded generator and geometry answer at once. With a player's own dice or table a
//! missing answer stops the rule with a [`Question`], and it runs again once that is answered.

mod asking;
mod measurements;
mod measurer;
mod measuring;
mod movement;
mod own_combat;
mod query;
mod question;
#[expect(clippy::module_inception, reason = "a type is in the file of its name")]
mod referee;
mod refusal;
mod roll;
mod seen;
mod throwing;
mod wording;

pub use asking::QuestionForEach;
pub use measurements::{Measurement, Measurements};
pub use measurer::{Detail, Geometry, Measurer};
pub use movement::{Goal, Pace, Stride};
pub use query::Query;
pub use question::{
    Answer, Choice, Question, QuestionKind, Step, Stop, first_allowed, refuse, unless_refused,
};
pub use referee::{Findings, Referee};
pub use refusal::{Reason, Refusal};
pub use roll::{Contest, Modifiers, Outcome, Reading, Roll};
pub use seen::Seen;
pub use throwing::{Decided, Dice};
pub use wording::{Manner, Start, Wording};
