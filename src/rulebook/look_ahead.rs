//! What a game tells the engine, so that the engine can look ahead in it.

use super::Order;
use crate::named::Named;

/// An order that is worth trying, and how its side would carry on.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// With the reason that is to be given for it.
    pub order: Order,
    pub script: Script,
}

impl From<Order> for Candidate {
    fn from(order: Order) -> Self {
        Self { order, script: Script::default() }
    }
}

/// One of a game's ways of playing a side on without thinking. The default is the game's first,
/// which the enemy is always taken to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Script(usize);

impl Script {
    pub fn of(script: impl Named) -> Self {
        Self(script.position())
    }

    pub fn read<T: Named>(self) -> T {
        T::ALL[self.0]
    }
}

/// How hard to think about one decision. It holds only counts, so that a seed gives the same game
/// on any machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// Shared among the candidates. With none, the first stands, and a review finds no fault.
    pub playouts: u32,
    /// A playout stops once so many more turns have begun,
    pub turns: u16,
    /// or at the next decision after so many more orders, by either side.
    pub orders: u16,
    /// By how many standard errors a candidate must beat the first, to be given in its place.
    pub caution: f64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { playouts: 64, turns: 1, orders: u16::MAX, caution: 1.0 }
    }
}

/// The chance that some log odds stand for, as a fitted value gives them.
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
