//! Ours: once the village is known to be empty, the men walk into the rest of it by themselves.

use super::enemy_surrender::wanted_as_guards;
use super::friendly_actions::{are_all_guards, on_call};
use super::standing_orders::assign;
use super::who_is_where::{at_large, not_entered};
use crate::games::house_clearing::prelude::*;

pub fn is_known_empty(view: &View) -> bool {
    view.state.pile_odds.chance_of_no_soldier().is_certain() && at_large(view).is_empty()
}

/// Sends a man to each building that nobody has entered or is making for, while there are men.
pub fn share_out_the_walk(play: &mut Play) -> Step<()> {
    for man in walkers(&play.view())? {
        let view = play.view();
        let is_claimed = |id| view.state.tasks.iter().any(|order| order.task == Task::GoTo(id));
        let unclaimed = only(&not_entered(&view), |building| !is_claimed(building));
        let task = view.nearest(man, &unclaimed)?.map(Task::GoTo);
        assign(play, &[man], task, ChosenPace::ToSuit);
    }
    Ok(())
}

/// Nobody walks away from a prisoner, though a guard may take his along.
fn walkers(view: &View) -> Step<Vec<FigureId>> {
    let men = on_call(view);
    let staying = if are_all_guards(view) { Vec::new() } else { wanted_as_guards(view, &men)? };
    Ok(only(&men, |man| view.state.task(man).is_none() && !staying.contains(&man)))
}
