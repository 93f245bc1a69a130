//! The end of a bound, and of the battle.

use super::account::ACCOUNTING;
use super::pieces::{BRITISH, GERMANS};
use super::play::Play;
use super::rules::Rule;
use super::state::Stage;
use super::units::{adjective, army};
use super::view::View;
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Beaten(Side),
    TownsTaken,
    HeldOut,
}

impl View<'_> {
    pub fn fielded(&self, side: Side) -> usize {
        self.losses_of(side, &ACCOUNTING.casualties).of
    }

    pub fn lost(&self, side: Side) -> usize {
        self.losses_of(side, &ACCOUNTING.casualties).lost
    }

    /// The fewest units whose loss beats a side: more than half.
    pub fn breaking_point(&self, side: Side) -> usize {
        self.fielded(side) / 2 + 1
    }

    /// If both are beaten at once, it is the attack that has failed.
    pub fn beaten_side(&self) -> Option<Side> {
        [GERMANS, BRITISH].into_iter().find(|&side| self.lost(side) >= self.breaking_point(side))
    }

    pub fn verdict(&self, ending: Ending) -> Verdict {
        let towns: Vec<_> = self.towns().into_iter().map(|town| self.name(town)).collect();
        let (winner, reason) = match ending {
            Ending::Beaten(side) => {
                let (lost, fielded) = (self.lost(side), self.fielded(side));
                (
                    side.opponent(),
                    match fielded {
                        1 => format!("{} have lost their only unit", army(side)),
                        _ => format!("{} have lost {lost} of their {fielded} units", army(side)),
                    },
                )
            }
            Ending::TownsTaken => (GERMANS, format!("the Germans hold {}", listed(&towns, "and"))),
            Ending::HeldOut => (BRITISH, format!("the British have lasted {} bounds", self.turn())),
        };
        Verdict {
            winner,
            headline: format!("{} victory", adjective(winner)),
            reason: sentence(&reason),
            points: None,
            tallies: [("Bounds".into(), self.turn().to_string())]
                .into_iter()
                .chain(ACCOUNTING.loss_tallies(self))
                .collect(),
            medals: Vec::new(),
            roll_of_honour: Vec::new(),
            opened: Vec::new(),
        }
    }
}

impl Play<'_, '_> {
    /// Says whether the battle is over.
    pub fn end_if_beaten(&mut self) -> bool {
        let beaten = self.view().beaten_side();
        if let Some(side) = beaten {
            self.end_battle(Ending::Beaten(side));
        }
        beaten.is_some()
    }

    pub fn end_bound(&mut self) -> Step<()> {
        let (towns, held) = (self.view().towns(), self.view().towns_held()?);
        for &town in &towns {
            let does = match (self.state.taken.contains(&town), held.contains(&town)) {
                (false, true) => "hold",
                (true, false) => "no longer hold",
                _ => continue,
            };
            let entry =
                Entry::new(GERMANS, format!("The Germans {does} {}", self.view().name(town)))
                    .kind(EntryKind::Milestone);
            self.referee.note(entry.rule(Rule::Winning).weight(Weight::TurningPoint));
        }
        self.state.taken = held;

        if self.state.taken == towns {
            self.end_battle(Ending::TownsTaken);
        } else if self.view().turn() >= self.numbers.bounds.into() {
            self.end_battle(Ending::HeldOut);
        } else {
            self.begin_bound();
        }
        Ok(())
    }

    fn end_battle(&mut self, ending: Ending) {
        let Verdict { winner, headline, reason, .. } = self.view().verdict(ending);
        let entry = Entry::new(winner, reason.trim_end_matches('.')).result(headline);
        self.referee.note(entry.rule(Rule::Winning).weight(Weight::TurningPoint));
        self.state.stage = Stage::Over(ending);
    }
}
