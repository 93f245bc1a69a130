//! Finish the job: one order that wins a village which is known to be empty.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::turn::finish_turn;
use crate::games::house_clearing::rules::victory_or_defeat::{end_game, not_entered};

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    is_known_empty(view).then(|| Action::FinishTheWalk.plain(OfferKind::EndGame, men))
}

pub fn check(view: &View) -> Step<()> {
    if is_known_empty(view) { Ok(()) } else { refuse(Refused::NotKnownEmpty) }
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
    Preview { is_timely: true, ..Preview::plain(Action::FinishTheWalk.name()).detail(detail) }
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    if not_entered(&play.view()).is_empty() {
        end_game(play, Cause::WalkFinished);
        return Ok(());
    }
    play.state.drop_standing_orders();
    play.state.is_finishing_the_walk = true;
    finish_turn(play)
}
