//! The one test of an order, for previews, bots and play alike.

use super::arms::Arms;
use super::battle::Move;
use super::orders::{Action, Plan};
use super::pieces::{CARRYING, RESTING};
use super::state::{Activation, Draw, Phase};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn check(&self, order: &Order) -> Step<Plan> {
        let action = Action::of(order)?;
        if order.actors.iter().any(|&man| self.figure(man).is_none()) {
            return refuse("there is no such man");
        }
        match (&self.state.phase, self.card()) {
            (Phase::Drawn(..) | Phase::Battle(_), _) if action == Action::EnterResult => {
                self.check_entering()
            }
            (Phase::Resting(side), _) => self.check_resting(*side, action, &order.actors),
            (Phase::Drawn(side, draws), _) => self.check_drawn(*side, draws, action, &order.actors),
            (_, Some(card)) => self.check_in_battle(card, action, order),
            (Phase::Decided(outcome), _) if action == Action::Return => Ok(Plan::Return(*outcome)),
            _ => refuse("the battle is over"),
        }
    }

    fn check_entering(&self) -> Step<Plan> {
        match self.state.phase {
            _ if !self.is_real_table() => refuse("only a battle on a real table can be entered"),
            Phase::Drawn(side, _) if side != self.state.terms.host => refuse("set out first"),
            _ => Ok(Plan::EnterResult),
        }
    }

    fn check_resting(&self, side: Side, action: Action, men: &[FigureId]) -> Step<Plan> {
        match (action, men) {
            (Action::DrawSquad, _) => Ok(Plan::DrawSquad(side)),
            (Action::RestTheTired, _) => match self.due_a_rest(side) {
                tired if tired.is_empty() => refuse("no tired man can be spared"),
                tired => Ok(Plan::Rest(tired)),
            },
            (Action::Rest, &[man]) if self.available(side).contains(&man) => {
                Ok(Plan::Rest(vec![man]))
            }
            (Action::Rest, _) => refuse("choose one man whose card is in the deck"),
            (Action::Recall, &[man]) if self[man].side == side && self.has(man, RESTING) => {
                Ok(Plan::Recall(man))
            }
            (Action::Recall, _) => refuse("choose one man who is resting"),
            _ => refuse("draw the squad first"),
        }
    }

    fn check_drawn(
        &self,
        side: Side,
        draws: &PerSide<Draw>,
        action: Action,
        men: &[FigureId],
    ) -> Step<Plan> {
        let draw = &draws[side];
        match (action, men) {
            (Action::SetOut, _) => Ok(Plan::SetOut(side, draws.clone())),
            (Action::LeaveSick, _) if self.yet_to_fall_sick(draw).is_empty() => {
                refuse("no illness card is left")
            }
            (Action::LeaveSick, &[man]) if self.squad(draw).contains(&man) => {
                Ok(Plan::LeaveSick(man))
            }
            (Action::LeaveSick, _) => refuse("choose one man of the squad"),
            _ => refuse("set out first"),
        }
    }

    fn check_in_battle(&self, card: Activation, action: Action, order: &Order) -> Step<Plan> {
        let (man, side) = (card.man, self[card.man].side);
        let are_his_comrades = || {
            !order.actors.is_empty()
                && order.actors.iter().all(|man| self.standing(side).contains(man))
        };
        match action {
            Action::Done => Ok(Plan::Done(card)),
            Action::BreakOff => Ok(Plan::BreakOff(side)),
            Action::HandOver => Ok(Plan::HandOver(side)),
            Action::Advance | Action::Hold | Action::CancelOrders if !are_his_comrades() => {
                refuse("choose men who are still standing")
            }
            Action::Advance | Action::Hold | Action::CancelOrders => {
                Ok(Plan::Stand(order.actors.clone(), action.standing()))
            }
            _ if order.actors != [man] => refuse(format!("it is {}’s card", self.name(man))),
            Action::Move | Action::MoveCautiously | Action::MoveNormally | Action::MoveFast => {
                self.check_moving(card, action, order.target)
            }
            Action::Fire | Action::Grenade | Action::HandToHand => {
                self.check_attack(card, action, order.target)
            }
            _ => refuse("the battle is not over"),
        }
    }

    fn check_moving(&self, card: Activation, action: Action, target: Target) -> Step<Plan> {
        if !self.may_move(card) {
            let why = if card.moved { "has moved already" } else { "has lost a track" };
            return refuse(format!("{} {why}", self.name(card.man)));
        }
        let way = match (action, target) {
            (Action::Move, Target::Ground(point)) => self.check_move(card.man, Some(point))?,
            (Action::Move, Target::None) => self.check_move(card.man, None)?,
            (_, Target::None)
                if self.is_real_table()
                    && let Some(pace) = action.pace() =>
            {
                self.check_pace(card.man, pace)?;
                Move { pace, path: Vec::new() }
            }
            _ => return refuse("say which hex he is to go to"),
        };
        Ok(Plan::Move(card, way))
    }

    fn check_attack(&self, card: Activation, action: Action, target: Target) -> Step<Plan> {
        let man = card.man;
        if !self.may_attack(card) {
            let why = match (card.attacked, self.has(man, CARRYING)) {
                (true, _) => "has attacked already",
                (_, true) => "has his hands full with a prisoner",
                _ => "has had its turret hit",
            };
            return refuse(format!("{} {why}", self.name(man)));
        }
        let enemy = match target {
            Target::Figure(enemy) if self.enemies_of(man).contains(&enemy) => enemy,
            _ => return refuse("choose an enemy who is still standing"),
        };
        match action {
            Action::HandToHand => {
                self.check_hand_to_hand(man, enemy).map(|()| Plan::Fight(man, enemy))
            }
            Action::Grenade => self.check_shot(man, enemy, Arms::GRENADE).map(Plan::Shoot),
            _ => self.check_shot(man, enemy, self.arms(man)).map(Plan::Shoot),
        }
    }
}
