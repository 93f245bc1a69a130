//! The default bot at a real table, where it must ask for all that it knows, and so asks little.

use super::simple_orders::end_turn_order;
use crate::games::rearguard::orders;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{can_move, is_unpaid};
use crate::games::rearguard::rules::new_units::is_nobody_left_to_save;
use crate::games::rearguard::rules::real_table::{topic_for, which_element, which_elements};
use crate::games::rearguard::rules::troops::{is_baggage, troop_of};
use crate::games::rearguard::rules::who_is_where::{army_where, in_play, is_fleeing};

pub fn suggest_at_a_real_table(view: &View) -> Step<Order> {
    if view.state.pips < view.numbers.pips.order {
        return Ok(end_turn_order());
    }
    for candidates in [orders_for_evalon, orders_to_steady] {
        if let Some(order) = first_allowed(candidates(view)?, |order| orders::check(view, order))? {
            return Ok(order);
        }
    }
    Ok(end_turn_order())
}

fn orders_for_evalon(view: &View) -> Step<Vec<Order>> {
    let by_evalon =
        |action: Action, target, reason: &'static str| action.by(&[EVALON], target).because(reason);
    if !can_move(view, EVALON) {
        return Ok(Vec::new());
    }
    if is_nobody_left_to_save(view) {
        return Ok(vec![
            by_evalon(Action::Cross, Target::None, "since no more can be saved"),
            by_evalon(Action::MoveAlone, Target::None, "making for the bridge"),
        ]);
    }
    // It cannot see what breaking off would gain.
    if view.state.is_locked(EVALON) {
        return Ok(Vec::new());
    }
    // A duel is as likely to end the game as to help it.
    let enemies = only(&in_play(view, PURSUIT), |enemy| troop_of(view, enemy) != Troop::Hero);
    let title = || "Which pursuer is nearest to catching a fugitive?".into();
    let threat =
        which_element(view, &topic_for(view, "threat", &[]), &enemies, None, &|| None, &title)?;
    let Some(enemy) = threat else { return Ok(Vec::new()) };
    let between = format!("to stand between {} and the fugitives", view.name(enemy));
    Ok(vec![
        by_evalon(Action::ChargeAlone, Target::Figure(enemy), "to stop it"),
        Action::MoveAlone.by(&[EVALON], Target::None).because(between),
    ])
}

fn orders_to_steady(view: &View) -> Step<Vec<Order>> {
    let can_rally = view.state.pips >= view.numbers.pips.rally;
    let is_needy =
        |element| if is_fleeing(view, element) { can_rally } else { is_unpaid(view, element) };
    let has_enemies = !in_play(view, PURSUIT).is_empty();
    let troops = army_where(view, |element| {
        has_enemies && element != EVALON && !is_baggage(view, element) && is_needy(element)
    });
    let title = || "Which of these could a pursuer reach this turn?".into();
    let threatened = which_elements(view, "threatened", &troops, &|_| false, &title)?;
    let steady = |element| {
        let action = if is_fleeing(view, element) { Action::Rally } else { Action::Halt };
        action.by(&[EVALON], Target::Figure(element)).because("to face the pursuit")
    };
    Ok(threatened.into_iter().map(steady).collect())
}
