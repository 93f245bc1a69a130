//! Ours: how the battle is won.

use super::Rule;
use super::stands::stands_in;
use super::table::towns;
use super::units::all_units;
use crate::games::krip_to_pril::prelude::*;

fn fielded(view: &View, side: Side) -> usize {
    view.figures().filter(|unit| unit.side == side).count()
}

pub fn lost(view: &View, side: Side) -> usize {
    view.fallen(side).count()
}

/// The fewest units whose loss beats a side: more than half.
pub fn breaking_point(view: &View, side: Side) -> usize {
    fielded(view, side) / 2 + 1
}

/// If both are beaten at once, it is the attack that has failed.
pub fn beaten_side(view: &View) -> Option<Side> {
    [GERMANS, BRITISH].into_iter().find(|&side| lost(view, side) >= breaking_point(view, side))
}

/// Says whether the battle is over.
pub fn end_if_beaten(play: &mut Play) -> bool {
    let beaten = beaten_side(&play.view());
    if let Some(side) = beaten {
        end_battle(play, Ending::Beaten(side));
    }
    beaten.is_some()
}

/// At the end of a bound. Says whether the Germans hold them all.
pub fn take_towns(play: &mut Play) -> Step<bool> {
    let (towns, held) = (towns(play.view().table()), towns_held(&play.view())?);
    for &town in &towns {
        let does = match (play.state.taken.contains(&town), held.contains(&town)) {
            (false, true) => "hold",
            (true, false) => "no longer hold",
            _ => continue,
        };
        let entry = Entry::new(GERMANS, format!("The Germans {does} {}", play.name(town)));
        let entry = entry.kind(EntryKind::Milestone).weight(Weight::TurningPoint);
        play.referee.note(entry.rule(Rule::Winning));
    }
    if play.view().is_light() {
        let entered = &mut play.state.reports.entered;
        entered.extend(only(&held, |town| !entered.contains(&town)));
    }
    play.state.reports.is_attended = false;
    play.state.taken = held;
    Ok(play.state.taken == towns)
}

/// The towns with a German unit in them and no British.
fn towns_held(view: &View) -> Step<Vec<TerrainId>> {
    let towns = towns(view.table());
    let is_in = |side, town| view.in_action(side).any(|unit| stands_in(view, unit, town));
    let is_held = |&at: &usize| is_in(GERMANS, towns[at]) && !is_in(BRITISH, towns[at]);
    let held = || (0..towns.len()).filter(is_held).collect();
    let wording = || {
        let when = if view.is_light() { "The bound ends. " } else { "" };
        let title = format!("{when}Which towns have a German unit in them, and no British?");
        view.as_a_card(Wording::new(title, towns.iter().map(|&town| view.name(town)).collect()))
    };
    let ask = || {
        let picks = view.which_of_as("towns-held", &all_units(view), held, wording)?;
        Ok(picks.into_iter().map(|at| towns[at]).collect())
    };
    let kept = only(&view.state.taken, |town| view.state.reports.entered.contains(&town));
    if is_a_town_in_doubt(view) { ask() } else { view.granting(kept, ask) }
}

/// Whether the light umpire has word of Germans in a town that they have yet to take, or cannot
/// rely on having had it: nobody was there to give it, or a late move could decide the battle.
fn is_a_town_in_doubt(view: &View) -> bool {
    let State { taken, reports, .. } = view.state;
    let is_the_last_bound = view.turn() >= view.numbers.victory.bounds.into();
    let is_one_left = taken.len() + 1 >= towns(view.table()).len();
    let is_one_entered = reports.entered.iter().any(|town| !taken.contains(town));
    is_one_entered || !reports.is_attended || is_one_left || is_the_last_bound
}

pub fn end_battle(play: &mut Play, ending: Ending) {
    let reason = capitalised(&why_it_ended(&play.view(), ending));
    let entry = Entry::new(ending.winner(), reason).result(ending.headline());
    play.referee.note(entry.rule(Rule::Winning).weight(Weight::TurningPoint));
    play.state.stage = Stage::Over(ending);
}

pub fn why_it_ended(view: &View, ending: Ending) -> String {
    match ending {
        Ending::Beaten(side) => match (lost(view, side), fielded(view, side)) {
            (_, 1) => format!("{} have lost their only unit", army(side)),
            (lost, all) => format!("{} have lost {lost} of their {all} units", army(side)),
        },
        Ending::TownsTaken => {
            let names: Vec<_> = towns(view.table()).iter().map(|&id| view.name(id)).collect();
            format!("the Germans hold {}", listed(&names, "and"))
        }
        Ending::HeldOut => format!("the British have lasted {} bounds", view.turn()),
    }
}
