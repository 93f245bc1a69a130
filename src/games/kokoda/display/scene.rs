//! What the player is shown besides the board: the prompt, the deck and the score.

use super::briefing::{squad_briefing, weekly_briefing, who_must};
use super::roster::roster;
use super::staging::staging;
use super::verdict::verdict;
use crate::engine::campaign::{fielded, standing};
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::arrivals::Goal;
use crate::games::kokoda::rules::campaign_track::is_foregone;
use crate::games::kokoda::rules::combat_effectiveness::is_spent;
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::deck::DECK;
use crate::games::kokoda::rules::missions::mission_row;
use crate::games::kokoda::rules::movement::up_to;
use crate::games::kokoda::rules::prisoners::there_to_seize;
use crate::games::kokoda::rules::shooting::first_target;
use crate::games::kokoda::rules::squad_selection::yet_to_fall_sick;
use crate::games::kokoda::rules::who_is_where::{is_attacker, is_sheltered, is_tank, number_down};
use crate::games::kokoda::rules::winning::{attacker_has_control, breaking_point, result_in_words};

/// How many of the cards turned since the shuffle are left face up.
const FACE_UP: usize = 3;

pub fn scene(view: &View) -> Scene {
    let mut scene = Scene::new(prompt(view), Ruler { units: view.units(), limits: Vec::new() });
    scene.progress = progress(view);
    scene.roster = roster(view);
    scene.staging = staging(view);
    match &view.state.phase {
        Phase::Enlisting(_) => {}
        Phase::Resting(_) => scene.briefing = Some(weekly_briefing(view)),
        Phase::Drawn(_, draws) => scene.briefing = Some(squad_briefing(view, draws)),
        Phase::Battle(battle) => {
            scene.active = battle.card.map(|card| card.man);
            scene.pile = Some(deck_panel(view, battle));
            scene.gauges = gauges(view);
        }
        Phase::Decided(_) => scene.gauges = gauges(view),
        Phase::Over(ending) => scene.verdict = Some(verdict(view, *ending)),
    }
    scene
}

fn progress(view: &View) -> Vec<String> {
    let (week, weeks) = (view.state.week, view.state.terms.weeks);
    let turn = format!("{} of {}", view.state.battle_turn(), mission_row(view).turns);
    let when = match (view.state.terms.is_single_battle(), view.state.battle()) {
        (true, Some(_)) => format!("Turn {turn}"),
        (true, None) => Chapter::turn_name(None, "Turn", view.turn()),
        (false, Some(_)) => format!("Week {week}, turn {turn}"),
        (false, None) => format!("Week {week} of {weeks}"),
    };
    vec![when, view.state.mission().name().into()]
}

fn prompt(view: &View) -> Prompt {
    let plain = |heading, text| Prompt::new(heading, text, Tone::Plain);
    match &view.state.phase {
        Phase::Enlisting(_) => plain("Setting up", "The platoons fall in."),
        Phase::Resting(_) if is_foregone(view) => {
            plain("The campaign is decided", "End it now, or draw the squad and fight on.")
        }
        Phase::Resting(_) => {
            plain("Briefing", "Tap a worn or frail man to keep him back, then draw the squad.")
        }
        Phase::Drawn(_, draws) if yet_to_fall_sick(view, &draws[view.side()]).is_empty() => {
            plain("Your squad", "The squad is drawn. Set out.")
        }
        Phase::Drawn(_, draws) => {
            let text = match draws[view.side()].top_up.is_empty() {
                true => "Tap a man to leave him sick, or set out without the weakest.",
                false => {
                    "Tap a man to leave him sick, or leave the weakest. Fever spares the top-up."
                }
            };
            Prompt::new("Illness", text, Tone::Warning)
        }
        &Phase::Battle(Battle { placing: Some(side), .. }) => {
            let text = match view.is_real_table() {
                true => "Set the figures out, and then begin.",
                false => "Begin as they stand, or drag men to marked hexes or onto each other.",
            };
            Prompt::new(format!("{} take their places", side_name(side)), text, Tone::Plain)
        }
        Phase::Battle(Battle { card: None, .. }) => plain("The deck", "The next card is turned."),
        &Phase::Battle(Battle { card: Some(card), .. }) => {
            let (man, stop) = (view.name(card.man), chance_of_a_stop(view));
            let tone = if is_spent(view, card.man) { Tone::Warning } else { Tone::Plain };
            let heading = format!("{man}’s card · {stop} the turn ends next");
            Prompt::new(heading, advice(view, card), tone)
        }
        &Phase::Decided(result) => {
            let (heading, tone) = match result.winner == view.side() {
                true => ("Battle won", Tone::Good),
                false => ("Battle lost", Tone::Danger),
            };
            Prompt::new(heading, format!("{}.", result_in_words(view, result)), tone)
        }
        Phase::Over(ending) => Prompt::game_over(&verdict(view, *ending), view.side()),
    }
}

fn advice(view: &View, card: Activation) -> String {
    let (man, name, objective) = (card.man, view.name(card.man), view.state.objective());
    let has_a_target = view.is_real_table() || matches!(first_target(view, man), Ok(Some(_)));
    match (may_move(view, card), may_attack(view, card) && has_a_target) {
        _ if view[man].side != view.side() => format!("{name} acts."),
        _ if view.is_light() => what_to_report(view, card),
        _ if view.has(man, CARRYING) => "Carry the prisoner back to your edge.".into(),
        (false, _) if view.has(man, CAUTIOUS) && !is_sheltered(view, man) => {
            format!("{name} may attack, or hold fire and keep his cover.")
        }
        (false, _) => format!("{name} may still attack."),
        _ if card.attacked => format!("{name} may still move."),
        _ if !there_to_seize(view, man).is_empty() => {
            "Move onto a fallen enemy to seize him, or fight on.".into()
        }
        (true, true) => format!("{name} may move and fire, in either order."),
        _ if is_attacker(view, man) => {
            format!("Move {name} to advance on {}.", objective.unwrap_or("the enemy"))
        }
        _ => format!("Move {name} to defend {}.", objective.unwrap_or("the track")),
    }
}

fn what_to_report(view: &View, card: Activation) -> String {
    let name = view.name(card.man);
    let slowly = capitalised(&up_to(view, Speed::Cautious));
    let is_safe = if is_tank(view, card.man) { "stays closed up" } else { "keeps low" };
    let attacks = may_attack(view, card);
    match Goal::of(view, card.man) {
        _ if card.attacked => format!("Say if {name}’s move ends on a fallen enemy."),
        _ if !may_move(view, card) => format!("{name} cannot move. Tap whom he attacks, or pass."),
        Some(Goal::FallenEnemy) if attacks => {
            "Tap whom he attacks, or else that he reaches a fallen enemy, or else his pace.".into()
        }
        // A target or a pace ends the card, so an arrival must be told before either.
        Some(goal) => {
            let rest = match goal {
                Goal::Objective if attacks => "Then tap whom he attacks, or else his pace",
                Goal::Objective => "Then tap his pace",
                Goal::FallenEnemy | Goal::Home => "If not, tap his pace",
            };
            format!("If {name} reaches {}, say so first. {rest}.", goal.name(view))
        }
        None if attacks => {
            format!(
                "Play {name}’s card. Tap whom he attacks, or else his pace. {slowly} {is_safe}."
            )
        }
        None => format!("Move {name}, and tap his pace. {slowly} {is_safe}."),
    }
}

fn chance_of_a_stop(view: &View) -> Chance {
    Chance { ways: 1, out_of: view.pile_size(DECK).max(1) as u32 }
}

fn deck_panel(view: &View, battle: &Battle) -> PilePanel {
    let face_up = &battle.turned[battle.turned.len().saturating_sub(FACE_UP)..];
    let turned = face_up.iter().map(|&man| CardFace::Of(view[man].side, view.name(man))).collect();
    let lines = vec![format!("{} that STOP is next", chance_of_a_stop(view)), who_must(view)];
    PilePanel { name: "deck", cards: view.pile_size(DECK), turned, lines }
}

fn gauges(view: &View) -> Vec<Gauge> {
    let gauge = |name: &str, value: usize, out_of: usize, side| {
        let (value, out_of) = (value as i32, Some(out_of as i32));
        Gauge { name: name.into(), value, out_of, side, is_live: false }
    };
    let strength = |(side, name)| {
        if view.state.mission() == Mission::Patrol {
            let down = number_down(view, side);
            return gauge(&format!("{name} down"), down, breaking_point(view, side), side);
        }
        gauge(name, standing(view, side).len(), fielded(view, side).len(), side)
    };
    let mut gauges = [(AUSTRALIANS, "Australians"), (JAPANESE, "Japanese")].map(strength).to_vec();
    if let (Some(battle), Some(_)) = (view.state.battle(), view.state.objective()) {
        let (held, needed) = (battle.held.into(), mission_row(view).stops.into());
        let control = gauge("STOPs in control", held, needed, view.state.attacker());
        gauges.push(Gauge { is_live: attacker_has_control(view), ..control });
    }
    gauges
}
