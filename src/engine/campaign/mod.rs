//! What any game needs for a campaign: chapters, a roster of men, and a chart for each man.
//!
//! All of it is kept on the board, in the game's own record fields, so saves, links, undo and
//! replay need nothing more. The game keeps only the chapter's number, counting from 1.
//!
//! ```
//! # use std::num::NonZeroU8;
//! # use sandtable::internal::engine::campaign::*;
//! # use sandtable::internal::rulebook::prelude::*;
//! pieces! { record { KILLED_ON_DAY: Option<NonZeroU8> = "killed"; } }
//! const ROSTER: Roster =
//!     Roster { struck_off: &[KILLED_ON_DAY], ..Roster::new(&["Reed", "Hale"], &["Voss"]) };
//!
//! fn end_the_day(referee: &mut Referee, day: u8, killed: FigureId, lay: fn(Seed) -> Table) {
//!     strike_off(referee, killed, KILLED_ON_DAY, day);
//!     ROSTER.return_to_camp(referee, lay, |_referee, _man, _was_fielded| {});
//!     open_chapter(referee, "Day", day + 1);
//!     ROSTER.enlist(referee, Side::Blue, "Rifle", Model::RIFLE);
//!     referee.begin_turn();
//! }
//! ```

mod chapter;
mod chart;
mod roster;

pub use chapter::{Joined, open_chapter};
pub use chart::Chart;
pub use roster::{Roster, StruckOff, fielded, standing, strike_off};
