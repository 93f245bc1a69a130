//! Firefight's rules, with scripted dice. Expected values come from the article and the rulings.

mod assault;
mod bot;
mod by_link;
mod devices;
mod examples;
mod field;
mod fire;
mod grenades;
#[path = "../harness/playing.rs"]
mod harness;
mod hidden;
mod leaders;
mod link_budget;
mod moving;
mod nerve;
mod options;
mod playing;
mod replies;
mod scenarios;
mod shown;
mod targets;
mod turn;
