//! A hill: a dome of dry grass, bright towards the sun. Its foot and its top both show, since
//! whoever is nearer the top is uphill.

use glam::{DVec2, dvec2};

use crate::art::frame::Frame;
use crate::art::organic::lobed_ring;
use crate::art::palette::{GRASS, SHADOW, STONE};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Vector;

const UPLAND: Colour = Colour(0xc6bf7a);
const TERRACES: [f64; 3] = [1.0, 0.7, 0.4];
/// How far a terrace's slope reaches in from its foot, as a share of the hill.
const SLOPE: f64 = 0.18;
/// The coats that shade each slope.
const STEPS: u8 = 3;

pub fn hill(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(80.0, 220.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        let mut hachures = Hachures::default();
        for (level, share) in TERRACES.into_iter().enumerate() {
            let ring = lobed_ring(random, 20, 0.04 + 0.04 * level as f64);
            let foot: Vec<DVec2> = ring.iter().map(|point| point * area.half() * share).collect();
            terrace(svg, &foot, SLOPE / share, level, *shadow);
            hachures.add(random, &foot, SLOPE / share, *shadow);
        }
        svg.stroke(&hachures.sunny, UPLAND.lit(0.6), 0.9).opacity(0.4).square_ended();
        svg.stroke(&hachures.shaded, GRASS.lit(-0.6), 0.9).opacity(0.35).square_ended();

        let top = Rect { centre: DVec2::ZERO, size: area.size * 0.6 };
        svg.stroke(Path::new().flecks(random, top, 60, dvec2(0.0, -2.4)), GRASS.lit(-0.2), 0.8)
            .opacity(0.6)
            .square_ended();
        let mut stones = Path::new();
        stones.specks(random, Rect::sized(16.0, 12.0), 5).specks(random, top, 6);
        svg.stroke(&stones, SHADOW, 3.4).opacity(0.35).placed(Transform::at(*shadow * 0.8));
        svg.stroke(&stones, STONE.lit(0.2), 2.8);
    });
}

/// `slope` is the share of the way from its foot to the top that is not level.
fn terrace(svg: &mut Svg, foot: &[DVec2], slope: f64, level: usize, shadow: DVec2) {
    let mut outline = Path::new();
    outline.rounded_loop(foot);
    let height = |rise: f64| GRASS.mixed(UPLAND, 0.1 + (level as f64 + rise) * 0.24);
    svg.fill(&outline, SHADOW).opacity(0.13).placed(Transform::at(shadow * 4.0));
    svg.fill(&outline, height(0.0).lit(-0.24));
    for step in 1..=STEPS {
        let rise = f64::from(step) / f64::from(STEPS);
        // Each coat is smaller and nearer the sun, which leaves the far slope in shade.
        let place = Transform::at(shadow * (-4.0 * rise)).scaled(1.0 - slope * 0.45 * rise);
        svg.fill(&outline, height(rise).lit(-0.24 * (1.0 - rise))).placed(place);
    }
}

/// Strokes down the slopes, as on a map.
#[derive(Default)]
struct Hachures {
    sunny: Path,
    shaded: Path,
}

impl Hachures {
    fn add(&mut self, random: &mut Random, foot: &[DVec2], slope: f64, shadow: DVec2) {
        for (&from, &to) in foot.iter().zip(foot.iter().cycle().skip(1)) {
            for along in [0.17, 0.5, 0.83] {
                let at = from.part_way(to, along + random.between(-0.1, 0.1));
                let strokes = if at.dot(shadow) > 0.0 { &mut self.shaded } else { &mut self.sunny };
                strokes.line(at * 0.98, at * (1.0 - slope * random.between(0.45, 0.95)));
            }
        }
    }
}
