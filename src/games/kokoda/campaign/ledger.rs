//! A battle fought on a real table without the app, which only takes down how it came out.

use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Cause, Phase};
use crate::games::kokoda::the;
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    pub fn enter_the_result(&mut self) -> Step<()> {
        if let Phase::Drawn(_, draws) = &self.state.phase {
            self.go_out(&draws.clone())?;
        }
        if self.state.battle().is_none() {
            // A side had nobody to send.
            return Ok(());
        }
        let view = self.view();
        let men: Vec<FigureId> =
            Side::BOTH.into_iter().flat_map(|side| view.standing(side)).collect();
        let sides =
            || ("Who won the battle?".into(), Side::BOTH.map(|side| the(side).into()).into());
        let winner = Side::BOTH[view.which_one("winner", &men, || 0, sides)?];
        for man in men {
            self.enter_rating(man)?;
        }

        let view = self.view();
        let took_a_prisoner = view.mission() == Mission::Prisoner && winner == view.attacker();
        let mut fallen = view.platoon(view.defender());
        fallen.retain(|&man| took_a_prisoner && view[man].removed);
        let cause = match fallen[..] {
            [] => Cause::Entered,
            [only] => Cause::Captured(only),
            _ => {
                let names = fallen.iter().map(|&man| view.name(man));
                let wording = || ("Who was taken prisoner?".into(), names.collect());
                Cause::Captured(fallen[view.which_one("prisoner", &fallen, || 0, wording)?])
            }
        };
        self.decide(winner, cause)
    }

    fn enter_rating(&mut self, man: FigureId) -> Step<()> {
        let view = self.view();
        let before = view.rating(man);
        let wording = || {
            let title = format!("{} went in at {before}. What has he left?", view.name(man));
            (title, (0..=before).rev().map(|rating| rating.to_string()).collect())
        };
        let lost = view.which_one("rating", &[man], || 0, wording)? as i16;
        if lost >= before {
            self.fall(man);
        } else if lost > 0 {
            self.set_rating(man, before - lost);
            let does = format!("comes back at {}", before - lost);
            self.tell(man, &does, Rule::RealTable, Weight::Routine);
        }
        Ok(())
    }
}
