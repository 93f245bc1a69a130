//! A game's own miniatures, painted from the parts that it declares.

use glam::{DVec2, dvec2};

use super::palette::{BRIGHT_GOLD, ENEMY, FRIEND, INK, IVORY, SHADOW};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::board::{Base, Figure, Miniature, Part, Side};

const ENEMY_RIM: Colour = Colour(0xffb98a);

/// `size` is the base's depth, along `x`, and its front. A round base is drawn by the caller.
pub fn miniature(svg: &mut Svg, figure: &Figure, miniature: &Miniature, size: DVec2) {
    if figure.base != Base::Round {
        plate(svg, figure.side, size, miniature.gilded_for == Some(figure.id));
    }
    for &(x, y) in miniature.places {
        svg.group(Transform::at(dvec2(x.into(), y.into())), |svg| {
            miniature.parts.iter().for_each(|part| paint(svg, part, figure.side));
        });
    }
}

fn paint(svg: &mut Svg, &Part { path, paint, width, is_outlined }: &Part, side: Side) {
    let (colour, width) = (Colour(paint.for_side(side)), f64::from(width));
    if is_outlined {
        svg.stroke(path, INK, width + 1.3);
    }
    if width == 0.0 {
        svg.fill(path, colour);
    } else {
        svg.stroke(path, colour, width);
    }
}

/// It stays within its true size, since such bases touch edge to edge.
fn plate(svg: &mut Svg, side: Side, size: DVec2, is_gilded: bool) {
    let base = Rect::sized(size.x, size.y);
    let (colour, rim, thickness) = match side {
        Side::Blue if is_gilded => (FRIEND.lit(-0.25), BRIGHT_GOLD, 3.2),
        Side::Red if is_gilded => (ENEMY.lit(-0.25), BRIGHT_GOLD, 3.2),
        Side::Blue => (FRIEND, IVORY, 1.2),
        Side::Red => (ENEMY, ENEMY_RIM, 1.2),
    };
    svg.rect(base.grown(0.9), SHADOW).rounded(2.0).opacity(0.6);
    svg.rect(base.grown(-thickness / 2.0), colour).rounded(1.0).edged(rim, thickness);

    // The front is a bar for Blue and a row of teeth for Red, so they differ by more than colour.
    let mut front = Path::new();
    match side {
        Side::Blue => {
            front.rect(Rect::new(size.x / 2.0 - 2.0, -size.y / 2.0, 2.0, size.y));
        }
        Side::Red => {
            for tooth in [-0.8, -0.4, 0.0, 0.4, 0.8] {
                let root = base.at(1.0, tooth);
                front.polygon(&[
                    root - dvec2(0.5, 4.0),
                    root - dvec2(3.6, 0.0),
                    root + dvec2(-0.5, 4.0),
                ]);
            }
        }
    }
    svg.fill(&front, rim);
}
