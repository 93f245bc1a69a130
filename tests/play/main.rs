//! The game screen's state machine, played without a browser.

mod beats;
mod camera;
mod coach;
mod keys;
mod labels;
mod orders;
mod pacing;
mod player;
mod pointing;
mod seats;
mod support;
mod taps;
mod umpiring;
mod undo;
mod unlocking;
