//! Evalon's Rearguard, rule by rule. Expected values come from the article and the rule page.

mod arrivals;
mod bots;
mod breaking_off;
mod by_hand;
mod combat;
mod crowd;
mod ending;
mod facing;
#[path = "../harness/handset.rs"]
mod handset;
#[path = "../harness/playing.rs"]
mod harness;
mod light_umpire;
mod moving;
#[path = "../harness/ordering.rs"]
mod ordering;
mod outcomes;
mod passing_through;
mod phone;
mod pips;
mod playing;
mod real_table;
mod scenario;
mod shooting;
mod shown;
mod tables;
#[path = "../harness/umpire.rs"]
mod umpire;
mod veteran;
