//! Ways round stretches too long to clear in one move, by stepping stones beside them.

use std::ops::Range;
use std::sync::OnceLock;

use super::BASE_RADIUS;
use super::bounds::Bounds;
use super::shortest_way::{Maze, Search, UNLIMITED, Way};
use super::stopping_places::{HAIR, StoppingPlaces};
use super::{Going, Ground, Length, Point, Route, Segment, Table, TerrainId};

/// How far from a gulf a detour looks for places to stop.
const RANGE: Length = Length::cm(10);
/// How much longer than the journey a detour is hoped to be. Nearly all are very little longer,
/// and a search that knows so has few stones to try.
const EXCESSES: [Length; 4] = [Length::mm(2), Length::mm(8), Length::mm(25), Length::mm(80)];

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
        let (start, end) = (*journey.points.first()?, journey.end());
        let mut stones = self.stepping_stones(journey, &gulfs);
        stones.extend(&journey.points);
        let by_way_of = |&stone: &Point| (stone, start.distance(stone) + stone.distance(end));
        let stones: Vec<_> = stones.iter().map(by_way_of).collect();

        let search = |limit| {
            let mut near = vec![start];
            for &(stone, least) in &stones {
                if least <= limit && !near.contains(&stone) && self.has_room(stone) {
                    near.push(stone);
                }
            }
            let goal = near.iter().position(|&stone| stone == end).unwrap_or(near.len());
            near.extend((goal == near.len()).then_some(end));
            let Way { stops, is_tied } =
                Search::run(&Crossing { places: self, stones: &near, goal }, limit)?;
            Some(Way { stops: stops.iter().map(|&stone| near[stone]).collect(), is_tied })
        };
        let mut limits = EXCESSES.iter().map(|&excess| journey.length + excess).chain([UNLIMITED]);
        Some(self.ground.route_through(limits.find_map(|limit| Way::within(limit, &search))?))
    }

    /// Places beside the pieces and bases near each gulf.
    fn stepping_stones(&self, journey: &Route, gulfs: &[Range<Length>]) -> Vec<Point> {
        let line =
            |gulf: &Range<_>| Segment::new(journey.after(gulf.start), journey.after(gulf.end));
        let gulfs: Vec<Segment> = gulfs.iter().map(line).collect();
        let mut stones = Vec::new();
        for &base in self.crowd {
            stones.extend(base.ring(Length::mm(27)));
        }
        for verge in self.ground.verges() {
            let in_range = verge.bounds.grown(RANGE);
            if gulfs.iter().any(|&gulf| !in_range.is_far_from(gulf)) {
                stones.extend_from_slice(verge.stones(self.ground));
            }
        }
        stones.retain(|&stone| gulfs.iter().any(|gulf| gulf.is_within(RANGE, stone)));
        stones
    }
}

/// From the first of some stones to one of the others.
struct Crossing<'a> {
    places: &'a StoppingPlaces<'a>,
    stones: &'a [Point],
    goal: usize,
}

impl Maze for Crossing<'_> {
    fn nodes(&self) -> usize {
        self.stones.len()
    }

    fn goal(&self) -> usize {
        self.goal
    }

    fn least_to_go(&self, stone: usize) -> Length {
        self.stones[stone].distance(self.stones[self.goal])
    }

    fn step_on(&self, from: usize, search: &mut Search) {
        for (to, &stone) in self.stones.iter().enumerate() {
            let leg = Segment::new(self.stones[from], stone);
            let length = leg.length();
            // More is spared than in looking for gulfs, so that the next move finds none in this plan.
            if search.wants(to, length) && self.places.is_passable(leg, HAIR * 3) {
                search.take(to, length);
            }
        }
    }
}
