//! Watching, covering and smoke.

use super::fighting::ready;
use super::plans::{crew_of, free_teams, has_work, next_job, threat_in};

use crate::games::house_clearing::bot::legal;
use crate::games::house_clearing::bot::veteran::drill::if_legal;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::orders::{Plan, cover};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::counter_attack::threatened;
use crate::games::house_clearing::rules::field::covering::men_covering;
use crate::games::house_clearing::rules::field::intelligence::cards_seen_by;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::who_is_where::{enemies_in, holds_friends};

// In enemies whom a building is likely to hold.
const WORTH_SMOKE: f64 = 1.5;
const WORTH_A_GUN: f64 = 0.6;
const WORTH_EACH_FURTHER_GUN: f64 = 1.5;
/// A man who needs more is of more use going in.
const GOOD_ENOUGH_SHOT: i32 = 7;

/// For a building that men are in or about to go into, if it is strongly held.
pub fn smoke(view: &View) -> Step<Option<Order>> {
    if view.state.field.is_none_or(|field| field.smoke == 0) {
        return Ok(None);
    }
    let teams = free_teams(view)?;
    for building in
        only(&view.buildings(), |it| has_work(view, it) && !threatened(view).contains(&it))
    {
        let shaken = only(&enemies_in(view, building), |enemy| is_pinned(view, enemy)).len();
        let is_at_hand = |man: FigureId| view.gap(man, building) <= view.numbers.field.smoke_range;
        let is_next = |team: &Vec<FigureId>| next_job(view, team[0]) == Some(building);
        let about_to_go = teams.iter().filter(|team| is_next(team)).flatten().copied();
        let is_imminent = holds_friends(view, building)
            || crew_of(view, building).into_iter().chain(about_to_go).any(is_at_hand);
        if is_imminent && threat_in(view, building) - shaken as f64 >= WORTH_SMOKE {
            let order = Action::Smoke.by(&ready(view), Target::Terrain(building));
            if let Some(order) = if_legal(view, order, "it is strongly held, and men are going in")?
            {
                return Ok(Some(order));
            }
        }
    }
    Ok(None)
}

/// By a man who has nothing better to do.
pub fn watch(view: &View) -> Step<Option<Order>> {
    let men =
        [free_teams(view)?.concat(), only(&ready(view), |man| view.has(man, COVERING))].concat();
    for building in only(&view.buildings(), |it| !view.has(it, WATCHED) && has_work(view, it)) {
        let order = Action::Watch.by(&men, Target::Terrain(building));
        if let Some((_, Plan::Watch(support))) = legal(view, order)? {
            let cards = cards_seen_by(view, support.man, building)?;
            let reason = format!("{} turned up in safety", in_words(cards, "card", "cards"));
            return Ok(Some(
                Action::Watch.by(&[support.man], Target::Terrain(building)).because(reason),
            ));
        }
    }
    Ok(None)
}

/// A good shot covers a building that others are going into. Anyone covers a wave's.
pub fn cover(view: &View) -> Step<Option<Order>> {
    let teams = free_teams(view)?;
    for building in only(&view.buildings(), |it| has_work(view, it)) {
        let (threat, guns) = (threat_in(view, building), men_covering(view, building).len());
        let is_a_wave = threatened(view).contains(&building);
        let is_wanted = is_a_wave || threat >= WORTH_A_GUN + WORTH_EACH_FURTHER_GUN * guns as f64;
        let is_in_hand = is_a_wave || !crew_of(view, building).is_empty();
        let concerned = teams
            .iter()
            .filter(|team| is_wanted && (is_in_hand || next_job(view, team[0]) == Some(building)));
        let mut men: Vec<FigureId> = concerned.flatten().copied().collect();
        men.retain(|&man| is_a_wave || cover::factors(view, man).sum() <= GOOD_ENOUGH_SHOT);
        let to = Target::Terrain(building);
        if let Some((_, Plan::Cover(support))) = legal(view, Action::Cover.by(&men, to))? {
            let order = Action::Cover.by(&[support.man], to);
            return Ok(Some(order.because("he fires first at whoever shows or runs")));
        }
    }
    Ok(None)
}
