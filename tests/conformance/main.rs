//! What must hold for every game in the list, over seeded bot games and random legal play.

mod account;
mod dice;
mod edits;
mod exercise;
mod games;
mod house_rules;
mod lessons;
mod light_umpire;
mod miniatures;
mod mixing;
mod mutation;
#[path = "../night_patrol/mod.rs"]
mod night_patrol;
mod overruling;
mod plan;
mod play;
mod real_table;
mod review;
mod rule_page;
mod saving;
mod seats;
mod secrets;
mod service;
mod showing;
mod soak;
mod umpiring;
mod undo;
mod veteran;
