//! What each pursuer in a sketch is after. The measures are smooth, so that a small move changes little.

use glam::DVec2;

use super::sketch::{Dot, Sketch};
use crate::games::rearguard::prelude::*;

/// About one move of Evalon's, from centre to centre.
pub const NEAR: f64 = 150.0;
/// How much the bridge draws a pursuer before anybody has crossed it.
const BEFORE_ANY_ESCAPE: f64 = 0.3;

pub struct Hunt<'a> {
    pub pursuer: &'a Dot,
    /// The shares of its attention. The nearest quarry has nearly all.
    pub after_evalon: f64,
    pub after_the_escaped: f64,
    pub near_evalon: f64,
    pub turns_from_home: f64,
    all_pulls: f64,
}

impl<'a> Hunt<'a> {
    fn of(sketch: &Sketch, pursuer: &'a Dot) -> Self {
        let bridge = pull_at(pursuer.at.distance(sketch.exit) + FRONT);
        let escaped = bridge * if sketch.saved > 0.0 { 1.0 } else { BEFORE_ANY_ESCAPE };
        let evalon = pull_of(&sketch.evalon, pursuer);
        let army: f64 = sketch.army.iter().map(|it| it.presence * pull_of(it, pursuer)).sum();
        let all_pulls = escaped + evalon + army;
        Self {
            pursuer,
            after_evalon: evalon / all_pulls,
            after_the_escaped: escaped / all_pulls,
            near_evalon: nearness(pursuer, &sketch.evalon),
            turns_from_home: sketch.turns_from_home(pursuer),
            all_pulls,
        }
    }

    /// The share of its attention that an element would have, if it survived.
    pub fn after(&self, prey: &Dot) -> f64 {
        (pull_of(prey, self.pursuer) / self.all_pulls).min(1.0)
    }

    /// 1 or 0, as are the next two.
    pub fn is(&self, troop: Troop) -> f64 {
        (self.pursuer.troop == troop).into()
    }

    pub fn is_slow(&self) -> f64 {
        (self.pursuer.troop.class() == Class::Foot).into()
    }

    pub fn is_fast(&self) -> f64 {
        1.0 - self.is_slow()
    }
}

pub struct Hunts<'a>(pub Vec<Hunt<'a>>);

impl<'a> Hunts<'a> {
    pub fn of(sketch: &'a Sketch) -> Self {
        Self(sketch.pursuers.iter().map(|pursuer| Hunt::of(sketch, pursuer)).collect())
    }

    /// Of something about each pursuer, by the chance that it is still there.
    pub fn total(&self, of: &dyn Fn(&Hunt) -> f64) -> f64 {
        self.0.iter().map(|hunt| hunt.pursuer.presence * of(hunt)).sum()
    }

    /// The same, where each adds less than the last.
    pub fn tapered(&self, of: &dyn Fn(&Hunt) -> f64) -> f64 {
        libm::log1p(self.total(of))
    }
}

fn pull_at(range: f64) -> f64 {
    let cube = (range + 1.0) * (range + 1.0) * (range + 1.0);
    1.0 / (cube * cube)
}

fn pull_of(prey: &Dot, pursuer: &Dot) -> f64 {
    if pursuer.may_attack(prey) { pull_at(prey.at.distance(pursuer.at)) } else { 0.0 }
}

/// From 1 when they are together, through a half at [`NEAR`], to nothing.
pub fn nearness(a: &Dot, b: &Dot) -> f64 {
    fading((a.at - b.at) / NEAR)
}

/// From 1 at no offset, through a half at an offset of 1, to nothing.
pub fn fading(offset: DVec2) -> f64 {
    1.0 / (1.0 + offset.length_squared() * offset.length_squared())
}

/// From 0 to 1, as a margin goes from minus `spread` to plus.
pub fn ramp(margin: f64, spread: f64) -> f64 {
    (0.5 + 0.5 * margin / spread).clamp(0.0, 1.0)
}
