//! The default bot's guess at how many AP are still to be had from a position.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::close_combat::odds_in;
use crate::games::rearguard::rules::moving_and_contact::{Crowd, Element};
use crate::games::rearguard::rules::new_units::ap_to_come;
use crate::games::rearguard::rules::outlook::Outlook;
use crate::games::rearguard::rules::pursuing_elements::{Quarry, quarry_of};
use crate::games::rearguard::rules::troops::{ap_of, is_baggage, profile_of};
use crate::games::rearguard::rules::winning::ap_saved;

/// The shares of the AP on the table, and of those still in the deck, that usually get away.
const HOPE: f64 = 0.95;
const HOPE_IN_THE_DECK: f64 = 0.3;

/// What each turn that an element is from the bridge takes off that.
const DOUBT: f64 = 0.02;

/// What a pursuer is reckoned to cost for each point of its factor, with the usual prey before it.
const HARM: f64 = 1.0;

/// The share of that which remains while it is chasing an element that will fight back.
const DIVERTED: f64 = 0.65;

/// The further chance of Evalon's death for each pursuer that could close on him while he is held.
const SWARM: f64 = 0.02;

/// Evalon's patience with stragglers runs out over these turns.
const WAITS_UNTIL: f64 = 29.0;
const TIRES_FOR: f64 = 6.0;

/// Roughly how many turns an element is from the far end of the bridge.
fn turns_from_home(crowd: &Crowd, element: &Element) -> f64 {
    let speeds = element.speeds;
    let is_on_road = crowd.field.is_road(element.stand.centre);
    let pace = if is_on_road { speeds.good.midpoint(speeds.road) } else { speeds.good };
    element.stand.centre.distance(crowd.rules.bridge.exit()) / pace
}

/// From 1 for most of the game to nothing, when the bot stops waiting for anyone.
pub fn patience(view: &View) -> f64 {
    ((WAITS_UNTIL - f64::from(view.turn())) / TIRES_FOR).clamp(0.0, 1.0)
}

pub fn worth_of(view: &View, outlook: &Outlook) -> f64 {
    let (crowd, safe) = (&outlook.crowd, f64::from(ap_of(view, &outlook.escaping)));
    let Some(evalon) = crowd.get(EVALON).filter(|_| outlook.crosser().is_none()) else {
        return safe;
    };
    let have_any_escaped = ap_saved(view) > 0 || safe > 0.0;
    let (mut last_turn, mut harm) = (f64::MAX, Vec::new());
    for pursuer in crowd.of_side(PURSUIT) {
        let is_diverted = match quarry_of(crowd, pursuer, have_any_escaped) {
            Some((Quarry::Element(prey), _)) => {
                !is_baggage(view, prey) && crowd.get(prey).is_some_and(|it| !it.status.is_fleeing)
            }
            _ => {
                last_turn = last_turn.min(turns_from_home(crowd, pursuer).ceil());
                false
            }
        };
        let share = if is_diverted { DIVERTED } else { 1.0 };
        harm.push((pursuer.id, menace(view, crowd, pursuer) * share));
    }

    let hope = |element: &Element| {
        let turns = turns_from_home(crowd, element);
        let share = (HOPE - DOUBT * turns).max(0.1) * if turns <= last_turn { 1.0 } else { 0.5 };
        f64::from(profile_of(view, element.id).ap) * share
    };
    let others =
        crowd.elements.iter().filter(|element| element.side == ARMY && element.id != EVALON);
    let in_the_deck = f64::from(ap_to_come(view, ARMY))
        * HOPE_IN_THE_DECK
        * if last_turn < f64::MAX { 0.5 } else { 1.0 };
    let prospects = others.map(hope).sum::<f64>() + in_the_deck;

    let (mut losses, mut survival) = (harm.iter().map(|(_, harm)| harm).sum::<f64>(), 1.0);
    for fight in outlook.fights() {
        let [dies, kills] = stakes(view, crowd, fight);
        losses -=
            kills * harm.iter().find(|(id, _)| *id == fight.theirs).map_or(0.0, |(_, harm)| *harm);
        match crowd.get(fight.ours) {
            Some(ours) if ours.id != EVALON => losses += dies * hope(ours),
            _ => {
                let is_near = |enemy: &&Element| {
                    enemy.id != fight.theirs
                        && enemy.stand.is_within(enemy.speeds.good, &evalon.stand)
                };
                let swarm = crowd.of_side(PURSUIT).filter(is_near).count() as f64;
                survival = (1.0 - dies - SWARM * swarm * (1.0 - kills)).max(0.0);
            }
        }
    }

    // However many pursuers there are, they cannot take more than there is.
    let kept = patience(view) * prospects * prospects / (prospects + losses).max(0.1);
    let way_home = turns_from_home(crowd, evalon);
    let urgency = if way_home > last_turn { 0.5 } else { 0.01 + 0.3 / (1.0 + kept) };
    let himself =
        f64::from(profile_of(view, EVALON).ap) * (1.0 - urgency * way_home / (2.0 + way_home));
    safe + survival * (kept + himself)
}

/// The chances that each side of a fight is lost.
pub fn stakes(view: &View, crowd: &Crowd, fight: Fight) -> [f64; 2] {
    let odds = odds_in(view, crowd, fight);
    [0, 1].map(|side| {
        let chance = odds.that(|outcomes| outcomes[side].is_gone());
        f64::from(chance.ways) / f64::from(chance.out_of)
    })
}

/// The AP that a pursuer might take, from those that it could overtake and those yet to come.
pub fn menace(view: &View, crowd: &Crowd, pursuer: &Element) -> f64 {
    let its_turns = turns_from_home(crowd, pursuer);
    let others = crowd.of_side(ARMY).filter(|element| element.id != EVALON);
    let exposed = |element: &Element| {
        let lead = its_turns - turns_from_home(crowd, element);
        f64::from(profile_of(view, element.id).ap) * (0.5 - lead / 4.0).clamp(0.0, 1.0)
    };
    let prey = others.map(exposed).sum::<f64>() + 3.0;
    HARM * f64::from(profile_of(view, pursuer.id).against_foot) * (prey / 10.0).min(1.5)
}
