//! House Clearing, played through the real game with scripted dice. Expected values are the
//! article's, or the rule page's where the article is silent.

mod bot;
mod doorways;
mod ending;
mod fire;
mod groups;
mod hand_to_hand;
mod indoors;
mod moving;
mod options;
mod pile;
mod playing;
mod prisoners;
mod runners;
mod scenario;
mod search;
mod umpiring;
mod windows;
