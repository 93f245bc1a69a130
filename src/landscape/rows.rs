//! Buildings in rows along parallel streets: the plainest village, and the one that packs best.

use glam::{DVec2, dvec2};

use super::layout::{EDGE_MARGIN, Layout, NARROWEST_GAP, PROPER_GAP, path};
use super::plan::Plan;
use super::road::Road;
use super::roster::Building;
use crate::chance::Random;
use crate::geometry::{Rectangle, Vector};

/// Room left round each building for it to be turned by a degree.
const PLAY: f64 = 3.0;

/// Buildings dealt in turn to so many rows, which run west to east.
pub struct Rows<'a> {
    roster: &'a [Building],
    table: DVec2,
    count: usize,
    /// The least gap between two buildings, when they are spread over the whole table.
    pub gap: f64,
}

impl<'a> Rows<'a> {
    /// The number of rows that leaves the widest gaps.
    pub fn widest(roster: &'a [Building], table: DVec2) -> Self {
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
        self.roster.iter().map(|building| building.size.y + PLAY).fold(0.0, f64::max)
    }

    fn gap_along(&self, row: usize) -> f64 {
        gap_left(self.table.x, self.widths(row).sum(), self.widths(row).count())
    }

    fn gap_between(&self) -> f64 {
        gap_left(self.table.y, self.depth() * self.count as f64, self.count)
    }

    fn pitch(&self) -> f64 {
        self.depth() + self.gap_between()
    }

    fn middle_of(&self, row: usize) -> f64 {
        self.table.y / 2.0 + self.pitch() * (row as f64 - (self.count - 1) as f64 / 2.0)
    }

    /// Rows face each other in pairs across a street. An odd last row faces north, as if paired.
    fn faces_south(&self, row: usize) -> bool {
        row.is_multiple_of(2) && row + 1 < self.count
    }

    pub fn plots(&self) -> Vec<Rectangle> {
        let plot = |(index, building): (usize, &Building)| {
            let (row, place) = (index % self.count, index / self.count);
            let gap = self.gap_along(row);
            let length = self.widths(row).map(|width| width + gap).sum::<f64>() - gap;
            let before: f64 = self.widths(row).take(place).map(|width| width + gap).sum();
            let x = (self.table.x - length + building.size.x + PLAY) / 2.0 + before;
            let axis = dvec2(if self.faces_south(row) { 1.0 } else { -1.0 }, 0.0);
            Rectangle::new(dvec2(x, self.middle_of(row)), axis, building.size)
        };
        self.roster.iter().enumerate().map(plot).collect()
    }

    /// A street before each row that faces north, straying by up to `sway` from the straight.
    fn streets(&self, random: &mut Random, sway: f64) -> Vec<Road> {
        let [start, first, second, end] =
            [0.4, 1.0, 1.0, 0.4].map(|share| share * random.between(-sway, sway));
        let street = |row: usize| {
            let y = (self.middle_of(row) - self.pitch() / 2.0).max(Road::SIDE_LANE + sway / 2.0);
            let controls = [(-0.02, start), (0.35, first), (0.65, second), (1.02, end)];
            let controls = controls.map(|(x, stray)| dvec2(x * self.table.x, y + stray));
            Road::curve(controls, Road::SIDE_LANE, 85.0)
        };
        (0..self.count).filter(|&row| !self.faces_south(row)).map(street).collect()
    }

    /// Streets that the buildings will have to shuffle to make room for, joined by alleys.
    pub fn winding_plan(&self, random: &mut Random) -> Plan {
        let mut roads = self.streets(random, (self.gap_between() - 40.0) * 1.1);
        let plots = self.plots();
        for street in 1..roads.len() {
            // The row that lies behind one street and before the next.
            let row: Vec<DVec2> = plots
                .iter()
                .skip(2 * street - 1)
                .step_by(self.count)
                .map(|plot| plot.centre)
                .collect();
            let gaps: Vec<DVec2> =
                row.windows(2).map(|pair| pair[0].part_way(pair[1], 0.5)).collect();
            if let Some(&gap) = random.pick(&gaps) {
                let slant = dvec2(random.between(-25.0, 25.0), 0.0);
                let (from, to) = (
                    roads[street - 1].middle.nearest(gap + slant),
                    roads[street].middle.nearest(gap - slant),
                );
                roads.push(Road::curve([from, gap, gap, to], Road::ALLEY, 60.0));
            }
        }
        self.plan(roads)
    }

    /// Sound without any checking, so long as the rows [fit](Self::fit).
    pub fn plain_layout(&self, random: &mut Random) -> Layout {
        let roads = self.streets(random, (self.gap_between() - NARROWEST_GAP).min(40.0) * 0.4);
        let mut plots = self.plots();
        let mut paths = Vec::new();
        for (plot, building) in plots.iter_mut().zip(self.roster) {
            plot.axis = plot.axis.rotate(DVec2::heading(random.within(-1..=1).into()));
            paths.extend(path(random, *plot, building.style, &roads));
        }
        Layout { plan: self.plan(roads), plots, paths }
    }

    fn plan(&self, roads: Vec<Road>) -> Plan {
        Plan { roads, common: None, hub: self.table * 0.5 }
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
