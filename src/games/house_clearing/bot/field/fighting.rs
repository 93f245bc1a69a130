//! A known enemy: calling on him, rushing him, or shooting.

use super::plans::threat_in;

use crate::games::house_clearing::bot::drill::{if_legal, rush_with};
use crate::games::house_clearing::bot::legal;
use crate::games::house_clearing::orders::Plan;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::has_room;
use crate::games::house_clearing::rules::field::calling::call_roll;
use crate::games::house_clearing::rules::firing::{Shot, chance_of_hit};
use crate::games::house_clearing::rules::friendly_actions::{has_action_left, is_unengaged};
use crate::games::house_clearing::rules::section_1_windows::at_windows;
use crate::games::house_clearing::rules::who_is_where::{
    at_large, holds_friends, is_wanted_alive, squad,
};

// The least chances that are worth a man's action.
const WORTH_A_CALL: f64 = 0.5;
const WORTH_A_CALL_TO_A_HIDDEN_MAN: f64 = 0.4;
/// Taken off those for each other enemy who would come out too.
const EACH_COMPANION: f64 = 0.25;
const WORTH_A_RUSH: f64 = 0.85;
const WORTH_A_THOUGHT: f64 = 0.6;
const WORTH_A_SHOT: f64 = 0.05;
const WORTH_A_SHOT_AT_A_RUNNER: f64 = 0.2;
const WORTH_A_SHOT_AT_A_WINDOW: f64 = 0.3;
/// With fewer free men, none is spared as a guard.
const ENOUGH_FREE_MEN: usize = 2;

/// Any of them may be taken off a standing order to fight.
pub fn ready(view: &View) -> Vec<FigureId> {
    only(&squad(view), |man| has_action_left(view, man))
}

pub fn call_out(view: &View) -> Step<Option<Order>> {
    let free_men = only(&squad(view), |man| is_unengaged(view, man)).len();
    let has_a_guard_to_spare = free_men >= ENOUGH_FREE_MEN
        || squad(view).into_iter().any(|man| view.has(man, GUARDING) && has_room(view, man));
    let worth = |enemy| {
        view.building_of(enemy).map_or(0.0, |it| EACH_COMPANION * (threat_in(view, it) - 1.0))
    };
    call_if(view, &|enemy, chance| match () {
        _ if is_wanted_alive(view, enemy) => true,
        _ if !has_a_guard_to_spare => false,
        _ if view.has(enemy, HIDING) => chance + worth(enemy) >= WORTH_A_CALL_TO_A_HIDDEN_MAN,
        _ => chance + worth(enemy) >= WORTH_A_CALL,
    })
}

pub fn call_out_at_any_odds(view: &View) -> Step<Option<Order>> {
    call_if(view, &|_, _| true)
}

fn call_if(view: &View, is_worth_it: &dyn Fn(FigureId, f64) -> bool) -> Step<Option<Order>> {
    for enemy in at_large(view) {
        let order = Action::CallOut.by(&ready(view), Target::Figure(enemy));
        if let Some((_, Plan::CallOut(call))) = legal(view, order)? {
            let chance =
                call_roll(view.numbers, view, call, Entry::default()).odds().of(Reply::Surrenders);
            if is_worth_it(enemy, chance.probability()) {
                let order = Action::CallOut.by(&[call.caller], Target::Figure(enemy));
                return Ok(Some(order.because(format!("{chance} that he gives up, and talks"))));
            }
        }
    }
    Ok(None)
}

pub fn rush(view: &View) -> Step<Option<Order>> {
    rush_if(view, WORTH_A_RUSH)
}

pub fn rush_at_fair_odds(view: &View) -> Step<Option<Order>> {
    rush_if(view, WORTH_A_THOUGHT)
}

/// It is the surest way to take an officer alive.
fn rush_if(view: &View, least: f64) -> Step<Option<Order>> {
    rush_with(view, ready, &|enemy, chance| {
        chance.probability() >= least || is_wanted_alive(view, enemy)
    })
}

pub fn fire(view: &View) -> Step<Option<Order>> {
    fire_if(view, &|enemy, man| match view.building_of(enemy) {
        _ if view.has(man, COVERING) => WORTH_A_SHOT,
        Some(building) if holds_friends(view, building) => WORTH_A_SHOT,
        _ if at_windows(view).contains(&enemy) => WORTH_A_SHOT_AT_A_WINDOW,
        _ => WORTH_A_SHOT_AT_A_RUNNER,
    })
}

pub fn fire_at_any_odds(view: &View) -> Step<Option<Order>> {
    fire_if(view, &|_, _| WORTH_A_SHOT)
}

/// One shot at a time, the best first. `least` is the chance that makes a man's worth his action.
fn fire_if(view: &View, least: &dyn Fn(FigureId, FigureId) -> f64) -> Step<Option<Order>> {
    let mut shots = Vec::new();
    for enemy in only(&at_large(view), |it| !view.has(it, HIDING) && !is_wanted_alive(view, it)) {
        for man in ready(view) {
            let chance = chance_of_hit(view, Shot::new(man, enemy), Hit::silences)?;
            shots.extend((chance >= least(enemy, man)).then_some((chance, man, enemy)));
        }
    }
    let Some((chance, man, enemy)) = shots.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Ok(None);
    };
    let reason = format!("{} to silence him", Chance::of(chance));
    if_legal(view, Action::Fire.by(&[man], Target::Figure(enemy)), reason)
}
