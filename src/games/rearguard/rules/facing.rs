//! Facing: an element that has moved or been rallied faces any way that the player likes.

use glam::DVec2;

use super::moving_and_contact::{Crowd, Move, MovingRules, crowd_of};
use super::table::NORTH;
use super::who_is_where::is_steady;
use crate::games::rearguard::prelude::*;
use crate::geometry::elements::CrowdRules;

/// No finger is exact, so a turn to within so many degrees of joining Evalon joins him.
const PULL: f64 = 10.0;

/// Whether it has moved or been rallied this turn, and not made contact.
pub fn is_free_to_turn(view: &View, element: FigureId) -> bool {
    let crowd = crowd_of(view);
    view.state.free_to_turn.contains(&element)
        && is_steady(view, element)
        && view.has(element, ACTED)
        && !view.state.is_locked(element)
        && !crowd.get(element).is_some_and(|base| crowd.is_fighting(base))
}

/// A turn on the spot towards a point, or else to join Evalon's group, or else at the enemy.
pub fn turn_on_the_spot(crowd: &Crowd, element: FigureId, towards: Option<DVec2>) -> Option<Move> {
    let base = crowd.get(element).filter(|base| crowd.foe_of(base).is_none())?;
    let beside_evalon = crowd.get(EVALON).filter(|evalon| {
        element != EVALON && base.stand.facing(evalon.stand.facing).touches(&evalon.stand)
    });
    let wanted = towards.map(|point| (point - base.stand.centre).unit());
    let facing = match (wanted, beside_evalon.map(|evalon| evalon.stand)) {
        (Some(way), Some(his)) if way.seen_from(his.ahead).degrees().abs() <= PULL => his.facing,
        (Some(way), _) => way.bearing(),
        (None, Some(his)) => his.facing,
        (None, None) => facing_the_enemy(crowd, base.stand.centre),
    };
    let end = crowd.turned_to(element, base.stand, facing)?;
    MovingRules::may_line_up(crowd, base, &end).then(|| Move::straight(base, end))
}

/// The way to face when the player has not said: at the nearest pursuer, or else up the table.
pub fn facing_the_enemy(crowd: &Crowd, from: DVec2) -> Angle {
    let enemies = crowd.of_side(PURSUIT).map(|enemy| enemy.stand.centre - from);
    enemies.min_by(|a, b| a.length().total_cmp(&b.length())).map_or(NORTH, DVec2::bearing)
}

/// The nearest of eight.
pub fn compass_point(facing: Angle) -> &'static str {
    const POINTS: [&str; 8] =
        ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
    POINTS[facing.turned(22).in_degrees() as usize / 45]
}
