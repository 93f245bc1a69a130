//! How an order may turn out, and how likely each way is.

use crate::board::Modifier;
use crate::chance::Chance;

/// The odds of the roll that an order leads to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// "needs 9+".
    pub headline: String,
    pub modifiers: Vec<Modifier>,
    /// What each face would do, from 1 up, when a single die decides.
    pub faces: Vec<Severity>,
    /// No two can both happen, so they may be added. What is left over does nothing.
    pub chances: Vec<Possibility>,
}

impl Forecast {
    /// The chance of anything that favours us.
    pub fn success(&self) -> Chance {
        self.chance_that(|it| it.favours == Favours::Us)
    }

    /// The chance of heavy or decisive harm to us.
    pub fn risk(&self) -> Chance {
        self.chance_that(|it| it.favours == Favours::Enemy && it.severity >= Severity::Heavy)
    }

    /// The harm to be expected to the enemy, less that to us, in thousandths of a light result.
    /// It ranks the orders of one game.
    pub fn worth(&self) -> i32 {
        (self.chances.iter().map(Possibility::worth).sum::<f64>() * 1000.0).round() as i32
    }

    fn chance_that(&self, holds: fn(&Possibility) -> bool) -> Chance {
        /// What the parts of a certainty can lose by being rounded.
        const ROUNDING: f64 = 1e-8;

        let parts = self.chances.iter().filter(|it| holds(it));
        let sum: f64 = parts.map(|it| it.chance.probability()).sum();
        Chance::of(if sum > 1.0 - ROUNDING { 1.0 } else { sum })
    }
}

/// One way that an order may turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    pub chance: Chance,
    /// A word or two: "wounded".
    pub name: String,
    pub severity: Severity,
    pub favours: Favours,
}

impl Possibility {
    pub fn for_us(chance: Chance, name: impl Into<String>, severity: Severity) -> Self {
        Self { chance, name: name.into(), severity, favours: Favours::Us }
    }

    pub fn against_us(chance: Chance, name: impl Into<String>, severity: Severity) -> Self {
        Self { favours: Favours::Enemy, ..Self::for_us(chance, name, severity) }
    }

    pub fn for_neither(chance: Chance, name: impl Into<String>) -> Self {
        Self { favours: Favours::Neither, ..Self::for_us(chance, name, Severity::Nothing) }
    }

    /// The same outcome, where something else must happen first.
    pub fn after(self, probability: f64) -> Self {
        Self { chance: Chance::of(self.chance.probability() * probability), ..self }
    }

    fn worth(&self) -> f64 {
        let harm = self.chance.probability() * self.severity.weight();
        match self.favours {
            Favours::Us => harm,
            Favours::Neither => 0.0,
            Favours::Enemy => -harm,
        }
    }
}

/// Whom an outcome suits. "Us" is the side that gives the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Favours {
    Us,
    Neither,
    Enemy,
}

/// How much a result does to whichever side suffers it, from nothing to everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Nothing,
    Light,
    Heavy,
    Decisive,
}

impl Severity {
    /// Each is worth three of the one before.
    fn weight(self) -> f64 {
        match self {
            Self::Nothing => 0.0,
            Self::Light => 1.0,
            Self::Heavy => 3.0,
            Self::Decisive => 9.0,
        }
    }
}
