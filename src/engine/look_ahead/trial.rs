//! One candidate, and how it has done in each world so far.

use super::playout::{Outlook, World};
use crate::rulebook::{Budget, Candidate};

pub struct Trial {
    pub candidate: Candidate,
    values: Vec<Option<f64>>,
}

/// A mean, and its standard error.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Trial {
    pub fn of(candidate: Candidate) -> Self {
        Self { candidate, values: Vec::new() }
    }

    pub fn play_in(&mut self, worlds: &[World], outlook: &Outlook, budget: Budget) {
        let values = worlds.iter().map(|&world| outlook.play_out(&self.candidate, world, budget));
        self.values.extend(values);
    }

    pub fn value(&self) -> Option<Estimate> {
        Estimate::of(self.values.iter().flatten().copied().collect())
    }

    /// How much better it did than another, world for world.
    pub fn lead_over(&self, other: &Self) -> Estimate {
        let pairs = self.values.iter().zip(&other.values);
        let leads = pairs.filter_map(|(&ours, &theirs)| Some(ours? - theirs?));
        Estimate::of(leads.collect()).unwrap_or_default()
    }
}

impl Estimate {
    fn of(samples: Vec<f64>) -> Option<Self> {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|it| (it - mean) * (it - mean)).sum();
        let error = (squares / (count * (count - 1.0)).max(1.0)).sqrt();
        (!samples.is_empty()).then_some(Self { mean, error })
    }

    /// The mean, less so many standard errors.
    pub fn at_least(self, errors: f64) -> f64 {
        self.mean - errors * self.error
    }
}
