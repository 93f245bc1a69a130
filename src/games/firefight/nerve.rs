//! The end of a turn for a suppressed man: recovery, rout and surrender.

use std::fmt;

use super::cover::{is_in_cover, position_at};
use super::formation::{Formation, Leg};
use super::pieces::{AIMING, FIGHTING, PRIMED, ROUTING, Removal};
use super::play::Play;
use super::rules::Rule;
use super::scenario::{forwards, from_own_edge};
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nerve {
    Routs,
    Holds,
    Recovers,
    /// On a natural 6.
    RollsAgain,
}

impl fmt::Display for Nerve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = ["routs", "stays down", "sheds a suppression", "sheds a suppression, with a 6"];
        f.write_str(words[*self as usize])
    }
}

impl Outcome for Nerve {}

/// The results by total, for a man who routs on `score` or less. A natural 6 overrides the rest,
/// and the further rolls that it earns cannot make him rout.
fn nerve_table(score: i8, modifiers: &Modifiers, may_rout: bool) -> Bands<Nerve> {
    let highest_five = 5 + modifiers.sum() as i8;
    let lowest = if may_rout { Nerve::Routs } else { Nerve::Holds };
    let rows = [(score, lowest), (score + 1, Nerve::Holds), (highest_five, Nerve::Recovers)];
    Bands::new(&rows.map(|(top, nerve)| (top.min(highest_five), nerve)), Nerve::RollsAgain)
}

/// What becomes of a routing man.
enum Flight {
    Runs(Leg),
    Surrenders,
    LeavesTheTable,
}

impl View<'_> {
    fn nearest_gap(&self, from: Position, men: &[FigureId]) -> Length {
        let gaps = men.iter().map(|&man| self.ground().range(from, self.position(man)));
        gaps.min().unwrap_or(Length::LIMIT)
    }

    fn steady_friends(&self, man: FigureId) -> Vec<FigureId> {
        only(&self.friends_of(man), &|friend| !self.has(friend, ROUTING))
    }

    /// A leader takes heart from a friend close by, or between him and the nearest enemy.
    fn is_supported(&self, man: FigureId) -> Step<bool> {
        let (friends, close) = (self.steady_friends(man), self.numbers.distances.command);
        if !self.is_leader(man) || friends.is_empty() {
            return Ok(false);
        }
        let measure = || {
            let enemy = self.enemies_of(man).into_iter().min_by_key(|&enemy| self.gap(man, enemy));
            let is_between = |friend, enemy| {
                let [from, at, to] =
                    [man, friend, enemy].map(|id| self.ground().centre(self.position(id)));
                Segment::new(from, to).distance(at) <= self.numbers.distances.beside
                    && from.distance(at) < from.distance(to)
            };
            friends.iter().any(|&friend| {
                self.gap(man, friend) <= close
                    || enemy.is_some_and(|enemy| is_between(friend, enemy))
            })
        };
        let title = || {
            let (who, close) = (self.name(man), inches(close));
            format!("Has {who} a friend within {close}, or between him and the enemy?")
        };
        self.whether(&self.just_now("support", &[man]), &[], measure, title)
    }

    /// For a suppressed man. At a real table a leader is taken to be alone, to save a question.
    pub fn chance_of_rout(&self, man: FigureId) -> Chance {
        let score = self.suppressions(man) + i8::from(!self.is_supported(man).unwrap_or(false));
        let modifiers = self.wound_penalty(man);
        let table = nerve_table(score, &modifiers, true);
        Roll::on(&table, Die::D6, Entry::default()).adding(modifiers).odds().of(Nerve::Routs)
    }

    /// The end of a run that brings him no nearer the enemy: homewards, far, and into cover.
    fn safest_way(&self, man: FigureId) -> Option<Leg> {
        let (enemies, far) = (self.enemies_of(man), self.numbers.distances.rout);
        let (party, side) = (Formation::new(self), self[man].side);
        let start = self.ground().centre(self.position(man));
        let gap_now = self.nearest_gap(self.position(man), &enemies);
        let ways = (0..360).step_by(30).filter_map(|turn| {
            let goal = start.offset(forwards(side).turned(turn), far * 2, Length::ZERO);
            let leg = party.towards(man, Position::Man(goal), far)?;
            let end = position_at(leg.to);
            let gap = self.nearest_gap(end, &enemies);
            let shelter = Length::inches(is_in_cover(self.ground(), leg.to).into());
            let safety =
                gap + shelter - from_own_edge(self.table(), side, self.ground().centre(end)) / 2;
            (gap >= gap_now && leg.length() >= far / 2).then_some((safety, leg))
        });
        ways.max_by_key(|(safety, _)| *safety).map(|(_, leg)| leg)
    }

    /// A man's first run keeps him on the table if it can, so that there is a turn to rally him.
    fn flight(&self, man: FigureId, was_routing: bool) -> Step<Flight> {
        if self.has(man, FIGHTING) {
            return Ok(Flight::Surrenders);
        }
        let (far, here) = (self.numbers.distances.rout, self.position(man));
        let way = (!self.is_real_table()).then(|| self.safest_way(man)).flatten();
        let measure = || {
            let enemy = self.nearest_gap(here, &self.enemies_of(man));
            let is_cut_off =
                enemy < far && enemy < self.nearest_gap(here, &self.steady_friends(man));
            let to_go = from_own_edge(self.table(), self[man].side, self.ground().centre(here));
            match () {
                _ if is_cut_off => 1,
                _ if to_go <= far && (was_routing || way.is_none()) => 2,
                _ => usize::from(way.is_none()),
            }
        };
        let wording = || {
            let far = inches(far);
            let choices = vec![
                format!("He runs {far} away from the enemy, by the safest way"),
                format!(
                    "He is cut off: every way leads nearer the enemy, or one is within {far} and nearer than any friend"
                ),
                if was_routing {
                    "He reaches his own table edge"
                } else {
                    "He has nowhere to run but off his own table edge"
                }
                .into(),
            ];
            (format!("{} is routing. What happens?", self.name(man)), choices)
        };
        Ok(match self.which_one(&self.just_now("rout", &[man]), &[], measure, wording)? {
            0 => Flight::Runs(way.unwrap_or(Leg::unmeasured(man, Place::Unmeasured))),
            1 => Flight::Surrenders,
            _ => Flight::LeavesTheTable,
        })
    }
}

impl Play<'_, '_> {
    /// Men who are routing run on, and then the suppressed roll.
    pub fn test_nerve(&mut self, men: &[FigureId]) -> Step<()> {
        for man in only(men, &|man| self.view().has(man, ROUTING)) {
            self.flee(man, true)?;
        }
        for man in only(men, &|man| self.view().suppressions(man) > 0) {
            self.roll_for_nerve(man)?;
        }
        self.tidy_melees();
        Ok(())
    }

    fn roll_for_nerve(&mut self, man: FigureId) -> Step<()> {
        let side = self.view()[man].side;
        let unsupported = i8::from(!self.view_of(side).is_supported(man)?);
        for sixes in 0..self.view().suppressions(man) {
            let view = self.view();
            let (suppressions, modifiers) = (view.suppressions(man), view.wound_penalty(man));
            let modifiers = modifiers.with("For each 6", sixes);
            let table = nerve_table(suppressions + unsupported, &modifiers, sixes == 0);
            let does = match sixes {
                0 => format!("tests his nerve, routing on {} or less", suppressions + unsupported),
                _ => "rolls again".into(),
            };
            let roll = Roll::on(&table, Die::D6, self.entry(man, &does, Rule::Nerve));
            let nerve = self.referee.roll(roll.adding(modifiers).high_favours(side))?;
            match nerve {
                Nerve::Routs => return self.rout(man),
                Nerve::Holds => {}
                Nerve::Recovers | Nerve::RollsAgain => self.set_suppressions(man, suppressions - 1),
            }
            if nerve != Nerve::RollsAgain {
                break;
            }
        }
        Ok(())
    }

    /// A man who breaks is past being pinned down, or taking orders.
    pub fn break_down(&mut self, man: FigureId) {
        self.set_suppressions(man, 0);
        self.drop_load(man);
        self.referee.mark(man, ROUTING);
        self.end_errand(man);
        for marker in [PRIMED, AIMING] {
            self.referee.unmark(man, marker);
        }
    }

    fn rout(&mut self, man: FigureId) -> Step<()> {
        self.break_down(man);
        self.flee(man, false)
    }

    fn flee(&mut self, man: FigureId, was_routing: bool) -> Step<()> {
        self.reveal(&[man]);
        self.state.trails.retain(|trail| trail.0 != man);
        let (does, fate) = match self.view_of(self.view()[man].side).flight(man, was_routing)? {
            Flight::Runs(leg) => {
                self.put(&leg);
                return Ok(());
            }
            Flight::Surrenders => ("is cut off, and surrenders", Removal::Taken),
            Flight::LeavesTheTable => ("flees the field", Removal::Fled),
        };
        self.referee.note(self.entry(man, does, Rule::Nerve).weight(Weight::TurningPoint));
        self.remove(man, fate)
    }
}
