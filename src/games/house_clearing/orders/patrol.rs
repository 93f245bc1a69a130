//! Patrol: from house to house until contact, which still draws cards when searches have run short.

use super::action::{Action, men_of};
use super::go_to::{self, March};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::section_3_searching::last_search;
use crate::games::house_clearing::rules::standing_orders::next_door;
use crate::games::house_clearing::rules::victory_or_defeat::last_turn;
use crate::games::house_clearing::rules::who_is_where::at_large;

/// The least chance, in percent, of an enemy in the pile for which a patrol is put forward.
const WORTH_A_CARD: u32 = 15;

/// Once only the last search is left, if it would leave time for that.
pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    let is_due = last_search(view).is_some() && at_large(view).is_empty() && !is_known_empty(view);
    let has_time = usize::from(ends_on(view) + view.numbers.ours.patrol_turns) < last_turn(view);
    let is_worth_a_card = chance_of_a_soldier(view).percent() >= WORTH_A_CARD;
    let kind = if is_worth_a_card { OfferKind::Task } else { OfferKind::Minor };
    (is_due && has_time).then(|| Action::Patrol.plain(kind, men))
}

fn chance_of_a_soldier(view: &View) -> Chance {
    view.state.pile_odds.chance_of_no_soldier().otherwise()
}

fn ends_on(view: &View) -> u16 {
    view.turn().min(view.numbers.ours.nightfall) + view.numbers.ours.patrol_turns
}

/// Gives its first leg.
pub fn check(view: &View, order: &Order) -> Step<March> {
    let men = men_of(view, order)?;
    let Some(&leader) = men.first() else { return refuse(Refused::Nobody) };
    let Some(building) = next_door(view, leader)? else { return refuse(Refused::Nonsense) };
    go_to::check(view, &Action::GoTo.by(&men, Target::Terrain(building)))
}

pub fn preview(view: &View) -> Preview {
    Preview::plain(Action::Patrol.name())
        .detail(format!("{} that an enemy is still in the pile", chance_of_a_soldier(view)))
        .detail(format!("House to house for about {} turns", view.numbers.ours.patrol_turns))
}

pub fn carry_out(play: &mut Play, first_leg: March) -> Step<()> {
    let (men, until) = (first_leg.men.clone(), ends_on(&play.view()));
    go_to::carry_out(play, first_leg)?;
    for order in play.state.tasks.iter_mut().filter(|order| men.contains(&order.man)) {
        order.patrols_until = until;
    }
    Ok(())
}
