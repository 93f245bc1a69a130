//! Rally a fugitive, which turns to face any way.

use super::action::{Action, point_aimed_at, subjects_of};
use super::command::{Command, Snap};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{check_can_be_rallied, check_rally};
use crate::games::rearguard::rules::moving_and_contact::{crowd_of, turn_on_the_spot};
use crate::games::rearguard::rules::troops::profile_of;
use crate::games::rearguard::rules::who_is_where::{army_where, can_be_rallied};

/// To Evalon, with the nearest fugitive first.
pub fn offer(view: &View) -> Offer {
    let mut fugitives = army_where(view, |element| can_be_rallied(view, element));
    fugitives.arrange_by_key(|&fugitive| view.range(EVALON, fugitive));
    Action::Rally.offer(OfferKind::Task, &[EVALON], Aim::figures(&fugitives))
}

/// To a fugitive that has been chosen. A drag gives it its facing.
pub fn offers_to(view: &View, fugitive: FigureId) -> Vec<Offer> {
    let offer = |kind, aim| Action::Rally.offer(kind, &[fugitive], aim);
    let mut offers = vec![offer(OfferKind::Task, Aim::figures(&[fugitive]))];
    if !view.is_real_table() {
        offers.push(offer(OfferKind::Move, Aim::Point(Length::inches(2))));
    }
    offers
}

pub fn check(view: &View, order: &Order) -> Step<Command> {
    let party = subjects_of(view, order)?;
    let &[fugitive] = party.as_slice() else { return refuse(Refused::SeveralRallied) };
    check_can_be_rallied(view, fugitive)?;
    let towards = match order.target {
        Target::None | Target::Figure(_) => None,
        target => point_aimed_at(view, target)?,
    };
    let command = Command::new(order, party, check_rally(view, fugitive)?);
    let turn = turn_on_the_spot(crowd_of(view), fugitive, towards);
    Ok(command.moving(Vec::from_iter(turn), Snap::Nothing))
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let profile = profile_of(view, command.party[0]);
    let factors = match (profile.against_foot, profile.against_others) {
        (foot, others) if foot == others => foot.to_string(),
        (foot, others) => format!("{foot} against foot and {others} against others"),
    };
    let preview = Preview::plain(format!("Rally {}", view.names(&command.party)));
    let worth = format!("{} AP, fights at {factors}", profile.ap);
    command.shown_in(preview.detail(worth).detail("Then a PIP a turn"))
}

pub fn carry_out(play: &mut Play, command: &Command) {
    let who = play.view().names(&command.party);
    let instruction = format!("Turn {who} to face any way, without moving.");
    command.spend(play, ["is rallied", "are rallied"], Some(instruction));
}
