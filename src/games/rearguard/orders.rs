//! The orders that the player can give, and how each is carried out.

use super::geometry::{March, Move};
use super::pieces::{ACTED, ARMY, EVALON, RALLIED};
use super::pips::pips;
use super::play::Play;
use super::rules::Rule;
use crate::board::{Entry, FigureId};
use crate::referee::Step;
use crate::rulebook::Order;
use crate::words::agreeing;

crate::actions! {
    Deploy = "deploy", "Place Evalon";
    Begin = "begin", "Begin";
    Rally = "rally", "Rally";
    Halt = "halt", "Halt";
    /// Evalon takes his group with him, unless he goes alone.
    Move = "move", "Move";
    MoveAlone = "move-alone", "Move alone";
    Charge = "charge", "Charge";
    ChargeAlone = "charge-alone", "Alone, charge";
    Turn = "turn", "Turn";
    Cross = "cross", "Leave by the bridge";
    Wait = "wait", "Wait";
    EndTurn = "end-turn", "End turn";
}

/// An order that has passed the check.
pub struct Plan {
    pub deed: Deed,
    /// The elements that it is spent on.
    pub party: Vec<FigureId>,
    pub cost: u8,
    /// Missing at a real table, and where nothing moves.
    pub march: Option<March>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Deploy,
    Begin,
    Rally,
    Halt,
    Move,
    Charge(FigureId),
    Turn,
    Cross,
    Wait,
    EndTurn,
}

impl Plan {
    pub fn moves(&self) -> &[Move] {
        self.march.as_ref().map_or(&[], |march| &march.moves)
    }
}

impl Play<'_, '_> {
    pub fn carry_out(&mut self, order: &Order, plan: Plan) -> Step<()> {
        match plan.deed {
            Deed::Deploy => plan.moves().iter().for_each(|step| self.make(step)),
            Deed::Begin => self.begin_turn(),
            Deed::Wait | Deed::EndTurn => {
                self.state.is_waiting = plan.deed == Deed::Wait;
                self.close_the_pips()?;
            }
            _ => self.spend_pips(&plan, &order.reason),
        }
        self.see_to_evalon();
        Ok(())
    }

    fn spend_pips(&mut self, plan: &Plan, reason: &str) {
        let view = self.view();
        let who = view.names(&plan.party);
        let (one, many, instruction) = match plan.deed {
            Deed::Rally => (
                "is rallied".into(),
                "are rallied".into(),
                format!("Turn {who} to face any way, without moving."),
            ),
            Deed::Halt => ("halts".into(), "halt".into(), String::new()),
            Deed::Turn => ("turns".into(), "turn".into(), format!("Turn {who} on the spot.")),
            Deed::Cross => {
                ("leaves".into(), "leave".into(), format!("Take {who} off over the bridge."))
            }
            Deed::Charge(enemy) => {
                let enemy = view.name(enemy);
                (
                    format!("charges {enemy}"),
                    format!("charge {enemy}"),
                    format!("Move {who} into contact with {enemy}, and line them up."),
                )
            }
            _ => (
                "moves".into(),
                "move".into(),
                format!("Move {who}: {}.", view.pace_in_words(&plan.party)),
            ),
        };
        let does: String = agreeing(plan.party.len(), one, many);
        let entry = Entry::new(ARMY, format!("{who} {does}")).rule(Rule::Pips);
        let because = if reason.is_empty() { String::new() } else { format!(", {reason}") };
        self.referee.note(entry.result(format!("{}{because}", pips(plan.cost))));
        if !instruction.is_empty() {
            self.referee.instruct(instruction);
        }

        self.state.pips -= plan.cost;
        if !matches!(plan.deed, Deed::Rally | Deed::Halt) {
            self.state.moves = self.state.moves.wrapping_add(1);
        }
        plan.moves().iter().for_each(|step| self.make(step));
        for &element in &plan.party {
            if element != EVALON {
                self.referee.mark(element, RALLIED);
            }
            self.referee.mark(element, ACTED);
        }
        if plan.deed == Deed::Cross {
            self.escape(&plan.party);
        }
    }
}
