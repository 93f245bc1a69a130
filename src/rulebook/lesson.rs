//! A game's first lesson: an ordinary game, with a few steps that teach its one idea.

use super::{Next, Order, Preset, Rulebook, View};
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
    pub options: Preset,
    pub briefing: [&'static str; 2],
    /// What has been learnt, and what to try next.
    pub closing: &'static str,
}

pub struct LessonStep<G: Rulebook> {
    /// Nothing, while it cannot be done. The player may have gone his own way, so it must be true
    /// of any position.
    pub teach: fn(&View<G>) -> Option<Teaching>,
    /// What to say until it can be. No order does it meanwhile.
    pub meanwhile: &'static str,
    pub is_done_by: fn(&View<G>, &Order) -> bool,
}

/// What to do now, and why. A phone has room for about 150 characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Teaching {
    pub words: String,
    /// One order that would do it. If `check` refuses that, the step cannot be done.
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
    pub(super) fn progress(&self, view: &View<G>, steps_done: usize) -> LessonProgress {
        let (words, order) = match (self.steps.get(steps_done), self.teaching(view, steps_done)) {
            (_, Some(Teaching { words, order })) => (words, Some(order)),
            (Some(step), None) => (step.meanwhile.into(), None),
            (None, None) => (self.outline.closing.into(), None),
        };
        let steps = self.steps.len();
        LessonProgress { steps_done: steps_done.min(steps), steps, words, order }
    }

    fn teaching(&self, view: &View<G>, step: usize) -> Option<Teaching> {
        let is_his_move = G::next(view) == Next::Decision(view.side());
        let teaching = (self.steps.get(step).filter(|_| is_his_move)?.teach)(view)?;
        G::check(view, &teaching.order).is_ok().then_some(teaching)
    }
}
