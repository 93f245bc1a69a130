//! Scenes of twelve buildings, with the shadows cast from points in them and the time that took.
//! `benches/visible-area.js` gives the same scenes to a peer.

use std::hint::black_box;

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::geometry::{Ground, Length, Point, Position};
use sandtable::internal::landscape::village;
use serde_json::{Value, json};

use crate::timing::side_by_side;

const SCENES: u64 = 20;
const BUILDINGS: usize = 12;
const EYES: usize = 25;
const REPEATS: usize = 100;

fn scene(seed: Seed) -> Value {
    let mut table = village(seed, BUILDINGS, Length::feet(4), Length::feet(3));
    table.terrain.retain(|piece| piece.is_building());
    assert_eq!(table.terrain.len(), BUILDINGS);
    let size = Point::new(table.width, table.depth);
    // Whatever blocks sight is a hair larger than it is drawn.
    let outlines = table.terrain.iter().map(|piece| piece.outline_grown(Ground::SEAM));
    let buildings: Vec<Vec<Point>> = outlines.map(|outline| outline.corners().to_vec()).collect();
    let ground = Ground::new(table);

    let mut random = Random::new(seed, Stream::Bots);
    let (width, depth) = size.in_mm();
    let points = std::iter::repeat_with(|| {
        Point::from_mm(random.between(0.0, width), random.between(0.0, depth))
    });
    let eyes: Vec<Point> = points.filter(|&eye| ground.has_room(eye, &[])).take(EYES).collect();

    let shadows = |&eye: &Point| ground.shadows(Position::Man(black_box(eye)));
    let [seconds] = side_by_side([&|| {
        for eye in eyes.iter().cycle().take(EYES * REPEATS) {
            black_box(shadows(eye));
        }
    }]);
    let views: Vec<Value> =
        eyes.iter().map(|eye| json!({ "eye": eye, "shadows": shadows(eye)[0].0 })).collect();
    let microseconds = seconds * 1e6 / (EYES * REPEATS) as f64;
    json!({ "size": size, "buildings": buildings, "views": views, "microseconds": microseconds })
}

pub fn scenes() -> Value {
    (1..=SCENES).map(Seed).map(scene).collect()
}
