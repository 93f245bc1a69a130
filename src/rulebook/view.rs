//! What a rule may look at: the numbers, the game's state, and the board as one side knows it.

use std::any::Any;
use std::cell::OnceCell;
use std::ops::Deref;

use super::Rulebook;
use crate::board::{FigureId, Place};
use crate::referee::Seen;

pub struct View<'a, G: Rulebook> {
    pub numbers: &'a G::Numbers,
    pub state: &'a G,
    seen: Seen<'a>,
    cache: OnceCell<Box<dyn Any>>,
}

impl<'a, G: Rulebook> View<'a, G> {
    pub fn new(numbers: &'a G::Numbers, state: &'a G, seen: Seen<'a>) -> Self {
        Self { numbers, state, seen, cache: OnceCell::new() }
    }

    /// The same view as it would be with one figure somewhere else.
    pub fn supposing(&self, figure: FigureId, to: Place) -> Self {
        Self::new(self.numbers, self.state, self.seen.supposing(figure, to))
    }

    /// Something costly, worked out once for this view. A game may keep one type here.
    pub fn cached<T: Any>(&self, work_out: impl FnOnce() -> T) -> &T {
        let cached = self.cache.get_or_init(|| Box::new(work_out()));
        cached.downcast_ref().expect("a game caches one type")
    }
}

impl<G: Rulebook> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        Self::new(self.numbers, self.state, self.seen.clone())
    }
}

impl<'a, G: Rulebook> Deref for View<'a, G> {
    type Target = Seen<'a>;

    fn deref(&self) -> &Seen<'a> {
        &self.seen
    }
}
