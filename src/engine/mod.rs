//! A game under way: its steps, questions, undo, seats and replay, and a match by link.
//!
//! [`Game`] has a file for each of its jobs: `game` answers questions about it, `stepping` moves it
//! on, `answering` hears the player, `form` gathers an attack's questions, `miniatures` keeps a real
//! table in step, `look_ahead` thinks for the veteran, `veteran` waits for him,
//! `lesson` teaches, `decisions` goes back to each, `undo` takes it back, `naming` names its figures,
//! `sequel` marches on from it, `parts` takes it apart to be stored, and `by_link` plays it by link.

mod answering;
mod by_link;
pub mod campaign;
mod decisions;
mod form;
mod game;
mod journal;
mod lesson;
mod look_ahead;
mod miniatures;
mod name;
mod naming;
mod parts;
mod refusals;
mod replay;
mod scenario;
mod score;
mod seating;
mod sequel;
mod setup;
mod step;
mod stepping;
mod undo;
mod veteran;

pub use by_link::{Arrival, Checkpoint, Correspondence, Move, PlayedStep, Player};
pub use decisions::Decision;
pub use form::{Draft, Form, Sequel, Switch};
pub use game::{Game, MatchId};
pub use journal::{Bookmark, Journal, Page};
pub use look_ahead::{Judgement, Mistake};
pub use miniatures::{Instruction, Task, Told, Whereabouts, sentences};
pub use name::{BadName, MAX_NAME, checked_name};
pub use parts::{BadParts, Parts};
pub use replay::{Event, Replay, TurnStart};
pub use scenario::{BadScenario, Scenario};
pub use score::{Comparison, Footing, Score};
pub use setup::{BadSetup, Habits, Mode, Setup};
pub use step::{LastDecision, PendingStep};
pub use undo::Undone;
