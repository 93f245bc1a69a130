//! Hand-to-hand fights.

use std::cmp::Ordering;

use super::pieces::{ACTED, FIGHTING, SQUAD};
use super::play::Play;
use super::rules::Rule;
use super::state::Fight;
use super::view::View;
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    First,
    AfterATie,
}

impl Fight {
    pub fn new(attacker: FigureId, defender: FigureId) -> Self {
        Self { attacker, defender, defender_has_cover: false }
    }

    pub fn into_cover(self) -> Self {
        Self { defender_has_cover: true, ..self }
    }
}

impl View<'_> {
    /// What the attacker adds to his die, and what the defender adds to his.
    pub fn fight_modifiers(&self, fight: Fight, round: Round) -> (Modifiers, Modifiers) {
        let adds = &self.numbers.hand_to_hand;
        let his_own = |man: FigureId| {
            let (sidearm, bonus) = self.numbers.sidearm(self.arms(man).1);
            Modifiers::default().with(sidearm, bonus).when(
                self.is_pinned(man),
                "Suppressed",
                adds.suppressed,
            )
        };
        let attacker = his_own(fight.attacker)
            .when(round == Round::First, "Starts the fight", adds.starting)
            .when(fight.defender_has_cover, "Target in cover", adds.cover);
        (attacker, his_own(fight.defender))
    }

    /// How the attacker's score will compare with the defender's.
    pub fn fight_odds(&self, fight: Fight) -> Odds<Ordering> {
        let (attacker, defender) = self.fight_modifiers(fight, Round::First);
        Contest::odds(self.numbers.die, &attacker, &defender)
    }
}

impl Play<'_, '_> {
    pub fn fight(&mut self, fight: Fight, round: Round) -> Step<()> {
        let Fight { attacker, defender, .. } = fight;
        self.contact();
        self.referee.face(attacker, defender);
        self.referee.face(defender, attacker);
        let friend = if self.view()[attacker].side == SQUAD { attacker } else { defender };
        self.state.turn.engaged.push(friend);

        let (attack_modifiers, defence_modifiers) = self.view().fight_modifiers(fight, round);
        let verb = if round == Round::First { "goes for" } else { "fights on with" };
        let does = format!("{verb} {}", self.view().name(defender));
        let attack = Entry {
            clash: Some(Clash { kind: ClashKind::HandToHand, attacker, target: defender }),
            ..self.entry(attacker, &does, Rule::HandToHand).weight(Weight::Notable)
        };
        let defence =
            self.entry(defender, "defends himself", Rule::HandToHand).weight(Weight::Notable);
        let wins = |man: FigureId| format!("{} wins", self.view().name(man));
        let rulings = [wins(attacker), "a tie".into(), wins(defender)];
        let sides = [(attack, attack_modifiers), (defence, defence_modifiers)];
        let (outcome, totals) =
            self.referee.contest(Contest { die: self.numbers.die, sides, rulings })?;

        let down_if = |loses: bool| if loses { Harm::Down } else { Harm::None };
        self.referee
            .fight((attacker, down_if(outcome.is_lt())), (defender, down_if(outcome.is_gt())));
        match outcome {
            Ordering::Greater => self.win(attacker, defender, totals),
            Ordering::Less => self.win(defender, attacker, totals),
            Ordering::Equal => {
                self.referee.amend(|entry| entry.result = "a tie: they fight on next turn".into());
                self.state.fights.push(fight);
                self.mark_the_fighters();
            }
        }
        Ok(())
    }

    fn win(&mut self, winner: FigureId, loser: FigureId, totals: Option<[i32; 2]>) {
        let score = totals.map(|[a, b]| format!(", {} to {}", a.max(b), a.min(b)));
        let does = format!("beats {}{}", self.view().name(loser), score.unwrap_or_default());
        let entry = self.entry(winner, &does, Rule::HandToHand);
        self.referee.note(entry.result("out of action").weight(Weight::TurningPoint));
        self.knock_out(loser);
    }

    /// Ends any tied fight that a figure is in.
    pub fn break_off(&mut self, figure: FigureId) {
        self.state.fights.retain(|fight| fight.attacker != figure && fight.defender != figure);
        self.mark_the_fighters();
    }

    /// Last turn's ties are fought again. That is each man's action for this turn.
    pub fn continue_fights(&mut self) -> Step<()> {
        for fight in std::mem::take(&mut self.state.fights) {
            let fighters = [fight.attacker, fight.defender];
            if fighters.iter().any(|&man| self.view()[man].removed) {
                continue;
            }
            for man in fighters {
                if self.view()[man].side == SQUAD {
                    self.referee.mark(man, ACTED);
                } else {
                    self.state.turn.tested_indoors.push(man);
                }
            }
            self.fight(fight, Round::AfterATie)?;
        }
        self.mark_the_fighters();
        Ok(())
    }

    pub fn mark_the_fighters(&mut self) {
        let figures: Vec<FigureId> = self.view().figures().map(|figure| figure.id).collect();
        for man in figures {
            if self.state.fights.iter().any(|fight| fight.attacker == man || fight.defender == man)
            {
                self.referee.mark(man, FIGHTING);
            } else {
                self.referee.unmark(man, FIGHTING);
            }
        }
    }
}
