//! What all the orders that spend PIPs have in common.

use super::action::own_elements;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::Rule;
use crate::games::rearguard::rules::breaking_off::{
    break_off, check_gets_clear, getting_clear_in_words,
};
use crate::games::rearguard::rules::halts_rallies_and_pips::{check_movers, pips, unpaid_elements};
use crate::games::rearguard::rules::moving_and_contact::{Crowd, Move, crowd_of, record_move};
use crate::games::rearguard::rules::outlook::{Outlook, look_ahead};
use crate::games::rearguard::rules::who_is_where::rallied_elements;
use crate::geometry::elements::group_of;

pub struct Command {
    /// The elements that the PIPs are spent on, the leader first.
    pub party: Vec<FigureId>,
    pub cost: u8,
    /// The leader's first, and last of all any enemy's turn to face. There are none at a real table.
    pub moves: Vec<Move>,
    pub snap: Snap,
    /// Why a bot gives the order.
    reason: String,
}

/// What the leader's move ends against.
#[derive(Clone, Copy)]
pub enum Snap {
    Nothing,
    Contact(FigureId),
    Beside(FigureId),
    Behind(FigureId),
}

impl Command {
    pub fn new(order: &Order, party: Vec<FigureId>, cost: u8) -> Self {
        Self {
            party,
            cost,
            moves: Vec::new(),
            snap: Snap::Nothing,
            reason: order.reason.to_string(),
        }
    }

    /// For an order's actors, and whoever would move with them.
    pub fn to_move(view: &View, order: &Order, is_alone: bool) -> Step<Self> {
        let (party, cost) = check_movers(view, own_elements(view, &order.actors)?, is_alone)?;
        Ok(Self::new(order, party, cost))
    }

    pub fn moving(self, view: &View, moves: Vec<Move>, snap: Snap) -> Step<Self> {
        let mut own = moves.iter().filter(|step| self.party.contains(&step.id));
        own.try_for_each(|step| check_gets_clear(view, step))?;
        Ok(Self { moves, snap, ..self })
    }

    /// The crowd once it is carried out, and the rallied elements that would run if it were the last.
    pub fn position_after(&self, view: &View) -> (Crowd, Vec<FigureId>) {
        let mut crowd = crowd_of(view).after(&self.moves);
        let is_broken_off = |fight: Fight| self.moves.iter().any(|step| step.id == fight.ours);
        let ended = only(&view.state.locked, is_broken_off);
        for element in &mut crowd.elements {
            element.status.is_fleeing &= !self.party.contains(&element.id);
            element.status.is_locked &= !ended.iter().any(|fight| fight.involves(element.id));
        }
        let held = [self.evalons_group_in(view, &crowd), self.party.clone()].concat();
        (crowd, only(&unpaid_elements(view), |element| !held.contains(&element)))
    }

    /// What the flight and the pursuit would bring if it were the last.
    pub fn outlook(&self, view: &View) -> Outlook {
        let (crowd, running) = self.position_after(view);
        look_ahead(view, crowd, &running)
    }

    /// The others in his group with the crowd standing so, and the party steady.
    pub fn evalons_group_in(&self, view: &View, crowd: &Crowd) -> Vec<FigureId> {
        let links = [rallied_elements(view), self.party.clone()].concat();
        group_of(crowd, EVALON, &only(&links, |element| element != EVALON))
    }

    fn cost_in_words(&self) -> String {
        if self.cost == 0 { "Free".into() } else { pips(self.cost) }
    }

    /// Adds its cost and its routes to a preview.
    pub fn shown_in(&self, preview: Preview) -> Preview {
        Preview { cost: Some(self.cost_in_words()), ..with_routes(preview, &self.moves) }
    }

    /// As [`Command::spend`], for an order that moves its party.
    pub fn march(&self, play: &mut Play, does: [&str; 2], directions: Directions) {
        let is_with_evalon = self.party.contains(&EVALON);
        play.state.group.retain(|member| self.party.contains(member) == is_with_evalon);
        let clear = getting_clear_in_words(&play.view(), &self.party);
        let advice = format!("{}{clear}", directions.advice);
        play.state.count_a_move();
        self.party.iter().for_each(|&element| break_off(play, element));
        self.leave_free_to_turn(play);
        self.spend(play, does, Some(directions.advising(advice.trim_start())));
    }

    pub fn leave_free_to_turn(&self, play: &mut Play) {
        let free = &mut play.state.free_to_turn;
        free.extend(only(&self.party, |element| !free.contains(&element)));
    }

    /// Logs what one element does, or several do, and carries it out.
    pub fn spend(&self, play: &mut Play, [one, many]: [&str; 2], directions: Option<Directions>) {
        let (who, does) = (play.view().names(&self.party), agreeing(self.party.len(), one, many));
        let entry = Entry::new(ARMY, format!("{who} {does}")).rule(Rule::Pips);
        let comma = if self.reason.is_empty() { "" } else { ", " };
        play.referee.note(entry.result(format!("{}{comma}{}", self.cost_in_words(), self.reason)));

        play.state.pips -= self.cost;
        self.moves.iter().for_each(|step| record_move(play, step));
        if let Some(directions) = directions.filter(|_| !play.view().is_reported(&self.reason)) {
            play.referee.direct(directions);
        }
        for &element in &self.party {
            if element != EVALON {
                play.referee.mark(element, RALLIED);
            }
            play.referee.mark(element, ACTED);
        }
    }
}

pub fn with_routes(preview: Preview, moves: &[Move]) -> Preview {
    Preview {
        routes: moves.iter().map(|step| (step.id, step.track.route())).collect(),
        facings: moves.iter().map(|step| (step.id, step.end.facing)).collect(),
        ..preview
    }
}
