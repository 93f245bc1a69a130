//! Break off in one tap: a whole move straight back. Any other move out of a fight breaks off too.

use super::action::{Action, own_elements};
use super::command::{Command, Snap};
use super::move_to::go_freely;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;

/// It is offered even where it is refused, so that the list of orders says why.
pub fn offer(view: &View, element: FigureId) -> Option<Offer> {
    view.state.is_locked(element).then(|| Action::BreakOff.plain(OfferKind::Task, &[element]))
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let actors = own_elements(view, &order.actors)?;
    if let Some(&element) = actors.iter().find(|&&element| !view.state.is_locked(element)) {
        return refuse(Refused::NotFighting(view.name(element)));
    }
    let (command, crowd) = (Command::to_move(view, order, true)?, crowd_of(view));
    let party = crowd.get_all(&command.party);
    let Some(leader) = party.first() else { return Ok(command) };
    match go_freely(crowd, &party, leader.stand.point(-leader.speeds.best(), 0.0)) {
        Some(moves) => command.moving(view, moves, Snap::Nothing),
        None => refuse(Refused::NoRoomToMove),
    }
}
