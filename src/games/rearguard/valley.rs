//! The table: a valley with a river along its foot, one bridge, and a road down to it from a camp.

use glam::{DVec2, dvec2};

use super::options::{DEPTH, LAYOUT, Layout};
use super::setup::inspect_table;
use crate::chance::{Random, Seed, Stream};
use crate::geometry::{Angle, Footprint, Going, Length, Segment, Table, Terrain, TerrainKind};
use crate::landscape;
use crate::rulebook::Options;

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

pub fn effects(kind: TerrainKind) -> String {
    let effects = match kind {
        TerrainKind::Wood => {
            "Bad going: it slows and hampers most troops, and covers them from shooting."
        }
        TerrainKind::Marsh => "Bad going: it slows and hampers most troops.",
        TerrainKind::Hill => "Whoever stands nearer the top fights better.",
        TerrainKind::Lane => "Most troops go faster while they keep to it.",
        TerrainKind::Camp => "Good going. The baggage starts here.",
        TerrainKind::Bridge => "The only way out, and one element wide.",
        _ if kind.going() == Going::Solid => "Cannot be crossed.",
        _ => "Good going.",
    };
    effects.into()
}

const WIDTH: Length = Length::feet(2);
const ROAD: Length = Length::mm(44);
const RIVER: f64 = 60.0;
const BRIDGE: f64 = 96.0;

/// Places are shares of the table's width and depth. Sizes are millimetres.
#[derive(Clone)]
struct Valley {
    /// How far across the table the road is at even steps from the top edge to the bridge.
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
