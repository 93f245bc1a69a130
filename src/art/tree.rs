//! Trees: a few crowns drawn once and reused at any size.

use glam::{DVec2, dvec2};

use super::frame::{Frame, SHADOWS_FALL, count, scenery};
use super::palette::SHADOW;
use super::svg::{Colour, Id, Path, Rect, Svg, Transform};
use crate::chance::Random;
use crate::geometry::Vector;

/// The radius that crowns are drawn at.
const RADIUS: f64 = 25.0;
/// A piece wider than this is drawn as a wood of several trees.
const WIDEST_CROWN: f64 = 90.0;

const OAK: Colour = Colour(0x4f6b36);
const ASH: Colour = Colour(0x69793a);
const ELM: Colour = Colour(0x445f38);
const BEECH: Colour = Colour(0x8a8038);
const NEW_LEAF: Colour = Colour(0xc4cc72);
const CROWNS: [Colour; 7] = [OAK, ASH, ELM, OAK, BEECH, Colour(0x5a7438), ELM];

fn crown_id(look: usize) -> Id {
    Id("tree", look % CROWNS.len())
}

pub fn define(svg: &mut Svg) {
    for (look, colour) in CROWNS.into_iter().enumerate() {
        svg.define(crown_id(look), |svg| crown(svg, &mut scenery(look as u64), colour));
    }
}

fn crown(svg: &mut Svg, random: &mut Random, colour: Colour) {
    svg.fill(Path::new().puff(random, SHADOWS_FALL * 7.5, RADIUS, 13), SHADOW).opacity(0.3);
    svg.fill(Path::new().puff(random, DVec2::ZERO, RADIUS, 15), colour.lit(-0.5));

    let start = random.between(0.0, 360.0);
    let bough = |n: i32| {
        let bearing = start + f64::from(n) * 360.0 / 7.0 + random.between(-10.0, 10.0);
        DVec2::heading(bearing) * (RADIUS * random.between(0.5, 0.62))
    };
    let (shaded, sunny): (Vec<DVec2>, Vec<DVec2>) =
        (0..7).map(bough).partition(|bough| bough.dot(SHADOWS_FALL) > 0.0);
    let top = DVec2::heading(start) * 4.0;
    boughs(svg, random, &shaded, colour.lit(-0.12));
    boughs(svg, random, &sunny, colour.lit(0.02));
    boughs(svg, random, &[top, -top - SHADOWS_FALL], colour.lit(0.08));

    let sunlit = Rect::sized(30.0, 30.0).moved(SHADOWS_FALL * -1.5);
    svg.stroke(Path::new().specks(random, sunlit, 34), NEW_LEAF.lit(0.2), 1.4).opacity(0.45);
}

/// Clumps of leaves, each dark beneath and brighter towards the light.
fn boughs(svg: &mut Svg, random: &mut Random, centres: &[DVec2], colour: Colour) {
    let layers =
        [(colour.lit(-0.24), 1.0, 9), (colour, 0.78, 8), (colour.mixed(NEW_LEAF, 0.26), 0.44, 6)];
    for (colour, share, lobes) in layers {
        let mut leaves = Path::new();
        for &centre in centres {
            let radius = RADIUS * random.between(0.39, 0.46);
            let lift = SHADOWS_FALL * (radius * (share - 1.0) / 2.0);
            leaves.puff(random, centre + lift, radius * share, lobes);
        }
        svg.fill(&leaves, colour);
    }
}

pub fn tree(svg: &mut Svg, frame: &mut Frame) {
    let radii = frame.area.half();
    if frame.area.size.max_element() <= WIDEST_CROWN {
        return place_crown(svg, frame, frame.look, DVec2::ZERO, radii);
    }

    // A sunflower's spiral spreads any number of crowns evenly, drawn from the rim inwards.
    const GOLDEN_ANGLE: f64 = 137.5;
    let trees = count(radii.x * radii.y, 380.0, 60).max(count(radii.max_element(), 12.0, 60));
    let radius = (radii.x * radii.y / trees as f64).sqrt() * 1.5;
    let crown = dvec2(radius.min(radii.x), radius.min(radii.y));
    svg.oval(DVec2::ZERO, radii * 0.85, ELM.lit(-0.5));
    for n in (0..trees).rev() {
        let out = ((n as f64 + 0.5) / trees as f64).sqrt();
        let centre = DVec2::heading(n as f64 * GOLDEN_ANGLE) * (radii - crown * 0.7) * out;
        place_crown(svg, frame, frame.look + n, centre, crown);
    }
}

/// The crown is turned back against its frame, so that its light stays in the north-west.
fn place_crown(svg: &mut Svg, frame: &Frame, look: usize, centre: DVec2, radii: DVec2) {
    svg.group(Transform::at(centre).stretched(radii * (1.0 / RADIUS)), |svg| {
        svg.reuse(crown_id(look)).placed(Transform::turn(-frame.degrees));
    });
}
