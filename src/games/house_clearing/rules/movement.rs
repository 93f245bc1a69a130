//! Movement: how far a man can go in a turn.

use super::friendly_actions::is_pinned;
use crate::games::house_clearing::prelude::*;

/// Where men are sent, and how fast.
#[derive(Clone, Copy)]
pub struct Course {
    pub goal: Goal,
    pub pace: ChosenPace,
}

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

/// Slowest first. A guard with his prisoners has only the one, and it counts as cautious.
pub fn speeds(view: &View, man: FigureId, chosen: ChosenPace) -> &'static [Speed] {
    if view.has(man, GUARDING) { &[Speed::Cautious] } else { chosen.speeds() }
}

/// One for each of his speeds.
pub fn paces(view: &View, man: FigureId, chosen: ChosenPace, is_entering: bool) -> Vec<Pace> {
    let Numbers { movement, enemy_surrender, .. } = view.numbers;
    let uses_a_door = is_entering || view.building_of(man).is_some();
    let is_halved = uses_a_door && chosen != ChosenPace::Storm || is_pinned(view, man);
    let at = |&speed: &Speed| match speed {
        _ if view.has(man, GUARDING) => pace("With prisoners", enemy_surrender.escort, is_halved),
        Speed::Normal => pace("Normal", movement.normal, is_halved),
        Speed::Cautious | Speed::Still => pace("Cautious", movement.cautious, is_halved),
    };
    speeds(view, man, chosen).iter().map(at).collect()
}

pub fn full_allowance(view: &View, man: FigureId, chosen: ChosenPace) -> Allowance {
    Pace::fastest(&paces(view, man, chosen, false))
}

/// Why a route gets only half a move, if it does.
pub fn why_halved(view: &View, man: FigureId, route: &Route, pace: ChosenPace) -> Option<String> {
    match (view.building_of(man).filter(|_| pace != ChosenPace::Storm), route.crosses) {
        (Some(building), _) => Some(format!("coming out of {}", view.name(building))),
        _ if is_pinned(view, man) => Some("while suppressed".into()),
        (_, Some(obstacle)) => Some(format!("across {}", view.name(obstacle))),
        (None, None) => None,
    }
}

/// The move that gets him to a goal this turn, if there is one. Coming out of one building
/// and going into another are separate actions, except in a storm.
pub fn leg_to(view: &View, man: FigureId, Course { goal, pace }: Course) -> Step<Option<Leg>> {
    let enters = match goal {
        Goal::Building(_) if view.building_of(man).is_some() && pace != ChosenPace::Storm => {
            return Ok(None);
        }
        Goal::Building(building) => Some(building),
        Goal::Spot(_) | Goal::OpenGround => None,
    };
    let stride = view.arrival(man, goal, &paces(view, man, pace, enters.is_some()))?;
    Ok(stride.map(|stride| Leg { speed: speeds(view, man, pace)[stride.pace], stride, enters }))
}

/// That, or else the move that gets him nearest.
pub fn leg_towards(view: &View, man: FigureId, course: Course) -> Step<Option<Leg>> {
    let (paces, speeds) = (paces(view, man, course.pace, false), speeds(view, man, course.pace));
    let outdoors = |stride: Stride| Leg { speed: speeds[stride.pace], stride, enters: None };
    let Goal::Building(building) = course.goal else {
        return Ok(view.follow(man, course.goal, &paces)?.map(outdoors));
    };
    Ok(leg_to(view, man, course)?.or_else(|| view.advance(man, building, &paces).map(outdoors)))
}
