//! The referee, whom the rules ask for every die, card and measurement.
//!
//! On screen a seeded generator and geometry answer at once. With a player's own dice or table a
//! missing answer stops the rule with a [`Question`], and it runs again once that is answered.

mod asking;
mod measuring;
mod movement;
mod query;
mod question;
mod refusal;
mod roll;
mod seen;
mod survey;
mod throwing;
mod umpire;

pub use movement::{Goal, Pace, Stride};
pub use query::Query;
pub use question::{Answer, Choice, Question, QuestionKind, Step, Stop, refuse, unless_refused};
pub use refusal::{Reason, Refusal};
pub use roll::{Contest, Modifiers, Outcome, Reading, Roll};
pub use seen::Seen;
pub use survey::{Measurement, Survey, Wording};
pub use throwing::Dice;
pub use umpire::Referee;
