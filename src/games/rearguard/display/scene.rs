//! What the player is shown besides the board: the prompt, the PIPs, the score, the roster and the decks.

use super::staging::staging;
use super::verdict::verdict;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::facing::is_free_to_turn;
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    can_move, check_halt, check_movers, check_rally, cost_to_halt, is_plainly_in_command,
    wavering_elements,
};
use crate::games::rearguard::rules::new_units::{
    ap_to_come, is_nobody_left_to_save, still_to_come, turns_of_cards_left,
};
use crate::games::rearguard::rules::outlook::{danger_to_evalon, look_ahead_from_now, risk_of};
use crate::games::rearguard::rules::real_table::is_allowed;
use crate::games::rearguard::rules::reports::yet_to_shoot;
use crate::games::rearguard::rules::troops::is_baggage;
use crate::games::rearguard::rules::turn_sequence::will_take_reports;
use crate::games::rearguard::rules::who_is_where::{
    army_where, is_fleeing, is_steady, is_worth_rallying,
};
use crate::games::rearguard::rules::winning::{ap_lost, ap_saved};

pub fn scene(view: &View) -> Scene {
    let verdict = match view.state.phase {
        Phase::Over(cause) => Some(verdict(view, cause)),
        _ => None,
    };
    let prompt = verdict.as_ref().map_or_else(|| prompt(view), |it| Prompt::game_over(it, ARMY));
    let limits = vec![view.numbers.pips.command.length(), view.numbers.shooting.range.length()];
    let gauge = |name: &str, value: u16, out_of: Option<u16>, is_live| Gauge {
        name: name.into(),
        value: value.into(),
        out_of: out_of.map(Into::into),
        side: ARMY,
        is_live,
    };
    let goal = format!("Army points ({} wins)", view.numbers.winning_score());
    let wavering = wavering_elements(view).ok();
    let troops = army_where(view, |element| !is_baggage(view, element) || is_steady(view, element));
    Scene {
        progress: progress(view),
        roster: troops.iter().map(|&it| roster_line(view, it, wavering.as_deref())).collect(),
        pile: verdict.is_none().then(|| decks(view)),
        gauges: vec![
            gauge(
                "Command points",
                view.state.pips.into(),
                None,
                view.state.phase == Phase::Orders,
            ),
            gauge(&goal, ap_saved(view), Some(view.numbers.best_score()), false),
        ],
        verdict,
        staging: staging(view),
        ..Scene::new(prompt, Ruler { units: view.units(), limits })
    }
}

fn progress(view: &View) -> Vec<String> {
    let waggons = army_where(view, |element| is_baggage(view, element)).len();
    vec![
        if view.turn() == 0 { "Setting up".into() } else { format!("Turn {}", view.turn()) },
        format!("{waggons} baggage on the table"),
        format!("{} army points lost", ap_lost(view, ARMY)),
    ]
}

fn prompt(view: &View) -> Prompt {
    const BEFORE: &str = "Before the first card";
    const ROUT: &str = "The rout goes on.";
    let (heading, text) = match view.state.phase {
        Phase::Orders => {
            let (text, tone) = advice(view);
            let left =
                counted(view.state.pips.into(), "command point (PIP)", "command points (PIPs)");
            return Prompt::new(format!("Your move · {left}"), text, tone);
        }
        Phase::Reports => ("After the pursuit", what_to_report(view)),
        Phase::Deployment if view.is_real_table() => {
            (BEFORE, "Stand Evalon anywhere on the table, then begin.")
        }
        Phase::Deployment => {
            (BEFORE, "Get the army over the bridge. Drag Evalon anywhere, then begin.")
        }
        Phase::SetUp => (BEFORE, ROUT),
        Phase::Arrivals => ("New arrivals", ROUT),
        Phase::Flight => ("The flight", ROUT),
        Phase::Pursuit => ("The pursuit", ROUT),
        Phase::Combat | Phase::Over(_) => ("Combat", ROUT),
    };
    Prompt::new(heading, text, Tone::Plain)
}

fn what_to_report(view: &View) -> &'static str {
    match (yet_to_shoot(view).is_empty(), view.state.have_fought.is_empty()) {
        (true, true) => {
            "Report who got over the bridge. Tap each pursuer in contact, fugitives’ fights last."
        }
        (false, true) => {
            "Report who got over the bridge. Tap each pursuer that is shot at, then each in contact."
        }
        (_, false) => "Tap any other pursuer that fights, or end the turn.",
    }
}

/// The most pressing thing that the player could still do something about.
fn advice(view: &View) -> (String, Tone) {
    let (outlook, running) = look_ahead_from_now(view);
    let can_rally = |element| {
        is_worth_rallying(view, element)
            && view.state.pips >= view.numbers.pips.rally
            && (view.is_real_table() || is_plainly_in_command(view, element))
    };
    let can_halt = |element: &&FigureId| {
        cost_to_halt(view, **element).map_or(true, |cost| cost <= view.state.pips)
    };
    let has_fugitives = !army_where(view, can_rally).is_empty();
    let is_ready = view.state.pips >= view.numbers.pips.order && can_move(view, EVALON);
    let can_break_off = is_ready && view.state.is_locked(EVALON);
    let last_moved = view.state.free_to_turn.last().filter(|&&it| can_be_faced(view, it));

    if let Some(enemy) = outlook.crosser() {
        let name = view.name(enemy);
        (format!("{name} is about to cross the bridge and end the game."), Tone::Danger)
    } else if !view.state.to_settle.is_empty() {
        ("When the turn ends, you will be asked how the charge came out.".into(), Tone::Plain)
    } else if let Some((enemy, risk)) = danger_to_evalon(view, &outlook) {
        let or = if can_break_off && !view.is_real_table() { " He may break off." } else { "" };
        (format!("Evalon will fight {}: {risk} that he dies.{or}", view.name(enemy)), Tone::Danger)
    } else if let Some(&element) = running.iter().find(can_halt) {
        let does = if can_move(view, element) { "Halt or move" } else { "Halt" };
        let or =
            if view.is_light() { " Tap it if it is with Evalon, or far from him." } else { "" };
        (format!("{does} {}, or it runs again.{or}", view.name(element)), Tone::Warning)
    } else if let Some(fight) = outlook.fights().into_iter().find(|fight| can_rally(fight.ours)) {
        let (name, risk) = (view.name(fight.ours), risk_of(view, &outlook.crowd, fight));
        (format!("Rally {name}? If it runs it is caught: {risk} that it is lost."), Tone::Warning)
    } else if is_nobody_left_to_save(view) {
        ("Nobody is left to save. Take Evalon over the bridge.".into(), Tone::Good)
    } else if can_break_off && view.is_real_table() {
        ("Break off if Evalon is the faster, or end the turn.".into(), Tone::Plain)
    } else if can_break_off {
        ("Break off with Evalon, or end the turn to fight on.".into(), Tone::Plain)
    } else if let Some(&element) = last_moved.filter(|_| !is_ready && !has_fugitives) {
        (format!("End the turn, or drag {} to face another way.", view.name(element)), Tone::Plain)
    } else if view.is_light() {
        (light_advice(view, is_ready, has_fugitives), Tone::Plain)
    } else {
        let text = match (is_ready, has_fugitives) {
            (true, true) => "Move Evalon, rally a fugitive, or end the turn.",
            (true, false) => "Move Evalon, or end the turn.",
            (false, true) => "Rally a fugitive, or end the turn.",
            (false, false) => "End the turn.",
        };
        (text.into(), Tone::Plain)
    }
}

fn light_advice(view: &View, is_ready: bool, has_fugitives: bool) -> String {
    let radius = view.label(view.numbers.pips.command.length());
    let last = if will_take_reports(view) { "end your orders" } else { "end the turn" };
    let mut choices = Vec::from_iter(is_ready.then(|| "move Evalon".to_owned()));
    choices.extend(has_fugitives.then(|| format!("rally a fugitive within {radius}")));
    choices.push(last.into());
    sentence(&listed(&choices, "or"))
}

/// At a real table a base is faced as it is moved, with no order.
fn can_be_faced(view: &View, element: FigureId) -> bool {
    !view.is_real_table() && is_free_to_turn(view, element)
}

/// At a real table it may not be known yet who is wavering.
fn roster_line(view: &View, element: FigureId, wavering: Option<&[FigureId]>) -> RosterLine {
    let is_wavering =
        element != EVALON && wavering.is_none_or(|wavering| wavering.contains(&element));
    let (status, tone, meaning) = match view[element].place {
        Place::OffTable(_) => ("Coming on", Tone::Plain, Some("It waits behind another element")),
        _ if is_fleeing(view, element) && view.state.is_locked(element) => {
            ("At bay", Tone::Danger, Some("It is destroyed if it is beaten, unless you rally it"))
        }
        _ if is_fleeing(view, element) && view.is_real_table() => {
            ("Fleeing", Tone::Warning, Some("It can be rallied if it is near enough to Evalon"))
        }
        _ if is_fleeing(view, element) && is_plainly_in_command(view, element) => {
            ("Fleeing", Tone::Warning, Some("Rally it, or drag it to rally it facing that way"))
        }
        _ if is_fleeing(view, element) => {
            ("Fleeing, far off", Tone::Plain, Some("It is too far from Evalon to be rallied"))
        }
        _ if can_be_faced(view, element) => {
            ("Has its order", Tone::Plain, Some("Drag it to face any way, free"))
        }
        _ if view.has(element, ACTED) => ("Has its order", Tone::Plain, None),
        _ if is_wavering => {
            let meaning = match (view.state.is_locked(element), can_move(view, element)) {
                (false, _) => "Move it or halt it, or it runs again",
                (true, true) => "Halt it or break off, or it is a fugitive again",
                (true, false) => "Halt it, or it is a fugitive again",
            };
            ("Needs an order", Tone::Warning, Some(meaning))
        }
        _ if view.state.is_locked(element) && can_move(view, element) => {
            ("Fighting", Tone::Danger, Some("It may break off from a slower enemy"))
        }
        _ if view.state.is_locked(element) => {
            ("Fighting", Tone::Danger, Some("It cannot break off, and must fight on"))
        }
        _ if element == EVALON => ("Ready", Tone::Good, None),
        _ => ("With Evalon", Tone::Good, Some("It stands for nothing, and moves with him")),
    };
    let (is_ready, can_move) = match view.state.phase {
        Phase::Deployment => (true, true),
        Phase::Orders if is_fleeing(view, element) => {
            // A fugitive is dragged to rally it facing that way.
            let can_rally = is_allowed(check_rally(view, element));
            (can_rally, can_rally)
        }
        Phase::Orders if can_be_faced(view, element) => (false, true),
        Phase::Orders => {
            let can_move = is_allowed(check_movers(view, vec![element], true));
            (can_move || is_allowed(check_halt(view, &[element])), can_move)
        }
        _ => (false, false),
    };
    RosterLine { meaning, is_ready, can_move, ..RosterLine::new(element, status, tone) }
}

fn decks(view: &View) -> PilePanel {
    let to_come =
        |side, whose: &str| format!("{} {whose} army points to come", ap_to_come(view, side));
    let mut lines = vec![to_come(ARMY, "friendly"), to_come(PURSUIT, "enemy")];
    let dreaded = only(&still_to_come(view, PURSUIT), |arrival| {
        matches!(arrival.troop, Troop::Dragon | Troop::Hero | Troop::Flyers)
    });
    let dreaded: Vec<String> = dreaded.iter().map(|arrival| arrival.troop.name().into()).collect();
    lines
        .extend((!dreaded.is_empty()).then(|| format!("Beware their {}", listed(&dreaded, "and"))));
    let turned = view.state.latest.iter().map(|&card| CardFace::Playing(PlayingCard(card)));
    PilePanel {
        name: "decks",
        cards: 2 * turns_of_cards_left(view),
        turned: turned.collect(),
        lines,
    }
}
