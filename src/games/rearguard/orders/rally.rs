//! Rally a fugitive, which turns to face any way.

use super::action::{Action, point_aimed_at, subjects_of};
use super::command::{Command, Snap};
use super::forecast::danger_to;
use super::report_station::{self, Station};
use super::turn;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::facing::{compass_point, turn_on_the_spot};
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    check_can_be_rallied, check_rally, is_plainly_in_command, pips,
};
use crate::games::rearguard::rules::moving_and_contact::crowd_of;
use crate::games::rearguard::rules::troops::{is_baggage, profile_of};
use crate::games::rearguard::rules::who_is_where::{army_where, is_fleeing, is_worth_rallying};

/// To Evalon, with the nearest fugitive first. There is so much baggage that it gets no cards.
pub fn offers(view: &View) -> [Offer; 2] {
    let mut fugitives = army_where(view, |element| is_fleeing(view, element));
    fugitives.arrange_by_key(|&fugitive| view.range(EVALON, fugitive));
    let (troops, mut baggage): (Vec<_>, Vec<_>) =
        fugitives.into_iter().partition(|&fugitive| is_worth_rallying(view, fugitive));
    baggage.retain(|&waggon| view.is_real_table() || is_plainly_in_command(view, waggon));
    [(OfferKind::Task, troops), (OfferKind::Minor, baggage)]
        .map(|(kind, targets)| Action::Rally.offer(kind, &[EVALON], Aim::figures(&targets)))
}

/// To a fugitive that has been chosen. A drag gives it its facing.
pub fn offers_to(view: &View, fugitive: FigureId) -> Vec<Offer> {
    let offer = |kind, aim| Action::Rally.offer(kind, &[fugitive], aim);
    let mut offers = vec![offer(OfferKind::Task, Aim::figures(&[fugitive]))];
    if !view.is_real_table() {
        offers.push(offer(OfferKind::Move, turn::AIM));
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
    command.moving(view, Vec::from_iter(turn), Snap::Nothing)
}

pub fn preview(view: &View, command: &Command) -> Preview {
    let (fugitive, end) = (command.party[0], command.moves.first().map(|step| step.end));
    let profile = profile_of(view, fugitive);
    let factors = match (profile.against_foot, profile.against_others) {
        (foot, others) if foot == others => foot.to_string(),
        (foot, others) => format!("{foot} against foot and {others} against others"),
    };
    let group = command.evalons_group_in(view, &crowd_of(view).after(&command.moves));
    let upkeep = match group.contains(&fugitive) {
        true => "Then free, in Evalon’s group".into(),
        false => format!("Then {} a turn", pips(view.numbers.pips.order)),
    };
    let mut preview = Preview::plain(format!("Rally {}", view.name(fugitive)))
        .detail(format!("{} AP, fights at {factors}", profile.ap))
        .detail_if(is_baggage(view, fugitive), "Still destroyed if beaten")
        .detail(upkeep);
    preview.details.extend(end.map(|end| format!("Faces {}", compass_point(end.facing))));
    preview.overlays.extend(end.as_ref().map(turn::facing_arrow));
    if !view.is_real_table() {
        preview.danger = Some(danger_to(view, fugitive, &command.outlook(view)));
    }
    command.shown_in(preview)
}

pub fn carry_out(play: &mut Play, command: &Command) {
    let fugitive = command.party[0];
    let turn = Directions::moving(&[fugitive], "round on the spot, to face any way");
    let can_turn = !play.state.is_locked(fugitive);
    command.spend(play, ["is rallied", "are rallied"], can_turn.then_some(turn));
    report_station::record(play.state, fugitive, Station::InCommand);
    command.leave_free_to_turn(play);
}
