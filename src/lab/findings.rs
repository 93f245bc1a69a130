//! What many games add up to.

use std::fmt;
use std::ops::RangeInclusive;

use super::Played;
use crate::arrange::Arrange;
use crate::board::Side;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings(pub Vec<Played>);

/// A share of games, from 0 to 1, with Wilson's 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

/// One bar of a histogram.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub values: RangeInclusive<u32>,
    pub games: usize,
}

impl Rate {
    pub fn of(count: usize, out_of: usize) -> Self {
        const Z: f64 = 1.959_964;
        if out_of == 0 {
            return Self { share: 0.0, low: 0.0, high: 1.0 };
        }
        let (count, games) = (count as f64, out_of as f64);
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self {
            share: count / games,
            low: (centre - margin).max(0.0),
            high: (centre + margin).min(1.0),
        }
    }
}

/// "57% (54–60%)".
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] =
            [self.share, self.low, self.high].map(|part| (part * 100.0).round() as u32);
        write!(f, "{share}% ({low}–{high}%)")
    }
}

impl Findings {
    pub fn finished(&self) -> usize {
        self.0.iter().filter(|game| game.winner.is_some()).count()
    }

    pub fn wins(&self, side: Side) -> usize {
        self.0.iter().filter(|game| game.winner == Some(side)).count()
    }

    pub fn win_rate(&self, side: Side) -> Rate {
        Rate::of(self.wins(side), self.0.len())
    }

    pub fn has_points(&self) -> bool {
        self.0.iter().any(|game| game.points.is_some())
    }

    /// The upper of the two in the middle, if the number of games is even.
    pub fn median(&self, of: &dyn Fn(&Played) -> u32) -> u32 {
        let mut values: Vec<u32> = self.0.iter().map(of).collect();
        values.arrange();
        values.get(values.len() / 2).copied().unwrap_or_default()
    }

    /// Up to a dozen equal bars, from zero to `highest`.
    pub fn histogram(&self, of: &dyn Fn(&Played) -> u32, highest: u32) -> Vec<Bar> {
        let width = highest / 12 + 1;
        let bar = |place: u32| {
            let values = place * width..=(place + 1) * width - 1;
            Bar { games: self.0.iter().filter(|game| values.contains(&of(game))).count(), values }
        };
        (0..=highest / width).map(bar).collect()
    }
}
