//! A wood. Figures stand in it, so its floor shows its edge plainly.

use glam::DVec2;

use crate::art::frame::{Frame, SHADOWS_FALL, count, scenery};
use crate::art::organic::{jitter, scattered};
use crate::art::palette::SHADOW;
use crate::art::svg::{Colour, Id, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Vector;

const FLOOR: Colour = Colour(0x3b4a29);
const UNDERGROWTH: Colour = Colour(0x587036);
const NEW_LEAF: Colour = Colour(0xc4cc72);
const CROWNS: [Colour; 5] =
    [Colour(0x4f6b36), Colour(0x69793a), Colour(0x445f38), Colour(0x5a7438), Colour(0x8a8038)];
/// The radius that crowns are drawn at.
const RADIUS: f64 = 20.0;

fn crown_id(look: usize) -> Id {
    Id("woodland", look)
}

pub fn define(svg: &mut Svg) {
    for (look, colour) in CROWNS.into_iter().enumerate() {
        svg.define(crown_id(look), |svg| crown(svg, &mut scenery(look as u64), colour));
    }
}

/// Half the work of a tree that stands alone, since a wood has so many.
fn crown(svg: &mut Svg, random: &mut Random, colour: Colour) {
    svg.fill(Path::new().puff(random, SHADOWS_FALL, RADIUS, 13), colour.lit(-0.55));
    let start = random.between(0.0, 360.0);
    let mut boughs = vec![-SHADOWS_FALL];
    boughs.extend(
        (0..5).map(|n| DVec2::heading(start + f64::from(n) * 72.0) * 10.5 + jitter(random, 1.2)),
    );
    let layers = [
        (colour.lit(-0.22), 9.0, 0.0, 8),
        (colour.lit(0.04), 6.6, 1.5, 7),
        (colour.mixed(NEW_LEAF, 0.38), 3.6, 2.8, 5),
    ];
    for (colour, radius, lift, lobes) in layers {
        let mut leaves = Path::new();
        for &bough in &boughs {
            // The light catches less of a bough, the further round it is from the sun.
            let share = 1.0 - lift * (bough.dot(SHADOWS_FALL) / 150.0);
            leaves.puff(random, bough - SHADOWS_FALL * lift, radius * share, lobes);
        }
        svg.fill(&leaves, colour);
    }
}

pub fn wood(svg: &mut Svg, frame: &mut Frame) {
    let side = frame.area.size.min_element().clamp(70.0, 200.0);
    frame.as_if(svg, side, &|svg, Frame { area, random, shadow, degrees, .. }| {
        let radii = area.half();
        let mut floor = Path::new();
        floor.puff_over(random, radii, 40);
        svg.fill(&floor, SHADOW).opacity(0.28).placed(Transform::at(*shadow * 5.0));
        svg.fill(&floor, FLOOR);
        bushes(svg, random, *area, *shadow);

        let trees = count(radii.x * radii.y, 330.0, 34).max(count(radii.max_element(), 16.0, 34));
        for at in scattered(random, area.grown(-14.0).half(), trees, 3.0) {
            plant(svg, random, at, 1.0, *degrees);
        }
    });
}

/// One tree of about this scale, turned back by its frame's `degrees` so that its light stays in
/// the north-west.
pub fn plant(svg: &mut Svg, random: &mut Random, at: DVec2, scale: f64, degrees: f64) {
    // The last, in its autumn colour, is the rarest.
    let look = random.index(2 * CROWNS.len() - 1) % CROWNS.len();
    let place = Transform::at(at).turned(-degrees).scaled(scale * random.between(0.85, 1.2));
    svg.reuse(crown_id(look)).placed(place);
}

/// They fill the gaps round the edge.
fn bushes(svg: &mut Svg, random: &mut Random, area: Rect, shadow: DVec2) {
    const BUSHES: i32 = 30;
    let (mut leaves, mut tops) = (Path::new(), Path::new());
    for n in 0..BUSHES {
        let bearing = DVec2::heading(f64::from(n * 360 / BUSHES));
        let at = bearing * area.grown(-6.0).half() + jitter(random, 2.5);
        let radius = random.between(4.0, 7.0);
        leaves.puff(random, at, radius, 6);
        tops.puff(random, at - shadow * 1.2, radius * 0.5, 4);
    }
    svg.fill(&leaves, UNDERGROWTH.lit(-0.1));
    svg.fill(&tops, UNDERGROWTH.mixed(NEW_LEAF, 0.25));
}
