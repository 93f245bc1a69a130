//! Krip to Pril, with scripted dice. Expected values are the article's, or its rulings'.

mod article;
mod assault;
mod bot;
mod ending;
mod fire;
mod losses;
mod moving;
mod options;
mod playing;
mod scenario;
mod sequence;
mod support;
mod umpiring;
