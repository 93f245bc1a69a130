//! Why an order is given: the first of a few things that is true of what it changes.

use super::doctrine::Choice;
use crate::games::rearguard::bot::worth::stakes;
use crate::games::rearguard::orders::command::Snap;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::is_plainly_in_command;
use crate::games::rearguard::rules::moving_and_contact::{Crowd, Element, crowd_of};
use crate::games::rearguard::rules::new_units::ap_to_come;
use crate::games::rearguard::rules::outlook::{Outlook, risk_of};
use crate::games::rearguard::rules::pursuing_elements::{Quarry, quarry_of};
use crate::games::rearguard::rules::when_beaten::{Recoil, recoil_in};
use crate::games::rearguard::rules::winning::ap_saved;

/// `otherwise` is what would happen without it.
pub fn reason_for(view: &View, otherwise: &Outlook, choice: &Choice) -> String {
    let (element, outlook) = (choice.command.party[0], &choice.outlook);
    let risk = |outlook: &Outlook| {
        let fight = fight_of(outlook, element);
        fight.map_or(0.0, |fight| risk_of(view, &outlook.crowd, fight).probability())
    };
    let threat = fight_of(otherwise, element).filter(|_| risk(outlook) < risk(otherwise));
    let crosser = otherwise.crosser().filter(|_| outlook.crosser().is_none());
    let stands = view.has(element, RALLIED) && choice.command.moves.is_empty()
        || crowd_of(view).get(element).is_some_and(|base| base.status.is_fleeing);
    match (crosser, choice.command.snap, threat) {
        (Some(enemy), ..) => format!("to keep {} from the bridge", view.name(enemy)),
        (_, Snap::Contact(enemy), _) => reason_to_charge(view, &outlook.crowd, element, enemy),
        (.., Some(fight)) if stands => format!("to stand up to {}", view.name(fight.theirs)),
        (.., Some(fight)) => format!("to be in less danger from {}", view.name(fight.theirs)),
        _ if stands => "to keep it at hand for a fight".into(),
        _ => match choice.rescue.filter(|&it| !is_plainly_in_command(view, it)) {
            Some(fugitive) => format!("to come near enough to rally {}", view.name(fugitive)),
            None => reason_to_move(view, otherwise, outlook, element),
        },
    }
}

fn fight_of(outlook: &Outlook, ours: FigureId) -> Option<Fight> {
    outlook.crowd.foe_id(ours).map(|theirs| Fight { ours, theirs })
}

fn reason_to_charge(view: &View, crowd: &Crowd, charger: FigureId, enemy: FigureId) -> String {
    let ours = crowd.foe_id(enemy).unwrap_or(charger);
    let [_, kills] = stakes(view, crowd, Fight { ours, theirs: enemy });
    if ours != charger {
        format!("to help {} in its fight", view.name(ours))
    } else if recoil_in(crowd, enemy).0 == Recoil::Blocked {
        "since it has no room to recoil".into()
    } else if kills > 0.0 {
        format!("for a chance of {} to be rid of it", Chance::of(kills))
    } else {
        "to hold it up".into()
    }
}

fn reason_to_move(view: &View, otherwise: &Outlook, outlook: &Outlook, mover: FigureId) -> String {
    let chases = |outlook: &Outlook, enemy: FigureId| {
        let quarry = |base| quarry_of(&outlook.crowd, base, ap_saved(view) > 0);
        let quarry = outlook.crowd.get(enemy).and_then(quarry);
        matches!(quarry, Some((Quarry::Element(prey), _)) if prey == mover)
    };
    let enemies = || outlook.crowd.of_side(PURSUIT);
    if let Some(it) = enemies().find(|it| chases(outlook, it.id) && !chases(otherwise, it.id)) {
        return format!("to draw off {}", view.name(it.id));
    }
    let place_in = |crowd: &Crowd| crowd.get(mover).map(|base| base.stand.centre);
    let Some((from, to)) = place_in(crowd_of(view)).zip(place_in(&outlook.crowd)) else {
        return "to get away".into();
    };
    let gains_on = |point| to.distance(point) + FRONT / 2.0 < from.distance(point);
    let range = |enemy: &&Element| enemy.stand.centre.distance(to);
    match enemies().min_by(|a, b| range(a).total_cmp(&range(b))) {
        Some(it) if outlook.crowd.foe_id(mover) == Some(it.id) => {
            format!("to meet the attack of {} there", view.name(it.id))
        }
        Some(it) if gains_on(it.stand.centre) => format!("to close with {}", view.name(it.id)),
        Some(it) if chases(outlook, it.id) => format!("to lead {} on", view.name(it.id)),
        _ if ap_to_come(view, PURSUIT) > 0 && to.y < from.y => {
            "to be nearer where the pursuers come on".into()
        }
        _ if gains_on(outlook.crowd.rules.bridge.exit()) => "to be nearer the bridge".into(),
        _ => "to be better placed for next turn".into(),
    }
}
