//! Walls, hedges and fences.

use glam::dvec2;

use super::frame::{Frame, count, spread};
use super::organic::jitter;
use super::palette::{BRICK, MORTAR, PALE_TIMBER, SHADOW, STONE};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use super::texture::{SLATES, Texture};
use crate::chance::Random;

const STONES: Texture = Texture::new("stones", dvec2(7.0, 8.0), 17, 1);
const CREOSOTE: Colour = Colour(0x4a3722);

pub fn define(svg: &mut Svg) {
    STONES.define(svg, &stones);
}

/// Each cell holds one through-stone or two small ones.
fn stones(svg: &mut Svg, random: &mut Random) {
    let mut tones: [Path; 4] = Default::default();
    for cell in STONES.cells() {
        let whole = [Rect::sized(4.0, 5.2)];
        let halves = [Rect::new(-2.1, -2.8, 4.0, 1.5), Rect::new(-1.9, 1.3, 4.0, 1.5)];
        for stone in if random.chance(45) { &whole[..] } else { &halves[..] } {
            let corners = stone.moved(cell.centre).corners().map(|at| at + jitter(random, 0.35));
            tones[random.index(tones.len())].polygon(&corners);
        }
    }
    for (stones, light) in tones.iter().zip([0.0, -0.1, 0.25, -0.2]) {
        // The stroke rounds their corners.
        svg.fill(stones, STONE.lit(light)).edged(STONE.lit(light), 2.0);
    }
}

pub fn wall(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        frame.cast_shadow(svg, frame.area, 3.2, 0.32);
        svg.rect(frame.area.grown(0.4), MORTAR).rounded(2.0);
        STONES.cover(svg, frame.area, frame.look);
    });
}

/// Brick, with piers and a long shadow, so that nobody takes it for a wall he can see over.
pub fn high_wall(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        let area = frame.area;
        frame.cast_shadow(svg, area, 11.0, 0.2);
        frame.cast_shadow(svg, area, 6.0, 0.2);
        svg.rect(area, BRICK).edged(BRICK.lit(-0.65), 1.4);
        SLATES.cover(svg, area, frame.look);

        let pier = Rect::sized(area.size.y.min(11.0), area.size.y + 1.0);
        let span = area.size.x - pier.size.x;
        let bays = count(span, 45.0, 40);
        let mut piers = Path::new();
        for bay in 0..=bays {
            piers.rect(pier.moved(dvec2(span * (bay as f64 / bays as f64 - 0.5), 0.0)));
        }
        svg.fill(&piers, STONE.lit(0.25)).edged(MORTAR, 1.0);
    });
}

/// One layer of a hedge, in shares of a row's breadth.
struct Leaves {
    colour: Colour,
    /// How far towards the light the layer is shifted.
    lift: f64,
    /// How far to either side of the row its clumps stray.
    stray: f64,
    size: f64,
    spacing: f64,
}

const HEDGE: [Leaves; 5] = [
    Leaves { colour: Colour(0x2c4024), lift: 0.0, stray: 0.22, size: 0.68, spacing: 0.46 },
    Leaves { colour: Colour(0x3d582c), lift: 0.03, stray: 0.19, size: 0.5, spacing: 0.46 },
    Leaves { colour: Colour(0x506d37), lift: 0.08, stray: 0.14, size: 0.36, spacing: 0.52 },
    Leaves { colour: Colour(0x6d8844), lift: 0.13, stray: 0.13, size: 0.22, spacing: 0.6 },
    Leaves { colour: Colour(0x9fb062), lift: 0.15, stray: 0.15, size: 0.1, spacing: 0.75 },
];

/// The clumps are the dots of unevenly dotted lines, so a long hedge costs no more than a short.
pub fn hedge(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, Frame { area, random, shadow, .. }| {
        let rows = count(area.size.y, 14.0, 16);
        let breadth = area.size.y / rows as f64;
        let corner = breadth / 2.0;
        svg.rect(area.moved(*shadow * 3.6), SHADOW).rounded(corner).opacity(0.3);
        svg.rect(area.grown(-0.8), HEDGE[0].colour).rounded(corner);

        let reach = area.half().x - breadth * 0.3;
        for leaves in &HEDGE {
            let mut lines = Path::new();
            for row in spread(rows) {
                for side in [-1.0, 1.0] {
                    let down = row * area.half().y + side * leaves.stray * breadth;
                    // The lines run opposite ways, which puts their dots out of step.
                    let start = side * (reach - random.between(0.0, 0.2) * breadth);
                    lines.line(dvec2(start, down), dvec2(-side * reach, down));
                }
            }
            let dot_and_gap = |_| [0.0, leaves.spacing * breadth * random.between(0.5, 1.5)];
            let dots: [_; 7] = std::array::from_fn(dot_and_gap);
            svg.stroke(&lines, leaves.colour, leaves.size * breadth)
                .dashed(dots.as_flattened())
                .placed(Transform::at(*shadow * (-leaves.lift * breadth)));
        }
    });
}

pub fn fence(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        let area = frame.area;
        let span = area.grown(-2.0).size.x;
        let mut rails = Path::new();
        for row in spread(count(area.size.y, 10.0, 40)) {
            let down = row * area.half().y;
            // The last post shows only if the rail runs a hair past it.
            rails.line(dvec2(-span / 2.0, down), dvec2(span / 2.0 + 0.4, down));
        }
        let posts = [0.0, span / count(span, 15.0, 200) as f64];

        let fallen = |length: f64| Transform::at(frame.shadow * length);
        svg.stroke(&rails, SHADOW, 1.8).opacity(0.32).placed(fallen(3.0));
        svg.stroke(&rails, SHADOW, 4.2).opacity(0.3).dashed(&posts).placed(fallen(2.2));
        svg.stroke(&rails, CREOSOTE, 3.2);
        svg.stroke(&rails, PALE_TIMBER.lit(0.25), 1.6);
        svg.stroke(&rails, CREOSOTE, 5.4).dashed(&posts);
        svg.stroke(&rails, PALE_TIMBER.lit(0.5), 3.5).dashed(&posts);
    });
}
