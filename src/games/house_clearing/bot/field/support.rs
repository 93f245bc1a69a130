//! Watching, covering and smoke.

use super::fighting::ready;
use super::plans::{crew_of, free_teams, has_work, next_job, threat_in};

use crate::games::house_clearing::bot::drill::if_legal;
use crate::games::house_clearing::bot::legal;
use crate::games::house_clearing::orders::Plan;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::orders::support::Support;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::calling::has_a_call_left;
use crate::games::house_clearing::rules::field::counter_attack::threatened;
use crate::games::house_clearing::rules::field::covering::man_covering;
use crate::games::house_clearing::rules::field::going_in::has_cover_from;
use crate::games::house_clearing::rules::field::intelligence::cards_seen_by;
use crate::games::house_clearing::rules::field::shares::{
    chance_of_a_soldier_in, soldiers_expected_in,
};
use crate::games::house_clearing::rules::firing::aimed_factors;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::who_is_where::{enemies_in, holds_friends};

// In enemies whom a building is likely to hold.
const WORTH_SMOKE: f64 = 1.8;
const WORTH_A_GUN: f64 = 0.4;
const SAFE_TO_WATCH: f64 = 1.0;

/// A man who needs more is of more use going in.
const GOOD_ENOUGH_SHOT: i32 = 7;

/// For a known enemy who can still fight, or a strong building that men are about to go into.
pub fn smoke(view: &View) -> Step<Option<Order>> {
    if view.state.field.is_none_or(|field| field.smoke == 0) {
        return Ok(None);
    }
    let teams = free_teams(view)?;
    for building in
        only(&view.buildings(), |it| has_work(view, it) && !threatened(view).contains(&it))
    {
        let is_at_hand = |man: FigureId| view.gap(man, building) <= view.numbers.field.smoke_range;
        let is_next = |team: &&Vec<FigureId>| next_job(view, team[0]) == Some(building);
        let about_to_go = teams.iter().filter(is_next).flatten().copied();
        let is_imminent = !holds_friends(view, building)
            && crew_of(view, building).into_iter().chain(about_to_go).any(is_at_hand);
        // Smoke also shields him, so somebody must be able to make use of it.
        let can_be_taken =
            |enemy| is_imminent || holds_friends(view, building) || has_a_call_left(view, enemy);
        let mut known = enemies_in(view, building).into_iter();
        let reason = match known.find(|&it| !is_pinned(view, it) && can_be_taken(it)) {
            Some(enemy) => format!("{} would be choked", view.name(enemy)),
            None if is_imminent && soldiers_expected_in(view, building) >= WORTH_SMOKE => {
                "it is strongly held, and men are going in".into()
            }
            None => continue,
        };
        let order = Action::Smoke.by(&ready(view), Target::Terrain(building));
        if let Some(order) = if_legal(view, order, reason)? {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// By a man who has nothing better to do, unless it would draw fire that nobody is ready for.
pub fn watch(view: &View) -> Step<Option<Order>> {
    let men =
        [free_teams(view)?.concat(), only(&ready(view), |man| view.has(man, COVERING))].concat();
    for building in only(&view.buildings(), |it| !view.has(it, WATCHED) && has_work(view, it)) {
        let to = Target::Terrain(building);
        let Some((_, Plan::Watch(Support { man, .. }))) = legal(view, Action::Watch.by(&men, to))?
        else {
            continue;
        };
        let why = match () {
            _ if has_cover_from(view, man, building)? => "from cover, unseen",
            _ if man_covering(view, building).is_some() => "with a man ready to fire",
            _ if threat_in(view, building) <= SAFE_TO_WATCH => "at little risk",
            _ => continue,
        };
        let cards = in_words(cards_seen_by(view, man, building)?, "card", "cards");
        return Ok(Some(Action::Watch.by(&[man], to).because(format!("{cards} turned up {why}"))));
    }
    Ok(None)
}

/// A good shot covers a building that others are going into. Anyone covers a wave's.
pub fn cover(view: &View) -> Step<Option<Order>> {
    let teams = free_teams(view)?;
    for building in
        only(&view.buildings(), |it| has_work(view, it) && man_covering(view, it).is_none())
    {
        let is_a_wave = threatened(view).contains(&building);
        let is_wanted = is_a_wave || threat_in(view, building) >= WORTH_A_GUN;
        let is_in_hand = is_a_wave || !crew_of(view, building).is_empty();
        let concerned = teams
            .iter()
            .filter(|team| is_wanted && (is_in_hand || next_job(view, team[0]) == Some(building)));
        let mut men: Vec<FigureId> = concerned.flatten().copied().collect();
        men.retain(|&man| is_a_wave || aimed_factors(view, man).sum() <= GOOD_ENOUGH_SHOT);
        let to = Target::Terrain(building);
        if let Some((_, Plan::Cover(support))) = legal(view, Action::Cover.by(&men, to))? {
            let order = Action::Cover.by(&[support.man], to);
            let chance = chance_of_a_soldier_in(view, building);
            let reason = match enemies_in(view, building).first() {
                Some(&enemy) => format!("he fires first if {} shows or runs", view.name(enemy)),
                None => format!("{chance} that an enemy is there to be stopped"),
            };
            return Ok(Some(order.because(reason)));
        }
    }
    Ok(None)
}
