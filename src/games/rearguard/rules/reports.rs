//! Ours: with the light umpire the player makes the flight and the pursuit, and then reports the
//! fights and the shots that they have brought. Each element has one a turn.

use super::close_combat::resolve_fight;
use super::pursuing_elements::free_pursuers;
use super::real_table::topic_for;
use super::shooting::{Volley, free_shooters, loose};
use super::troops::is_baggage;
use super::who_is_where::{army_where, is_fleeing, is_in_play};
use crate::games::rearguard::prelude::*;

pub fn yet_to_fight(view: &View, elements: &[FigureId]) -> Vec<FigureId> {
    only(elements, |element| !view.state.have_fought.contains(&element))
}

/// Of some who could, those who are chosen, or all if nobody is.
fn narrowed(able: &[FigureId], chosen: &[FigureId]) -> Vec<FigureId> {
    only(able, |element| chosen.is_empty() || chosen.contains(&element))
}

fn check_enemy(view: &View, enemy: FigureId) -> Step<()> {
    if !is_in_play(view, enemy) || view[enemy].side != PURSUIT {
        refuse(Refused::NotAPursuer)
    } else if view.state.have_fought.contains(&enemy) {
        refuse(Refused::HasFought(view.name(enemy)))
    } else {
        Ok(())
    }
}

/// Gives those who could be in front of a pursuer, the likeliest first.
pub fn check_fight(view: &View, chosen: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    check_enemy(view, enemy)?;
    let able = match view.state.fights.iter().find(|fight| fight.theirs == enemy) {
        Some(known) => vec![known.ours],
        None => yet_to_fight(view, &army_where(view, |it| !view.state.has_a_fight(it))),
    };
    let mut able = narrowed(&able, chosen);
    able.arrange_by_key(|&it| (is_fleeing(view, it), is_baggage(view, it)));
    if able.is_empty() { refuse(Refused::NobodyToFight(view.name(enemy))) } else { Ok(able) }
}

pub fn fight(play: &mut Play, able: &[FigureId], theirs: FigureId) -> Step<()> {
    let ours = who_fights(&play.view(), able)?;
    let fight = Fight { ours, theirs };
    if !play.state.fights.contains(&fight) {
        play.state.fights.push(fight);
    }
    play.state.have_fought.extend([ours, theirs]);
    resolve_fight(play, fight)
}

/// A dozen waggons would fill the screen, so they are one choice, and then a row of numbers.
fn who_fights(view: &View, able: &[FigureId]) -> Step<FigureId> {
    let (waggons, troops): (Vec<_>, Vec<_>) = able.iter().partition(|&&it| is_baggage(view, it));
    if waggons.len() < 2 {
        return view.switch_for("Who", able[0], able);
    }
    let switch = |label: &'static str, title: &str, choices: Vec<String>| {
        let wording = || Wording::new(title, choices).switch(label, Start::At(0));
        view.which_one_as(&topic_for(view, label, able), &[], || 0, wording)
    };
    let baggage = Troop::Baggage.name();
    let pick = match troops.is_empty() {
        true => 0,
        false => switch("Who", "Who?", [view.each_name(&troops), vec![baggage.into()]].concat())?,
    };
    if let Some(&element) = troops.get(pick) {
        return Ok(element);
    }
    let number = |&waggon: &FigureId| view.name(waggon).trim_start_matches(baggage).trim().into();
    let pick = switch(baggage, "Which baggage?", waggons.iter().map(number).collect())?;
    Ok(waggons.get(pick).copied().unwrap_or(able[0]))
}

pub fn yet_to_shoot(view: &View) -> Vec<FigureId> {
    yet_to_fight(view, &free_shooters(view))
}

/// Gives those who could be the one that rolls.
pub fn check_shot(view: &View, chosen: &[FigureId], enemy: FigureId) -> Step<Vec<FigureId>> {
    check_enemy(view, enemy)?;
    if !free_pursuers(view).contains(&enemy) {
        return refuse(Refused::Locked(view.name(enemy)));
    }
    let able = narrowed(&yet_to_shoot(view), chosen);
    if able.is_empty() { refuse(Refused::NobodyToShoot) } else { Ok(able) }
}

pub fn shoot(play: &mut Play, able: &[FigureId], target: FigureId) -> Step<()> {
    let view = play.view();
    let shooter = view.switch_for("Who", able[0], able)?;
    let others = only(&yet_to_shoot(&view), |other| other != shooter);
    let mut shooters = vec![shooter];
    if !others.is_empty() {
        let wording = || {
            Wording::new("Who else shoots at it?", view.each_name(&others))
                .switch("Helped by", Start::At(0))
        };
        let topic = topic_for(&view, "helpers", &[shooter]);
        let picks = view.which_of_as(&topic, &[], Vec::new, wording)?;
        shooters.extend(picks.into_iter().filter_map(|pick| others.get(pick)));
    }
    play.state.have_fought.extend(shooters.iter().chain([&target]));
    loose(play, Volley { target, shooters })
}
