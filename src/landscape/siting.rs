//! Finds places for buildings along a street plan: scatters them, then lets them jostle.

use super::layout::EDGE_MARGIN;
use super::plan::Plan;
use super::plot::{Gap, Plot};
use super::roster::Building;
use super::{Xy, xy};
use crate::table::Random;

const PLACES_TRIED: usize = 12;
const ROUNDS: usize = 24;
/// Buildings turn to face a road only in the first rounds, so that the rest can settle.
const TURNING_ROUNDS: usize = 9;
/// The least between a wall and a road.
const VERGE: f64 = 17.0;
/// A building further than this from every other is drawn back towards the nearest.
const LONELY: f64 = 225.0;

struct House {
    plot: Plot,
    /// How far from the road it would like to stand.
    setback: f64,
    /// Degrees by which it is out of true.
    skew: f64,
}

/// Plots that try to be `gap` apart, beside the roads and facing them. Only being on the table is
/// certain: the caller must check the rest.
pub fn site_buildings(
    random: &mut Random,
    plan: &Plan,
    roster: &[Building],
    table: Xy,
    gap: f64,
) -> Vec<Plot> {
    let siting = Siting { plan, table, gap };
    let mut houses: Vec<House> = Vec::new();
    for building in roster {
        let house = siting.newcomer(random, building, &houses);
        houses.push(house);
    }
    for round in 0..ROUNDS {
        for index in 0..houses.len() {
            siting.jostle(&mut houses, index);
            siting.keep_to_the_roadside(&mut houses[index], round);
        }
    }
    houses.iter().map(|house| house.plot).collect()
}

struct Siting<'a> {
    plan: &'a Plan,
    table: Xy,
    gap: f64,
}

impl Siting<'_> {
    /// The best of a few roadside places: off the roads, and a proper gap from a neighbour.
    fn newcomer(&self, random: &mut Random, building: &Building, houses: &[House]) -> House {
        let (setback, skew) = (random.between(48.0, 85.0), random.between(-5.0, 5.0));
        let mut best = (Plot::upright(self.plan.hub, building.size), f64::MAX);
        for _ in 0..PLACES_TRIED {
            let Some(road) = random.pick(&self.plan.roads) else { break };
            let side = if random.chance(50) { 1.0 } else { -1.0 };
            let aside = road.breadth / 2.0 + setback + building.size.y / 2.0;
            let centre = road.beside(road.length() * random.between(0.0, 1.0), side * aside);
            let mut plot = Plot::upright(centre, building.size);
            plot.centre = plot.kept_on(self.table, EDGE_MARGIN);

            let nearest = houses.iter().map(|house| house.plot.gap(plot).width).reduce(f64::min);
            let misfit = nearest.map_or(0.0, |nearest| (nearest - self.gap - 45.0).abs());
            let trespass: f64 = self.ways_from(plot).map(|way| (VERGE - way.width).max(0.0)).sum();
            let cost = misfit + trespass + plot.centre.distance(self.plan.hub) * 0.15;
            if cost < best.1 {
                best = (plot, cost);
            }
        }
        House { plot: best.0, setback, skew }
    }

    /// The gap to each road, and to the common.
    fn ways_from(&self, plot: Plot) -> impl Iterator<Item = Gap> {
        let to_roads = self.plan.roads.iter().map(move |road| {
            let way = road.nearest(plot.centre) - plot.centre;
            let direction = way.unit();
            Gap { width: way.length() - plot.reach(direction) - road.breadth / 2.0, direction }
        });
        to_roads.chain(self.plan.common.map(|common| plot.gap(common.plot)))
    }

    /// Moves one house away from those that crowd it, or towards the nearest if it is lonely.
    fn jostle(&self, houses: &mut [House], index: usize) {
        let plot = houses[index].plot;
        let mut nearest: Option<Gap> = None;
        let mut step = Xy::ZERO;
        for (_, other) in houses.iter().enumerate().filter(|(n, _)| *n != index) {
            let gap = plot.gap(other.plot);
            // Pushing partly from centre to centre lets a jammed row slip into a stagger.
            let away = -(gap.direction + (other.plot.centre - plot.centre).unit()).unit();
            step += away * ((self.gap - gap.width).max(0.0) * 0.7);
            if nearest.is_none_or(|nearest| gap.width < nearest.width) {
                nearest = Some(gap);
            }
        }
        if let Some(nearest) = nearest {
            step += nearest.direction * (nearest.width - LONELY).max(0.0);
        }
        houses[index].plot.centre += step;
    }

    fn keep_to_the_roadside(&self, house: &mut House, round: usize) {
        if round < TURNING_ROUNDS && round.is_multiple_of(2) {
            let roads = self.ways_from(house.plot).take(self.plan.roads.len());
            if let Some(road) = roads.min_by(|a, b| a.width.total_cmp(&b.width)) {
                house.plot.axis = facing(road.direction, house.skew);
                house.plot.centre += road.direction * ((road.width - house.setback) * 0.5);
            }
        }
        for way in self.ways_from(house.plot) {
            house.plot.centre += way.direction * (way.width - VERGE).min(0.0);
        }
        house.plot.centre = house.plot.kept_on(self.table, EDGE_MARGIN);
    }
}

/// The axis of a building whose front looks this way, yet is never far from square to the table.
fn facing(direction: Xy, skew: f64) -> Xy {
    let wanted = direction.along(xy(0.0, -1.0)).degrees();
    let square = (wanted / 90.0).round() * 90.0;
    Xy::heading((square + (wanted - square).clamp(-16.0, 16.0) + skew).round())
}
