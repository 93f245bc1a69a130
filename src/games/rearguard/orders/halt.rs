//! Halt rallied elements, so that they do not run again.

use super::action::{Action, subjects_of};
use super::command::Command;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    check_halt, is_unpaid, unpaid_elements, wavering_elements,
};

/// To Evalon: all that would run, and each of them.
pub fn offers(view: &View) -> Vec<Offer> {
    let wavering = wavering_elements(view).unwrap_or_else(|_| unpaid_elements(view));
    let all = (wavering.len() > 1).then(|| Action::Halt.plain(OfferKind::Task, &wavering));
    let each = Action::Halt.offer(OfferKind::Task, &[EVALON], Aim::figures(&wavering));
    all.into_iter().chain([each]).collect()
}

pub fn offer_to(view: &View, chosen: &[FigureId]) -> Option<Offer> {
    let unpaid = only(chosen, |element| element != EVALON && is_unpaid(view, element));
    (!unpaid.is_empty()).then(|| Action::Halt.plain(OfferKind::Task, &unpaid))
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let party = subjects_of(view, order)?;
    let cost = check_halt(view, &party)?;
    Ok(Command::new(order, party, cost))
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let preview = Preview::plain(format!("Halt {}", view.names(&command.party)));
    command.shown_in(preview.detail(agreeing(
        command.party.len(),
        "It will not run",
        "They will not run",
    )))
}

pub fn carry_out(play: &mut Play, command: &Command) {
    command.spend(play, ["halts", "halt"], None);
}
