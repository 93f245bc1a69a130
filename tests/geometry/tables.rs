//! Tables to test on, and places on them.

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::geometry::{
    Allowance, Angle, Edge, Footprint, Ground, Length, Point, Position, Style, Table, Terrain,
    TerrainKind as Kind,
};

use crate::oracle::{RADIUS, Shape, Xy, is_obstacle, is_solid, turned};

pub const HOUSE: Kind = Kind::Building(Style::House);

/// The side of a test table, in millimetres.
pub const SIDE: f64 = 600.0;

pub fn seeded(seed: u64) -> Random {
    Random::new(Seed(seed), Stream::Layout)
}

pub fn mm(millimetres: f64) -> Length {
    Length::tenths((millimetres * 10.0).round() as i32)
}

pub fn point((x, y): Xy) -> Point {
    Point::new(mm(x), mm(y))
}

pub fn man(x: f64, y: f64) -> Position {
    Position::Man(point((x, y)))
}

pub fn off(edges: &[Edge]) -> Position {
    Position::OffTable(edges.to_vec().into())
}

pub const fn allowance(open_cm: i32, crossing_cm: i32) -> Allowance {
    Allowance { open: Length::cm(open_cm), crossing: Length::cm(crossing_cm) }
}

pub fn piece(kind: Kind, centre: Xy, (width, depth): Xy, degrees: i32) -> Terrain {
    let (centre, angle) = (point(centre), Angle::degrees(degrees));
    let footprint = Footprint { centre, width: mm(width), depth: mm(depth), angle };
    Terrain { kind, name: String::new(), footprint, look: 0, is_traced: false }
}

pub fn ground(terrain: impl Into<Vec<Terrain>>) -> Ground {
    let table = Table { terrain: terrain.into(), ..Table::bare(mm(SIDE), mm(SIDE)) };
    table.validate().unwrap();
    Ground::new(table)
}

/// A jumble that begins with two buildings. Pieces overlap, hang over the table's edge, touch,
/// and leave gaps that barely admit a line of sight or a base.
pub fn jumble(random: &mut Random, pieces: usize) -> Ground {
    use Kind::*;
    let kinds = [HOUSE, HighWall, Wall, Hedge, Fence, Tree, Cart, Haystack, Well, Pond, Field];
    let mut terrain: Vec<Terrain> = Vec::new();
    while terrain.len() < pieces {
        let kind = if terrain.len() < 2 { HOUSE } else { *random.pick(&kinds).unwrap() };
        let size = match kind {
            Building(_) | Pond | Field => (random.between(60., 150.), random.between(50., 110.)),
            HighWall | Wall | Hedge | Fence => (random.between(60., 280.), random.between(2., 14.)),
            _ => (random.between(30., 80.), random.between(30., 50.)),
        };
        let mut centre = anywhere(random);
        let mut degrees = random.within(0..=359);
        if random.chance(30) {
            degrees = degrees / 90 * 90;
        }
        match (random.below(10), random.pick(&terrain)) {
            (0, _) => centre.0 = *random.pick(&[0.0, SIDE]).unwrap(),
            (1, _) => centre.1 = *random.pick(&[0.0, SIDE]).unwrap(),
            (2..=4, Some(Terrain { footprint: other, .. })) => {
                let gap = random.pick(&[0.0, 0.0, 0.2, 1.0, 3.0, 25.0, 27.0]).unwrap();
                let out = (other.depth.in_mm() + size.1) / 2.0 + gap;
                degrees = other.angle.in_degrees();
                centre = turned(other.centre.in_mm(), degrees, (random.between(-30., 30.), out));
            }
            _ => {}
        }
        if is_on_table(centre, 0.0) {
            terrain.push(piece(kind, centre, size, degrees));
        }
    }
    ground(terrain)
}

pub fn is_on_table((x, y): Xy, margin: f64) -> bool {
    [x, y].iter().all(|along| (margin..=SIDE - margin).contains(along))
}

pub fn anywhere(random: &mut Random) -> Xy {
    point((random.between(0.0, SIDE), random.between(0.0, SIDE))).in_mm()
}

/// The pieces of some kinds, each with a margin.
pub fn shapes(ground: &Ground, is_wanted: impl Fn(Kind) -> bool, margin: f64) -> Vec<Shape> {
    let wanted = ground.table().terrain.iter().filter(|piece| is_wanted(piece.kind));
    wanted.map(|piece| Shape::of(piece, margin)).collect()
}

/// Where a man can stand. One time in three his base touches a piece.
pub fn standing(random: &mut Random, ground: &Ground) -> Point {
    let barriers = shapes(ground, |kind| is_solid(kind) || is_obstacle(kind), RADIUS - 0.1);
    loop {
        let mut spot = anywhere(random);
        if random.chance(33) {
            let touched = Shape::of(random.pick(&ground.table().terrain).unwrap(), RADIUS);
            let rim: Vec<Xy> = touched.rim(3.0).collect();
            spot = point(*random.pick(&rim).unwrap()).in_mm();
        }
        if is_on_table(spot, RADIUS) && !barriers.iter().any(|barrier| barrier.holds(spot)) {
            return point(spot);
        }
    }
}

pub fn indoors(random: &mut Random, ground: &Ground) -> Position {
    Position::In(*random.pick(&ground.table().buildings().collect::<Vec<_>>()).unwrap())
}

/// A man in the open or in a building.
pub fn someone(random: &mut Random, ground: &Ground) -> Position {
    if random.chance(35) {
        indoors(random, ground)
    } else {
        Position::Man(standing(random, ground))
    }
}

/// Anywhere that a move can begin.
pub fn start(random: &mut Random, ground: &Ground) -> Position {
    match random.below(8) {
        0 => off(&[*random.pick(&Edge::ALL).unwrap()]),
        1 => off(&[Edge::West, Edge::South]),
        _ => someone(random, ground),
    }
}
