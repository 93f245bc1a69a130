//! Which legs between stepping stones the terrain lets a man take, so far as anyone has looked.

use std::collections::HashMap;

use super::{Length, Point};

/// The men of a group try much the same legs, in their hundreds of thousands on a full table.
#[derive(Debug, Default)]
pub(super) struct LegChart {
    /// The move across obstacles that it holds good for.
    crossing: Length,
    stones: HashMap<Point, Stone>,
    /// From each stone to each other.
    verdicts: Vec<Vec<Option<bool>>>,
    size: usize,
    /// Where the last detour led, and how much longer it was than the journey.
    pub last_detour: Option<(Point, Length)>,
}

/// A place on the chart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stone {
    pub at: Point,
    pub number: usize,
}

impl LegChart {
    const MOST_BYTES: usize = 16 << 20;
    const BYTES_A_STONE: usize = 64;

    /// Starts afresh if it is full, or was made for another move.
    pub fn make_ready_for(&mut self, crossing: Length) {
        if self.crossing != crossing || self.size > Self::MOST_BYTES {
            *self = Self { crossing, ..Self::default() };
        }
    }

    /// In the same order, but each only once.
    pub fn stones_at(&mut self, places: &[Point]) -> Vec<Stone> {
        let mut stones = Vec::from_iter(places.iter().map(|&at| self.stone_at(at)));
        let mut is_listed = vec![false; self.verdicts.len()];
        stones.retain(|stone| !std::mem::replace(&mut is_listed[stone.number], true));
        stones
    }

    fn stone_at(&mut self, at: Point) -> Stone {
        *self.stones.entry(at).or_insert_with(|| {
            self.verdicts.push(Vec::new());
            self.size += Self::BYTES_A_STONE;
            Stone { at, number: self.verdicts.len() - 1 }
        })
    }

    /// Whether the leg to each stone is passable, by its number, to be read or filled in.
    pub fn legs_from(&mut self, stone: Stone) -> &mut [Option<bool>] {
        let stones = self.verdicts.len();
        let verdicts = &mut self.verdicts[stone.number];
        self.size += stones - verdicts.len();
        verdicts.reserve_exact(stones - verdicts.len());
        verdicts.resize(stones, None);
        verdicts
    }
}
