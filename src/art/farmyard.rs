//! Carts and haystacks.

use glam::{DVec2, dvec2};

use super::frame::{Frame, spread};
use super::palette::{DARK_TIMBER, PALE_TIMBER, SACKING, SHADOW, SOOT, STRAW, TIMBER};
use super::svg::{Path, Rect, Svg};
use crate::geometry::Vector;

pub fn cart(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| frame.as_if(svg, 28.0, &cart_lengthwise));
}

fn cart_lengthwise(svg: &mut Svg, frame: &mut Frame) {
    const SHAFT: f64 = 11.0;
    let bed = Rect::sized(frame.area.size.x - SHAFT, 21.0).moved(dvec2(-SHAFT / 2.0, 0.0));
    frame.cast_shadow(svg, bed.grown(1.0), 3.5, 0.3);

    let (mut wheels, mut shafts, mut boards) = (Path::new(), Path::new(), Path::new());
    for side in [-1.0, 1.0] {
        let hub = bed.at(0.0, side * 1.2);
        wheels.line(hub - dvec2(8.0, 0.0), hub + dvec2(8.0, 0.0));
        shafts.line(bed.at(1.0, side * 0.75), frame.area.at(1.0, side * 0.4));
    }
    for down in spread(4) {
        boards.line(bed.at(-1.0, down), bed.at(1.0, down));
    }
    svg.stroke(&wheels, SOOT, 3.0);
    svg.stroke(&shafts, DARK_TIMBER, 3.0);
    svg.stroke(&shafts, PALE_TIMBER, 1.4);
    svg.rect(bed, PALE_TIMBER).rounded(1.0).edged(DARK_TIMBER, 1.6);
    svg.stroke(&boards, TIMBER, 0.7).square_ended();
    for (across, down) in [(-0.35, -0.36), (-0.1, 0.36)] {
        let sack = Rect::sized(12.0, 8.0).moved(bed.at(across, down));
        svg.rect(sack, SACKING).rounded(3.0).edged(SACKING.lit(-0.4), 0.6);
    }
}

pub fn haystack(svg: &mut Svg, frame: &mut Frame) {
    frame.as_if(svg, 32.0, &|svg, Frame { area, random, shadow, .. }| {
        let radii = area.half();
        let peak = *shadow * -1.2;
        svg.oval(*shadow * 5.5, radii, SHADOW).opacity(0.3);
        svg.oval(DVec2::ZERO, radii, STRAW.lit(-0.24)).edged(STRAW.lit(-0.55), 0.8);
        svg.oval(peak, radii * 0.82, STRAW.lit(-0.05));
        svg.oval(peak * 2.0, radii * 0.5, STRAW.lit(0.22));

        for light in [-0.45, 0.5] {
            let mut thatch = Path::new();
            for turn in spread(22) {
                let eave = DVec2::heading(turn * 180.0 + random.between(-8.0, 8.0)) * radii;
                let (top, foot) = (random.between(0.15, 0.6), random.between(0.75, 1.05));
                thatch.line(peak.part_way(eave, top), peak.part_way(eave, foot));
            }
            svg.stroke(&thatch, STRAW.lit(light), 0.6).opacity(0.65).square_ended();
        }
        svg.circle(peak, 1.6, TIMBER.lit(-0.3));
    });
}
