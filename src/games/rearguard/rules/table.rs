//! The Map: a valley with a river along its foot, one bridge, and a road down to it from a camp.

use glam::{DVec2, dvec2};

use crate::games::rearguard::options::{DEPTH, LAYOUT, Layout};
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::Field;
use crate::landscape;

pub const TRAY: &[TerrainKind] = &[
    TerrainKind::Wood,
    TerrainKind::Marsh,
    TerrainKind::Hill,
    TerrainKind::Lane,
    TerrainKind::Camp,
    TerrainKind::River,
    TerrainKind::Bridge,
    TerrainKind::Pond,
    TerrainKind::Field,
];

pub fn terrain_effects(kind: TerrainKind) -> String {
    let effects = match kind {
        TerrainKind::Wood => {
            "Bad going: it slows and hampers most troops. Those at home in it are harder to shoot."
        }
        TerrainKind::Marsh => "Bad going: it slows and hampers most troops.",
        TerrainKind::Hill => "Whoever stands nearer the top fights better, except against aerials.",
        TerrainKind::Lane => "Most troops go faster while they keep to it.",
        TerrainKind::Camp => "Good going. The baggage starts here.",
        TerrainKind::Bridge => "The only way out, and one element wide.",
        _ if kind.going() == Going::Solid => "Cannot be crossed.",
        _ => "Good going.",
    };
    effects.into()
}

/// The pursuit comes from the north, and the bridge is in the south.
pub const NORTH: Angle = Angle::degrees(270);
pub const SOUTH: Angle = Angle::degrees(90);
const WIDTH: Length = Length::feet(2);
const ROAD: Length = Length::mm(44);
const RIVER: f64 = 60.0;
const BRIDGE: f64 = 96.0;

/// Places are shares of the table's width and depth. Sizes are millimetres.
#[derive(Clone)]
struct Valley {
    /// How far across the table the road is at even steps from the north edge to the bridge.
    road: [f64; 6],
    camp: DVec2,
    /// Each with its place, its size and its angle.
    features: Vec<(TerrainKind, DVec2, DVec2, i32)>,
}

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    let depth = Length::inches(DEPTH.of(options).into());
    let mut random = Random::new(seed, Stream::Layout);
    let attempts = if LAYOUT.of(options) == Layout::Varied { 200 } else { 0 };
    let mut varied =
        (0..attempts).map(|_| Valley::varied(&mut random).table(depth, random.below(1000) as u16));
    let found = varied.find(|table| is_uncluttered(table) && inspect_table(table).is_ok());
    found.unwrap_or_else(|| Valley::classic().table(depth, 0))
}

impl Valley {
    fn classic() -> Self {
        Self {
            road: [0.58, 0.54, 0.46, 0.45, 0.51, 0.54],
            camp: dvec2(0.34, 0.2),
            features: vec![
                (TerrainKind::Wood, dvec2(0.82, 0.3), dvec2(170.0, 135.0), 20),
                (TerrainKind::Wood, dvec2(0.15, 0.5), dvec2(165.0, 140.0), 100),
                (TerrainKind::Marsh, dvec2(0.18, 0.8), dvec2(170.0, 105.0), 10),
                (TerrainKind::Hill, dvec2(0.73, 0.66), dvec2(205.0, 160.0), 160),
            ],
        }
    }

    /// The classic valley with everything shifted, the lower features shuffled, and perhaps mirrored.
    fn varied(random: &mut Random) -> Self {
        let mut valley = Self::classic();
        let (top, foot, bow) =
            (random.between(-0.15, 0.1), random.between(-0.14, 0.1), random.between(-0.04, 0.1));
        for (n, across) in valley.road.iter_mut().enumerate() {
            let down = n as f64 / 5.0;
            *across += top * (1.0 - down) + foot * down + bow * 4.0 * down * (1.0 - down);
        }
        valley.camp = dvec2(valley.road[1] - 0.2, valley.camp.y + random.between(-0.02, 0.04));

        let mut places: Vec<DVec2> = valley.features.iter().map(|feature| feature.1).collect();
        random.shuffle(&mut places);
        for ((_, at, size, angle), place) in valley.features.iter_mut().zip(places) {
            *at = place + dvec2(random.between(-0.05, 0.05), random.between(-0.06, 0.04));
            *size *= random.between(0.8, 1.1);
            *angle = random.within(-30..=30);
        }
        if random.chance(50) { valley.mirrored() } else { valley }
    }

    fn mirrored(mut self) -> Self {
        let features = self.features.iter_mut().map(|feature| &mut feature.1.x);
        for across in features.chain(&mut self.road).chain([&mut self.camp.x]) {
            *across = 1.0 - *across;
        }
        self
    }

    fn table(&self, depth: Length, looks: u16) -> Table {
        let size = dvec2(WIDTH.in_mm(), depth.in_mm());
        let mut terrain = Vec::new();
        let mut add = |kind, footprint: Footprint| {
            let look = looks + terrain.len() as u16;
            terrain.push(Terrain { footprint, ..landscape::piece(kind, footprint.centre, look) });
        };
        let patch = |centre: DVec2, size: DVec2, degrees: i32| Footprint {
            centre: centre.into(),
            width: Length::mm(size.x.round() as i32),
            depth: Length::mm(size.y.round() as i32),
            angle: Angle::degrees(degrees),
        };

        let mouth = dvec2(self.road[5] * size.x, size.y - BRIDGE - 1.0);
        // The last length of road runs straight onto the bridge.
        let bend = |n: usize| dvec2(self.road[n] * size.x, (mouth.y - 50.0) * n as f64 / 5.0);
        let bends: Vec<DVec2> = (0..6).map(bend).chain([mouth]).collect();
        for leg in bends.windows(2) {
            add(
                TerrainKind::Lane,
                Footprint::along(Segment::new(leg[0].into(), leg[1].into()), ROAD),
            );
        }
        add(
            TerrainKind::River,
            patch(dvec2(size.x / 2.0, size.y - 44.0), dvec2(size.x + 10.0, RIVER), 0),
        );
        add(
            TerrainKind::Bridge,
            patch(mouth + dvec2(0.0, BRIDGE / 2.0), dvec2(BRIDGE, ROAD.in_mm()), 90),
        );
        add(TerrainKind::Camp, patch(self.camp * size, dvec2(180.0, 135.0), 0));
        for &(kind, at, extent, degrees) in &self.features {
            add(kind, patch(at * size, extent * (size.y / 762.0).min(1.0), degrees));
        }
        Table { terrain, ..Table::bare(WIDTH, depth) }
    }
}

/// No wood, marsh or hill lies on anything else.
fn is_uncluttered(table: &Table) -> bool {
    let is_clear = |(id, feature): (_, &Terrain)| {
        let outline = feature.outline_grown(Length::mm(4));
        table.pieces().all(|(other, piece)| other == id || !piece.outline().overlaps(&outline))
    };
    table.pieces().filter(|(_, piece)| piece.kind.is_round()).all(is_clear)
}

/// Routes are found afresh for every move, so what they must go round is limited.
const MOST_BARRIERS: usize = 24;
const MOST_BAGGAGE: usize = 16;

/// Between the centres of waggons in camp, and on the road.
const CAMP_SPACING: f64 = 46.0;
const ROAD_SPACING: f64 = 50.0;

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let count =
        |is: fn(TerrainKind) -> bool| table.terrain.iter().filter(|piece| is(piece.kind)).count();
    Impossible::unless(
        count(|kind| kind == TerrainKind::Bridge) == 1,
        "the table needs exactly one bridge",
    )?;
    let barriers = count(|kind| {
        kind.going() == Going::Solid || matches!(kind, TerrainKind::Wood | TerrainKind::Marsh)
    });
    if barriers > MOST_BARRIERS {
        return Err(Impossible(format!(
            "the table may have {MOST_BARRIERS} pieces of river and bad going, and has {barriers}"
        )));
    }

    let (field, bridge) = field_and_bridge(&Ground::new(table.clone()));
    Impossible::unless(
        (42.0..80.0).contains(&bridge.breadth),
        "the bridge must be one element wide: from 42 to 79 mm",
    )?;
    let is_at_the_bottom = bridge.onward.y > 0.7 && bridge.near_end.y > field.size.y / 2.0;
    Impossible::unless(
        is_at_the_bottom,
        "the bridge must be in the south half of the table, and lead south",
    )?;
    let is_long_enough = bridge.near_end.distance(bridge.far_end) >= 1.5 * FRONT;
    Impossible::unless(is_long_enough, "the bridge must be at least 60 mm long")?;
    let at_the_exit = stand_at(bridge.exit(), bridge.facing, FRONT - 1.0);
    Impossible::unless(
        field.has_room(&at_the_exit),
        "the far end of the bridge must be clear, and on the table",
    )?;

    let numbers = Numbers::default();
    let home = field.routes_to(bridge.exit(), field.solid_barriers().into());
    let can_enter = |inches| {
        let entry = entry_place(&field, inches, numbers.of(Troop::Dragon).depth.into());
        field.has_room(&entry) && home.route(entry.centre).is_some()
    };
    Impossible::unless(
        numbers.new_units.entry_dice.faces().all(can_enter),
        "there must be a way to the bridge from all along the north edge",
    )?;
    let has_room = waggon_park(table, &field, &bridge, MOST_BAGGAGE + 1).len() > MOST_BAGGAGE;
    Impossible::unless(
        has_room,
        "the baggage needs more good going, with a way from it to the bridge",
    )
}

/// A table that has passed inspection has a bridge. Any other is given one.
pub fn field_and_bridge(ground: &Ground) -> (Field, Bridge) {
    let table = ground.table();
    let spare = Footprint {
        centre: dvec2(table.width.in_mm() / 2.0, table.depth.in_mm() - FRONT).into(),
        width: Length::mm(80),
        depth: ROAD,
        angle: SOUTH,
    };
    let deck = table.terrain.iter().find(|piece| piece.kind == TerrainKind::Bridge);
    let deck = deck.map_or(spare, |piece| piece.footprint);
    let (bridge, span) = (Bridge::new(deck), Polygon::of(&deck.rectangle()));
    let closed_parts = |kind, shape: Polygon| match kind {
        TerrainKind::River if shape.overlaps(&span) => bridge.beside(&shape),
        _ => vec![shape],
    };
    (Field::new(ground, FRONT, &closed_parts), bridge)
}

/// The only way out.
#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    /// The middle of its end on the army's bank, and of its other end.
    pub near_end: DVec2,
    pub far_end: DVec2,
    /// The way over it, as a unit vector and as a facing.
    pub onward: DVec2,
    pub facing: Angle,
    pub breadth: f64,
}

impl Bridge {
    fn new(deck: Footprint) -> Self {
        let spine = deck.spine();
        let (from, to): (DVec2, DVec2) = (spine.from.into(), spine.to.into());
        let (near_end, far_end) = if from.y <= to.y { (from, to) } else { (to, from) };
        let onward = (far_end - near_end).unit();
        Self { near_end, far_end, onward, facing: onward.bearing(), breadth: deck.depth.in_mm() }
    }

    /// An element whose centre gets here has crossed.
    pub fn exit(&self) -> DVec2 {
        self.far_end - self.onward * (FRONT / 2.0)
    }

    pub fn is_crossed_at(&self, centre: DVec2) -> bool {
        let from_exit = (centre - self.exit()).seen_from(self.onward);
        from_exit.x >= 0.0 && from_exit.y.abs() < self.breadth / 2.0
    }

    /// Whether a centre is on the bridge or about to step onto it.
    pub fn is_at_hand(&self, centre: DVec2) -> bool {
        let from_mouth = (centre - self.near_end).seen_from(self.onward);
        from_mouth.x > -FRONT / 2.0 && from_mouth.y.abs() < self.breadth / 2.0
    }

    /// An aerial flies straight to the bridge, and then along it like anyone else.
    pub fn flight_path(&self, from: DVec2) -> Polyline {
        let track = Polyline::from(from);
        if self.is_at_hand(from) { track } else { track.to(self.near_end) }.to(self.exit())
    }

    /// The parts of a river to either side.
    fn beside(&self, river: &Polygon) -> Vec<Polygon> {
        let sides = [self.onward.perp(), -self.onward.perp()];
        let part = |out| river.part_beyond(self.near_end + out * (self.breadth / 2.0), out);
        sides.into_iter().filter_map(part).collect()
    }
}

pub fn stand_at(centre: DVec2, facing: Angle, depth: f64) -> Stand {
    Stand::new(centre, facing, FRONT, depth)
}

/// Where an element comes on, so many inches from the north-west corner.
pub fn entry_place(field: &Field, inches: u8, depth: f64) -> Stand {
    let along =
        Length::inches(inches.into()).in_mm().min(field.size.x - FRONT / 2.0).max(FRONT / 2.0);
    stand_at(dvec2(along, depth / 2.0), SOUTH, depth)
}

/// Places for so many 40 mm bases: in the camp, then down the road from it, then wherever is nearest.
pub fn waggon_park(table: &Table, field: &Field, bridge: &Bridge, wanted: usize) -> Vec<Stand> {
    let of_kind = |kind| {
        table.terrain.iter().filter(move |piece| piece.kind == kind).map(|piece| piece.footprint)
    };
    let camp = of_kind(TerrainKind::Camp).next();
    let middle =
        camp.map_or(dvec2(field.size.x / 2.0, field.size.y * 0.3), |camp| camp.centre.into());
    let grid = |across: i32, down: i32| {
        let place = move |n: i32| {
            dvec2(f64::from(2 * (n % across) + 1 - across), f64::from(2 * (n / across) + 1 - down))
        };
        (0..across * down)
            .map(move |n| stand_at(middle + place(n) * (CAMP_SPACING / 2.0), SOUTH, FRONT))
    };

    let mut on_the_road = Vec::new();
    for lane in of_kind(TerrainKind::Lane) {
        let (from, to): (DVec2, DVec2) = (lane.spine().from.into(), lane.spine().to.into());
        let facing = if from.y <= to.y { lane.angle } else { lane.angle.turned(180) };
        let marks = lane.width / 50 + Length::tenths(1);
        let place = |n: i32| from.part_way(to, f64::from(n) / f64::from(marks.in_tenths()));
        on_the_road.extend((0..marks.in_tenths()).map(|n| stand_at(place(n), facing, FRONT)));
    }
    on_the_road.retain(|stand| stand.centre.y >= middle.y - ROAD_SPACING);
    on_the_road.arrange_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let mut anywhere: Vec<Stand> = grid(21, 20).collect();
    anywhere.arrange_by(|a, b| a.centre.distance(middle).total_cmp(&b.centre.distance(middle)));

    let home = field.routes_to(bridge.exit(), field.barriers_but_at(&[]));
    let mut park: Vec<Stand> = Vec::new();
    let in_camp = grid(3, 2).filter(|_| camp.is_some()).map(|stand| (stand, 2.0));
    let beyond = on_the_road.into_iter().chain(anywhere).map(|stand| (stand, ROAD_SPACING - FRONT));
    for (stand, gap) in in_camp.chain(beyond) {
        let is_free =
            || park.iter().all(|other| !other.is_within(gap, &stand)) && field.has_room(&stand);
        let can_leave = || {
            !field.is_bad_going(stand.centre)
                && home.route(stand.centre).is_some_and(|way| way.length() > 3.0 * FRONT)
        };
        if park.len() < wanted && is_free() && can_leave() {
            park.push(stand);
        }
    }
    park
}
