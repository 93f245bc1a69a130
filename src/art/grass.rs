//! The turf under everything, and the soft washes that tint it.

use glam::{DVec2, dvec2};

use super::frame::{Frame, count, scenery};
use super::organic::anywhere_in;
use super::palette::GRASS;
use super::svg::{Colour, Id, Number, Paint, Path, Rect, Svg};
use super::texture::Texture;
use crate::chance::Random;

pub const MOSS_WASH: Id = Id("moss", 0);
pub const EARTH_WASH: Id = Id("earth", 0);
pub const FIRE_WASH: Id = Id("fire", 0);
const SUN_WASH: Id = Id("sun", 0);

/// Opaque, and the only pattern laid over the whole table, since each costs as much as a village.
const TURF: Texture = Texture::new("turf", dvec2(113.0, 113.0), 1, 1);
/// On a table larger than this many square centimetres, washes and tufts thin out.
const USUAL_AREA: f64 = 5600.0;

const TUFTS: [Colour; 2] = [Colour(0x4d6133), Colour(0xb4b873)];
const FLOWERS: [Colour; 2] = [Colour(0xefe9cf), Colour(0xe2c866)];

pub fn define(svg: &mut Svg) {
    wash(svg, MOSS_WASH, Colour(0x465c32), 0.48);
    wash(svg, SUN_WASH, Colour(0xb9b56e), 0.48);
    wash(svg, EARTH_WASH, Colour(0x8f7648), 0.9);
    wash(svg, FIRE_WASH, Colour(0xffb347), 0.95);
    TURF.define(svg, &flecks);
}

/// A colour that fades out from the middle, like a dab of watercolour.
fn wash(svg: &mut Svg, id: Id, colour: Colour, opacity: f64) {
    let stops = |svg: &mut Svg| {
        for (offset, strength) in [(0.0, 1.0), (0.5, 0.6), (1.0, 0.0)] {
            svg.tag("stop")
                .set("offset", &Number::fine(offset))
                .set("stop-color", &Paint::from(colour))
                .set("stop-opacity", &Number::fine(opacity * strength));
        }
    };
    svg.define_as("radialGradient", id, |gradient| gradient.containing(stops));
}

fn flecks(svg: &mut Svg, random: &mut Random) {
    // It overlaps the tile, so that no seam shows.
    svg.rect(TURF.tile().grown(4.0), GRASS);
    for (colour, count) in [(Colour(0x2f4220), 260), (Colour(0xe3e2a0), 220)] {
        let mut blades = Path::new();
        blades.flecks(random, TURF.tile(), count, dvec2(0.0, -2.2));
        svg.stroke(&blades, GRASS.mixed(colour, 0.24), 0.9).square_ended();
    }
}

pub fn turf(svg: &mut Svg, table: Rect) {
    let random = &mut scenery(4);
    let area = table.size.x * table.size.y / 100.0;
    let sparseness = (area / USUAL_AREA).sqrt().max(1.0);
    let one_for_each = |square_cm: f64| count(area, square_cm * sparseness, 300);

    svg.rect(table, TURF.id);
    for wash in [MOSS_WASH, SUN_WASH].into_iter().cycle().take(one_for_each(115.0 * sparseness)) {
        let radii = dvec2(random.between(50.0, 130.0), random.between(35.0, 90.0));
        svg.oval(anywhere_in(random, table), radii * sparseness.sqrt(), wash);
    }
    for colour in TUFTS {
        let tufts = tufts(random, table, one_for_each(42.0));
        svg.stroke(&tufts, colour, 0.8).opacity(0.7).square_ended();
    }
    for colour in FLOWERS {
        svg.stroke(&flowers(random, table, one_for_each(450.0)), colour, 1.6).opacity(0.8);
    }
}

fn tufts(random: &mut Random, area: Rect, count: usize) -> Path {
    let mut blades = Path::new();
    for _ in 0..count {
        let root = anywhere_in(random, area);
        blades.polyline(&[root + dvec2(-2.4, -3.0), root, root + dvec2(2.4, -3.0)]);
        blades.line(root, root + dvec2(0.0, -4.2));
    }
    blades
}

fn flowers(random: &mut Random, area: Rect, patches: usize) -> Path {
    let mut heads = Path::new();
    for _ in 0..patches {
        let patch = Rect::sized(22.0, 16.0).moved(anywhere_in(random, area));
        heads.specks(random, patch, 7);
    }
    heads
}

/// The trodden ground that seats a building or a haystack in the grass.
pub fn worn_patch(svg: &mut Svg, frame: &mut Frame) {
    let area = frame.area;
    svg.oval(DVec2::ZERO, area.grown(area.size.min_element().min(110.0) * 0.5).half(), EARTH_WASH);
}
