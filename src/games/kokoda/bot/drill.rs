//! The bot at a real table. It cannot see the ground, so it asks little and gives intents.

use crate::games::kokoda::orders;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{is_spent, is_tired};
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::prisoners::there_to_seize;
use crate::games::kokoda::rules::shooting::{first_among, targets_of};
use crate::games::kokoda::rules::sight::check_sighting;
use crate::games::kokoda::rules::who_is_where::{arms_of, is_attacker, is_tank, number_down};

pub fn by_the_drill(view: &View, card: Activation) -> Step<Option<Order>> {
    let mut enemies = if may_attack(view, card) { targets_of(view, card.man) } else { Vec::new() };
    while let Some(enemy) = first_among(view, card.man, &enemies)? {
        if let Some(attack) = drilled_attack(view, card.man, enemy)? {
            return Ok(Some(attack));
        }
        // He is in sight, but not for any weapon that could harm him.
        enemies = enemies.into_iter().skip_while(|&other| other != enemy).skip(1).collect();
    }
    let intent = intent(view, card).filter(|_| may_move(view, card));
    Ok(intent.map(|(speed, way)| Action::move_at(speed).by(&[card.man], Target::None).because(way)))
}

fn drilled_attack(view: &View, man: FigureId, enemy: FigureId) -> Step<Option<Order>> {
    let Ok(sighting) = unless_refused(check_sighting(view, man, enemy))? else { return Ok(None) };
    let can_finish_him = is_spent(view, enemy) && !is_tired(view, man);
    let choices = [
        (Action::HandToHand, sighting.is_close && can_finish_him, "to finish him"),
        (Action::Grenade, sighting.is_close, "now that he is close"),
        (Action::Fire, true, "the weakest in sight"),
    ];
    for (action, _, reason) in choices.into_iter().filter(|&(_, is_wise, _)| is_wise) {
        let order = action.by(&[man], Target::Figure(enemy)).because(reason);
        if unless_refused(orders::check(view, &order))?.is_ok() {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// How he moves and where to, unless he stays.
fn intent(view: &View, card: Activation) -> Option<(Speed, &'static str)> {
    let (man, has_an_objective) = (card.man, view.state.objective().is_some());
    // A tank stays closed up.
    let speed = if is_tank(view, man) { Speed::Cautious } else { Speed::Normal };
    if view.has(man, CARRYING) {
        return Some((Speed::Normal, "towards his own edge, with the prisoner"));
    }
    if !is_attacker(view, man) {
        if !view.state.escorts().is_empty() {
            return Some((Speed::Normal, "after the prisoner"));
        }
        // Until somebody falls, the defenders are where they want to be.
        let may_be_needed = has_an_objective && number_down(view, view.state.defender()) > 0;
        let is_lost = view.state.stops_held() > 0;
        let way = "onto the objective if it is empty, or else to stay close by it";
        return (may_be_needed || is_lost).then_some((Speed::Cautious, way));
    }
    if !there_to_seize(view, man).is_empty() && view.state.escorts().is_empty() {
        return Some((Speed::Normal, "towards the nearest fallen enemy, and onto him"));
    }
    if card.attacked && arms_of(view, man) == MORTAR {
        return None;
    }
    Some(if has_an_objective {
        (speed, "towards the objective, unless he is on it")
    } else {
        (speed, "towards the nearest enemy")
    })
}
