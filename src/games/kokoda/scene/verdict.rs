//! How the game came out, and the roll of honour.

use crate::games::kokoda::account::ACCOUNTING;
use crate::games::kokoda::pieces::{BATTLES, CAPTURED_IN_WEEK, DIED_IN_WEEK, FELLED};
use crate::games::kokoda::state::Ending;
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn verdict(&self, ending: Ending) -> Verdict {
        let (attacker, place, week) = (self.attacker(), self.state.space.place(), self.state.week);
        let (winner, headline, reason) = match ending {
            Ending::SingleBattle(outcome) => (
                outcome.winner,
                format!("{} win", the(outcome.winner)),
                format!("{}.", self.describe(outcome)),
            ),
            Ending::Headquarters => (
                attacker,
                format!("{} take {place}", the(attacker)),
                format!("{} lost their headquarters in week {week}.", the(attacker.opponent())),
            ),
            Ending::Time => (
                attacker,
                format!("{} win the campaign", the(attacker)),
                format!(
                    "After {week} weeks the front is at {place}, beyond the middle of the trail."
                ),
            ),
        };
        Verdict {
            winner,
            headline,
            reason,
            points: None,
            tallies: self.tallies(),
            medals: Vec::new(),
            roll_of_honour: self.roll_of_honour(),
            opened: Vec::new(),
        }
    }

    fn tallies(&self) -> Vec<(String, String)> {
        let tally = |side: Side| {
            let whose = ACCOUNTING.adjectives[side as usize];
            match self.state.terms.is_single_battle() {
                true => (format!("{whose} figures down"), self.down(side).to_string()),
                false => (format!("{whose} victories"), self.state.wins[side].to_string()),
            }
        };
        Side::BOTH.map(tally).into_iter().chain(ACCOUNTING.loss_tallies(self)).collect()
    }

    /// The dead and the captured, and then the survivor who did most.
    fn roll_of_honour(&self) -> Vec<(String, String)> {
        let honour = |man: FigureId, fate: String| {
            (
                self.name(man),
                format!("{}, {fate}; {}.", self[man].role, uncapitalised(&self.service(man))),
            )
        };
        let when = |week| {
            if self.state.terms.is_single_battle() {
                String::new()
            } else {
                format!(" in week {week}")
            }
        };
        let mut roll = Vec::new();
        for man in self.muster_roll(self.side()) {
            match [DIED_IN_WEEK, CAPTURED_IN_WEEK].map(|fate| self.get(man, fate)) {
                [None, None] => {}
                [None, Some(week)] => {
                    roll.push(honour(man, format!("taken prisoner{}", when(week))))
                }
                [Some(week), _] => roll.push(honour(man, format!("died of wounds{}", when(week)))),
            }
        }
        let deeds = |&man: &FigureId| (self.get(man, FELLED), self.get(man, BATTLES));
        let best =
            self.platoon(self.side()).into_iter().max_by_key(deeds).filter(|man| deeds(man).0 > 0);
        roll.extend(best.map(|man| honour(man, "mentioned in despatches".into())));
        roll
    }
}
