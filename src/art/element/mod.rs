//! Fantasy elements, centred on the origin and facing along `x`.
//!
//! On a phone a base is some twenty pixels wide, so each type is told by one bold shape and one
//! colour: a hedge of spears, three bows, a green mob, a pair of wings.

mod troops;

use glam::{DVec2, dvec2};

use self::troops::{Part, miniatures};
use super::palette::{ENEMY, FRIEND, GOLD, IVORY, SHADOW};
use super::svg::{Colour, Id, Path, Rect, Svg, Transform};
use crate::board::{Figure, FigureId, Side, Troop};

const INK: Colour = Colour(0x1e1a18);
const ENEMY_RIM: Colour = Colour(0xffb98a);

fn id(troop: Troop, side: Side) -> Id {
    let has_its_own = side == Side::Red && troops::is_in_both_armies(troop);
    Id("troop", 2 * troop as usize + usize::from(has_its_own))
}

pub fn define(svg: &mut Svg) {
    for troop in Troop::ALL {
        let sides = if troops::is_in_both_armies(troop) { &Side::BOTH[..] } else { &[Side::Blue] };
        for &side in sides {
            let ((parts, places), one) = (miniatures(troop), Id("trooper", id(troop, side).1));
            svg.define(one, |svg| parts.iter().for_each(|part| paint(svg, part, side)));
            svg.define(id(troop, side), |svg| {
                for &(x, y) in places {
                    svg.reuse(one).placed(Transform::at(dvec2(x.into(), y.into())));
                }
            });
        }
    }
}

fn paint(svg: &mut Svg, &Part { path, paint, width }: &Part, side: Side) {
    let colour = paint.for_side(side);
    if width == 0.0 {
        svg.fill(path, colour).edged(INK, 0.7);
    } else {
        svg.stroke(path, INK, f64::from(width) + 1.1);
        svg.stroke(path, colour, width.into());
    }
}

/// `size` is the base's depth, along `x`, and its front.
pub fn element(svg: &mut Svg, figure: &Figure, troop: Troop, size: DVec2) {
    let base = Rect::sized(size.x, size.y);
    let is_general = troop == Troop::Hero && figure.id == FigureId(0);
    let (colour, rim, thickness) = match figure.side {
        Side::Blue if is_general => (FRIEND.lit(-0.25), GOLD.lit(0.15), 3.2),
        Side::Blue => (FRIEND, IVORY, 1.2),
        Side::Red => (ENEMY, ENEMY_RIM, 1.2),
    };
    svg.rect(base.grown(0.9), SHADOW).rounded(2.0).opacity(0.6);
    svg.rect(base.grown(-thickness / 2.0), colour).rounded(1.0).edged(rim, thickness);

    // The front is a bar for the army and a row of teeth for the enemy, so they differ by more than colour.
    let mut front = Path::new();
    match figure.side {
        Side::Blue => {
            front.rect(Rect::new(size.x / 2.0 - 2.4, -size.y / 2.0, 2.4, size.y));
        }
        Side::Red => {
            for tooth in [-0.8, -0.4, 0.0, 0.4, 0.8] {
                let root = base.at(1.0, tooth);
                front.polygon(&[
                    root - dvec2(0.5, 4.0),
                    root - dvec2(5.0, 0.0),
                    root + dvec2(-0.5, 4.0),
                ]);
            }
        }
    }
    svg.fill(&front, rim);
    svg.reuse(id(troop, figure.side));
}
