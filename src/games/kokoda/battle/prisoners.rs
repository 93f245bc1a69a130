//! The first mission: an attacker stops on a fallen enemy, and carries him to his own edge.

use crate::games::kokoda::missions::Mission;
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::Cause;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn escorts(&self) -> &[(FigureId, FigureId)] {
        self.state.battle().map_or(&[], |battle| &battle.escorts)
    }

    /// The fallen defenders that are there for the taking.
    pub fn lying_unclaimed(&self) -> Vec<FigureId> {
        if self.mission() != Mission::Prisoner {
            return Vec::new();
        }
        let mut men = self.fielded(self.defender());
        men.retain(|&man| self[man].removed && self.vehicle(man).is_none());
        men.retain(|&man| self.escorts().iter().all(|&(_, prisoner)| prisoner != man));
        men
    }

    pub fn could_take_a_prisoner(&self, man: FigureId) -> bool {
        self[man].side == self.attacker() && self.vehicle(man).is_none() && !self.has(man, CARRYING)
    }

    fn fallen_at_his_feet(&self, man: FigureId) -> Step<Option<FigureId>> {
        let fallen = self.lying_unclaimed();
        if fallen.is_empty() || !self.could_take_a_prisoner(man) {
            return Ok(None);
        }
        let is_here = |&enemy: &FigureId| self.hex_of(enemy) == self.hex_of(man);
        let wording = || {
            let names = fallen.iter().map(|&enemy| self.name(enemy));
            let title = format!("Has {} stopped where one of these lies?", self.name(man));
            (title, names.chain(["No".into()]).collect())
        };
        let measure = || fallen.iter().position(is_here).unwrap_or(fallen.len());
        let about = [&[man], &fallen[..]].concat();
        Ok(fallen.get(self.which_one("fallen", &about, measure, wording)?).copied())
    }

    fn is_home(&self, man: FigureId) -> Step<bool> {
        self.whether(
            "home",
            &[man],
            || self.hex_of(man).is_some_and(|hex| self.hexes_from_the_edge(hex) == 0),
            || format!("Has {} reached the {} edge?", self.name(man), self.attackers_edge().name()),
        )
    }
}

impl Play<'_, '_> {
    /// After a man has moved.
    pub fn see_to_prisoners(&mut self, man: FigureId) -> Step<()> {
        let view = self.view();
        let held = view.escorts().iter().find(|&&(escort, _)| escort == man).map(|pair| pair.1);
        let prisoner = match (held, view.fallen_at_his_feet(man)?) {
            (Some(prisoner), _) => {
                self.referee.shift(prisoner, view[man].place, Vec::new());
                prisoner
            }
            (None, Some(prisoner)) => {
                let does = format!("seizes {}", view.name(prisoner));
                self.tell(man, &does, Rule::Prisoners, Weight::Notable);
                self.referee.mark(man, CARRYING);
                self.in_battle(|battle| battle.escorts.push((man, prisoner)));
                prisoner
            }
            (None, None) => return Ok(()),
        };
        if self.view().is_home(man)? {
            return self.decide(self.view().attacker(), Cause::Captured(prisoner));
        }
        Ok(())
    }
}
