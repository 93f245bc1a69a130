//! Moves straight back or straight ahead, such as come of a fight.

use super::crowd::{Crowd, CrowdRules, Element, Move};
use super::walking::walk;
use crate::geometry::{Polyline, Stand};

/// An element's move straight back, after those of the friends that it pushes. Only one who faces
/// its way, and is not fighting, can be pushed.
pub fn push_back<R: CrowdRules>(
    crowd: &Crowd<R>,
    element: &Element<R>,
    distance: f64,
) -> Option<Vec<Move<R>>> {
    let mut moves = Vec::new();
    push(&mut crowd.clone(), element, distance, &[], &mut moves).then_some(moves)
}

/// Says whether it could.
fn push<R: CrowdRules>(
    crowd: &mut Crowd<R>,
    element: &Element<R>,
    distance: f64,
    pushers: &[R::Id],
    moves: &mut Vec<Move<R>>,
) -> bool {
    let pushers = [pushers, &[element.id]].concat();
    let (start, end) = (element.stand, element.stand.advanced(-distance));
    let swept = start.swept(-distance);
    let behind =
        crowd.on_the_table().filter(|other| other.id != element.id && other.stand.overlaps(&swept));
    for id in behind.map(|other| other.id).collect::<Vec<_>>() {
        let Some(&other) = crowd.get(id) else { continue };
        let gives_way = other.side == element.side
            && !pushers.contains(&id)
            && other.stand.is_turned_from(&start, 0)
            && start.sees_at(other.stand.centre).x < -1.0
            && !crowd.is_fighting(&other);
        let its_front = end.sees_at(other.stand.centre).x + other.stand.extent(end.ahead);
        let needed = its_front + end.depth / 2.0 + Stand::HAIR;
        if !gives_way || needed > 0.0 && !push(crowd, &other, needed, &pushers, moves) {
            return false;
        }
    }
    let step = Move::straight(element, end);
    crowd.make(&step);
    moves.push(step);
    crowd.fits(&end, &[element.id])
}

/// Turns about and goes so far, whatever the going, or until something is in the way.
pub fn back_away<R: CrowdRules>(
    crowd: &Crowd<R>,
    element: &Element<R>,
    distance: f64,
) -> Option<Move<R>> {
    let track = Polyline::from(element.stand.centre).to(element.stand.point(-distance, 0.0));
    let mut barriers = crowd.bases_in_the_way(element, distance);
    barriers.extend_from_slice(crowd.solids_in_the_way(element));
    walk(crowd, element, &track, track.free_run(&barriers))
}

/// To the furthest place with room, up to some distance straight ahead.
pub fn step_forward<R: CrowdRules>(
    crowd: &Crowd<R>,
    element: &Element<R>,
    distance: f64,
) -> Option<Move<R>> {
    let mut places = (1..=(distance / Stand::HAIR) as u32)
        .map(|n| element.stand.advanced(f64::from(n) * Stand::HAIR));
    let end = places.rfind(|place| crowd.fits(place, &[element.id]))?;
    Some(Move::straight(element, end))
}
