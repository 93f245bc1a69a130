//! The terrain as elements meet it: water, bad going, roads, hills and the bridge.

use glam::{DVec2, dvec2};

use crate::geometry::{
    Angle, Footprint, Going, Ground, Length, Polygon, Polyline, RouteTree, Stand, TerrainKind,
    Vector,
};

/// The width of every element.
pub const FRONT: f64 = 40.0;
/// How wide a berth the centre of a base gives to what it cannot enter, and to what it would rather not.
const WATER_BERTH: f64 = FRONT / 2.0 + 0.5;
const BAD_GOING_BERTH: f64 = 12.0;
/// How often the going is sampled along a move.
const STEP: f64 = 3.0;

pub fn stand_at(centre: DVec2, facing: Angle, depth: f64) -> Stand {
    Stand::new(centre, facing, FRONT, depth)
}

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

#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    /// The middle of its end on the army's bank, and of its other end.
    pub near_end: DVec2,
    pub far_end: DVec2,
    /// The way over it, as a unit vector.
    pub onward: DVec2,
    pub breadth: f64,
}

impl Bridge {
    fn new(deck: Footprint) -> Self {
        let spine = deck.spine();
        let (from, to): (DVec2, DVec2) = (spine.from.into(), spine.to.into());
        let (near_end, far_end) = if from.y <= to.y { (from, to) } else { (to, from) };
        Self { near_end, far_end, onward: (far_end - near_end).unit(), breadth: deck.depth.in_mm() }
    }

    /// An element whose centre gets here has crossed.
    pub fn exit(&self) -> DVec2 {
        self.far_end - self.onward * (FRONT / 2.0)
    }

    pub fn is_crossed_at(&self, centre: DVec2) -> bool {
        let from_exit = (centre - self.exit()).seen_from(self.onward);
        from_exit.x >= 0.0 && from_exit.y.abs() < self.breadth / 2.0
    }

    pub fn facing(&self) -> Angle {
        self.onward.bearing()
    }

    /// Whether a centre is on the bridge or about to step onto it.
    pub fn is_at_hand(&self, centre: DVec2) -> bool {
        let from_mouth = (centre - self.near_end).seen_from(self.onward);
        from_mouth.x > -FRONT / 2.0 && from_mouth.y.abs() < self.breadth / 2.0
    }

    /// The parts of a river to either side.
    fn beside(&self, river: &Polygon) -> impl Iterator<Item = Polygon> {
        let sides = [self.onward.perp(), -self.onward.perp()];
        sides
            .into_iter()
            .filter_map(|out| river.part_beyond(self.near_end + out * (self.breadth / 2.0), out))
    }
}

#[derive(Debug)]
pub struct Field {
    pub size: DVec2,
    pub bridge: Bridge,
    /// The river, and anything else that is solid.
    water: Vec<Polygon>,
    bad_going: Vec<(Polygon, TerrainKind)>,
    roads: Vec<Polygon>,
    hills: Vec<Footprint>,
    water_barriers: Vec<Polygon>,
    bad_going_barriers: Vec<Polygon>,
}

impl Field {
    /// A table that has passed inspection has a bridge. Any other is given one.
    pub fn of(ground: &Ground) -> Self {
        let table = ground.table();
        let size = dvec2(table.width.in_mm(), table.depth.in_mm());
        let spare = Footprint {
            centre: dvec2(size.x / 2.0, size.y - FRONT).into(),
            width: Length::mm(80),
            depth: Length::mm(44),
            angle: Angle::degrees(90),
        };
        let deck = table.terrain.iter().find(|piece| piece.kind == TerrainKind::Bridge);
        let deck = deck.map_or(spare, |piece| piece.footprint);
        let (bridge, span) = (Bridge::new(deck), Polygon::of(&deck.rectangle()));

        let (mut water, mut bad_going, mut roads, mut hills) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (id, piece) in table.pieces() {
            let shape = Polygon::of(ground.outline(id));
            match piece.kind {
                TerrainKind::River if shape.overlaps(&span) => water.extend(bridge.beside(&shape)),
                TerrainKind::Wood | TerrainKind::Marsh => bad_going.push((shape, piece.kind)),
                // A little extra shuts the wedge where two lengths of road meet.
                TerrainKind::Lane | TerrainKind::Bridge => roads.push(shape.grown(2.0)),
                TerrainKind::Hill => hills.push(piece.footprint),
                kind if kind.going() == Going::Solid => water.push(shape),
                _ => {}
            }
        }
        Self {
            water_barriers: water.iter().map(|shape| shape.grown(WATER_BERTH)).collect(),
            bad_going_barriers: bad_going
                .iter()
                .map(|(shape, _)| shape.grown(BAD_GOING_BERTH))
                .collect(),
            size,
            bridge,
            water,
            bad_going,
            roads,
            hills,
        }
    }

    /// Whether a base would be wholly on the table and dry.
    pub fn has_room(&self, stand: &Stand) -> bool {
        let is_wet = |water: &Polygon| {
            water.is_within(FRONT, stand.centre) && water.overlaps(&stand.polygon())
        };
        stand.is_on(self.size) && !self.water.iter().any(is_wet)
    }

    pub fn is_bad_going(&self, centre: DVec2) -> bool {
        self.bad_going.iter().any(|(shape, _)| shape.contains(centre))
    }

    pub fn is_wood(&self, centre: DVec2) -> bool {
        self.bad_going
            .iter()
            .any(|(shape, kind)| *kind == TerrainKind::Wood && shape.contains(centre))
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
    /// The road's pace holds while it keeps to the road, and the good going's until it enters bad.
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
        let mut best = speeds.bad;
        if speeds.good > best {
            best = best.max(run(speeds.good, &|point| !self.is_bad_going(point)));
        }
        if speeds.road > best {
            best = best.max(run(speeds.road, &|point| self.is_road(point)));
        }
        best
    }

    pub(super) fn water_barriers(&self) -> Vec<Polygon> {
        self.water_barriers.clone()
    }

    /// The water, and the bad going too, except for any piece that holds one of some points.
    pub(super) fn barriers_but_at(&self, points: &[DVec2]) -> Vec<Polygon> {
        let pieces = self.bad_going.iter().zip(&self.bad_going_barriers);
        let shunned =
            pieces.filter(|((piece, _), _)| !points.iter().any(|&point| piece.contains(point)));
        self.water_barriers.iter().chain(shunned.map(|(_, barrier)| barrier)).cloned().collect()
    }

    /// The shortest ways to a goal. None bends where a base would hang over the side of the table.
    pub(super) fn routes_to(&self, goal: DVec2, barriers: Vec<Polygon>) -> RouteTree {
        let margin = dvec2(FRONT / 2.0, 0.0);
        RouteTree::new(goal, barriers, margin..=self.size - margin)
    }

    /// How far it is to the bridge's far end from any point that has a way there.
    pub fn way_home(&self, shuns_bad_going: bool) -> impl Fn(DVec2) -> Option<f64> {
        let barriers =
            if shuns_bad_going { self.barriers_but_at(&[]) } else { self.water_barriers() };
        let guide = self.routes_to(self.bridge.exit(), barriers);
        move |from| guide.route(from).map(|track| track.length())
    }

    /// Where an element comes on, so many inches from the top left corner.
    pub fn entry(&self, inches: u8, depth: f64) -> Stand {
        let along =
            Length::inches(inches.into()).in_mm().min(self.size.x - FRONT / 2.0).max(FRONT / 2.0);
        stand_at(dvec2(along, depth / 2.0), Angle::degrees(90), depth)
    }
}
