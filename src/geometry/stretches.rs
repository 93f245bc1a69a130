//! The parts of a route where a man cannot stop.

use std::ops::Range;

use super::Length;
use super::stopping_places::HAIR;
use crate::arrange::Arrange;

/// As distances along the route. Those with no more than a hair between them are one.
#[derive(Default)]
pub(super) struct Stretches(Vec<Range<Length>>);

impl Stretches {
    /// Adds a part of a leg, given as fractions of it, and says how long a stretch that is now in.
    pub fn add(&mut self, leg: &Range<Length>, part: Range<f64>) -> Length {
        let length = f64::from((leg.end - leg.start).in_tenths());
        let mut start = leg.start + Length::covering(part.start * length);
        let mut end = leg.start + Length::covering(part.end * length);
        let mut next = 0;
        while let Some(other) = self.0.get(next) {
            if other.start <= end + HAIR && start <= other.end + HAIR {
                (start, end) = (start.min(other.start), end.max(other.end));
                self.0.swap_remove(next);
            } else {
                next += 1;
            }
        }
        self.0.push(start..end);
        end - start
    }

    pub fn in_order(mut self) -> Vec<Range<Length>> {
        self.0.arrange_by_key(|stretch| stretch.start);
        self.0
    }
}
