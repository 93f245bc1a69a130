//! Checks on orders to fire and to fight.

use std::cmp::Reverse;

use crate::games::house_clearing::fire::Shot;
use crate::games::house_clearing::orders::Plan;
use crate::games::house_clearing::pieces::{ENEMY, HIDING, PRISONER};
use crate::games::house_clearing::refusals::Refused;
use crate::games::house_clearing::state::Fight;
use crate::games::house_clearing::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    fn check_enemy(&self, enemy: FigureId) -> Step<()> {
        match self.figure(enemy).filter(|figure| figure.side == ENEMY) {
            None => return refuse(Refused::Nonsense),
            Some(figure) if figure.removed => {
                return refuse(Refused::OutOfAction(self.name(enemy)));
            }
            Some(_) => {}
        }
        self.check_lacks(enemy, PRISONER, Refused::Prisoner)?;
        self.check_lacks(enemy, HIDING, Refused::Hiding)
    }

    /// The best shots go first.
    pub(super) fn check_fire(&self, men: &[FigureId], enemy: FigureId) -> Step<Plan> {
        let firers = self.those_who(men, |man| self.check_shot(man, enemy))?;
        let mut by_need = Vec::new();
        for man in firers {
            by_need.push((self.fire_factors(Shot::new(man, enemy))?.sum(), man));
        }
        by_need.arrange_by_key(|(needed, _)| *needed);
        Ok(Plan::Fire { men: by_need.into_iter().map(|(_, man)| man).collect(), enemy })
    }

    pub fn check_shot(&self, man: FigureId, enemy: FigureId) -> Step<()> {
        self.check_enemy(enemy)?;
        self.check_ready(man)?;
        self.fire_factors(Shot::new(man, enemy)).map(drop)
    }

    /// Of several men, the best fighter goes in.
    pub(super) fn check_assault(&self, men: &[FigureId], enemy: FigureId) -> Step<Plan> {
        self.check_enemy(enemy)?;
        let ready = self.those_who(men, |man| self.check_ready(man))?;
        let close = self.at_hand(enemy, ready.clone())?;
        if close.is_empty() {
            return refuse(Refused::OutOfReach(self.name(ready[0])));
        }
        let mut men = self.those_who(&close, |man| self.check_sight(man, enemy))?;
        men.arrange_by_key(|&man| {
            (self.is_pinned(man), Reverse(self.numbers.sidearm(self.arms(man).1).1))
        });
        let defender_has_cover = self.is_in_cover(enemy, men[0])?;
        Ok(Plan::Assault(Fight { attacker: men[0], defender: enemy, defender_has_cover }))
    }
}
