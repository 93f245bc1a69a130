//! Orders that the bot is thinking of giving.

use super::doctrine::Doctrine;
use crate::games::firefight::orders;
use crate::games::firefight::prelude::*;

/// An order, and what it is expected to gain for each point that it and its sequel will cost.
pub struct Idea {
    pub order: Order,
    pub rate: f64,
}

impl Idea {
    pub fn new(order: Order, reason: &'static str, gain: f64, cost: u8) -> Self {
        Self { order: order.because(reason), rate: gain / f64::from(cost.max(1)) }
    }

    pub fn weighted(self, weight: f64) -> Self {
        Self { rate: self.rate * weight, ..self }
    }
}

/// Those that are legal, and worth their points.
pub fn best_first(
    view: &View,
    mut ideas: Vec<Idea>,
    doctrine: &Doctrine,
) -> impl Iterator<Item = Idea> {
    ideas.retain(|idea| idea.rate > doctrine.least_rate);
    ideas.arrange_by_key(|idea| (idea.rate * -1e6) as i64);
    ideas.into_iter().filter(|idea| orders::check(view, &idea.order).is_ok())
}

pub fn first_legal(
    view: &View,
    candidates: impl IntoIterator<Item = Order>,
) -> Step<Option<Order>> {
    first_allowed(candidates, |order| orders::check(view, order))
}
