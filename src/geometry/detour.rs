//! Ways round stretches too long to clear in one move, by stepping stones beside them.

use std::cell::RefCell;
use std::iter::successors;
use std::mem;
use std::ops::Range;
use std::sync::OnceLock;

use super::BASE_RADIUS;
use super::bounds::Bounds;
use super::leg_chart::{LegChart, Stone};
use super::shortest_way::{Maze, Search, UNLIMITED, Way};
use super::stopping_places::{HAIR, StoppingPlaces, is_clear_of};
use super::{Going, Ground, Length, Obstacles, Point, Route, Segment, Table, TerrainId};

/// How far from a gulf a detour looks for places to stop.
const RANGE: Length = Length::cm(10);
/// How much longer than the journey a detour is first hoped to be. Most are little longer, and a
/// search that knows so has few stones to try.
const FIRST_HOPE: Length = Length::mm(2);
/// The hope is raised by half each time that it fails, until it passes this.
const LAST_HOPE: Length = Length::cm(15);
/// More is spared than in looking for gulfs, so that the next move finds none in the plan.
const SPARE: Length = Length::tenths(HAIR.in_tenths() * 3);

/// The places to stop beside one piece of terrain.
#[derive(Debug)]
pub(super) struct Verge {
    piece: TerrainId,
    bounds: Bounds,
    stones: OnceLock<Vec<Point>>,
}

impl Verge {
    pub fn all_on(table: &Table) -> Vec<Self> {
        let in_the_way = table.pieces().filter(|(_, piece)| piece.kind.going() != Going::Open);
        let verges = in_the_way.map(|(id, piece)| Self {
            piece: id,
            bounds: piece.outline_grown(BASE_RADIUS).bounds(),
            stones: OnceLock::new(),
        });
        verges.collect()
    }

    fn stones(&self, ground: &Ground) -> &[Point] {
        self.stones.get_or_init(|| {
            let mut stones = Vec::new();
            for side in ground.table()[self.piece].outline_grown(BASE_RADIUS).sides() {
                let steps = side.length().in_tenths() / BASE_RADIUS.in_tenths() + 1;
                let share = |step| f64::from(step) / f64::from(steps);
                stones.extend((0..steps).map(|step| side.from.part_way(side.to, share(step))));
            }
            stones.retain(|&stone| ground.has_room(stone, &[]));
            stones
        })
    }
}

impl StoppingPlaces<'_> {
    /// A way to the journey's end with no gulf in it, if the journey is nearing one.
    ///
    /// Stepping aside one move at a time can dither for ever, so this plans the whole way.
    pub fn detour(&self, journey: &Route) -> Option<Route> {
        let gulfs: Vec<_> = self.gulfs(journey, HAIR).collect();
        if gulfs.first()?.start > self.allowance.open + RANGE {
            return None;
        }
        let mut places = vec![*journey.points.first()?];
        places.append(&mut self.stepping_stones(journey, &gulfs));
        places.push(journey.end());

        // The chart is taken away rather than locked, so that no other thread waits for a search.
        let mut chart = mem::take(&mut *self.ground.leg_chart());
        chart.make_ready_for(self.allowance.crossing);
        let (stones, chart) = (chart.stones_at(&places), RefCell::new(chart));
        let detour = self.shortest_by(&stones, journey, &chart);
        *self.ground.leg_chart() = chart.into_inner();
        detour
    }

    fn shortest_by(
        &self,
        stones: &[Stone],
        journey: &Route,
        chart: &RefCell<LegChart>,
    ) -> Option<Route> {
        let (start, end) = (stones.first()?.at, journey.end());
        let by_way_of = |stone: &Stone| start.distance(stone.at) + stone.at.distance(end);
        let least: Vec<Length> = stones.iter().map(by_way_of).collect();
        let search = |limit| {
            let near = stones.iter().zip(&least).filter(|(_, least)| **least <= limit);
            let stones: Vec<Stone> = near.map(|(stone, _)| *stone).collect();
            let goal = stones.iter().position(|stone| stone.at == end)?;
            let crossing = Crossing { places: self, chart, stones: &stones, goal };
            let Way { stops, is_tied } = Search::run(&crossing, limit)?;
            Some(Way { stops: stops.iter().map(|&stop| stones[stop].at).collect(), is_tied })
        };

        // A man fares much as the one before him did.
        let last_excess = chart.borrow().last_detour.filter(|&(to, _)| to == end);
        let first = FIRST_HOPE + last_excess.map_or(Length::ZERO, |(_, excess)| excess);
        let hopes = successors(Some(first), |&hope| (hope < LAST_HOPE).then_some(hope * 3 / 2));
        let mut limits = hopes.map(|hope| journey.length + hope).chain([UNLIMITED]);
        let way = self.ground.route_through(limits.find_map(|limit| Way::within(limit, &search))?);
        chart.borrow_mut().last_detour =
            Some((end, (way.length - journey.length).max(Length::ZERO)));
        Some(way)
    }

    /// Places to stop beside the pieces and bases near each gulf, and where the journey turns.
    fn stepping_stones(&self, journey: &Route, gulfs: &[Range<Length>]) -> Vec<Point> {
        let line =
            |gulf: &Range<_>| Segment::new(journey.after(gulf.start), journey.after(gulf.end));
        let gulfs: Vec<Segment> = gulfs.iter().map(line).collect();
        let is_near = |stone: &Point| gulfs.iter().any(|gulf| gulf.is_within(RANGE, *stone));
        let mut stones = Vec::new();
        for &base in self.crowd {
            let ring = base.ring(Length::mm(27));
            stones.extend(ring.filter(|stone| is_near(stone) && self.has_room(*stone)));
        }
        for verge in self.ground.verges() {
            let in_range = verge.bounds.grown(RANGE);
            if gulfs.iter().any(|&gulf| !in_range.is_far_from(gulf)) {
                let near = verge.stones(self.ground).iter().copied().filter(is_near);
                stones.extend(near.filter(|&stone| is_clear_of(self.crowd, stone)));
            }
        }
        stones.extend(journey.points.iter().copied().filter(|&turn| self.has_room(turn)));
        stones
    }
}

/// From the first of some stones to one of the others.
struct Crossing<'a> {
    places: &'a StoppingPlaces<'a>,
    chart: &'a RefCell<LegChart>,
    stones: &'a [Stone],
    goal: usize,
}

impl Crossing<'_> {
    fn terrain_permits(&self, leg: Segment) -> bool {
        let alone = StoppingPlaces { crowd: &[], ..*self.places };
        alone.ground.route_graph(Obstacles::Cross).is_clear(leg) && !alone.has_a_gulf(leg, SPARE)
    }

    fn crowd_permits(&self, leg: Segment) -> bool {
        let is_met = self.places.crowd.iter().any(|&base| leg.is_within(BASE_RADIUS * 2, base));
        !(is_met && self.places.has_a_gulf(leg, SPARE))
    }
}

impl Maze for Crossing<'_> {
    fn nodes(&self) -> usize {
        self.stones.len()
    }

    fn goal(&self) -> usize {
        self.goal
    }

    fn least_to_go(&self, stone: usize) -> Length {
        self.stones[stone].at.distance(self.stones[self.goal].at)
    }

    fn step_on(&self, from: usize, search: &mut Search) {
        let (from, mut chart) = (self.stones[from], self.chart.borrow_mut());
        let verdicts = chart.legs_from(from);
        for (to, stone) in self.stones.iter().enumerate() {
            let verdict = &mut verdicts[stone.number];
            if matches!(verdict, Some(false))
                || !stone.at.is_within(search.longest_wanted(to), from.at)
            {
                continue;
            }
            let leg = Segment::new(from.at, stone.at);
            if *verdict.get_or_insert_with(|| self.terrain_permits(leg)) && self.crowd_permits(leg)
            {
                search.take(to, leg.length());
            }
        }
    }
}
