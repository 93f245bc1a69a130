//! The orders that can be given, and how each is carried out.

use super::battle::{Move, Pace, Shot};
use super::page::Rule;
use super::play::Play;
use super::state::{Activation, Cause, Draw, Outcome, Standing};
use crate::board::{FigureId, Marker, Side, Weight};
use crate::referee::Step;
use crate::rulebook::{Order, PerSide, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Rest,
    Recall,
    RestTheTired,
    DrawSquad,
    LeaveSick,
    SetOut,
    /// At whatever pace the distance needs.
    Move,
    /// On a real table, where the pace is said and the player measures.
    MoveAt(Pace),
    Fire,
    Grenade,
    HandToHand,
    Done,
    Stand(Standing),
    CancelOrders,
    HandOver,
    BreakOff,
    EnterResult,
    Return,
}

impl Vocabulary for Action {
    const WORDS: &[(Self, &str, &str)] = &[
        (Self::Rest, "rest", "Rest"),
        (Self::Recall, "recall", "Recall"),
        (Self::RestTheTired, "rest-the-tired", "Rest the tired"),
        (Self::DrawSquad, "draw-squad", "Draw the squad"),
        (Self::LeaveSick, "leave-sick", "Leave behind"),
        (Self::SetOut, "set-out", "Set out"),
        (Self::Move, "move", "Move"),
        (Self::MoveAt(Pace::Cautious), "move-cautiously", "Move cautiously"),
        (Self::MoveAt(Pace::Normal), "move-normally", "Move normally"),
        (Self::MoveAt(Pace::Fast), "move-fast", "Move fast"),
        (Self::Fire, "fire", "Fire at"),
        (Self::Grenade, "grenade", "Grenade at"),
        (Self::HandToHand, "hand-to-hand", "Hand to hand with"),
        (Self::Done, "done", "Next card"),
        (Self::Stand(Standing::Advance), "advance", "Advance"),
        (Self::Stand(Standing::Hold), "hold", "Hold and fire"),
        (Self::CancelOrders, "cancel-orders", "Cancel standing orders"),
        (Self::HandOver, "hand-over", "Let the bot finish this battle"),
        (Self::BreakOff, "break-off", "Break off the battle"),
        (Self::EnterResult, "enter-result", "Enter the result"),
        (Self::Return, "return", "Count the cost"),
    ];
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
    pub fn carry_out(&mut self, order: &Order) -> Step<()> {
        let reason = &*order.reason;
        match self.view().check(order)? {
            Plan::Rest(men) => self.rest(&men),
            Plan::Recall(man) => self.referee.unmark(man, Marker::Resting),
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
