//! The terrain as elements meet it: what is solid, bad going, roads and hills.

use glam::{DVec2, dvec2};

use crate::geometry::{
    Footprint, Going, Ground, Polygon, Polyline, RouteTree, Stand, TerrainKind, Vector,
};

/// How wide a berth the centre of a base gives to bad going, when it goes round.
const BAD_GOING_BERTH: f64 = 12.0;
/// How often the going is sampled along a move.
const STEP: f64 = 3.0;

/// How far an element moves in each going.
#[derive(Clone, Copy, Debug)]
pub struct Speeds {
    pub good: f64,
    /// Nothing, if it cannot enter.
    pub bad: f64,
    pub road: f64,
}

impl Speeds {
    pub fn best(self) -> f64 {
        self.good.max(self.bad).max(self.road)
    }
}

#[derive(Debug, Default)]
pub struct Field {
    pub size: DVec2,
    /// The width of every element.
    pub front: f64,
    solids: Vec<Polygon>,
    bad_going: Vec<(Polygon, TerrainKind)>,
    roads: Vec<Polygon>,
    hills: Vec<Footprint>,
    /// Each piece, grown to keep the centre of a base at a distance.
    solid_barriers: Vec<Polygon>,
    bad_going_barriers: Vec<Polygon>,
}

impl Field {
    /// `closed_parts` gives what is left of a solid piece when any way through it is cut out.
    pub fn new(
        ground: &Ground,
        front: f64,
        closed_parts: &dyn Fn(TerrainKind, Polygon) -> Vec<Polygon>,
    ) -> Self {
        let table = ground.table();
        let size = dvec2(table.width.in_mm(), table.depth.in_mm());
        let mut field = Self { size, front, ..Self::default() };
        for (id, piece) in table.pieces() {
            let shape = Polygon::of(ground.outline(id));
            match piece.kind {
                TerrainKind::Wood | TerrainKind::Marsh => {
                    field.bad_going_barriers.push(shape.grown(BAD_GOING_BERTH));
                    field.bad_going.push((shape, piece.kind));
                }
                // A little extra shuts the wedge where two lengths of road meet.
                TerrainKind::Lane | TerrainKind::Bridge => field.roads.push(shape.grown(2.0)),
                TerrainKind::Hill => field.hills.push(piece.footprint),
                kind if kind.going() == Going::Solid => {
                    field.solids.extend(closed_parts(kind, shape));
                }
                _ => {}
            }
        }
        let berth = front / 2.0 + Stand::HAIR;
        field.solid_barriers = field.solids.iter().map(|solid| solid.grown(berth)).collect();
        field
    }

    /// Whether a base would be wholly on the table, and clear of all that is solid.
    pub fn has_room(&self, stand: &Stand) -> bool {
        let is_in_the_way = |solid: &Polygon| {
            solid.is_within(stand.front.max(stand.depth), stand.centre)
                && solid.overlaps(&stand.polygon())
        };
        stand.is_on(self.size) && !self.solids.iter().any(is_in_the_way)
    }

    pub fn is_bad_going(&self, centre: DVec2) -> bool {
        self.bad_going.iter().any(|(shape, _)| shape.contains(centre))
    }

    pub fn is_wood(&self, centre: DVec2) -> bool {
        let mut woods = self.bad_going.iter().filter(|(_, kind)| *kind == TerrainKind::Wood);
        woods.any(|(shape, _)| shape.contains(centre))
    }

    pub fn is_road(&self, centre: DVec2) -> bool {
        self.roads.iter().any(|road| road.contains(centre))
    }

    /// From nothing on the flat to 1 on a summit.
    pub fn height(&self, point: DVec2) -> f64 {
        let on = |hill: &Footprint| {
            let from_summit = (point - DVec2::from(hill.centre)).seen_from(hill.angle.into());
            let size = hill.size();
            1.0 - dvec2(2.0 * from_summit.x / size.x, 2.0 * from_summit.y / size.y).length()
        };
        self.hills.iter().map(on).fold(0.0, f64::max)
    }

    /// The furthest that an element could go along a track, were the track long enough.
    /// The road's speed holds while it keeps to the road, and the good going's until it enters bad.
    pub fn allowance(&self, track: &Polyline, speeds: Speeds) -> f64 {
        if speeds.bad == 0.0 && self.is_bad_going(track.start()) {
            return speeds.good;
        }
        let length = track.length();
        let run = |most: f64, holds: &dyn Fn(DVec2) -> bool| {
            let steps = (most.min(length) / STEP).ceil() as u32;
            let mut marks = (0..=steps).map(|n| (f64::from(n) * STEP).min(most));
            marks.find(|&gone| !holds(track.after(gone).0)).map_or(most, |gone| gone - STEP)
        };
        // Sampling is costly, and most moves come nowhere near bad going.
        let is_near = |(shape, _): &(Polygon, TerrainKind)| {
            shape.contains(track.start())
                || shape.is_within(speeds.good, track.start())
                    && track.legs().any(|(from, to)| !shape.is_far_from(from, to))
        };
        let mut best = speeds.bad;
        if speeds.good > best {
            best = match self.bad_going.iter().any(is_near) {
                true => best.max(run(speeds.good, &|point| !self.is_bad_going(point))),
                false => speeds.good,
            };
        }
        if speeds.road > best {
            best = best.max(run(speeds.road, &|point| self.is_road(point)));
        }
        best
    }

    pub fn solid_barriers(&self) -> &[Polygon] {
        &self.solid_barriers
    }

    /// What is solid, and the bad going too, except for any piece that holds one of some points.
    pub fn barriers_but_at(&self, points: &[DVec2]) -> Vec<Polygon> {
        let pieces = self.bad_going.iter().zip(&self.bad_going_barriers);
        let shunned =
            pieces.filter(|((piece, _), _)| !points.iter().any(|&point| piece.contains(point)));
        self.solid_barriers.iter().chain(shunned.map(|(_, barrier)| barrier)).cloned().collect()
    }

    /// The shortest ways to a goal. None bends where a base would hang over the side of the table.
    pub fn routes_to(&self, goal: DVec2, barriers: Vec<Polygon>) -> RouteTree {
        let margin = dvec2(self.front / 2.0, 0.0);
        RouteTree::new(goal, barriers, margin..=self.size - margin)
    }
}
