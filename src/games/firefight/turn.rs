//! The turn: the roll for points, the passing of the phase, and what happens at its end.

use super::pieces::{AIMING, ALLIES, GERMANS, MOTIVATED, SHOT_AT, STUNNED, UNDER_FIRE, VOLUME};
use super::play::Play;
use super::rules::Rule;
use super::side_name;
use super::state::{Melee, Phase};
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    /// Does the next thing that needs no decision.
    pub fn advance(&mut self) -> Step<()> {
        match self.state.phase.clone() {
            Phase::Muster(squads) => self.set_up(&squads),
            Phase::RollForPoints => self.roll_for_points()?,
            Phase::Nerve => {
                self.test_nerve(&self.everyone())?;
                self.state.phase = Phase::Melee;
                self.judge();
            }
            Phase::Melee => self.fight_on()?,
            Phase::Reckoning => self.close_turn()?,
            _ => {}
        }
        self.end_step();
        Ok(())
    }

    pub fn end_step(&mut self) {
        self.state.step = self.state.step.saturating_add(1);
    }

    fn everyone(&self) -> Vec<FigureId> {
        Side::BOTH.map(|side| self.view().men(side)).concat()
    }

    pub fn begin_turn(&mut self) {
        self.state.phase = Phase::RollForPoints;
        self.referee.record(Fact::TurnBegan(self.view().turn().saturating_add(1)));
    }

    fn roll_for_points(&mut self) -> Step<()> {
        for side in Side::BOTH {
            let title = format!("{} roll for action points", side_name(side));
            let entry = Entry::new(side, title).rule(Rule::Turn).weight(Weight::Notable);
            let meaning = |points| format!("{points} AP");
            self.state.points[side] =
                self.referee.throw(Die::BestTwo, entry, &Modifiers::default(), &meaning)?;
        }
        let points = self.state.points;
        match self.state.terms.scenario.defender() {
            _ if points[ALLIES] > points[GERMANS] => self.give_phase(ALLIES),
            _ if points[ALLIES] < points[GERMANS] => self.give_phase(GERMANS),
            Some(defender) => self.state.phase = Phase::Tied(defender),
            None => {
                let title = "Level, with neither side defending: both roll again".into();
                self.referee.note(self.entry_of_men(&[], title, Rule::Turn));
            }
        }
        Ok(())
    }

    /// After an action: the side goes on only while it has more points than the other.
    pub fn hand_on(&mut self, side: Side) {
        let (ours, theirs) = (self.state.points[side], self.state.points[side.opponent()]);
        match (ours, theirs) {
            _ if ours > theirs => self.state.phase = Phase::Act(side),
            (_, 0) => self.state.phase = Phase::Nerve,
            _ => self.give_phase(side.opponent()),
        }
    }

    /// Once the other side has had its phase, the chance to fire on this side's moves is gone.
    pub fn give_phase(&mut self, side: Side) {
        let ours: Vec<FigureId> = self.view().in_action(side).collect();
        let theirs: Vec<FigureId> = self.view().men(side.opponent());
        let is_unanswered = self.state.last_phase == Some(side);
        self.state
            .trails
            .retain(|trail| theirs.contains(&trail.0) || is_unanswered && ours.contains(&trail.0));
        self.state.last_phase = Some(side);
        self.state.phase = Phase::Act(side);
    }

    /// One more round of every fight, and then the nerve of those still in one.
    fn fight_on(&mut self) -> Step<()> {
        self.tidy_melees();
        for at in 0..self.state.melees.len() {
            self.fight_round(at)?;
        }
        self.tidy_melees();
        let fighters: Vec<FigureId> = self.state.melees.iter().flat_map(Melee::men).collect();
        self.test_nerve(&fighters)?;
        if self.state.melees.is_empty() {
            self.state.phase = Phase::Reckoning;
        }
        self.judge();
        Ok(())
    }

    fn close_turn(&mut self) -> Step<()> {
        self.discover()?;
        self.score_objectives()?;
        self.judge();
        self.call_time();
        if matches!(self.state.phase, Phase::Over(_)) {
            return Ok(());
        }
        let turn = self.view().turn();
        for man in self.everyone() {
            for marker in [AIMING, MOTIVATED, STUNNED] {
                self.referee.unmark(man, marker);
            }
            if self.view().get(man, SHOT_AT) < turn {
                self.referee.unmark(man, UNDER_FIRE);
                self.referee.set(man, VOLUME, 0);
            }
        }
        self.break_up(&|group| !group.is_fire_team);
        self.begin_turn();
        Ok(())
    }
}
