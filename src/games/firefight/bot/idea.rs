//! Orders that the bot is thinking of giving.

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
}

pub fn first_legal(
    view: &View,
    candidates: impl IntoIterator<Item = Order>,
) -> Step<Option<Order>> {
    for order in candidates {
        if unless_refused(orders::check(view, &order))?.is_ok() {
            return Ok(Some(order));
        }
    }
    Ok(None)
}
