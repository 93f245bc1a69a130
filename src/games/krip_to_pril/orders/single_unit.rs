//! What is offered in phases (c) and (f), where an order goes to one unit, and what it costs.

use super::action::Action;
use super::advice::first_to_move;
use super::targets::{enemies_by_worth, known_shots};
use super::{assault, fire, move_to};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::chosen_units::next_stop_chance;
use crate::games::krip_to_pril::rules::contact::within_charge;
use crate::games::krip_to_pril::rules::firing::Shot;
use crate::games::krip_to_pril::rules::units::{acting_side, ready_units};

/// Fire comes first, since that is what an enemy's tile gives at a real table.
pub fn offers(view: &View, unit: FigureId) -> Vec<Offer> {
    let enemies = enemies_by_worth(view, &[unit]);
    let in_reach = within_charge(view, unit).unwrap_or_else(|_| enemies.clone());
    let (near, far): (Vec<_>, Vec<_>) = enemies.iter().partition(|id| in_reach.contains(id));
    let mut offers =
        vec![fire::offer(&[unit], &near), assault::offer(unit, &near), fire::offer(&[unit], &far)];
    offers.retain(|offer| !offer.targets().is_empty());
    offers.extend(move_to::offers(view, &[unit]));
    offers
}

/// The best shot at each enemy, and the move that the bot would make.
pub fn likeliest_offers(view: &View) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for Shot { firer, target, .. } in known_shots(view, &ready_units(view)) {
        if !offers.iter().any(|offer| offer.takes(Target::Figure(target))) {
            offers.push(fire::offer(&[firer], &[target]));
        }
    }
    if let Ok(Some(unit)) = first_to_move(view) {
        offers.push(Action::MoveAsAdvised.plain(OfferKind::Standing, &[unit]));
    }
    offers
}

pub fn add_cost(view: &View, preview: &mut Preview) {
    if view.state.phase.is_reaction() {
        let ReactionPoints { cost, received: chance, .. } = view.numbers.reaction_points;
        let held = view.state.points[acting_side(view)];
        preview.cost = Some(format!("{cost} RP"));
        preview.details.push(format!("{cost} of {held} points, {chance}% to get through"));
    } else if view.state.phase == Phase::ChosenUnits && ready_units(view).len() > 1 {
        preview.details.push(format!("Then {}% to be stopped", next_stop_chance(view)));
    }
}
