//! A set pace: either order to move, made cautiously or normally however far it goes.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::has_action_left;
use crate::games::house_clearing::rules::movement::full_allowance;

/// A guard has only the one pace. At a real table a player gives the pace of a single move when
/// he is asked its length, which leaves only a cautious journey to be offered.
pub fn offers(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let Some(&leader) = men.iter().find(|&&man| has_action_left(view, man)) else {
        return Vec::new();
    };
    // Under the field rules the choice for a building is between entering and storming it.
    let buildings = only(&view.buildings(), |_| view.state.field.is_none());
    if view.is_real_table() {
        let offer = Action::MoveCautiously.offer(OfferKind::Move, men, Aim::pieces(buildings));
        return Vec::from_iter(view.state.field.is_none().then_some(offer));
    }
    let offer = |(action, name): (Action, _)| {
        let buildings = buildings.iter().copied().map(Target::Terrain).collect();
        let aim = Aim::IfPicked(full_allowance(view, leader, action.pace()).open, buildings);
        Offer { name, ..action.offer(OfferKind::Move, men, aim) }
    };
    [(Action::MoveCautiously, "Cautious"), (Action::MoveNormally, "Normal")].map(offer).into()
}
