//! How a battle is won: by control, by losses, or on time.

use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Cause, Outcome, Phase};
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// How many of a side are near enough to the objective to count.
    pub fn near_the_objective(&self, side: Side) -> usize {
        let (post, limit) = (self.post(), self.numbers.missions.control_range);
        self.positions(side).iter().filter(|(_, hex)| hex.range(post) <= limit).count()
    }

    /// As geometry finds it.
    pub fn attacker_has_control(&self) -> bool {
        let post: Hex = self.post();
        self.positions(self.attacker()).iter().any(|&(_, hex)| hex == post)
            && self.near_the_objective(self.attacker()) > self.near_the_objective(self.defender())
    }

    fn is_controlled(&self, objective: &str) -> Step<bool> {
        let everyone = Side::BOTH.map(|side| self.standing(side)).concat();
        let limit = self.numbers.missions.control_range;
        let title = || {
            format!(
                "Does an attacker stand on {objective}, with the defenders outnumbered within {limit} hexes?"
            )
        };
        self.whether("control", &everyone, || self.attacker_has_control(), title)
    }

    pub fn down(&self, side: Side) -> usize {
        self.fielded(side).len() - self.standing(side).len()
    }

    /// How many of a patrol must be down for it to break: two thirds, rounded up.
    pub fn breaking_point(&self, side: Side) -> usize {
        (self.fielded(side).len() * 2).div_ceil(3)
    }

    /// A sentence, without its full stop.
    pub fn describe(&self, Outcome { winner, cause }: Outcome) -> String {
        let (winners, losers) = (the(winner), the(winner.opponent()));
        let objective = self.mission().objective().unwrap_or("the ground");
        match cause {
            Cause::Captured(man) => format!("{winners} bring {} in as a prisoner", self.name(man)),
            Cause::Control => format!("{winners} take {objective}"),
            Cause::Broken => format!("{losers} break, with two thirds of them down"),
            Cause::WipedOut => format!("{losers} have nobody left standing"),
            Cause::Time => format!("{winners} hold out until dark"),
            Cause::BrokenOff => format!("{losers} break off the fight"),
            Cause::Forfeit => format!("{losers} have nobody to send"),
            Cause::Entered => format!("{winners} win on the table"),
        }
    }
}

impl Play<'_, '_> {
    pub(super) fn judge_at_the_stop(&mut self) -> Step<()> {
        let view = self.view();
        let (attacker, assignment) = (view.attacker(), view.assignment());
        let is_last_turn = view.battle_turn() >= assignment.turns;
        if let Some(objective) = view.mission().objective()
            && view.is_controlled(objective)?
        {
            let held = self.state.battle().map_or(0, |battle| battle.held).saturating_add(1);
            self.in_battle(|battle| battle.held = held);
            if held >= assignment.stops {
                return self.decide(attacker, Cause::Control);
            }
            let entry = Entry::new(attacker, format!("{} control {objective}", the(attacker)))
                .result(format!("{held} of {} STOPs", assignment.stops))
                .kind(EntryKind::Progress);
            self.referee.note(entry.rule(Rule::Missions).weight(Weight::TurningPoint));
        }
        if is_last_turn {
            return self.decide(attacker.opponent(), Cause::Time);
        }
        Ok(())
    }

    /// After anyone falls.
    pub fn judge_the_losses(&mut self) -> Step<()> {
        let view = self.view();
        for side in [view.attacker(), view.defender()] {
            let cause = if view.mission() == Mission::Patrol
                && view.down(side) >= view.breaking_point(side)
            {
                Cause::Broken
            } else if !view.standing(side).is_empty() {
                continue;
            } else {
                let held = view.escorts().iter().map(|&(_, prisoner)| prisoner);
                let prisoner = held.chain(view.lying_unclaimed()).next();
                prisoner
                    .filter(|_| side == view.defender())
                    .map_or(Cause::WipedOut, Cause::Captured)
            };
            return self.decide(side.opponent(), cause);
        }
        Ok(())
    }

    pub fn decide(&mut self, winner: Side, cause: Cause) -> Step<()> {
        let outcome = Outcome { winner, cause };
        let entry = Entry::new(winner, self.view().describe(outcome)).rule(Rule::Missions);
        self.referee.note(entry.weight(Weight::TurningPoint).kind(EntryKind::Milestone));
        self.put_the_deck_away();
        self.strike_off_any_prisoner(outcome);
        self.state.wins[winner] = self.state.wins[winner].saturating_add(1);
        self.state.last_winner = Some(winner);
        if self.state.terms.is_single_battle() {
            return self.close_the_week(outcome);
        }
        self.state.phase = Phase::Decided(outcome);
        Ok(())
    }
}
