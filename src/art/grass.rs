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

// Their sizes share no factor, so the eye finds no repeat.
const DARK_FLECKS: Texture = Texture::new("dark-flecks", dvec2(83.0, 83.0), 1, 1);
const PALE_FLECKS: Texture = Texture::new("pale-flecks", dvec2(67.0, 67.0), 1, 1);

const TUFTS: [Colour; 2] = [Colour(0x4d6133), Colour(0xb4b873)];
const FLOWERS: [Colour; 2] = [Colour(0xefe9cf), Colour(0xe2c866)];

pub fn define(svg: &mut Svg) {
    wash(svg, MOSS_WASH, Colour(0x465c32), 0.48);
    wash(svg, SUN_WASH, Colour(0xb9b56e), 0.48);
    wash(svg, EARTH_WASH, Colour(0x8f7648), 0.9);
    wash(svg, FIRE_WASH, Colour(0xffb347), 0.95);
    flecks(svg, DARK_FLECKS, Colour(0x2f4220), 150);
    flecks(svg, PALE_FLECKS, Colour(0xe3e2a0), 90);
}

/// A colour that fades out from the middle, like a dab of watercolour.
fn wash(svg: &mut Svg, id: Id, colour: Colour, opacity: f64) {
    svg.tag("radialGradient").set("id", &id).containing(|svg| {
        for (offset, strength) in [(0.0, 1.0), (0.5, 0.6), (1.0, 0.0)] {
            svg.tag("stop")
                .set("offset", &Number::fine(offset))
                .set("stop-color", &Paint::from(colour))
                .set("stop-opacity", &Number::fine(opacity * strength));
        }
    });
}

fn flecks(svg: &mut Svg, texture: Texture, colour: Colour, count: usize) {
    texture.define(svg, &|svg, random| {
        let mut blades = Path::new();
        blades.flecks(random, texture.tile(), count, dvec2(0.0, -1.4));
        svg.stroke(&blades, colour, 0.9).opacity(0.2);
    });
}

pub fn turf(svg: &mut Svg, size: DVec2) {
    let table = Rect::new(0.0, 0.0, size.x, size.y);
    let random = &mut scenery(4);
    let one_for_each = |square_cm: f64| count(size.x * size.y / 100.0, square_cm, 600);

    svg.rect(table, GRASS);
    for wash in [MOSS_WASH, SUN_WASH].into_iter().cycle().take(one_for_each(115.0)) {
        let radii = dvec2(random.between(50.0, 130.0), random.between(35.0, 90.0));
        svg.oval(anywhere_in(random, table), radii, wash);
    }
    svg.rect(table, DARK_FLECKS.id);
    svg.rect(table, PALE_FLECKS.id);
    for colour in TUFTS {
        svg.stroke(&tufts(random, table, one_for_each(42.0)), colour, 0.8).opacity(0.7);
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
