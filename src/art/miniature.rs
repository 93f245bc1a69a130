//! A game's own miniatures, painted from the parts that it declares.

use glam::{DVec2, dvec2};

use super::palette::{BRIGHT_GOLD, INK, IVORY, SHADOW, base_colour};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::board::{Figure, Miniature, Part, Side};

const ENEMY_RIM: Colour = Colour(0xffb98a);
const ROOM_ON_A_DISC: f64 = 27.0;

/// `size` is the base's depth, along `x`, and its front. A round base is drawn by the caller.
pub fn miniature(svg: &mut Svg, figure: &Figure, miniature: &Miniature, size: DVec2) {
    if !figure.base.is_round() {
        plate(svg, figure, size, miniature.gilded_for == Some(figure.id));
    }
    let scale = miniature.drawn_for.map_or(1.0, |[front, depth]| {
        let room = if figure.base.is_round() { DVec2::splat(ROOM_ON_A_DISC) } else { size };
        (room / dvec2(depth.into(), front.into())).min_element()
    });
    for &(x, y) in miniature.places {
        svg.group(Transform::at(dvec2(x.into(), y.into()) * scale).scaled(scale), |svg| {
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
pub fn plate(svg: &mut Svg, figure: &Figure, size: DVec2, is_gilded: bool) {
    let (base, side, colour) = (Rect::sized(size.x, size.y), figure.side, base_colour(figure));
    let (colour, rim, thickness) = match side {
        _ if is_gilded => (colour.lit(-0.25), BRIGHT_GOLD, 3.2),
        Side::Blue => (colour, IVORY, 1.2),
        Side::Red => (colour, ENEMY_RIM, 1.2),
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
                    root - dvec2(0.5, size.y / 10.0),
                    root - dvec2(3.6, 0.0),
                    root + dvec2(-0.5, size.y / 10.0),
                ]);
            }
        }
    }
    svg.fill(&front, rim);
}
