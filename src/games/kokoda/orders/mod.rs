//! The orders. Each, or each close family, has a file with its offer, check, preview and effect.

pub mod action;
pub mod attack;
pub mod autopilot;
pub mod camp;
mod danger;
pub mod enter_result;
pub mod finish;
pub mod move_to;
pub mod overruling;
pub mod place;
pub mod report;

use self::action::Action;
use self::place::Placing;
use super::prelude::*;
use super::rules::arrivals::Goal;
use super::rules::campaign_track::{close_the_week, end_the_campaign, is_foregone};
use super::rules::deployment::finish_placing;
use super::rules::hand_to_hand::{check_hand_to_hand, fight};
use super::rules::movement::HexMove;
use super::rules::rest::finish_resting;
use super::rules::shooting::{Shot, check_shot, fire};
use super::rules::squad_selection::{fall_sick, set_out};
use super::rules::who_is_where::arms_of;

/// An order that has passed its check.
pub enum Plan {
    Rest(Vec<FigureId>),
    Recall(FigureId),
    DrawSquad(Side),
    LeaveSick(FigureId),
    SetOut(Side, PerSide<Draw>),
    Place(Placing),
    Begin(Side),
    Move(Activation, HexMove),
    Shoot(Shot),
    Fight(FigureId, FigureId),
    Attack(Activation, FigureId),
    Arrive(Activation, FigureId, Goal),
    Drill(Activation),
    Done(Activation),
    Stand(Vec<FigureId>, Option<StandingOrder>),
    HandOver(Side),
    BreakOff(Side),
    EnterResult,
    Return(BattleResult),
    EndCampaign,
}

pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let chosen = &only(chosen, |man| view.figure(man).is_some());
    let mut offers = match (&view.state.phase, view.state.card()) {
        (&Phase::Resting(side), _) => camp::offers_before_the_draw(view, side, chosen),
        (Phase::Drawn(..), _) => vec![camp::offer_after_the_draw(chosen)],
        (Phase::Decided(_), _) => vec![Action::Return.plain(OfferKind::EndTurn, &[])],
        _ if view.state.placing().is_some() => place::offers(view, chosen),
        (_, Some(card)) => offers_in_battle(view, card, chosen),
        (_, None) => Vec::new(),
    };
    offers.extend(enter_result::offer(view, chosen));
    offers
}

fn offers_in_battle(view: &View, card: Activation, chosen: &[FigureId]) -> Vec<Offer> {
    // Anyone else who is chosen gets the same offers, so that `check` can say whose card it is.
    let man = if chosen.is_empty() || chosen.contains(&card.man) { card.man } else { chosen[0] };
    let done = Action::Done.plain(OfferKind::EndTurn, &[card.man]);
    let mut offers = if view.is_light() {
        // Standing orders would save nothing, since the app would have to ask about each card.
        [report::offers(view, card, man), vec![done]].concat()
    } else {
        let standing_orders = autopilot::offers(view, card.man, chosen);
        [attack::offers(view, man), move_to::offers(view, man), vec![done], standing_orders]
            .concat()
    };
    offers.push(Action::BreakOff.plain(OfferKind::EndGame, &[]));
    offers
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let (action, men) = (Action::of(order)?, &order.actors[..]);
    if men.iter().any(|&man| view.figure(man).is_none()) {
        return refuse(Refused::NoSuchMan);
    }
    Ok(match (&view.state.phase, action) {
        (Phase::Drawn(..) | Phase::Battle(_), Action::EnterResult) => {
            enter_result::check(view).map(|()| Plan::EnterResult)?
        }
        (&Phase::Resting(side), Action::Rest) => Plan::Rest(camp::check_rest(view, side, men)?),
        (&Phase::Resting(side), Action::Recall) => {
            Plan::Recall(camp::check_recall(view, side, men)?)
        }
        (&Phase::Resting(side), Action::DrawSquad) => Plan::DrawSquad(side),
        (Phase::Resting(_), Action::EndCampaign) if is_foregone(view) => Plan::EndCampaign,
        (Phase::Resting(_), Action::EndCampaign) => return refuse(Refused::Undecided),
        (Phase::Resting(_), _) => return refuse(Refused::NotDrawn),
        (Phase::Drawn(side, draws), Action::LeaveSick) => {
            Plan::LeaveSick(camp::check_sick(view, &draws[*side], men)?)
        }
        (Phase::Drawn(side, draws), Action::SetOut) => Plan::SetOut(*side, draws.clone()),
        (Phase::Drawn(..), _) => return refuse(Refused::NotSetOut),
        (&Phase::Battle(Battle { placing: Some(side), .. }), _) => match action {
            Action::Place => Plan::Place(place::check(view, side, order)?),
            Action::Begin => Plan::Begin(side),
            _ => return refuse(Refused::NotBegun),
        },
        (Phase::Battle(_), Action::Place | Action::Begin) => return refuse(Refused::Begun),
        (&Phase::Battle(Battle { card: Some(card), .. }), _) => check_in_battle(view, card, order)?,
        (&Phase::Decided(result), Action::Return) => Plan::Return(result),
        _ => return refuse(Refused::BattleOver),
    })
}

fn check_in_battle(view: &View, card: Activation, order: &Order) -> Step<Plan> {
    let (action, man, side) = (Action::of(order)?, card.man, view[card.man].side);
    let enemy = || attack::check_target(view, card, order.target);
    Ok(match action {
        Action::Done => Plan::Done(card),
        Action::BreakOff => Plan::BreakOff(side),
        Action::HandOver => Plan::HandOver(side),
        Action::Advance | Action::Hold | Action::CancelOrders => {
            Plan::Stand(autopilot::check(view, side, &order.actors)?, action.standing_order())
        }
        Action::ReportAttack | Action::ReportArrival | Action::FollowTheDrill
            if !view.is_light() =>
        {
            return refuse(Refused::NotTheLightUmpire);
        }
        Action::ReportArrival => {
            let (man, goal) = report::check_arrival(view, card, &order.actors)?;
            Plan::Arrive(card, man, goal)
        }
        _ if order.actors != [man] => return refuse(Refused::NotHisCard(view.name(man))),
        Action::ReportAttack => Plan::Attack(card, enemy()?),
        Action::FollowTheDrill => Plan::Drill(card),
        Action::Move | Action::MoveCautiously | Action::MoveNormally | Action::MoveFast => {
            Plan::Move(card, move_to::check(view, card, action, order.target)?)
        }
        Action::Fire => Plan::Shoot(check_shot(view, man, enemy()?, arms_of(view, man))?),
        Action::Grenade => Plan::Shoot(check_shot(view, man, enemy()?, GRENADE)?),
        Action::HandToHand => {
            let enemy = enemy()?;
            check_hand_to_hand(view, man, enemy)?;
            Plan::Fight(man, enemy)
        }
        _ => return refuse(Refused::BattleNotOver),
    })
}

pub fn preview(view: &View, plan: Plan) -> Preview {
    match plan {
        Plan::Rest(men) => camp::preview_rest(view, &men),
        Plan::Recall(man) => camp::preview_recall(view, man),
        Plan::DrawSquad(side) => camp::preview_draw(view, side),
        Plan::LeaveSick(man) => camp::preview_sick(view, man),
        Plan::SetOut(side, draws) => camp::preview_setting_out(view, &draws[side]),
        Plan::Place(placing) => place::preview(view, &placing),
        Plan::Begin(_) => place::preview_beginning(view),
        Plan::Move(card, way) => move_to::preview(view, card, &way),
        Plan::Shoot(shot) => attack::preview_shot(view, shot),
        Plan::Fight(man, enemy) => attack::preview_fight(view, man, enemy),
        Plan::Attack(_, enemy) => report::preview_attack(view, enemy),
        Plan::Arrive(_, man, goal) => report::preview_arrival(view, man, goal),
        Plan::Drill(_) => report::preview_drill(),
        Plan::Done(card) => finish::preview_done(view, card),
        Plan::Stand(men, orders) => autopilot::preview(view, &men, orders),
        Plan::HandOver(_) => autopilot::preview_handing_over(),
        Plan::BreakOff(side) => finish::preview_breaking_off(view, side),
        Plan::EnterResult => enter_result::preview(),
        Plan::Return(_) => finish::preview_return(),
        Plan::EndCampaign => finish::preview_ending(view),
    }
}

/// The drill is the bot's, which is built on these orders.
pub fn carry_out(
    play: &mut Play,
    plan: Plan,
    reason: &str,
    follow_the_drill: fn(&mut Play, Activation) -> Step<()>,
) -> Step<()> {
    match plan {
        Plan::Rest(men) => camp::carry_out_rest(play, &men, true),
        Plan::Recall(man) => camp::carry_out_rest(play, &[man], false),
        Plan::DrawSquad(side) => finish_resting(play, side, reason)?,
        Plan::LeaveSick(man) => fall_sick(play, man),
        Plan::SetOut(side, draws) => set_out(play, side, draws)?,
        Plan::Place(placing) => place::carry_out(play, &placing),
        Plan::Begin(side) => finish_placing(play, side),
        Plan::Move(card, way) if play.view().is_reported(reason) => {
            report::carry_out_move(play, card, way)?;
        }
        Plan::Move(card, way) => move_to::carry_out(play, card, way, reason)?,
        Plan::Shoot(shot) => attack::carry_out(play, |play| fire(play, shot, reason))?,
        Plan::Fight(man, enemy) => attack::carry_out(play, |play| fight(play, man, enemy, reason))?,
        Plan::Attack(card, enemy) => report::carry_out_attack(play, card, enemy)?,
        Plan::Arrive(card, man, goal) => report::carry_out_arrival(play, card, man, goal)?,
        Plan::Drill(card) => follow_the_drill(play, card)?,
        Plan::Done(card) => finish::finish_card(play, card, reason),
        Plan::Stand(men, orders) => autopilot::carry_out(play, &men, orders),
        Plan::HandOver(side) => autopilot::carry_out_handing_over(play, side),
        Plan::BreakOff(side) => finish::carry_out_breaking_off(play, side)?,
        Plan::EnterResult => enter_result::carry_out(play)?,
        Plan::Return(result) => close_the_week(play, result)?,
        Plan::EndCampaign => end_the_campaign(play),
    }
    Ok(())
}
