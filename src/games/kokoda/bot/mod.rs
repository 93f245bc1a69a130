//! The bot, which plays either side: tactics on screen, and a simpler drill at a real table.

mod drill;
mod goals;
pub mod light;
mod tactics;
pub mod veteran;
mod worth;

use self::drill::by_the_drill;
use self::tactics::{Training, by_tactics};
use super::orders::action::Action;
use super::orders::finish::is_hopeless_for;
use super::prelude::*;
use super::rules::standing_orders::orders_of;
use super::rules::weighing_rest::due_a_rest;
use super::rules::who_is_where::hex_of;

pub fn suggest(view: &View) -> Step<Order> {
    order_of(view, Training::Regular)
}

pub fn recruit(view: &View) -> Step<Order> {
    order_of(view, Training::Recruit)
}

fn order_of(view: &View, training: Training) -> Step<Order> {
    let action = match (&view.state.phase, view.state.card()) {
        _ if view.state.placing().is_some() => Action::Begin,
        (_, Some(card)) if is_hopeless_for(view, view[card.man].side) => Action::BreakOff,
        (_, Some(card)) => return order_for(view, card, training),
        (Phase::Resting(_), _) if training == Training::Recruit => Action::DrawSquad,
        (&Phase::Resting(side), _) => return Ok(order_in_camp(view, side)),
        (Phase::Drawn(..), _) => Action::SetOut,
        (Phase::Decided(_), _) => Action::Return,
        _ => return refuse(Refused::NothingToDecide),
    };
    Ok(action.by(&[], Target::None))
}

fn order_in_camp(view: &View, side: Side) -> Order {
    match &due_a_rest(view, side)[..] {
        [] => Action::DrawSquad.by(&[], Target::None).because("for a fitter squad"),
        men => Action::Rest.by(men, Target::None),
    }
}

/// Plays the card of a man who has standing orders, or whose side has been handed over.
pub fn play_card(play: &mut Play, card: Activation) -> Step<()> {
    let view = &play.view();
    let side = view[card.man].side;
    if view.state.is_handed_over(side) {
        let order = suggest(view)?;
        play.referee.record(Fact::LeftToTheBot(side));
        return play.obey(&order);
    }
    let order = order_for(view, as_ordered(view, card), Training::Regular)?;
    play.obey(&order)
}

/// A man who has been told to hold has no move to make.
fn as_ordered(view: &View, card: Activation) -> Activation {
    let stays_put = orders_of(view, card.man) == Some(StandingOrder::Hold);
    Activation { moved: card.moved || stays_put, ..card }
}

fn order_for(view: &View, card: Activation, training: Training) -> Step<Order> {
    let order = match hex_of(view, card.man) {
        _ if view.is_light() => Some(Action::FollowTheDrill.by(&[card.man], Target::None)),
        _ if view.is_real_table() => by_the_drill(view, card)?,
        Some(here) => by_tactics(view, card, here, training),
        None => None,
    };
    Ok(order.unwrap_or_else(|| nothing_more(card.man)))
}

fn nothing_more(man: FigureId) -> Order {
    Action::Done.by(&[man], Target::None).because("with no target")
}
