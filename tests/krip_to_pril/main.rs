//! Krip to Pril, with scripted dice. Expected values are the article's, or its rulings'.

mod article;
mod assault;
mod bot;
mod ending;
mod fire;
#[path = "../harness/playing.rs"]
mod harness;
mod losses;
mod moving;
mod options;
#[path = "../harness/ordering.rs"]
mod ordering;
mod playing;
mod scenario;
mod sequence;
mod shown;
mod support;
mod umpiring;
