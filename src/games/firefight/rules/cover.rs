//! What the terrain gives a man, by geometry.

use super::who_is_where::{is_a_trench, place_name, place_of};
use crate::games::firefight::prelude::*;

/// The pieces of cover within some distance of a base.
fn cover_near(
    ground: &Ground,
    at: Point,
    reach: Length,
) -> impl Iterator<Item = (TerrainId, &Terrain)> {
    let reach = reach + Base::RADIUS;
    ground.table().pieces().filter(move |(id, piece)| {
        Cover::of(piece.kind) != Cover::Open && ground.outline(*id).is_within(reach, at)
    })
}

/// Whether a move that ends here ends in cover: in it, or close against something solid.
pub fn is_cover_at(ground: &Ground, at: Point) -> bool {
    cover_near(ground, at, Ground::COVER_REACH)
        .any(|(id, piece)| piece.kind.going() != Going::Open || ground.outline(id).contains(at))
}

pub fn is_in_cover(ground: &Ground, place: Place) -> bool {
    match place {
        Place::At(point) => is_cover_at(ground, point),
        other => other.building().is_some(),
    }
}

pub fn is_dug_in(ground: &Ground, position: Position) -> bool {
    match position {
        Position::In(id) => Cover::of(ground.table()[id].kind) == Cover::Dug,
        Position::Man(at) => cover_near(ground, at, Length::ZERO).any(|(id, piece)| {
            piece.kind == TerrainKind::Trench && ground.outline(id).contains(at)
        }),
        _ => false,
    }
}

pub fn is_in_trench(ground: &Ground, position: Position, trench: TerrainId) -> bool {
    matches!(position, Position::Man(at) if ground.outline(trench).contains(at))
}

/// Whether a man is at a place that orders could name: a building, a trench, or his own spot.
pub fn is_at(view: &View, man: FigureId, place: Subject) -> Step<bool> {
    match place {
        Subject::Terrain(id) if is_a_trench(view, id) && view.building_of(man).is_none() => {
            let measure = || is_in_trench(view.ground(), view.position(man), id);
            let title = || format!("Is {} in {}?", view.name(man), place_name(view, id));
            let wording =
                || Wording::yes_or_no(title()).switch("In the trench", Start::At(Start::YES));
            view.granting(true, || {
                view.whether_as(&format!("in-trench:{}", id.0), &[man], measure, wording)
            })
        }
        _ => Ok(place == place_of(view, man)),
    }
}

/// Whether a wall or a hedge lies between a spot and another close by.
pub fn is_fenced_off(ground: &Ground, at: Point, from: Point) -> bool {
    cover_near(ground, at, Ground::COVER_REACH).any(|(id, piece)| {
        piece.kind.going() != Going::Open && ground.outline(id).touches(Segment::new(from, at))
    })
}

/// The best cover that a man has against someone at `eye`. `near` is how far cover is at hand.
pub fn cover_from(ground: &Ground, target: Position, eye: Point, near: Length) -> Cover {
    let at = match target {
        Position::In(id) => return Cover::of(ground.table()[id].kind),
        other => ground.centre(other),
    };
    let gives = |(id, piece): (TerrainId, &Terrain)| {
        let outline = ground.outline(id);
        let covers = if piece.kind.is_low_cover() {
            outline.touches(Segment::new(eye, at))
                && outline.distance(at) <= Ground::COVER_REACH + Base::RADIUS
        } else {
            outline.contains(at) && !outline.contains(eye)
        };
        if covers { Cover::of(piece.kind) } else { Cover::Near }
    };
    cover_near(ground, at, near).map(gives).max().unwrap_or(Cover::Open)
}

/// Places in cover all over the table, far enough apart that men in them are not bunched.
pub fn places_in_cover(ground: &Ground) -> Vec<Place> {
    const SPACING: Length = Length::mm(54);
    let mut posts = Vec::new();
    for (id, Terrain { kind, footprint, .. }) in ground.table().pieces() {
        let behind = footprint.depth / 2 + Base::RADIUS + Length::mm(3);
        let rows = match kind.going() {
            _ if kind.is_building() => {
                posts.push(Place::In(id));
                continue;
            }
            _ if Cover::of(*kind) == Cover::Open => continue,
            Going::Open if footprint.depth > SPACING * 2 => vec![-SPACING / 2, SPACING / 2],
            Going::Open => vec![Length::ZERO],
            Going::Obstacle | Going::Solid => vec![-behind, behind],
        };
        let files = ((footprint.width + SPACING / 3).in_tenths() / SPACING.in_tenths()).max(1);
        for along in (0..files).map(|file| SPACING * (2 * file + 1 - files) / 2) {
            let spots = rows.iter().map(|&out| footprint.point(along, out));
            posts.extend(spots.filter(|&at| ground.has_room(at, &[])).map(Place::At));
        }
    }
    posts
}
