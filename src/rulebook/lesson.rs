//! A game's first lesson: an ordinary game, with a few steps that teach its one idea.

use super::{Next, Order, Rulebook, View};
use crate::chance::Seed;

pub struct Lesson<G: Rulebook> {
    pub outline: LessonOutline,
    pub steps: &'static [LessonStep<G>],
}

/// What can be known of a lesson before it is played.
#[derive(Clone, Copy, Debug)]
pub struct LessonOutline {
    /// "The pile".
    pub idea: &'static str,
    pub seed: Seed,
    pub options: &'static [(&'static str, &'static str)],
    pub briefing: [&'static str; 2],
    /// What has been learnt, and what to try next.
    pub closing: &'static str,
}

pub struct LessonStep<G: Rulebook> {
    /// Nothing, while it cannot be done. The player may have gone his own way, so it must be true
    /// of any position.
    pub teach: fn(&View<G>) -> Option<Teaching>,
    /// What to say until it can be.
    pub meanwhile: &'static str,
    pub is_done_by: fn(&Order) -> bool,
}

/// What to do now, and why. A phone has room for about 150 characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Teaching {
    pub words: String,
    /// One order that would do it.
    pub order: Order,
}

/// How far a player has got.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonProgress {
    pub steps_done: usize,
    pub steps: usize,
    pub words: String,
    /// Only if the step can be done now.
    pub order: Option<Order>,
}

impl LessonProgress {
    pub fn is_finished(&self) -> bool {
        self.steps_done == self.steps
    }
}

impl<G: Rulebook> Lesson<G> {
    /// It follows from the orders given so far, so that an undo takes a step back too.
    pub(super) fn progress(&self, view: &View<G>, orders: &[&Order]) -> LessonProgress {
        let mut orders = orders.iter();
        let is_done = |step: &&LessonStep<G>| orders.any(|order| (step.is_done_by)(order));
        let steps_done = self.steps.iter().take_while(is_done).count();
        let is_his_move = G::next(view) == Next::Decision(view.side());
        let (words, order) = match self.steps.get(steps_done) {
            None => (self.outline.closing.into(), None),
            Some(step) => match is_his_move.then(|| (step.teach)(view)).flatten() {
                Some(Teaching { words, order }) => (words, Some(order)),
                None => (step.meanwhile.into(), None),
            },
        };
        LessonProgress { steps_done, steps: self.steps.len(), words, order }
    }
}
