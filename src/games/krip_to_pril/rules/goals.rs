//! Ours: what a unit can be sent towards, and the spot that this means on the screen's table.

use super::stands::{
    CLEARANCE, avoids_the_enemy, is_clear_between, is_sheltered_at, kept_on, nearest_enemy,
    room_near, shelters, starting_stand,
};
use super::units::type_of;
use crate::games::krip_to_pril::prelude::*;

/// An enemy within so many moves is worth following, or is a threat to a town.
pub const NEAR_MOVES: i32 = 3;

/// What a unit moves towards.
#[derive(Clone, Copy, PartialEq)]
pub enum MoveGoal {
    /// As the player says. On screen he draws one unit's move, and any others keep station on it.
    Ordered(Option<Segment>),
    Town(TerrainId),
    /// The town where the defence gathers.
    LastLine(TerrainId),
    /// An enemy that is being run down.
    Quarry(FigureId),
    Cover,
    Safety,
}

/// The spot that a unit makes for, which may be more than a move away.
pub fn spot_for(view: &View, unit: FigureId, goal: MoveGoal, crowd: &[Point]) -> Option<Point> {
    let from = starting_stand(view, unit)?.centre;
    match goal {
        MoveGoal::Ordered(line) => line.map(|Segment { from: start, to }| {
            Point::new(to.x + from.x - start.x, to.y + from.y - start.y)
        }),
        MoveGoal::Town(town) | MoveGoal::LastLine(town) => {
            Some(view.table()[town].footprint.centre)
        }
        MoveGoal::Quarry(enemy) => view[enemy].place.point(),
        MoveGoal::Cover => Some(nearest_cover(view, from, crowd).unwrap_or(from)),
        MoveGoal::Safety => safest_spot(view, unit, from),
    }
}

/// A little way inside the nearest town or wood, where there is room.
fn nearest_cover(view: &View, from: Point, crowd: &[Point]) -> Option<Point> {
    let outlines = shelters(view).map(|piece| view.table()[piece].outline_grown(-CLEARANCE / 5));
    let outline = outlines.min_by_key(|outline| outline.distance(from))?;
    let edge = outline.sides().map(|side| side.nearest_to(from));
    let edge = edge.min_by_key(|point| point.distance(from))?;
    let is_in_reach = |spot: Point| from.distance(spot) <= view.numbers.full_move();
    room_near(view.table(), edge, crowd)
        .find(|&spot| is_in_reach(spot) && is_sheltered_at(view, spot))
        .or(Some(edge))
}

/// Of the full moves open to it, the one that draws least fire, and then the furthest off.
fn safest_spot(view: &View, unit: FigureId, from: Point) -> Option<Point> {
    from.ring(view.numbers.full_move())
        .map(|spot| kept_on(view.table(), spot))
        .filter(|&spot| avoids_the_enemy(view, unit, Segment::new(from, spot)))
        .min_by_key(|&spot| {
            let nearest = nearest_enemy(view, unit, spot).map(|enemy| -enemy.distance(spot));
            (danger_at(view, unit, spot), nearest)
        })
        .or(Some(from))
}

/// The hit chances of the enemies who could fire at a spot, roughly, added up.
fn danger_at(view: &View, unit: FigureId, spot: Point) -> i32 {
    let cover = if is_sheltered_at(view, spot) { view.numbers.firing.cover } else { 0 };
    let threat = |enemy: FigureId| {
        let (centre, unit_type) = (view[enemy].place.point()?, type_of(view, enemy));
        let is_in_range = centre.distance(spot) <= unit_type.range.length() + CLEARANCE;
        (is_in_range && is_clear_between(view, centre, spot))
            .then(|| (unit_type.hit + cover).max(view.numbers.firing.least))
    };
    view.in_action(view[unit].side.opponent()).filter_map(threat).map(i32::from).sum()
}
