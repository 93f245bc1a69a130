//! Finds places for buildings along a street plan: scatters them, then lets them jostle.

use glam::{DVec2, dvec2};

use super::layout::EDGE_MARGIN;
use super::plan::Plan;
use super::roster::Building;
use crate::chance::Random;
use crate::geometry::{Gap, Rectangle, Vector};

const PLACES_TRIED: usize = 12;
const ROUNDS: usize = 20;
/// Buildings turn to face a road only in the first rounds, so that the rest can settle.
const TURNING_ROUNDS: usize = 9;
/// The least between a wall and a road.
const VERGE: f64 = 17.0;
/// A building further than this from every other is drawn back towards the nearest.
const LONELY: f64 = 225.0;

struct House {
    plot: Rectangle,
    /// How far from the road it would like to stand.
    setback: f64,
    /// Degrees by which it is out of true.
    skew: f64,
}

pub struct Siting<'a> {
    pub plan: &'a Plan,
    pub table: DVec2,
    /// How far apart buildings try to be.
    pub gap: f64,
    /// A crowd spreads over the whole table; a few buildings gather round the hub.
    pub is_crowded: bool,
}

impl Siting<'_> {
    /// Rough places for the buildings, chosen one by one.
    pub fn scatter(&self, random: &mut Random, roster: &[Building]) -> Vec<Rectangle> {
        let mut plots = Vec::new();
        for building in roster {
            let places = (0..PLACES_TRIED).map(|_| self.roadside_plot(random, building.size));
            let costed = places.map(|plot| (plot, self.cost(plot, &plots)));
            let best = costed.min_by(|(_, a), (_, b)| a.total_cmp(b));
            plots.extend(best.map(|(plot, _)| plot));
        }
        plots
    }

    /// Plots that try to be a proper gap apart, beside the roads and facing them. Only being on
    /// the table is certain: the caller must check the rest.
    pub fn settle(&self, random: &mut Random, plots: &[Rectangle]) -> Vec<Rectangle> {
        let house = |&plot: &Rectangle| House {
            plot,
            setback: random.between(48.0, 85.0),
            skew: random.between(-5.0, 5.0),
        };
        let mut houses: Vec<House> = plots.iter().map(house).collect();
        for round in 0..ROUNDS {
            for index in 0..houses.len() {
                self.jostle(&mut houses, index);
                self.keep_to_the_roadside(&mut houses[index], round);
            }
        }
        houses.iter().map(|house| house.plot).collect()
    }

    fn roadside_plot(&self, random: &mut Random, size: DVec2) -> Rectangle {
        let setback = if self.is_crowded { random.between(VERGE, 150.0) } else { 65.0 };
        let side = if random.chance(50) { 1.0 } else { -1.0 };
        let centre = random.pick(&self.plan.roads).map_or(self.plan.hub, |road| {
            let aside = road.breadth / 2.0 + setback + size.y / 2.0;
            road.middle.beside(road.middle.length() * random.between(0.0, 1.0), side * aside)
        });
        Rectangle::upright(Rectangle::upright(centre, size).kept_on(self.table, EDGE_MARGIN), size)
    }

    /// Least for a place that is off the roads and a little over the gap from a neighbour.
    fn cost(&self, plot: Rectangle, neighbours: &[Rectangle]) -> f64 {
        let nearest = neighbours.iter().map(|other| other.gap(plot).width).reduce(f64::min);
        let (slack, pull_of_hub) = if self.is_crowded { (10.0, -0.15) } else { (45.0, 0.15) };
        let misfit = nearest.map_or(0.0, |nearest| (nearest - self.gap - slack).abs());
        let trespass: f64 = self.ways_from(plot).map(|way| (VERGE - way.width).max(0.0)).sum();
        misfit + trespass + plot.centre.distance(self.plan.hub) * pull_of_hub
    }

    /// The gap to each road, and to the common.
    fn ways_from(&self, plot: Rectangle) -> impl Iterator<Item = Gap> {
        let to_roads = self.plan.roads.iter().map(move |road| {
            let way = road.middle.nearest(plot.centre) - plot.centre;
            let direction = way.unit();
            Gap { width: way.length() - plot.reach(direction) - road.breadth / 2.0, direction }
        });
        to_roads.chain(self.plan.common.map(|common| plot.gap(common.plot)))
    }

    /// Moves one house away from those that crowd it, or towards the nearest if it is lonely.
    fn jostle(&self, houses: &mut [House], index: usize) {
        let plot = houses[index].plot;
        let mut nearest: Option<Gap> = None;
        let mut step = DVec2::ZERO;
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
                let pull = if self.is_crowded { 0.1 } else { 0.5 };
                house.plot.centre += road.direction * ((road.width - house.setback) * pull);
            }
        }
        for way in self.ways_from(house.plot) {
            house.plot.centre += way.direction * (way.width - VERGE).min(0.0);
        }
        house.plot.centre = house.plot.kept_on(self.table, EDGE_MARGIN);
    }
}

/// The axis of a building whose front looks this way, yet is never far from square to the table.
fn facing(direction: DVec2, skew: f64) -> DVec2 {
    let wanted = direction.rotate(dvec2(0.0, -1.0)).degrees();
    let square = (wanted / 90.0).round() * 90.0;
    DVec2::heading((square + (wanted - square).clamp(-16.0, 16.0) + skew).round())
}
