//! Finish the job: one order that walks through the rest of a village which is known to be empty.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::turn::finish_turn;
use crate::games::house_clearing::rules::victory_or_defeat::{deadline, end_game};
use crate::games::house_clearing::rules::who_is_where::not_entered;

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    let is_due = Action::FinishTheWalk.is_in_use(view) && check(view).is_ok();
    is_due.then(|| Action::FinishTheWalk.plain(OfferKind::EndGame, men))
}

pub fn check(view: &View) -> Step<()> {
    let is_a_race = deadline(view).is_some() && !not_entered(view).is_empty();
    match () {
        _ if !is_known_empty(view) => refuse(Refused::NotKnownEmpty),
        _ if is_a_race && view.is_light() => refuse(Refused::ClockRuns),
        _ => Ok(()),
    }
}

pub fn preview(view: &View) -> Preview {
    let left: Vec<String> = not_entered(view).iter().map(|&id| view.name(id)).collect();
    let detail = match &left[..] {
        [] => "Every building has been entered".into(),
        [only] => format!("A man walks into {only}, with no more dice"),
        _ => {
            format!("The men walk into the last {} buildings, with no more dice", spelt(left.len()))
        }
    };
    let preview = Preview::plain(Action::FinishTheWalk.name()).detail(detail);
    let is_a_race = deadline(view).is_some() && !left.is_empty();
    Preview {
        is_timely: true,
        ..preview.detail_if(is_a_race, "The clock still runs, and may beat them")
    }
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    if play.view().is_light() {
        not_entered(&play.view())
            .into_iter()
            .for_each(|building| play.referee.mark(building, ENTERED));
    }
    if not_entered(&play.view()).is_empty() {
        end_game(play, Cause::WalkFinished);
        return Ok(());
    }
    play.state.drop_standing_orders();
    play.state.is_finishing_the_walk = true;
    finish_turn(play)
}
