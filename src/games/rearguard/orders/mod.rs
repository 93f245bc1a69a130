//! The army's orders. Each has a file, with its offer, check, preview and effect.

pub mod action;
pub mod break_off;
pub mod charge;
pub mod command;
pub mod cross;
pub mod deploy;
pub mod end_turn;
pub mod forecast;
pub mod halt;
pub mod move_to;
pub mod overruling;
pub mod rally;
pub mod report_bridge;
pub mod report_combat;
pub mod report_station;
pub mod turn;

use self::action::Action;
use self::command::Command;
use self::report_station::Station;
use super::prelude::*;
use super::rules::facing::is_free_to_turn;
use super::rules::halts_rallies_and_pips::{can_move, evalons_followers};
use super::rules::moving_and_contact::Move;
use super::rules::reports;
use super::rules::turn_sequence::{begin_turn, is_quiet};
use super::rules::who_is_where::{is_fleeing, is_in_play};
use super::rules::winning::{end_if_evalon_is_gone, escape};

/// An order that has passed its check.
pub enum Plan {
    Deploy(Option<Move>),
    Begin,
    Rally(Command),
    Halt(Command),
    Move(Command),
    Charge(Command, FigureId),
    Turn(Command),
    Cross(Command),
    Station(report_station::Report),
    Escape(Vec<FigureId>),
    Fight(report_combat::Engagement),
    Shot(report_combat::Engagement),
    BridgeTaken,
    Wait,
    EndTurn,
}

impl Plan {
    /// If it spends PIPs.
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Rally(it) | Self::Halt(it) | Self::Move(it) | Self::Charge(it, _) => Some(it),
            Self::Turn(it) | Self::Cross(it) => Some(it),
            _ => None,
        }
    }
}

/// With nobody chosen, the orders on offer are Evalon's.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let chosen = only(chosen, |element| is_in_play(view, element) && view[element].side == ARMY);
    let mut offers = Vec::new();
    match (view.state.phase, chosen.as_slice()) {
        (Phase::Deployment, _) => offers.extend(deploy::offer(view)),
        (Phase::Orders, []) => {
            offers.extend(is_quiet(view).then(|| Action::Wait.plain(OfferKind::Task, &[])));
            offers.extend(halt::offers(view));
            offers.extend(offers_to_move(view, &[EVALON]));
            offers.extend(rally::offers(view));
        }
        (Phase::Orders, &[one]) if is_fleeing(view, one) => offers = rally::offers_to(view, one),
        (Phase::Orders, _) => {
            let able = only(&chosen, |element| can_move(view, element));
            offers = offers_to_move(view, if able.is_empty() { &chosen } else { &able });
            offers.extend(halt::offer_to(view, &chosen));
        }
        (Phase::Reports, _) => {
            offers = report_combat::offers(view, &chosen);
            offers.push(report_bridge::offer_crossing());
        }
        _ => return offers,
    }
    let is_deploying = view.state.phase == Phase::Deployment;
    if view.is_light() && !is_deploying {
        // A crowd of fugitives to rally must not push its card off the screen.
        offers.splice(..0, report_bridge::offer_escape(view, &chosen));
    }
    if view.is_light() && view.state.phase == Phase::Orders {
        offers.extend(report_station::offers(view, &chosen));
    }
    let last = if is_deploying { Action::Begin } else { Action::EndTurn };
    offers.push(last.plain(OfferKind::EndTurn, &[]));
    offers
}

fn offers_to_move(view: &View, actors: &[FigureId]) -> Vec<Offer> {
    let leader = actors[0];
    // So dragging an element a second time turns it.
    if let Some(turning) = turn::offer(view, &[leader]).filter(|_| is_free_to_turn(view, leader)) {
        return vec![turning];
    }
    // These are there in any case, so that a drag is told why it fails.
    let mut offers = vec![
        charge::offer(view, Action::Charge, actors),
        move_to::offer(view, Action::Move, actors),
    ];
    offers.extend(break_off::offer(view, leader));
    if !can_move(view, leader) {
        return offers;
    }
    if actors == [EVALON] && !evalons_followers(view).is_ok_and(|group| group.is_empty()) {
        offers.push(charge::offer(view, Action::ChargeAlone, actors));
        offers.push(move_to::offer(view, Action::MoveAlone, actors));
    }
    offers.extend(turn::offer(view, actors).filter(|_| !view.state.is_locked(leader)));
    offers.push(cross::offer(leader));
    offers
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let is_deploying = view.state.phase == Phase::Deployment;
    let (is_reporting, is_light) = (view.state.phase == Phase::Reports, view.is_light());
    let station = |station| report_station::check(view, order, station).map(Plan::Station);
    Ok(match (Action::of(order)?, order.target) {
        (Action::Deploy, _) if is_deploying => Plan::Deploy(deploy::check(view, order)?),
        (Action::Begin, Target::None) if is_deploying => Plan::Begin,
        _ if is_deploying => return refuse(Refused::NotBegun),
        (Action::ReportFight, Target::Figure(enemy)) if is_reporting => {
            Plan::Fight(report_combat::check(view, order, enemy)?)
        }
        (Action::ReportShot, Target::Figure(enemy)) if is_reporting => {
            Plan::Shot(report_combat::check(view, order, enemy)?)
        }
        (Action::ReportCrossing, Target::None) if is_reporting => {
            report_bridge::check_crossing(view).map(|()| Plan::BridgeTaken)?
        }
        (Action::ReportEscape, Target::None) if is_light => {
            Plan::Escape(report_bridge::check_escape(view, order)?)
        }
        (Action::EndTurn, Target::None) if is_reporting => Plan::EndTurn,
        _ if view.state.phase != Phase::Orders => return refuse(Refused::NotNow),
        (Action::JoinGroup, Target::None) if is_light => station(Station::InTheGroup)?,
        (Action::OutOfCommand, Target::None) if is_light => station(Station::FarOff)?,
        (Action::LeaveGroup | Action::InCommand, Target::None) if is_light => {
            station(Station::InCommand)?
        }
        (Action::Rally, _) => Plan::Rally(rally::check(view, order)?),
        (Action::Halt, Target::None | Target::Figure(_)) => Plan::Halt(halt::check(view, order)?),
        (Action::Move | Action::MoveAlone, _) => Plan::Move(move_to::check(view, order)?),
        (Action::Charge | Action::ChargeAlone, Target::Figure(enemy)) => {
            Plan::Charge(charge::check(view, order, enemy)?, enemy)
        }
        (Action::BreakOff, Target::None) => Plan::Move(break_off::check(view, order)?),
        (Action::Turn, _) => Plan::Turn(turn::check(view, order)?),
        (Action::Cross, Target::None) => Plan::Cross(cross::check(view, order)?),
        (Action::Wait, Target::None) if is_quiet(view) => Plan::Wait,
        (Action::EndTurn, Target::None) => Plan::EndTurn,
        _ => return refuse(Refused::NotNow),
    })
}

pub fn preview(view: &View, plan: Plan) -> Preview {
    match plan {
        Plan::Deploy(step) => deploy::preview(view, step),
        Plan::Begin => Preview::plain("Begin"),
        Plan::Rally(command) => rally::preview(view, &command),
        Plan::Halt(command) => halt::preview(view, &command),
        Plan::Move(command) => move_to::preview(view, &command),
        Plan::Charge(command, enemy) => charge::preview(view, &command, enemy),
        Plan::Turn(command) => turn::preview(view, &command),
        Plan::Cross(command) => cross::preview(view, &command),
        Plan::Station(report) => report_station::preview(view, &report),
        Plan::Escape(fugitives) => report_bridge::preview_escape(view, &fugitives),
        Plan::Fight(attack) => report_combat::preview_fight(view, &attack),
        Plan::Shot(attack) => report_combat::preview_shot(view, &attack),
        Plan::BridgeTaken => report_bridge::preview_crossing(view),
        Plan::Wait => end_turn::preview_waiting(),
        Plan::EndTurn => end_turn::preview(view),
    }
}

pub fn carry_out(play: &mut Play, plan: Plan) -> Step<()> {
    match plan {
        Plan::Deploy(step) => deploy::carry_out(play, step),
        Plan::Begin => begin_turn(play),
        Plan::Rally(command) => rally::carry_out(play, &command),
        Plan::Halt(command) => halt::carry_out(play, &command),
        Plan::Move(command) => move_to::carry_out(play, &command),
        Plan::Charge(command, enemy) => charge::carry_out(play, &command, enemy),
        Plan::Turn(command) => turn::carry_out(play, &command),
        Plan::Cross(command) => cross::carry_out(play, &command),
        Plan::Station(report) => report_station::carry_out(play, report),
        Plan::Escape(fugitives) => escape(play, &fugitives),
        Plan::Fight(attack) => reports::fight(play, &attack.able, attack.enemy)?,
        Plan::Shot(attack) => reports::shoot(play, &attack.able, attack.enemy)?,
        Plan::BridgeTaken => report_bridge::carry_out_crossing(play)?,
        Plan::Wait => end_turn::carry_out(play, true)?,
        Plan::EndTurn => end_turn::carry_out(play, false)?,
    }
    end_if_evalon_is_gone(play);
    Ok(())
}
