//! Krip to Pril, with scripted dice. Expected values are the article's, or its rulings'.

mod article;
mod assault;
mod bot;
mod census;
mod driving_out;
mod ending;
mod falling_back;
mod fire;
#[path = "../harness/handset.rs"]
mod handset;
#[path = "../harness/playing.rs"]
mod harness;
mod light_umpire;
mod losses;
mod moving;
mod options;
#[path = "../harness/ordering.rs"]
mod ordering;
mod playing;
mod scenario;
mod sequence;
mod shown;
mod story;
mod support;
mod tapping;
#[path = "../harness/umpire.rs"]
mod umpire;
mod umpiring;
mod veteran;
