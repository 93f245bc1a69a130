//! An enemy who is not at a window: in the room, on the run, or neutralized.

use crate::games::house_clearing::bot::WORTH_A_FIGHT;
use crate::games::house_clearing::bot::drill::{if_legal, ready, rush_with, send, team};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::firing::{Shot, chance_of_hit};
use crate::games::house_clearing::rules::section_1_windows::at_windows;
use crate::games::house_clearing::rules::who_is_where::{at_large, holds_friends};

/// The least chance of winning a fight, in percent, for which a rush is looked into.
const WORTH_A_THOUGHT: u32 = 60;

fn away_from_windows(view: &View) -> Vec<FigureId> {
    let at_windows = at_windows(view);
    only(&at_large(view), |enemy| !at_windows.contains(&enemy))
}

/// An ordered shot draws no reply, so any chance is worth taking. Those in the room come first.
pub fn fire_freely(view: &View) -> Step<Option<Order>> {
    let mut targets = only(&away_from_windows(view), |enemy| !view.has(enemy, HIDING));
    targets.arrange_by_key(|&enemy| (view.has(enemy, NEUTRALIZED), view.has(enemy, RUNNING)));
    for enemy in targets {
        let mut firers = Vec::new();
        for man in ready(view) {
            if chance_of_hit(view, Shot::new(man, enemy), Hit::harms)? > 0.0 {
                firers.push(man);
            }
        }
        let reason = match () {
            _ if view.has(enemy, NEUTRALIZED) => "he is neutralized, and cannot fire back",
            _ if view.has(enemy, RUNNING) => "stop him before he goes to ground",
            _ => "he gets no shot in reply",
        };
        if let Some(order) =
            if_legal(view, Action::Fire.by(&firers, Target::Figure(enemy)), reason)?
        {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

pub fn rush_at_good_odds(view: &View) -> Step<Option<Order>> {
    rush_if(view, WORTH_A_FIGHT)
}

pub fn rush(view: &View) -> Step<Option<Order>> {
    rush_if(view, WORTH_A_THOUGHT)
}

fn rush_if(view: &View, least_percent: u32) -> Step<Option<Order>> {
    rush_with(view, ready, &|_, chance| chance.percent() >= least_percent)
}

/// Everyone makes for an enemy who cannot fire out of his building.
pub fn close_in(view: &View) -> Step<Option<Order>> {
    for enemy in away_from_windows(view) {
        let Some(lair) = view.building_of(enemy) else { continue };
        let reason = match holds_friends(view, lair) {
            true => "the more men inside, the likelier he gives up",
            false if view.has(enemy, NEUTRALIZED) => "while neutralized, he gives up to anyone",
            false => continue,
        };
        if let Some(order) = send(view, &team(view), lair, reason)? {
            return Ok(Some(order));
        }
    }
    Ok(None)
}
