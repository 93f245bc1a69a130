//! Leave by the bridge. For Evalon that ends the game.

use super::action::Action;
use super::command::{Command, Snap};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::check_crossing;
use crate::games::rearguard::rules::new_units::is_nobody_left_to_save;
use crate::games::rearguard::rules::troops::ap_of;
use crate::games::rearguard::rules::who_is_where::in_play;
use crate::games::rearguard::rules::winning::{ap_saved, escape};

pub fn offer(element: FigureId) -> Offer {
    let kind = if element == EVALON { OfferKind::EndGame } else { OfferKind::Task };
    Action::Cross.plain(kind, &[element])
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let command = Command::to_move(view, order, true)?;
    let &[element] = command.party.as_slice() else { return refuse(Refused::SeveralCrossing) };
    command.moving(view, Vec::from_iter(check_crossing(view, element)?), Snap::Nothing)
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let gain = ap_of(view, &command.party);
    if command.party != [EVALON] {
        let preview = Preview::plain(format!("Send {} over", view.names(&command.party)));
        return command.shown_in(preview.detail(format!("Saves {gain} AP now")));
    }
    let (score, behind) = (ap_saved(view) + gain, ap_of(view, &in_play(view, ARMY)) - gain);
    let preview = Preview::new("Evalon leaves by the bridge", "Leave by the bridge")
        .detail(format!("Ends the game with {score} AP saved"))
        .detail(format!("{behind} AP are still on the table"));
    let question = format!("End the game with {score} AP saved, leaving {behind} AP on the table?");
    // The light umpire cannot tell when he is near it.
    let is_timely = !view.is_light() || is_nobody_left_to_save(view);
    command.shown_in(Preview { confirmation: Some(question), is_timely, ..preview })
}

pub fn carry_out(play: &mut Play, command: &Command) {
    command.march(play, ["leaves", "leave"], Directions::moving(&command.party, "over the bridge"));
    escape(play, &command.party);
}
