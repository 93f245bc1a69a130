//! The veteran: a doctrine that weighs every way to play a card, and what the engine needs to try
//! the best few in playouts.

mod courses;
mod doctrine;
mod field;
mod fighter;
mod grip;
mod ground;
mod placing;
mod reasons;
mod survey;
mod targets;
mod threats;
mod value;

pub use self::value::{result, value};

use self::courses::Courses;
use self::doctrine::{Doctrine, Temper};
use self::field::Field;
use self::placing::next_placing;
use super::suggest;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::orders::finish::is_hopeless_for;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::who_is_where::everyone_standing;

const MOST_PLAYOUTS: u32 = 48;

/// Playouts times figures, so that a large battle takes no longer.
const FIGURES_PLAYED_OUT: u32 = 768;

/// The best course in each temper, and the steady one with its next best attack.
pub fn candidates(view: &View) -> Step<Vec<Candidate>> {
    if let Some(side) = view.state.placing() {
        return Ok(vec![next_placing(view, side).into()]);
    }
    let Some(field) = field_of(view).filter(|_| !is_hopeless_for(view, view.side())) else {
        return Ok(vec![with_a_reason(suggest(view)?).into()]);
    };
    let courses = Courses::on(&field);
    let steady = courses.best(Temper::Steady);
    let tempered = Temper::ALL.iter().map(|&temper| (courses.best(temper), temper));
    let another = courses.with_another_attack(steady).map(|it| (it, Temper::Steady));
    let mut candidates: Vec<Candidate> = Vec::new();
    for (course, temper) in tempered.chain(another) {
        let order = courses.order(course);
        if !candidates.iter().any(|it| it.order.is_like(&order)) {
            candidates.push(Candidate { order, script: Script::of(temper) });
        }
    }
    Ok(candidates)
}

/// In camp, and in a battle that is lost, he does as the default bot does.
fn with_a_reason(order: Order) -> Order {
    let reason = match Action::of(&order) {
        Ok(Action::Rest) => "for a fitter squad",
        Ok(Action::DrawSquad) => "now that the deck is at its best",
        Ok(Action::SetOut) => "with the fittest that the draw allows",
        Ok(Action::BreakOff) => "to save the men for another week",
        Ok(Action::Return) => "now that the battle is decided",
        _ => return order,
    };
    order.because(reason)
}

/// It gives no order outside a battle, so that a playout ends with the one in hand.
pub fn follow(view: &View, temper: Temper) -> Step<Order> {
    if view.state.placing().is_some() {
        return suggest(view);
    }
    let Some(field) = field_of(view) else { return refuse(Refused::NothingToDecide) };
    let courses = Courses::on(&field);
    Ok(courses.order(courses.best(temper)))
}

fn field_of<'a>(view: &'a View) -> Option<Field<'a>> {
    let card = view.state.card()?;
    Field::around(view, card, Doctrine::of(view, view[card.man].side))
}

/// Playouts are short, since the deck soon drowns any difference between two orders.
pub fn budget(view: &View) -> Budget {
    let figures = everyone_standing(view).len().max(1) as u32;
    // A choice in camp tells over weeks, of which the value knows nothing.
    let most = if view.state.battle().is_some() { MOST_PLAYOUTS } else { 0 };
    let playouts = (FIGURES_PLAYED_OUT / figures).min(most);
    Budget { playouts, turns: 2, orders: 3, caution: 2.0 }
}
