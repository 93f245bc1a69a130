//! House Clearing, played through the real game with scripted dice. Expected values are the
//! article's, or the rule page's where the article is silent.

mod bot;
mod doorways;
mod ending;
mod field_orders;
mod field_pile;
mod fire;
mod groups;
mod hand_to_hand;
#[path = "../harness/playing.rs"]
mod harness;
mod indoors;
mod light_umpire;
mod missions;
mod moving;
mod options;
#[path = "../harness/ordering.rs"]
mod ordering;
mod pile;
mod playing;
mod prisoners;
mod runners;
mod scenario;
mod search;
mod shown;
mod tour;
mod umpiring;
mod veteran;
mod windows;
