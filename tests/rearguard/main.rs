//! Evalon's Rearguard, rule by rule. Expected values come from the article and the rule page.

mod arrivals;
mod bots;
mod combat;
mod crowd;
mod ending;
#[path = "../harness/playing.rs"]
mod harness;
mod moving;
#[path = "../harness/ordering.rs"]
mod ordering;
mod outcomes;
mod pips;
mod playing;
mod real_table;
mod scenario;
mod shooting;
mod shown;
mod tables;
