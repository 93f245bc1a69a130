//! The plain questions that every rule asks: whose turn it is, and what state each unit is in.

use crate::games::krip_to_pril::prelude::*;

/// The side whose bound it is. Ours: the Germans have the first.
fn active_side(view: &View) -> Side {
    if view.turn() > 0 && view.turn().is_multiple_of(2) { BRITISH } else { GERMANS }
}

/// The side that gives the orders in a phase of this bound, if one does.
pub fn side_in(view: &View, phase: Phase) -> Option<Side> {
    match phase {
        Phase::GeneralMove | Phase::ChosenUnits | Phase::ActiveReaction => Some(active_side(view)),
        Phase::Vehicles | Phase::ReturnFire | Phase::PassiveReaction => {
            Some(active_side(view).opponent())
        }
        Phase::Support => view.state.calls.first().map(|call| call.side),
        Phase::CloseAssault | Phase::Markers => None,
    }
}

/// The side that gives the orders now.
pub fn acting_side(view: &View) -> Side {
    side_in(view, view.state.phase).unwrap_or(active_side(view))
}

pub fn type_of<'a>(view: &View<'a>, unit: FigureId) -> &'a UnitType {
    let infantry = &view.numbers.unit_types[Arm::Infantry as usize];
    view.numbers.unit_type(view.get(unit, UNIT_TYPE)).unwrap_or(infantry)
}

pub fn is_tank(view: &View, unit: FigureId) -> bool {
    type_of(view, unit).arm.is_tank()
}

pub fn range_of(view: &View, unit: FigureId) -> Length {
    type_of(view, unit).range.length()
}

/// The levels that it began with.
pub fn full_levels(view: &View, unit: FigureId) -> i16 {
    type_of(view, unit).levels.into()
}

pub fn levels_of(view: &View, unit: FigureId) -> i16 {
    view.count(unit, LEVELS)
}

/// The loss points that would destroy it.
pub fn strength(view: &View, unit: FigureId) -> i16 {
    let level = i16::from(view.numbers.loss_points.level);
    levels_of(view, unit) * level - view.count(unit, LOSS_POINTS)
}

pub fn units_of(view: &View, side: Side) -> Vec<FigureId> {
    view.in_action(side).collect()
}

pub fn all_units(view: &View) -> Vec<FigureId> {
    Side::BOTH.into_iter().flat_map(|side| view.in_action(side)).collect()
}

/// The units that are not in contact, and so may fire and be fired at.
pub fn free_units(view: &View, side: Side) -> Vec<FigureId> {
    view.in_action(side).filter(|&unit| !view.state.is_in_contact(unit)).collect()
}

/// Whether contact keeps a unit from moving. Ours: a tank may drive away from infantry, though not
/// by changing the general move that it charged in.
pub fn is_locked(view: &View, unit: FigureId) -> bool {
    view.state.is_in_contact(unit) && (view.state.origin(unit).is_some() || is_held(view, unit))
}

/// Whether only the close assault can part it from the enemy.
pub fn is_held(view: &View, unit: FigureId) -> bool {
    let holds = |enemy| !is_tank(view, unit) || is_tank(view, enemy);
    view.state.opponents_of(unit).into_iter().any(holds)
}

/// The units that could be given an order in this phase.
pub fn ready_units(view: &View) -> Vec<FigureId> {
    let takes_part = |unit| match view.state.phase {
        Phase::Vehicles => is_tank(view, unit),
        Phase::ReturnFire => !view.state.is_in_contact(unit),
        _ => true,
    };
    let is_ready = |unit| takes_part(unit) && !view.has(unit, ACTED) && !is_locked(view, unit);
    only(&units_of(view, acting_side(view)), is_ready)
}

/// The units that have yet to make this general move. A tank in contact waits for its own order.
pub fn unmoved_units(view: &View) -> Vec<FigureId> {
    let is_unmoved = |unit| view.state.origin(unit).is_none() && !view.state.is_in_contact(unit);
    only(&ready_units(view), is_unmoved)
}

/// Those of the actors who can obey: at least one, and only one where the phase says so.
pub fn check_units(view: &View, actors: &[FigureId]) -> Step<Vec<FigureId>> {
    let is_ours = |&id: &FigureId| view.figure(id).is_some_and(|f| f.side == acting_side(view));
    let Some(&first) = actors.first() else { return refuse(Refused::NoUnit) };
    if !actors.iter().all(is_ours) {
        return refuse(Refused::WrongSide(army(acting_side(view))));
    }
    if view.state.phase.is_one_at_a_time() && actors.len() > 1 {
        return refuse(Refused::OneAtATime);
    }
    let mut units = only(&ready_units(view), |unit| actors.contains(&unit));
    units.arrange_by_key(|&unit| unit != first);
    match first {
        _ if !units.is_empty() => Ok(units),
        unit if view[unit].removed => refuse(Refused::Lost(view.name(unit))),
        unit if is_locked(view, unit) => refuse(Refused::Locked(view.name(unit))),
        unit if view.state.phase.is_reaction() => refuse(Refused::Obeyed(view.name(unit))),
        unit if view.has(unit, ACTED) => refuse(Refused::Acted(view.name(unit))),
        unit if view.state.is_in_contact(unit) => refuse(Refused::FiringInContact(view.name(unit))),
        unit => refuse(Refused::OnlyTanks(view.name(unit))),
    }
}

/// Which of some units something is true of. Geometry answers on screen, and the player at a real
/// table, where his answer stands until one of them, or of the others, moves.
pub fn which_units(
    view: &View,
    topic: &'static str,
    (units, others): (&[FigureId], &[FigureId]),
    holds: &dyn Fn(FigureId) -> bool,
    title: &dyn Fn() -> String,
) -> Step<Vec<FigureId>> {
    view.which_figures(topic, &[units, others].concat(), units, holds, title)
}
