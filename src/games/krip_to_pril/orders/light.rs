//! What the light umpire offers. A move that costs nothing needs no order.

use super::action::Action;
use super::declared_fire::likeliest_targets;
use super::targets::enemies_by_strength;
use super::{assault, fire, report_town, strike};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::units::{ready_units, unmoved_units};

/// An assault needs its unit chosen, so that otherwise an enemy's tile fires at once.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let phase = view.state.phase;
    let mut offers = Vec::new();
    if phase == Phase::Support {
        offers.push(strike::offer(view));
    }
    if phase.allows_firing() {
        offers.push(fire::offer(chosen, &likeliest_targets(view, chosen.first().copied())));
    }
    if let Some(&unit) = chosen.first().filter(|_| phase.allows_moving()) {
        offers.push(assault::offer(unit, &enemies_by_strength(view)));
    }
    if phase.is_one_at_a_time() {
        offers.push(Action::Move.plain(OfferKind::Move, &mover(view, chosen)));
    }
    offers.extend(report_town::offers(view));
    if phase.is_general() {
        offers.extend(general_move_offers(view));
    } else {
        offers.push(Action::FollowDrill.plain(OfferKind::Standing, &[]));
    }
    offers
}

/// Nobody, unless it is known which unit a single move would be for.
fn mover(view: &View, chosen: &[FigureId]) -> Vec<FigureId> {
    match (chosen, &*ready_units(view)) {
        ([unit, ..], _) | (_, [unit]) => vec![*unit],
        _ => Vec::new(),
    }
}

/// A tank that drives out of contact must say so.
fn general_move_offers(view: &View) -> Vec<Offer> {
    let caught = only(&ready_units(view), |unit| view.state.is_in_contact(unit));
    let mut offers: Vec<_> =
        caught.into_iter().map(|tank| Action::Move.plain(OfferKind::Task, &[tank])).collect();
    if !view.state.is_advised {
        offers.push(Action::MoveAsAdvised.plain(OfferKind::Standing, &unmoved_units(view)));
    }
    offers
}
