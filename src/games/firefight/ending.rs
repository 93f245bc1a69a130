//! Winning and losing.

use super::account::ACCOUNTING;
use super::kit::Role;
use super::pieces::{ALLIES, GERMANS, REMOVAL, Removal};
use super::play::Play;
use super::rules::Rule;
use super::scenario::Scenario;
use super::side_name;
use super::state::Phase;
use super::view::{View, only};
use crate::rulebook::prelude::*;

/// The last turn of any game.
pub const NIGHTFALL: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Side,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Beaten,
    /// The scenario's own aim has been reached, or put out of reach.
    Objective,
    Time,
    Lull,
}

impl View<'_> {
    fn fighting_men(&self, side: Side) -> Vec<FigureId> {
        let ids = self.figures().filter(|figure| figure.side == side).map(|figure| figure.id);
        ids.filter(|&man| self.kit(man).role != Role::Casualty).collect()
    }

    pub fn fate(&self, man: FigureId) -> Option<Removal> {
        self[man].removed.then(|| self.get(man, REMOVAL))
    }

    /// Dead, taken, fled or routing.
    pub fn losses(&self, side: Side) -> usize {
        self.losses_of(side, &ACCOUNTING.casualties).lost
    }

    /// The losses that beat a side: two thirds of it.
    pub fn breaking_point(&self, side: Side) -> usize {
        (usize::from(self.state.strength[side]) * 2).div_ceil(3)
    }

    pub fn needed_through(&self) -> usize {
        usize::from(self.state.strength[ALLIES]).div_ceil(2)
    }

    /// What a rescue has cost: the dead and the captured.
    pub fn cost_of_rescue(&self) -> usize {
        let is_lost = |man| matches!(self.fate(man), Some(Removal::Dead | Removal::Taken));
        only(&self.fighting_men(ALLIES), &is_lost).len()
    }

    /// A side's losses, on a scale that allows for the other's strength.
    fn share_lost(&self, side: Side) -> usize {
        self.losses(side) * usize::from(self.state.strength[side.opponent()])
    }

    /// The side that has lost the smaller share of its men. If they are level, the Germans.
    fn less_hurt(&self) -> Side {
        if self.share_lost(ALLIES) < self.share_lost(GERMANS) { ALLIES } else { GERMANS }
    }

    fn winner_by_objective(&self) -> Option<Side> {
        let (aims, away) = (&self.numbers.aims, self.safely_away());
        match self.state.terms.scenario {
            Scenario::Meeting | Scenario::Attack => None,
            Scenario::Centre => {
                self.state.centre.filter(|held| held.1 >= aims.turns_to_hold).map(|held| held.0)
            }
            Scenario::Breakthrough => {
                let squad = self.fighting_men(ALLIES);
                let has_a_leader = |men: &[FigureId]| men.iter().any(|&man| self.is_leader(man));
                let suffices = |men: &[FigureId]| {
                    men.len() >= self.needed_through() && has_a_leader(men) == has_a_leader(&squad)
                };
                match (suffices(&away), suffices(&only(&squad, &|man| !self[man].removed))) {
                    (true, _) => Some(ALLIES),
                    (false, is_possible) => (!is_possible).then_some(GERMANS),
                }
            }
            Scenario::Wounded => {
                let casualties = self.casualties();
                let is_too_dear = self.cost_of_rescue() > aims.losses_allowed.into();
                if is_too_dear || casualties.iter().any(|&man| self[man].removed) {
                    return Some(GERMANS);
                }
                casualties.iter().all(|man| away.contains(man)).then_some(ALLIES)
            }
            Scenario::Officer => {
                Some(if self.fate(self.quarry()?)? == Removal::Fled { GERMANS } else { ALLIES })
            }
        }
    }

    fn ending(&self) -> Option<Ending> {
        if let Some(winner) = self.winner_by_objective() {
            return Some(Ending { winner, cause: Cause::Objective });
        }
        let is_beaten =
            |side| self.losses(side) >= self.breaking_point(side) || self.men(side).is_empty();
        let winner = match (is_beaten(ALLIES), is_beaten(GERMANS)) {
            (false, false) => return None,
            (true, false) => GERMANS,
            (false, true) => ALLIES,
            (true, true) => self.less_hurt(),
        };
        Some(Ending { winner, cause: Cause::Beaten })
    }

    fn reason(&self, Ending { winner, cause }: Ending) -> String {
        let scenario = self.state.terms.scenario;
        let on_points = match (scenario.defender(), self.state.centre) {
            (Some(_), _) => "The Allies have not done what they came for.".into(),
            (None, Some(_)) => format!("{} were the last to hold the centre.", side_name(winner)),
            _ if self.share_lost(ALLIES) == self.share_lost(GERMANS) => {
                "Losses are level, which favours the Germans.".into()
            }
            _ => format!("{} have lost the smaller share of their men.", side_name(winner)),
        };
        let living = only(&self.fighting_men(ALLIES), &|man| !self[man].removed).len();
        let by_objective = match (scenario, winner == ALLIES) {
            (Scenario::Breakthrough, true) => "Half the squad is through, with a leader.",
            (Scenario::Breakthrough, false) if living < self.needed_through() => {
                "Too few men are left to break through."
            }
            (Scenario::Breakthrough, false) => "No leader is left to take the squad through.",
            (Scenario::Wounded, true) => "Both casualties have been brought in.",
            (Scenario::Wounded, false) => "The rescue has cost too many men.",
            (Scenario::Officer, true) => "The German officer is dead or taken.",
            (Scenario::Officer, false) => "The German officer has got away.",
            _ => "They have held the centre long enough.",
        };
        match cause {
            Cause::Beaten => {
                let loser = winner.opponent();
                let (lost, of) = (self.losses(loser), self.state.strength[loser]);
                format!(
                    "{} are beaten, with {lost} of {of} men dead, taken, fled or routing.",
                    side_name(loser)
                )
            }
            Cause::Objective => by_objective.into(),
            Cause::Time => format!("Time is up. {on_points}"),
            Cause::Lull => format!("The fight has petered out. {on_points}"),
        }
    }

    pub fn verdict(&self, ending: Ending) -> Verdict {
        let mut tallies = vec![("Turns".into(), self.turn().to_string())];
        tallies.extend(ACCOUNTING.loss_tallies(self));
        Verdict {
            winner: ending.winner,
            headline: format!("{} win", side_name(ending.winner)),
            reason: self.reason(ending),
            points: None,
            tallies,
            medals: Vec::new(),
            roll_of_honour: Vec::new(),
            opened: Vec::new(),
        }
    }
}

impl Play<'_, '_> {
    /// Ends the game, if either side has won.
    pub fn judge(&mut self) {
        if let Some(ending) = self.view().ending() {
            self.end_game(ending);
        }
    }

    /// At the end of a turn.
    pub fn call_time(&mut self) {
        let (view, state) = (self.view(), &*self.state);
        let cause = match view.turn() {
            turn if state.terms.last_turn.is_some_and(|last| turn >= last) => Cause::Time,
            turn if turn.abs_diff(state.last_eventful_turn) >= self.numbers.aims.lull.into() => {
                Cause::Lull
            }
            NIGHTFALL.. => Cause::Time,
            _ => return,
        };
        let holder = state.centre.map(|(side, _)| side);
        let winner = state.terms.scenario.defender().or(holder).unwrap_or(view.less_hurt());
        self.end_game(Ending { winner, cause });
    }

    fn end_game(&mut self, ending: Ending) {
        if matches!(self.state.phase, Phase::Over(_)) {
            return;
        }
        self.state.phase = Phase::Over(ending);
        let hidden: Vec<FigureId> =
            self.view().figures().filter(|f| f.concealed).map(|f| f.id).collect();
        hidden.into_iter().for_each(|man| self.referee.record(Fact::Revealed(man)));
        let Verdict { headline, reason, .. } = self.view().verdict(ending);
        let entry = Entry::new(ending.winner, headline).result(reason.trim_end_matches('.'));
        self.referee.note(entry.rule(Rule::Scenarios).weight(Weight::TurningPoint));
    }
}
