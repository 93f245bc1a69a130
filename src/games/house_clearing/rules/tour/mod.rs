//! A tour of duty, which is ours. Its numbers are the block `tour` in `numbers.rs`.
//!
//! [`marching`] leads to each briefing, where [`sorties`] are offered to the [`section`], and on
//! to the one that is chosen. [`debrief`] follows the fighting, and writes it in the [`diary`].

pub mod debrief;
pub mod diary;
pub mod history;
pub mod marching;
pub mod section;
pub mod sorties;
