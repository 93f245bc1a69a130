//! Movement: how far a man can go in a turn.

use super::friendly_actions::is_pinned;
use crate::games::house_clearing::prelude::*;

/// One turn's worth of a move.
pub struct Leg {
    pub stride: Stride,
    pub speed: Speed,
    /// The building that he goes into at the end of it.
    pub enters: Option<TerrainId>,
}

impl Leg {
    pub fn end(&self) -> Place {
        self.enters.map_or(self.stride.end, Place::In)
    }
}

/// A move is halved once, however many reasons there are. Crossing an obstacle is one.
pub fn pace(name: &'static str, distance: Length, is_halved: bool) -> Pace {
    let open = if is_halved { distance / 2 } else { distance };
    Pace { name, allowance: Allowance { open, crossing: distance / 2 } }
}

/// Slowest first. A guard with his prisoners has only the one.
pub fn paces(view: &View, man: FigureId, is_entering: bool) -> Vec<Pace> {
    let Numbers { movement, enemy_surrender, .. } = view.numbers;
    let is_halved = is_entering || view.building_of(man).is_some() || is_pinned(view, man);
    if view.has(man, GUARDING) {
        return vec![pace("With prisoners", enemy_surrender.escort, is_halved)];
    }
    vec![pace("Cautious", movement.cautious, is_halved), pace("Normal", movement.normal, is_halved)]
}

pub fn full_allowance(view: &View, man: FigureId) -> Allowance {
    Pace::fastest(&paces(view, man, false))
}

/// Why a route gets only half a move, if it does.
pub fn why_halved(view: &View, man: FigureId, route: &Route) -> Option<String> {
    match (view.building_of(man), route.crosses) {
        (Some(building), _) => Some(format!("coming out of {}", view.name(building))),
        _ if is_pinned(view, man) => Some("while suppressed".into()),
        (_, Some(obstacle)) => Some(format!("across {}", view.name(obstacle))),
        (None, None) => None,
    }
}

/// The move that gets him to a goal this turn, if there is one. Coming out of one building
/// and going into another are separate actions.
pub fn leg_to(view: &View, man: FigureId, goal: Goal) -> Step<Option<Leg>> {
    let enters = match goal {
        Goal::Building(_) if view.building_of(man).is_some() => return Ok(None),
        Goal::Building(building) => Some(building),
        Goal::Spot(_) | Goal::OpenGround => None,
    };
    let stride = view.arrival(man, goal, &paces(view, man, enters.is_some()))?;
    Ok(stride.map(|stride| leg(stride, enters)))
}

/// That, or else the move that gets him nearest.
pub fn leg_towards(view: &View, man: FigureId, goal: Goal) -> Step<Option<Leg>> {
    let paces = paces(view, man, false);
    let Goal::Building(building) = goal else {
        return Ok(view.follow(man, goal, &paces)?.map(|stride| leg(stride, None)));
    };
    let nearer = || view.advance(man, building, &paces).map(|stride| leg(stride, None));
    Ok(leg_to(view, man, goal)?.or_else(nearer))
}

fn leg(stride: Stride, enters: Option<TerrainId>) -> Leg {
    let speed = if stride.pace == 0 { Speed::Cautious } else { Speed::Normal };
    Leg { stride, speed, enters }
}
