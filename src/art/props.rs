//! What lies beside the table: the die and the pile of slips.

use glam::dvec2;

use super::palette::{BLACK, ENEMY, FRIEND};
use super::svg::{Colour, Rect, Svg, Transform};
use crate::board::Side;

const NEUTRAL_DIE: Colour = Colour(0x59523f);
const PAPER: Colour = Colour(0xfffcf0);
const PAPER_BACK: Colour = Colour(0xdfd4b6);
const PAPER_EDGE: Colour = Colour(0x7c7055);

fn die_colour(side: Option<Side>) -> Colour {
    match side {
        Some(Side::Blue) => FRIEND,
        Some(Side::Red) => ENEMY,
        None => NEUTRAL_DIE,
    }
}

/// A blank d6, in the same view box as [`die`].
pub fn cube(side: Option<Side>) -> String {
    let colour = die_colour(side);
    Svg::drawing(|svg| {
        svg.rect(Rect::sized(40.0, 40.0), colour.lit(-0.3))
            .rounded(8.0)
            .edged(colour.lit(-0.5), 1.2);
        svg.rect(Rect::sized(33.0, 33.0), colour).rounded(6.0).edged(colour.lit(0.4), 0.9);
    })
}

/// A blank d10 for the view box `-25 -25 50 50`, dark enough for a white number.
pub fn die(side: Option<Side>) -> String {
    const OUTLINE: &str = "M0-24L23-7V9L0 24L-23 9V-7Z";
    const LEFT_FACE: &str = "M0-24L-23-7V9L-16 8Z";
    const RIGHT_FACE: &str = "M0-24L23-7V9L16 8Z";
    const TOP_FACE: &str = "M0-24L16 8L0 17L-16 8Z";
    let colour = die_colour(side);
    Svg::drawing(|svg| {
        svg.fill(OUTLINE, colour.lit(-0.3)).edged(colour.lit(-0.5), 1.2);
        svg.fill(LEFT_FACE, colour.lit(0.22));
        svg.fill(RIGHT_FACE, colour.lit(-0.14));
        svg.fill(TOP_FACE, colour).edged(colour.lit(0.5), 0.9);
    })
}

/// A heap of folded paper slips for the view box `0 0 100 70`.
pub fn pile() -> String {
    const SLIPS: [(f64, f64, f64); 7] = [
        (22.0, 44.0, -22.0),
        (78.0, 43.0, 18.0),
        (36.0, 24.0, 14.0),
        (66.0, 23.0, -16.0),
        (44.0, 49.0, 8.0),
        (60.0, 45.0, -30.0),
        (50.0, 33.0, -7.0),
    ];
    Svg::drawing(|svg| {
        for (x, y, degrees) in SLIPS {
            svg.group(Transform::at(dvec2(x, y)).turned(degrees), slip);
        }
    })
}

fn slip(svg: &mut Svg) {
    const LOWER_LEAF: &str = "M-15-13L15.5-15.5L16 13L-15 14Z";
    const UPPER_LEAF: &str = "M-15-14L13-13.5L14 8L8 14H-15Z";
    const DOG_EAR: &str = "M14 8L8 14L7.5 7.5Z";
    const CREASE: &str = "M-12-11V11";
    svg.rect(Rect::new(-14.0, -12.0, 30.0, 28.0), BLACK).opacity(0.2);
    for (part, colour) in [(LOWER_LEAF, PAPER_BACK), (UPPER_LEAF, PAPER), (DOG_EAR, PAPER_BACK)] {
        svg.fill(part, colour).edged(PAPER_EDGE, 0.8);
    }
    svg.stroke(CREASE, PAPER_BACK, 1.4);
}
