//! The chance of winning the battle in hand.

use super::fighter::punch_of;
use super::grip::{Grip, stops_needed};
use crate::engine::campaign::standing;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::missions::{
    defenders_post, hexes_from_the_edge, lying_unclaimed, mission_row,
};
use crate::games::kokoda::rules::who_is_where::{arms_of, hex_of, hexes_held, hexes_of};
use crate::games::kokoda::rules::winning::falls_to_lose;

// The attacker's log odds, by logistic regression on positions from 1,305 single battles: half
// between default bots, and half with the veteran's doctrine on one side. Lists are by mission.
const EVEN_ODDS: [f64; 5] = [0.16, 0.15, 0.72, -0.54, -0.42];
/// For the logarithm of his strength over the defender's.
const STRENGTH: [f64; 5] = [2.21, 5.22, 4.84, 4.75, 5.44];
const GRIP: f64 = 4.43;
const PRISONER: f64 = 4.51;
const LATENESS: f64 = -2.73;

/// For its square. This one is set, since no bot dawdles for long enough to fit it to.
const GREAT_LATENESS: f64 = -9.0;

/// How often the attacker wins each mission, between default bots.
const USUAL_ODDS: [f64; 5] = [0.6, 0.6, 0.51, 0.51, 0.41];

/// About how many turns it takes to carry a prisoner home.
const TURNS_OF_CARRYING: f64 = 4.0;

/// And how many cards to reach a fallen man.
const CARDS_TO_SEIZE: f64 = 3.0;

/// To the Australians.
pub fn value(view: &View) -> f64 {
    result(view).unwrap_or_else(|| {
        let attackers = match view.state.battle() {
            Some(_) => logistic(log_odds(view)),
            None => USUAL_ODDS[view.state.mission().position()],
        };
        if view.state.attacker() == AUSTRALIANS { attackers } else { 1.0 - attackers }
    })
}

/// The same, once the battle or the campaign is decided.
pub fn result(view: &View) -> Option<f64> {
    let winner = match view.state.phase {
        Phase::Decided(result) | Phase::Over(Ending::SingleBattle(result)) => result.winner,
        Phase::Over(_) => view.state.attacker(),
        _ => return None,
    };
    Some(f64::from(winner == AUSTRALIANS))
}

fn log_odds(view: &View) -> f64 {
    let [ours, theirs] = view.state.attacker_first().map(|side| strength_of(view, side));
    let (mission, lateness) = (view.state.mission().position(), lateness(view));
    EVEN_ODDS[mission]
        + STRENGTH[mission] * libm::log(ours / theirs)
        + GRIP * grip(view)
        + PRISONER * prisoner(view)
        + (LATENESS + GREAT_LATENESS * lateness) * lateness
}

/// A side's fire, times the points that it must lose to be beaten. It is never nil.
fn strength_of(view: &View, side: Side) -> f64 {
    let men = standing(view, side);
    let guns = men.iter().filter(|&&man| !view.has(man, GUN_OUT));
    let fire: f64 = guns.map(|&man| punch_of(view, arms_of(view, man))).sum();
    let mut ratings = Vec::from_iter(men.iter().map(|&man| rating_of(view, man)));
    ratings.arrange();
    let points: f64 = ratings.into_iter().take(falls_to_lose(view, side)).map(f64::from).sum();
    (fire + 0.5) * (points + 5.0)
}

/// By what share of the turns left the attackers would overrun, with only a turn for fighting.
fn lateness(view: &View) -> f64 {
    let left = f64::from(mission_row(view).turns.saturating_sub(view.state.battle_turn())) + 1.0;
    let finishing = match view.state.mission() {
        Mission::Prisoner => TURNS_OF_CARRYING * (1.0 - prisoner(view)),
        _ => stops_needed(view).into(),
    };
    ((turns_of_marching(view) + 1.0 + finishing) / left - 1.0).max(0.0)
}

/// For the attackers to come up with their goal. A man has one card a turn, on average.
fn turns_of_marching(view: &View) -> f64 {
    let [ours, theirs] = view.state.attacker_first().map(|side| hexes_held(view, side));
    let goals = if view.state.objective().is_some() { vec![defenders_post(view)] } else { theirs };
    let gap = |hex: &Hex| goals.iter().map(|goal| goal.range(*hex)).min().unwrap_or_default();
    let pace = view.numbers.movement.normal;
    let hexes: f64 = ours.iter().map(|hex| f64::from(gap(hex).saturating_sub(pace))).sum();
    hexes / ours.len().max(1) as f64 / f64::from(pace)
}

fn grip(view: &View) -> f64 {
    let add = |grip, side| {
        hexes_held(view, side).into_iter().fold(grip, |it: Grip, hex| it.with(side, hex))
    };
    Grip::of_nobody(view).map_or(0.0, |grip| Side::BOTH.into_iter().fold(grip, add).strength())
}

/// From 0 to 1: how near any prisoner is to being brought in.
fn prisoner(view: &View) -> f64 {
    let pace = f64::from(view.numbers.movement.normal);
    let cards_from = |hex| (f64::from(hexes_from_the_edge(view, hex)) / pace).ceil();
    let held = view.state.escorts().iter().filter_map(|&(escort, _)| hex_of(view, escort));
    let lying = hexes_of(view, &lying_unclaimed(view)).into_iter();
    let cards = held.map(cards_from).chain(lying.map(|hex| cards_from(hex) + CARDS_TO_SEIZE));
    cards.map(|cards| 1.0 / cards.max(1.0)).fold(0.0, f64::max)
}
