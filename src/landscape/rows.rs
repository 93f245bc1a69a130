//! Buildings in rows along parallel streets: the plainest village, and the one that packs best.

use super::layout::{EDGE_MARGIN, Layout, NARROWEST_GAP, PROPER_GAP, path};
use super::plan::Plan;
use super::plot::Plot;
use super::road::Road;
use super::roster::Building;
use super::{Xy, xy};
use crate::table::Random;

/// Room left round each building for it to be turned by a degree or two.
const PLAY: f64 = 3.0;

/// Buildings dealt in turn to so many rows, which run west to east.
pub struct Rows<'a> {
    roster: &'a [Building],
    table: Xy,
    count: usize,
    /// The least gap between two buildings, when they are spread over the whole table.
    pub gap: f64,
}

impl<'a> Rows<'a> {
    /// The number of rows that leaves the widest gaps.
    pub fn widest(roster: &'a [Building], table: Xy) -> Self {
        let with = |count: usize| {
            let rows = Self { roster, table, count, gap: 0.0 };
            let gap = (0..count).map(|row| rows.gap_along(row)).fold(rows.gap_between(), f64::min);
            Self { gap, ..rows }
        };
        let wider = |best: Self, next: Self| if next.gap > best.gap { next } else { best };
        (2..=roster.len()).map(with).fold(with(1), wider)
    }

    pub fn fit(&self) -> bool {
        self.gap > NARROWEST_GAP
    }

    fn widths(&self, row: usize) -> impl Iterator<Item = f64> {
        self.roster.iter().skip(row).step_by(self.count).map(|b| b.size.x + PLAY)
    }

    fn depth(&self) -> f64 {
        self.roster.iter().map(|building| building.size.y + 2.0 * PLAY).fold(0.0, f64::max)
    }

    fn gap_along(&self, row: usize) -> f64 {
        gap_left(self.table.x, self.widths(row).sum(), self.widths(row).count())
    }

    fn gap_between(&self) -> f64 {
        gap_left(self.table.y, self.depth() * self.count as f64, self.count)
    }

    /// Rows face each other in pairs across a street. An odd last row faces north, as if paired.
    pub fn lay_out(&self, random: &mut Random) -> Layout {
        let pitch = self.depth() + self.gap_between();
        let middle_of =
            |row: usize| self.table.y / 2.0 + pitch * (row as f64 - (self.count - 1) as f64 / 2.0);
        let faces_south = |row: usize| row.is_multiple_of(2) && row + 1 < self.count;

        let mut plots = Vec::new();
        for (index, building) in self.roster.iter().enumerate() {
            let (row, place) = (index % self.count, index / self.count);
            let gap = self.gap_along(row);
            let length = self.widths(row).map(|width| width + gap).sum::<f64>() - gap;
            let before: f64 = self.widths(row).take(place).map(|width| width + gap).sum();
            let x = (self.table.x - length + building.size.x + PLAY) / 2.0 + before;
            let degrees = if faces_south(row) { 0 } else { 180 } + random.within(-1..=1);
            plots.push(Plot::new(
                xy(x, middle_of(row)),
                Xy::heading(degrees.into()),
                building.size,
            ));
        }

        let street_north_of = |row: usize| {
            let y = (middle_of(row) - pitch / 2.0).max(Road::SIDE_LANE);
            let sway = (self.gap_between() - NARROWEST_GAP).min(y) * random.between(-0.6, 0.6);
            let controls = [(-0.02, y), (0.35, y + sway), (0.65, y - sway), (1.02, y)];
            Road::curve(controls.map(|(x, y)| xy(x * self.table.x, y)), Road::SIDE_LANE, 85.0)
        };
        let roads: Vec<Road> =
            (0..self.count).filter(|&row| !faces_south(row)).map(street_north_of).collect();
        let paths = plots.iter().zip(self.roster);
        let paths = paths.filter_map(|(&plot, b)| path(random, plot, b.style, &roads)).collect();
        Layout { plan: Plan { roads, common: None, hub: self.table * 0.5 }, plots, paths }
    }
}

/// The gap between so many things spread along one side of the table, up to a comfortable one.
fn gap_left(side: f64, taken: f64, things: usize) -> f64 {
    const COMFORTABLE: f64 = PROPER_GAP + 20.0;
    let spare = side - 2.0 * EDGE_MARGIN - taken;
    match things {
        0 | 1 if spare >= 0.0 => COMFORTABLE,
        0 | 1 => spare,
        _ => (spare / (things - 1) as f64).min(COMFORTABLE),
    }
}
