//! Firefight's rules, with scripted dice. Expected values come from the article and the rulings.

mod assault;
mod at_the_screen;
mod balance;
mod bot;
mod by_link;
mod deployment;
mod devices;
mod examples;
mod field;
mod fire;
mod firing_back;
mod grenades;
#[path = "../harness/handset.rs"]
mod handset;
#[path = "../harness/playing.rs"]
mod harness;
mod hidden;
mod leaders;
mod light_umpire;
mod link_budget;
mod moving;
mod nerve;
mod options;
mod playing;
mod replies;
mod scenarios;
mod shown;
mod spray;
mod support;
mod tapping;
mod targets;
mod turn;
#[path = "../harness/umpire.rs"]
mod umpire;
mod umpiring;
mod veteran;
