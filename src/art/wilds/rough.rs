//! Woods, marshes and hills. Figures stand in all three, so each shows its edge plainly.

use glam::{DVec2, dvec2};

use crate::art::frame::{Frame, count};
use crate::art::organic::jitter;
use crate::art::palette::{GRASS, SHADOW, STONE, WATER};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Vector;

const FOREST_FLOOR: Colour = Colour(0x47542f);
const LEAVES: [Colour; 3] = [Colour(0x4a6636), Colour(0x5f7639), Colour(0x3f5c39)];
const NEW_LEAF: Colour = Colour(0xc4cc72);
const BOG: Colour = Colour(0x68764f);
const REEDS: [Colour; 2] = [Colour(0x43552f), Colour(0xc9c27c)];
const UPLAND: Colour = Colour(0xbfb975);

/// Places spread evenly over an oval by a sunflower's spiral, from the rim inwards.
fn scattered(random: &mut Random, radii: DVec2, places: usize, stray: f64) -> Vec<DVec2> {
    const GOLDEN_ANGLE: f64 = 137.5;
    let start = random.between(0.0, 360.0);
    let place = |n: usize| {
        let out = ((n as f64 + 0.5) / places as f64).sqrt();
        DVec2::heading(start + n as f64 * GOLDEN_ANGLE) * radii * out + jitter(random, stray)
    };
    (0..places).rev().map(place).collect()
}

pub fn wood(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(50.0, 200.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        let radii = area.half();
        svg.fill(Path::new().blob(random, area.grown(3.0).half(), 0.05), FOREST_FLOOR)
            .opacity(0.45);
        svg.fill(Path::new().blob(random, radii, 0.04), FOREST_FLOOR);
        let litter = Rect::sized(radii.x * 1.3, radii.y * 1.3);
        svg.stroke(Path::new().specks(random, litter, 60), Colour(0x7d7a44), 1.8).opacity(0.7);

        let trees = count(radii.x * radii.y, 210.0, 40).max(count(radii.max_element(), 12.0, 40));
        let trunks = scattered(random, area.grown(-8.0).half(), trees, 2.5);
        let crowns: Vec<_> =
            trunks.into_iter().map(|at| (at, random.between(11.5, 16.0))).collect();
        let mut shade = Path::new();
        for &(at, radius) in &crowns {
            shade.dot(at + *shadow * (radius / 3.5));
        }
        svg.stroke(&shade, SHADOW, 27.0).opacity(0.35);
        for (kind, colour) in LEAVES.into_iter().enumerate() {
            let layers = [
                (colour.lit(-0.4), 1.0, 9),
                (colour, 0.82, 8),
                (colour.mixed(NEW_LEAF, 0.3), 0.46, 6),
            ];
            for (colour, share, lobes) in layers {
                let mut leaves = Path::new();
                for &(at, radius) in crowns.iter().skip(kind).step_by(LEAVES.len()) {
                    leaves.puff(
                        random,
                        at + *shadow * (radius * (share - 1.0) / 2.0),
                        radius * share,
                        lobes,
                    );
                }
                svg.fill(&leaves, colour);
            }
        }
    });
}

pub fn marsh(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(60.0, 160.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        let radii = area.half();
        svg.fill(Path::new().blob(random, area.grown(4.0).half(), 0.06), BOG.lit(-0.15))
            .opacity(0.45);
        svg.fill(Path::new().blob(random, radii, 0.05), BOG).edged(BOG.lit(-0.25), 1.2);

        let pools = count(radii.x * radii.y, 480.0, 16);
        for at in scattered(random, area.grown(-17.0).half(), pools, 4.0) {
            let size = dvec2(random.between(11.0, 21.0), random.between(6.5, 11.0));
            svg.group(Transform::at(at), |svg| {
                svg.fill(Path::new().blob(random, size, 0.35), WATER.lit(0.08))
                    .edged(BOG.lit(-0.3), 1.6);
                svg.stroke("M-5-1h6M0 2h5", WATER.lit(0.55), 0.8).opacity(0.7);
            });
        }
        for colour in REEDS {
            let mut reeds = Path::new();
            for root in
                scattered(random, area.grown(-3.0).half(), count(radii.x * radii.y, 150.0, 45), 4.0)
            {
                reeds.flecks(random, Rect::sized(3.0, 2.0).moved(root), 4, *shadow * -3.6);
            }
            svg.stroke(&reeds, colour, 0.9);
        }
    });
}

/// Three contours, as a modeller would cut them, each lit on one side and shaded on the other.
pub fn hill(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(80.0, 220.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        for (share, height) in [(1.0, 0.22), (0.7, 0.45), (0.38, 0.7)] {
            let mut contour = Path::new();
            contour.blob(random, area.half() * share, 0.08);
            for length in [6.0, 3.0] {
                svg.fill(&contour, SHADOW).opacity(0.14).placed(Transform::at(*shadow * length));
            }
            svg.fill(&contour, UPLAND.lit(0.4)).opacity(0.55).placed(Transform::at(*shadow * -1.4));
            svg.fill(&contour, GRASS.mixed(UPLAND, height));
        }
        let slopes = Rect::sized(area.size.x * 0.66, area.size.y * 0.66);
        for colour in [GRASS.lit(-0.3), UPLAND.lit(0.3)] {
            svg.stroke(Path::new().flecks(random, slopes, 70, dvec2(0.0, -2.4)), colour, 0.8)
                .opacity(0.5);
        }
        let mut stones = Path::new();
        stones.specks(random, slopes, 7);
        svg.stroke(&stones, SHADOW, 3.4).opacity(0.35).placed(Transform::at(*shadow * 0.8));
        svg.stroke(&stones, STONE, 3.0);
    });
}
