//! An order that the veteran has thought of.

use crate::arrange::Arrange;
use crate::rulebook::Order;

pub struct Idea {
    /// With its reason.
    pub order: Order,
    /// What it should bring, in shots.
    pub gain: f64,
}

pub fn best_first(mut ideas: Vec<Idea>) -> Vec<Idea> {
    ideas.arrange_by(|a, b| b.gain.total_cmp(&a.gain));
    ideas
}
