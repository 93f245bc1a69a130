//! The orders that can be given, and how each is carried out.

use super::battle::{Move, Pace, Shot};
use super::pieces::RESTING;
use super::play::Play;
use super::rules::Rule;
use super::state::{Activation, Cause, Draw, Outcome, Standing};
use crate::rulebook::prelude::*;

actions! {
    Rest = "rest", "Rest";
    Recall = "recall", "Recall";
    RestTheTired = "rest-the-tired", "Rest the tired";
    DrawSquad = "draw-squad", "Draw the squad";
    LeaveSick = "leave-sick", "Leave behind";
    SetOut = "set-out", "Set out";
    /// At whatever pace the distance needs.
    Move = "move", "Move";
    /// These three are for a real table, where the pace is said and the player measures.
    MoveCautiously = "move-cautiously", "Move cautiously";
    MoveNormally = "move-normally", "Move normally";
    MoveFast = "move-fast", "Move fast";
    Fire = "fire", "Fire at";
    Grenade = "grenade", "Grenade at";
    HandToHand = "hand-to-hand", "Hand to hand with";
    Done = "done", "Next card";
    Advance = "advance", "Advance";
    Hold = "hold", "Hold and fire";
    CancelOrders = "cancel-orders", "Cancel standing orders";
    HandOver = "hand-over", "Let the bot finish this battle";
    BreakOff = "break-off", "Break off the battle";
    EnterResult = "enter-result", "Enter the result";
    Return = "return", "Count the cost";
}

impl Action {
    pub fn move_at(pace: Pace) -> Self {
        match pace {
            Pace::Cautious => Self::MoveCautiously,
            Pace::Normal => Self::MoveNormally,
            Pace::Fast => Self::MoveFast,
        }
    }

    pub fn pace(self) -> Option<Pace> {
        [Pace::Cautious, Pace::Normal, Pace::Fast]
            .into_iter()
            .find(|&pace| Self::move_at(pace) == self)
    }

    pub fn stand(standing: Standing) -> Self {
        match standing {
            Standing::Advance => Self::Advance,
            Standing::Hold => Self::Hold,
        }
    }

    pub fn standing(self) -> Option<Standing> {
        [Standing::Advance, Standing::Hold].into_iter().find(|&it| Self::stand(it) == self)
    }
}

/// An order that has been checked.
pub enum Plan {
    Rest(Vec<FigureId>),
    Recall(FigureId),
    DrawSquad(Side),
    LeaveSick(FigureId),
    SetOut(Side, PerSide<Draw>),
    Move(Activation, Move),
    Shoot(Shot),
    Fight(FigureId, FigureId),
    Done(Activation),
    Stand(Vec<FigureId>, Option<Standing>),
    HandOver(Side),
    BreakOff(Side),
    EnterResult,
    Return(Outcome),
}

impl Play<'_, '_> {
    pub fn carry_out(&mut self, order: &Order, plan: Plan) -> Step<()> {
        let reason = &*order.reason;
        match plan {
            Plan::Rest(men) => self.rest(&men),
            Plan::Recall(man) => self.referee.unmark(man, RESTING),
            Plan::DrawSquad(side) => self.close_the_deck(side)?,
            Plan::LeaveSick(man) => self.fall_sick(man),
            Plan::SetOut(side, draws) => self.fall_in(side, draws)?,
            Plan::Move(card, way) => {
                self.spend(|card| card.moved = true);
                self.make_move(card.man, way, reason)?;
                self.end_card_if_spent()?;
            }
            Plan::Shoot(shot) => {
                self.spend(|card| card.attacked = true);
                self.fire(shot, reason)?;
                self.end_card_if_spent()?;
            }
            Plan::Fight(man, enemy) => {
                self.spend(|card| card.attacked = true);
                self.fight(man, enemy, reason)?;
                self.end_card_if_spent()?;
            }
            Plan::Done(card) => self.finish_with(card, reason),
            Plan::Stand(men, orders) => self.give_standing_orders(&men, orders),
            Plan::HandOver(side) => self.in_battle(|battle| battle.handed_over.push(side)),
            Plan::BreakOff(side) => self.decide(side.opponent(), Cause::BrokenOff)?,
            Plan::EnterResult => self.enter_the_result()?,
            Plan::Return(outcome) => self.close_the_week(outcome)?,
        }
        Ok(())
    }

    fn spend(&mut self, change: fn(&mut Activation)) {
        self.in_battle(|battle| battle.card.iter_mut().for_each(change));
    }

    fn finish_with(&mut self, card: Activation, reason: &str) {
        if !card.moved && !card.attacked {
            self.tell(card.man, format!("waits {reason}").trim_end(), Rule::Deck, Weight::Routine);
        }
        self.end_card(card);
    }
}
