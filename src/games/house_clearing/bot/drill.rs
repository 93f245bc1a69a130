//! What every drill is made of.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};

use crate::games::house_clearing::bot::{is_a_lone_captor, legal};
use crate::games::house_clearing::orders::Plan;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::{
    has_action_left, is_pinned, is_unengaged,
};
use crate::games::house_clearing::rules::hand_to_hand_combat::fight_odds;
use crate::games::house_clearing::rules::who_is_where::{at_large, holds_friends, squad, weapon};

/// A legal order and a true reason for it, or nothing if the position does not call for it.
pub type Drill = fn(&View) -> Step<Option<Order>>;

pub fn first_that_applies(view: &View, doctrine: &[Drill]) -> Step<Order> {
    let order = doctrine.iter().find_map(|drill| drill(view).transpose());
    order.unwrap_or_else(|| Ok(end_turn("nothing more needs doing this turn")))
}

/// The doctrine's order, and then that of each other drill that applies.
pub fn with_alternatives(view: &View, usual: Order, others: &[Drill]) -> Step<Vec<Candidate>> {
    let mut orders = vec![usual];
    for drill in others {
        orders.extend(drill(view)?);
    }
    Ok(orders.into_iter().map(Candidate::from).collect())
}

/// The free men. Whoever leads meets the enemy, so the best guns and the shaken come last.
pub fn team(view: &View) -> Vec<FigureId> {
    let mut men = only(&squad(view), |man| is_unengaged(view, man));
    men.arrange_by_key(|&man| (is_pinned(view, man), Reverse(weapon(view, man).factor)));
    men
}

/// Those of them who have yet to act.
pub fn ready(view: &View) -> Vec<FigureId> {
    only(&team(view), |man| has_action_left(view, man))
}

/// The nearest building that can still draw a card from a man who walks to it.
pub fn nearest_unheld(view: &View, man: FigureId) -> Step<Option<TerrainId>> {
    view.nearest(man, &only(&view.buildings(), |building| !holds_friends(view, building)))
}

pub fn if_legal(
    view: &View,
    order: Order,
    reason: impl Into<Cow<'static, str>>,
) -> Step<Option<Order>> {
    Ok(legal(view, order)?.map(|(order, _)| order.because(reason)))
}

/// Always at normal pace: to be harder to hit is worth more than to shoot straighter if surprised.
pub fn send(
    view: &View,
    men: &[FigureId],
    building: TerrainId,
    reason: &'static str,
) -> Step<Option<Order>> {
    if is_a_lone_captor(view, men)? {
        return Ok(None);
    }
    if_legal(view, Action::MoveNormally.by(men, Target::Terrain(building)), reason)
}

/// An assault by some men on the first enemy who is worth it, at their chance of beating him.
pub fn rush_with(
    view: &View,
    men: fn(&View) -> Vec<FigureId>,
    is_worth_it: &dyn Fn(FigureId, Chance) -> bool,
) -> Step<Option<Order>> {
    for enemy in at_large(view) {
        let order = Action::Assault.by(&men(view), Target::Figure(enemy));
        if let Some((order, Plan::Assault(fight))) = legal(view, order)? {
            let chance = fight_odds(view, fight).of(Ordering::Greater);
            if is_worth_it(enemy, chance) {
                return Ok(Some(order.because(format!("{chance} to win hand to hand"))));
            }
        }
    }
    Ok(None)
}

pub fn end_turn(reason: &'static str) -> Order {
    Action::EndTurn.by(&[], Target::None).because(reason)
}
