//! Sight and routes on a usual village, and among ten times its terrain.

use std::hint::black_box;

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{
    Allowance, Angle, Going, Ground, Length, Point, Position, Table, Terrain, TerrainKind,
};
use sandtable::internal::storage::setup_link;
use serde_json::{Value, json};

use crate::timing::{side_by_side, verdict};

const SEED: Seed = Seed(1);
const TIMES: usize = 10;
const TARGET_RATIO: f64 = 15.0;
const PAIRS: usize = 500;
/// A run in House Clearing.
const ALLOWANCE: Allowance = Allowance { open: Length::cm(20), crossing: Length::cm(10) };

type Pair = (Position, Position);

fn setup() -> Setup {
    Setup::new("house-clearing", SEED, TITLES).unwrap()
}

fn anywhere(table: &Table, random: &mut Random) -> Point {
    let mut along = |side: Length| random.between(0.0, side.in_mm());
    Point::from_mm(along(table.width), along(table.depth))
}

fn is_in_the_way(piece: &Terrain) -> bool {
    piece.kind.going() != Going::Open || piece.kind.blocks_sight()
}

/// The village on the largest table, with nine more of each piece that affects sight or movement.
fn crowded(village: &Table) -> Table {
    let mut random = Random::new(SEED, Stream::Layout);
    let mut table = Table { width: Length::feet(6), depth: Length::feet(4), ..village.clone() };
    for piece in village.terrain.iter().filter(|piece| is_in_the_way(piece)) {
        // The game allows few buildings. A block of high wall stops sight and movement as one does.
        let kind = if piece.is_building() { TerrainKind::HighWall } else { piece.kind };
        let mut copy = Terrain { kind, name: String::new(), ..piece.clone() };
        for _ in 1..TIMES {
            loop {
                copy.footprint.centre = anywhere(&table, &mut random);
                let outline = copy.outline();
                let mut standing = table.terrain.iter().filter(|other| is_in_the_way(other));
                if !standing.any(|other| other.outline().overlaps(&outline)) {
                    break;
                }
            }
            table.terrain.push(copy.clone());
        }
    }
    table.validate().unwrap();
    table
}

/// Pairs of places to stand, a set distance apart, so that both tables are asked the same thing.
fn pairs(ground: &Ground, apart: Length) -> Vec<Pair> {
    let mut random = Random::new(SEED, Stream::Bots);
    let candidates = std::iter::repeat_with(|| {
        let from = anywhere(ground.table(), &mut random);
        [from, from.offset(Angle::degrees(random.within(0..=359)), apart, Length::ZERO)]
    });
    let clear = candidates.filter(|ends| ends.iter().all(|&end| ground.has_room(end, &[])));
    clear.map(|[from, to]| (Position::Man(from), Position::Man(to))).take(PAIRS).collect()
}

fn row(name: &str, grounds: &[Ground; 2], apart: Length, ask: fn(&Ground, Pair)) {
    let works = grounds.each_ref().map(|ground| {
        let pairs = pairs(ground, apart);
        move || pairs.iter().for_each(|&pair| ask(ground, pair))
    });
    let [usual, crowded] = side_by_side([&works[0], &works[1]]).map(|t| t * 1e6 / PAIRS as f64);
    let ratio = crowded / usual;
    println!(
        "  {name:22}{usual:8.2} µs {crowded:8.2} µs {ratio:5.1}×, target {TARGET_RATIO}×: {}",
        verdict(ratio <= TARGET_RATIO)
    );
}

pub fn compare() {
    let village = setup().generated_table();
    let grounds = [village.clone(), crowded(&village)].map(Ground::new);
    let [usual, crowded] = grounds
        .each_ref()
        .map(|ground| ground.table().terrain.iter().filter(|piece| is_in_the_way(piece)).count());
    println!("\nTen times the terrain: {usual} pieces in the way, and then {crowded}");

    let route: fn(&Ground, Pair) = |ground, (from, to)| {
        black_box(ground.cheapest_route(from, to, ALLOWANCE));
    };
    row("sight over 40 cm", &grounds, Length::cm(40), |ground, (from, to)| {
        black_box(ground.sight(from, to));
    });
    row("shading", &grounds, Length::ZERO, |ground, (from, _)| {
        black_box(ground.shadows(from));
    });
    row("route over 15 cm", &grounds, Length::cm(15), route);
    row("route over 50 cm", &grounds, Length::cm(50), route);
}

/// Links to games on the same two tables, for the drag benchmark.
pub fn links() -> Value {
    let village = setup().generated_table();
    let link = |table| setup_link(&Setup { table: Some(table), ..setup() }, "");
    json!({ "crowded": link(crowded(&village)), "usual": link(village) })
}
