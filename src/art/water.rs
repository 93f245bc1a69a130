//! Ponds and wells.

use glam::{DVec2, dvec2};

use super::frame::Frame;
use super::palette::{DARK_TIMBER, MORTAR, PALE_TIMBER, SHADOW, STONE, WATER};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::geometry::Vector;

const MUD: Colour = Colour(0x6f6c44);
const SHORE: Colour = Colour(0xa79c70);
const RIPPLE: Colour = Colour(0xb5d0c6);
const LILY: Colour = Colour(0x8aa860);
const REEDS: [Colour; 2] = [Colour(0x55683a), Colour(0xc2bd76)];

pub fn pond(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(40.0, 140.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, .. }| {
        let radii = area.half();
        svg.fill(Path::new().blob(random, area.grown(6.0).half(), 0.12), MUD).opacity(0.8);
        svg.fill(Path::new().blob(random, radii, 0.16), WATER).edged(SHORE, 2.0);
        svg.fill(Path::new().blob(random, radii * 0.68, 0.2), WATER.lit(-0.17))
            .placed(Transform::at(*shadow));

        let open_water = Rect { centre: area.at(-0.3, 0.0), size: radii * dvec2(0.6, 0.9) };
        let mut ripples = Path::new();
        for down in [-0.9, -0.3, 0.7] {
            let start = open_water.at(random.between(-1.0, 1.0), down);
            ripples.line(start, start + dvec2(random.between(7.0, 14.0), 0.0));
        }
        svg.stroke(&ripples, RIPPLE, 1.0).opacity(0.6);

        let shallows = Rect { centre: area.at(0.45, -0.15), size: radii * 0.6 };
        svg.stroke(Path::new().specks(random, shallows, 6), LILY, 4.2);

        let bank = random.between(0.0, 360.0);
        for colour in REEDS {
            let mut reeds = Path::new();
            for _ in 0..8 {
                let root = DVec2::heading(bank + random.between(0.0, 110.0)) * radii;
                reeds.flecks(random, Rect::sized(4.0, 4.0).moved(root), 3, *shadow * -3.4);
            }
            svg.stroke(&reeds, colour, 0.9);
        }
    });
}

pub fn well(svg: &mut Svg, frame: &mut Frame) {
    frame.as_if(svg, 24.0, &|svg, frame| {
        let ring = |inset: f64| frame.area.grown(-inset).half();
        svg.oval(frame.shadow * 3.2, ring(0.0), SHADOW).opacity(0.3);
        svg.oval(DVec2::ZERO, ring(0.0), MORTAR);
        svg.oval(DVec2::ZERO, ring(3.0), WATER.lit(-0.55))
            .edged(STONE.lit(0.1), 4.4)
            .dashed(&[6.1, 0.97])
            .square_ended();
        svg.oval(frame.shadow, ring(8.0), WATER.lit(0.1));

        let windlass = Rect::sized(frame.area.size.x - 2.0, 2.6);
        svg.rect(windlass, PALE_TIMBER).rounded(1.0).edged(DARK_TIMBER, 0.8);
    });
}
