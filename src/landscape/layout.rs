//! The bones of a village: roads, buildings, and a path from each door.

use std::iter::repeat_n;

use glam::DVec2;

use super::plan::{Pattern, Plan};
use super::road::Road;
use super::roster::Building;
use super::rows::Rows;
use super::siting::Siting;
use crate::chance::Random;
use crate::geometry::{Outline, Rectangle, Style, Vector};

/// The rules want each building's nearest neighbour between these distances, where that fits.
pub const PROPER_GAP: f64 = 150.0;
const WIDEST_GAP: f64 = 250.0;
/// Where it does not fit, buildings still keep this far apart.
pub const NARROWEST_GAP: f64 = 60.0;
/// From a building to the table's edge, with a millimetre for rounding.
pub const EDGE_MARGIN: f64 = 36.0;

const TRIES_IN_ROWS: usize = 4;
const LONGEST_PATH: f64 = 230.0;

pub struct Layout {
    pub plan: Plan,
    /// In the order of the roster.
    pub plots: Vec<Rectangle>,
    pub paths: Vec<Road>,
}

impl Layout {
    /// Tries street plans until one takes the buildings about as far apart as plain rows would.
    /// Failing that it tries winding rows, and last the plain ones, which always work.
    pub fn new(random: &mut Random, roster: &[Building], table: DVec2) -> Self {
        let rows = Rows::widest(roster, table);
        let is_crowded = rows.gap <= PROPER_GAP;
        let (aim, good_enough, mut to_beat) = match is_crowded {
            true => (rows.gap + 8.0, rows.gap * 0.8, NARROWEST_GAP.max(rows.gap * 0.65)),
            false => (PROPER_GAP + 14.0, PROPER_GAP, PROPER_GAP),
        };

        let mut patterns = Pattern::ALL;
        random.shuffle(&mut patterns);
        // A crowd seldom finds an ideal plan, and each try costs more, so it gives up sooner.
        let (tries_each, patterns) =
            if is_crowded { (1, &patterns[..5]) } else { (4, &patterns[..]) };
        let plans = patterns.iter().flat_map(|&pattern| repeat_n(Some(pattern), tries_each));

        let mut best = None;
        for pattern in plans.chain(repeat_n(None, TRIES_IN_ROWS)) {
            let plan = match pattern {
                Some(pattern) => Plan::new(random, pattern, table, is_crowded),
                None if best.is_some() => break,
                None => rows.winding_plan(random),
            };
            let siting = Siting { plan: &plan, table, gap: aim, is_crowded };
            let start =
                if pattern.is_some() { siting.scatter(random, roster) } else { rows.plots() };
            let plots = siting.settle(random, &start);
            let gap = narrowest_gap(&plots);
            if gap > to_beat
                && let Some(layout) = Self::with_paths(random, plan, plots, roster)
                && layout.is_sound(table)
            {
                (best, to_beat) = (Some(layout), gap);
                if gap > good_enough {
                    break;
                }
            }
        }
        best.unwrap_or_else(|| rows.plain_layout(random))
    }

    fn with_paths(
        random: &mut Random,
        plan: Plan,
        plots: Vec<Rectangle>,
        roster: &[Building],
    ) -> Option<Self> {
        let paths = plots.iter().zip(roster);
        let paths = paths.map(|(&plot, building)| path(random, plot, building.style, &plan.roads));
        Some(Self { paths: paths.collect::<Option<_>>()?, plan, plots })
    }

    /// Whether paths keep to the table, nothing runs through a building, and none stands alone.
    fn is_sound(&self, table: DVec2) -> bool {
        let is_clear = |(index, &plot): (usize, &Rectangle)| {
            let other_paths = self.paths.iter().enumerate().filter(|(n, _)| *n != index);
            let ways = self.plan.roads.iter().chain(other_paths.map(|(_, path)| path));
            let common = self.plan.common.map(|common| common.plot);
            ways.flat_map(Road::pieces).chain(common).all(|piece| piece.clears(plot, 8.0))
        };
        self.paths.iter().flat_map(Road::pieces).all(|piece| piece.is_on(table, 10.0))
            && self.plots.iter().enumerate().all(is_clear)
            && all_have_neighbours(&self.plots)
    }
}

fn narrowest_gap(plots: &[Rectangle]) -> f64 {
    let mut narrowest = WIDEST_GAP;
    for (index, plot) in plots.iter().enumerate() {
        for &other in &plots[..index] {
            narrowest = narrowest.min(plot.gap(other).width);
        }
    }
    // Rounding to footprints may take a little off.
    narrowest - 0.5
}

/// Measured exactly, since a plot's gap errs on the narrow side.
fn all_have_neighbours(plots: &[Rectangle]) -> bool {
    let outlines: Vec<Outline> = plots.iter().map(|plot| plot.footprint().rectangle()).collect();
    let are_neighbours = |a: usize, b: usize| {
        a != b
            && !plots[a].clears(plots[b], WIDEST_GAP)
            && outlines[a].gap(&outlines[b]).in_mm() <= WIDEST_GAP
    };
    plots.len() < 2 || (0..plots.len()).all(|a| (0..plots.len()).any(|b| are_neighbours(a, b)))
}

/// A path from a door to the nearest road in front of it, if there is one.
pub fn path(random: &mut Random, plot: Rectangle, style: Style, roads: &[Road]) -> Option<Road> {
    let (door, front) = (plot.middle_of_front(), plot.front());
    let lookout = door + front * 45.0;
    let (road, nearest) = roads
        .iter()
        .map(|road| (road, road.middle.nearest(lookout)))
        .filter(|&(_, point)| (point - door).unit().dot(front) > 0.6)
        .min_by(|(_, a), (_, b)| a.distance(door).total_cmp(&b.distance(door)))?;
    let length = nearest.distance(door);
    let wander = plot.axis * ((length - 35.0).max(0.0) * random.between(-0.55, 0.55));
    let end = road.middle.nearest(nearest + wander);

    let controls = [door, door + front * (length * 0.4), end + (door - nearest) * 0.35, end];
    let breadth = if style == Style::Barn { Road::FOOTPATH * 1.5 } else { Road::FOOTPATH };
    (length < LONGEST_PATH).then(|| Road::curve(controls, breadth, 30.0))
}
