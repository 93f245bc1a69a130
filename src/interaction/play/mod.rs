//! The game screen as one state machine. Events go in, and the app draws what it then says.
//!
//! [`Interaction`] holds the state. What each event does is in `flow`, `pointing`, `keys`, `pad`,
//! `tools`, `freehand`, `overruling`, `thinking`, `lesson` and `umpiring`, and what is shown is in
//! `drawing`, `words`, `record` and `log`.

mod aim;
mod drawing;
mod event;
mod flow;
mod freehand;
mod keys;
mod lesson;
mod log;
mod orders;
mod overruling;
mod pad;
mod playback;
mod pointing;
mod reach;
mod record;
mod sound;
mod state;
mod tape;
mod thinking;
mod tools;
mod umpiring;
mod volley;
mod words;

pub use aim::Aim;
pub use drawing::{clash_lines, labels, marks_on_top, still_marks, under_the_pointer};
pub use event::{Drawer, Event, Redraw, Response, Sheet};
pub use keys::Key;
pub use lesson::lesson;
pub use log::{Line, lines_of, news};
pub use orders::{Listed, Orders, Proposal, all_orders, consider, proposal_of, task_for};
pub use pad::{Pad, question_in_hand, with_pick};
pub use playback::{Beat, Playback};
pub use pointing::grabs;
pub use record::{Record, Sign, record, signs};
pub use sound::Sound;
pub use state::{Interaction, Mode, Tastes};
pub use tape::Tape;
pub use thinking::{Request, can_hint, request};
pub use tools::{Keeping, Pointing, Workbench};
pub use umpiring::{TileOrder, Umpiring, on_the_card, tile_orders, turn_just_begun};
pub use volley::Volley;
pub use words::{Status, prompt, status, tip};
