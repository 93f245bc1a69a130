//! Morale checks, and falling back.

use super::Rule;
use super::contact::break_contact;
use super::loss_points::remove;
use super::percentage_dice::{Stakes, throw};
use super::stands::room_for;
use super::units::{all_units, full_levels, levels_of};
use crate::games::krip_to_pril::prelude::*;

const MORALE: Stakes = Stakes { within: PercentageTest::Holds, over: PercentageTest::Fails };

/// One check for each level lost. Ours: checks wait for the end of the phase.
pub fn check_morale(play: &mut Play) -> Step<()> {
    let Morale { pass, earlier_level, .. } = play.numbers.morale;
    for unit in all_units(&play.view()) {
        let view = play.view();
        let (due, side) = (view.get(unit, CHECKS_DUE), view[unit].side);
        let lost = full_levels(&view, unit) - levels_of(&view, unit);
        if due > 0 {
            play.referee.set(unit, CHECKS_DUE, 0);
        }
        for earlier in lost - due..lost {
            let chance = Modifiers::from_base("Morale", pass);
            let chance = chance.each(earlier as usize, "Levels lost before", earlier_level);
            let entry = play.entry(unit, "checks morale", Rule::Morale);
            if !play.view()[unit].removed && !throw(play, entry, chance, MORALE, side.opponent())? {
                fall_back(play, unit)?;
            }
        }
    }
    Ok(())
}

/// Ours: straight towards its own edge, still facing as it was, and lost if it crosses it.
pub fn fall_back(play: &mut Play, unit: FigureId) -> Step<()> {
    if would_fall_off(&play.view(), unit)? {
        let entry = play.entry(unit, "falls back off the table, and is lost", Rule::Morale);
        play.referee.note(entry.weight(Weight::TurningPoint));
        remove(play, unit);
        return Ok(());
    }
    let view = play.view();
    let wanted = view[unit].place.point().map(|from| straight_back(&view, unit, from));
    let end = wanted.and_then(|end| room_for(&view, unit, end));
    let (to, edge) = (end.map_or(view[unit].place, Place::At), home_edge(view[unit].side));
    let path = view[unit].place.point().into_iter().chain(end).collect();

    break_contact(play, unit);
    play.referee.record(Fact::Moved { figure: unit, to, path });
    play.announce(unit, "falls back", Rule::Morale);
    let distance = play.view().label(play.numbers.morale.fall_back.length());
    play.referee.instruct(format!("Move {} {distance} due {}.", play.name(unit), edge.name()));
    Ok(())
}

/// Whether falling straight back would take the centre of a unit's stand off the table.
fn would_fall_off(view: &View, unit: FigureId) -> Step<bool> {
    let title = || {
        let (name, edge) = (view.name(unit), home_edge(view[unit].side).name());
        let distance = view.label(view.numbers.morale.fall_back.length());
        format!("{name} must go back {distance}. Is it nearer than that to the {edge} edge?")
    };
    view.whether("falls-off", &[unit], || is_near_its_edge(view, unit), title)
}

/// The same, by geometry alone.
pub fn is_near_its_edge(view: &View, unit: FigureId) -> bool {
    view[unit].place.point().is_some_and(|centre| would_fall_off_from(view, unit, centre))
}

/// Whether falling back from a spot would take a unit off the table.
pub fn would_fall_off_from(view: &View, unit: FigureId, at: Point) -> bool {
    !view.table().holds(straight_back(view, unit, at), Length::ZERO)
}

/// Where falling back from a spot takes a unit, whether or not that is on the table.
fn straight_back(view: &View, unit: FigureId, from: Point) -> Point {
    let rearwards = home_edge(view[unit].side).inwards().turned(180);
    from.offset(rearwards, view.numbers.morale.fall_back.length(), Length::ZERO)
}
