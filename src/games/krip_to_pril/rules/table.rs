//! The table: two towns with a road between them, a few woods, and fields.

use std::ops::RangeInclusive;

use crate::games::krip_to_pril::options::{Landscape, TERRAIN};
use crate::games::krip_to_pril::prelude::*;
use crate::landscape;

/// All open ground, so that every move is a straight line.
pub const KINDS: [TerrainKind; 5] = [
    TerrainKind::Town,
    TerrainKind::Wood,
    TerrainKind::Lane,
    TerrainKind::Field,
    TerrainKind::Garden,
];

const ROAD: Length = Length::mm(30);

/// The strip along the north edge in which the Germans form up.
const FORMING_UP: Length = Length::inches(7);

pub fn effects(kind: TerrainKind) -> String {
    const COVER: &str = "Covers a unit whose centre is in it, and blocks sight across it.";
    match kind {
        TerrainKind::Town => format!("{COVER} The Germans win by holding every town."),
        TerrainKind::Wood => COVER.into(),
        _ => "Open ground: no cover, no delay.".into(),
    }
}

/// From west to east.
pub fn towns(table: &Table) -> Vec<TerrainId> {
    let towns = table.pieces().filter(|(_, piece)| piece.kind == TerrainKind::Town);
    let mut towns: Vec<_> = towns.map(|(id, _)| id).collect();
    towns.arrange_by_key(|&town| table[town].footprint.centre.x);
    towns
}

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let is_roomy = table.width >= Length::feet(3) && table.depth >= Length::feet(2);
    Impossible::unless(is_roomy, "Krip to Pril needs a table at least 3 ft wide and 2 ft deep")?;
    if let Some(piece) = table.terrain.iter().find(|piece| !KINDS.contains(&piece.kind)) {
        return Err(Impossible(format!("Krip to Pril has no rule for {}", piece.title())));
    }
    match towns(table).len() {
        2..=4 => Ok(()),
        towns => {
            Err(Impossible(format!("Krip to Pril needs 2 to 4 towns, and the table has {towns}")))
        }
    }
}

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    let mut country = Countryside {
        table: Table::bare(Length::feet(5), Length::feet(3)),
        random: Random::new(seed, Stream::Layout),
    };
    match TERRAIN.of(options) {
        Landscape::Farmland => country.at_random(1, 8),
        Landscape::Wooded => country.at_random(6, 3),
        Landscape::Article => country.as_in_the_article(),
    }
    country.table
}

fn inches(x: i32, y: i32) -> Point {
    Point::new(Length::inches(x), Length::inches(y))
}

fn plot(centre: Point, (width, depth): (i32, i32), degrees: i32) -> Footprint {
    let (width, depth) = (Length::inches(width), Length::inches(depth));
    Footprint { centre, width, depth, angle: Angle::degrees(degrees) }
}

struct Countryside {
    table: Table,
    random: Random,
}

impl Countryside {
    /// Only the looks of the pieces change with the seed.
    fn as_in_the_article(&mut self) {
        let (krip, pril) = (inches(6, 20), inches(54, 20));
        self.towns_at(krip, pril);
        self.road(&[krip, inches(17, 22), inches(29, 25), inches(43, 24), pril]);
        self.road(&[inches(9, 0), inches(7, 10), krip, inches(5, 36)]);
        self.road(&[pril, inches(56, 36)]);
        for (x, y, size) in [(28, 20, (7, 5)), (42, 19, (6, 5))] {
            self.add(TerrainKind::Wood, plot(inches(x, y), size, 15));
        }
        for (x, y, degrees) in [(14, 27, 10), (22, 29, 14), (46, 29, 172), (33, 8, 4), (50, 9, 172)]
        {
            self.add(TerrainKind::Field, plot(inches(x, y), (7, 4), degrees));
        }
    }

    fn at_random(&mut self, more_woods: usize, fields: usize) {
        let krip = inches(self.random.within(6..=8), self.random.within(19..=20));
        let pril = inches(self.random.within(52..=54), self.random.within(17..=21));
        self.towns_at(krip, pril);
        let mut beside = |share: f64, south: RangeInclusive<i32>| {
            let aside = Length::inches(self.random.within(south));
            krip.part_way(pril, share).offset(Angle::default(), Length::ZERO, aside)
        };
        let road = [krip, beside(0.22, 1..=3), beside(0.45, 5..=7), beside(0.75, 4..=6), pril];
        // Without some cover on their line the British lose three battles in four.
        let copses = [beside(0.46, -1..=1), beside(0.74, -1..=0)];
        self.road(&road);
        for centre in copses {
            let (width, degrees) = (self.random.within(6..=8), self.random.within(-20..=20));
            self.add(TerrainKind::Wood, plot(centre, (width, 5), degrees));
        }
        for town in [krip, pril] {
            let [north, south] = [Length::ZERO, self.table.depth]
                .map(|y| Point::new(town.x + Length::inches(self.random.within(-3..=3)), y));
            self.road(&[north, town, south]);
        }
        (0..more_woods).for_each(|_| self.scatter(TerrainKind::Wood));
        (0..fields).for_each(|_| self.scatter(TerrainKind::Field));
    }

    fn towns_at(&mut self, krip: Point, pril: Point) {
        for (name, centre) in [("Krip", krip), ("Pril", pril)] {
            self.add(TerrainKind::Town, plot(centre, (9, 8), 0)).name = name.into();
        }
    }

    fn road(&mut self, bends: &[Point]) {
        for ends in bends.windows(2) {
            self.add(TerrainKind::Lane, Footprint::along(Segment::new(ends[0], ends[1]), ROAD));
        }
    }

    /// Adds a piece where it touches nothing, if a few tries find such a place.
    fn scatter(&mut self, kind: TerrainKind) {
        for _ in 0..30 {
            let centre = inches(self.random.within(3..=57), self.random.within(7..=33));
            let size = (self.random.within(6..=8), self.random.within(4..=5));
            let footprint = plot(centre, size, self.random.within(-25..=25));
            let clearing = footprint.grown(Length::mm(10)).rectangle();
            let is_inland = |&at: &Point| self.table.holds(at, Length::ZERO) && at.y >= FORMING_UP;
            let is_clear = |piece: &Terrain| !piece.outline().overlaps(&clearing);
            if clearing.corners().iter().all(is_inland) && self.table.terrain.iter().all(is_clear) {
                self.add(kind, footprint);
                return;
            }
        }
    }

    fn add(&mut self, kind: TerrainKind, footprint: Footprint) -> &mut Terrain {
        let piece = landscape::piece(kind, footprint.centre, self.random.below(1000) as u16);
        let at = self.table.terrain.len();
        self.table.terrain.push(Terrain { footprint, ..piece });
        &mut self.table.terrain[at]
    }
}
