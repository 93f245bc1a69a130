//! What the player is shown besides the board: the prompt, the strip, the points and the roster.

use super::staging::staging;
use super::verdict::verdict;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::chosen_units::next_stop_chance;
use crate::games::krip_to_pril::rules::contact::within_charge;
use crate::games::krip_to_pril::rules::firing::ready_firers;
use crate::games::krip_to_pril::rules::units::{
    acting_side, full_levels, is_held, levels_of, ready_units, side_in,
};
use crate::games::krip_to_pril::rules::victory::{breaking_point, lost};

/// The eight phases as the strip shows them. Both halves of (f) share a step.
const STRIP: [(Phase, &str); 8] = [
    (Phase::GeneralMove, "a"),
    (Phase::Vehicles, "b"),
    (Phase::ChosenUnits, "c"),
    (Phase::ReturnFire, "d"),
    (Phase::Support, "e"),
    (Phase::ActiveReaction, "f"),
    (Phase::CloseAssault, "g"),
    (Phase::Markers, "h"),
];

pub fn scene(view: &View) -> Scene {
    let verdict = match view.state.stage {
        Stage::Over(ending) => Some(verdict(view, ending)),
        _ => None,
    };
    let prompt = match &verdict {
        Some(verdict) => Prompt::game_over(verdict, view.side()),
        None => prompt(view),
    };
    let listed = view.figures().filter(|unit| unit.side == view.side());
    Scene {
        progress: progress(view),
        roster: listed.map(|unit| roster_line(view, unit.id)).collect(),
        pile: (view.state.phase == Phase::Support && verdict.is_none()).then(|| deck(view)),
        strip: verdict.is_none().then(|| strip(view)),
        gauges: Side::BOTH.map(|side| gauge(view, side)).into(),
        verdict,
        staging: staging(view),
        ..Scene::new(prompt, view.numbers.ruler(view.units()))
    }
}

fn progress(view: &View) -> Vec<String> {
    // A phone shows only the first phrase.
    let (bound, last) = (view.turn().max(1), view.numbers.victory.bounds);
    let [german, british] = Side::BOTH.map(|side| lost(view, side));
    let score = format!("Bound {bound} of {last} · Losses {german}–{british}");
    let [german, british] = Side::BOTH.map(|side| breaking_point(view, side));
    let limits = format!("Germans break at {german}, British at {british}");
    let towns = view.state.taken.iter().map(|&town| format!("{} taken", view.name(town)));
    [score, limits].into_iter().chain(towns).collect()
}

fn strip_step(view: &View) -> usize {
    STRIP.iter().rposition(|(phase, ..)| *phase <= view.state.phase).unwrap_or_default()
}

fn strip(view: &View) -> Track {
    let at = strip_step(view);
    let step = |(number, (phase, mark)): (usize, (Phase, &str))| TrackStep {
        mark: mark.into(),
        name: phase.name().into(),
        side: side_in(view, if number == at { view.state.phase } else { phase }),
    };
    Track { steps: STRIP.into_iter().enumerate().map(step).collect(), at }
}

fn gauge(view: &View, side: Side) -> Gauge {
    Gauge {
        name: format!("{} points", adjective(side)),
        value: view.state.points[side].into(),
        out_of: None,
        side,
        is_live: view.state.phase.is_reaction() && acting_side(view) == side,
    }
}

fn deck(view: &View) -> PilePanel {
    PilePanel {
        name: "deck",
        cards: view.pile_size(DECK),
        turned: view.state.calls.iter().map(|call| CardFace::Named(call.name())).collect(),
        lines: Vec::new(),
    }
}

fn prompt(view: &View) -> Prompt {
    let (letter, name) = (STRIP[strip_step(view)].1, view.state.phase.name());
    let heading = match side_in(view, view.state.phase) {
        Some(side) => format!("{} · {name} ({letter})", capitalised(army(side))),
        None => format!("{name} ({letter})"),
    };
    let text = advice_at_a_real_table(view).unwrap_or_else(|| advice(view));
    Prompt::new(heading, text, Tone::Plain)
}

/// Where it differs from that on screen. With the full umpire only the box says to move anything.
fn advice_at_a_real_table(view: &View) -> Option<String> {
    let (phase, full_move) = (view.state.phase, view.label(view.numbers.full_move()));
    let units = if phase == Phase::Vehicles { "tanks" } else { "units" };
    let ReactionPoints { cost, received, .. } = view.numbers.reaction_points;
    let one_order = "Tap an enemy to fire, or press Move. To assault, choose the unit first.";
    Some(match (phase, view.is_light()) {
        _ if !view.is_real_table() => return None,
        (Phase::GeneralMove | Phase::Vehicles, true) if !view.state.is_advised => format!(
            "Move your {units} up to {full_move}, then press Done. To assault, choose a unit and tap its enemy."
        ),
        (Phase::GeneralMove | Phase::Vehicles, _) if view.state.origins.is_empty() => {
            format!(
                "Your {units} may move {full_move}. Press Move for them all, or choose some first."
            )
        }
        (Phase::GeneralMove | Phase::Vehicles, _) => {
            "Press Done, or choose a unit to give it a different move.".into()
        }
        (Phase::ChosenUnits, true) => {
            format!("One order, then {}% to be stopped. {one_order}", next_stop_chance(view))
        }
        (Phase::ChosenUnits, false) => {
            let risk = next_stop_chance(view);
            format!("Choose one unit to move or fire: {risk}% risk that it is your last.")
        }
        (Phase::ReturnFire, true) => "Every unit may fire. Tap an enemy for each shot.".into(),
        (Phase::ActiveReaction | Phase::PassiveReaction, true) => {
            format!("An order costs {cost} RP, and {received}% arrive. {one_order}")
        }
        _ => return None,
    })
}

fn advice(view: &View) -> String {
    let full_move = view.label(view.numbers.full_move());
    let who = if view.state.phase == Phase::Vehicles { "tanks" } else { "whole force" };
    let weapon = view.state.calls.first().map(|call| call.weapon);
    match view.state.phase {
        Phase::GeneralMove | Phase::Vehicles => match view.state.origins.is_empty() {
            true => format!("Drag any unit to move your {who} up to {full_move}."),
            false => "Drag any unit to adjust it, or finish the move.".into(),
        },
        Phase::ChosenUnits => {
            let risk = next_stop_chance(view);
            format!("Move or fire one unit: {risk}% risk that it is your last.")
        }
        Phase::ReturnFire => "Every unit may fire. Pick targets, or fire at will.".into(),
        Phase::Support if weapon == Some(Weapon::Aircraft) => {
            "Your aircraft are overhead. Pick any enemy.".into()
        }
        Phase::Support => "Your artillery is ready. Pick an enemy in sight.".into(),
        Phase::ActiveReaction | Phase::PassiveReaction => {
            let ReactionPoints { cost, received: chance, .. } = view.numbers.reaction_points;
            format!(
                "{cost} reaction points (RP) buy a unit its one move or shot. {chance}% of orders arrive."
            )
        }
        Phase::CloseAssault => "Units in contact fight it out.".into(),
        Phase::Markers => "Casualty markers are diced.".into(),
    }
}

fn roster_line(view: &View, unit: FigureId) -> RosterLine {
    if view[unit].removed {
        return RosterLine::new(unit, "Lost", Tone::Danger);
    }
    let phase = view.state.phase;
    let can_act = view.state.stage == Stage::Deciding
        && phase != Phase::Support
        && ready_units(view).contains(&unit);
    let has_shot = || ready_firers(view).map_or(true, |firers| firers.contains(&unit));
    let can_charge = || {
        let is_new = |enemy| !view.state.opponents_of(unit).contains(&enemy);
        can_act && within_charge(view, unit).is_ok_and(|enemies| enemies.into_iter().any(is_new))
    };
    let (status, tone, is_ready) = match phase {
        _ if view.state.is_in_contact(unit) => ("In contact", Tone::Warning, can_charge()),
        _ if view.has(unit, ACTED) => ("Acted", Tone::Plain, false),
        _ if !can_act => ("Waiting", Tone::Plain, false),
        _ if view.state.origin(unit).is_some() => ("Moved", Tone::Plain, can_charge()),
        Phase::GeneralMove | Phase::Vehicles => ("Ready", Tone::Good, true),
        _ if view.is_light() => ("Ready", Tone::Good, true),
        _ if has_shot() => ("Can fire", Tone::Good, true),
        Phase::ReturnFire => ("No target", Tone::Plain, false),
        _ => ("Can move", Tone::Plain, true),
    };
    let meaning = match is_held(view, unit) {
        true => "It cannot move or fire until the close assault (g)",
        false => "It cannot fire, but may drive away before the close assault (g)",
    };
    RosterLine {
        meaning: view.state.is_in_contact(unit).then_some(meaning),
        is_ready,
        can_move: can_act && phase != Phase::ReturnFire,
        meter: Some((levels_of(view, unit), full_levels(view, unit))),
        history: record_in_words(view, unit),
        ..RosterLine::new(unit, status, tone)
    }
}

fn record_in_words(view: &View, unit: FigureId) -> String {
    let markers = view.count(unit, CASUALTY_MARKERS).unsigned_abs();
    let mut words = format!("{} loss points", view.count(unit, LOSS_POINTS));
    if markers > 0 {
        words += &format!(", {}", counted(markers.into(), "marker", "markers"));
    }
    words
}
