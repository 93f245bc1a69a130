//! The bot at a real table. It cannot see the ground, so it asks little and gives intents.

use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::battle::Pace;
use crate::games::kokoda::orders::Action;
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::soldier::{SPENT, TIRED};
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn by_the_drill(&self, card: Activation) -> Step<Option<Order>> {
        let mut enemies = if self.may_attack(card) { self.targets(card.man) } else { Vec::new() };
        while let Some(enemy) = self.first_among(card.man, &enemies)? {
            if let Some(attack) = self.drilled_attack(card.man, enemy)? {
                return Ok(Some(attack));
            }
            // He is in sight, but not for any weapon that could harm him.
            enemies = enemies.into_iter().skip_while(|&other| other != enemy).skip(1).collect();
        }
        let intent = self.intent(card).filter(|_| self.may_move(card));
        Ok(intent
            .map(|(pace, way)| Action::move_at(pace).by(&[card.man], Target::None).because(way)))
    }

    fn drilled_attack(&self, man: FigureId, enemy: FigureId) -> Step<Option<Order>> {
        let Ok(sighting) = unless_refused(self.sighting(man, enemy))? else { return Ok(None) };
        let can_finish_him = self.rating(enemy) <= SPENT && self.rating(man) >= TIRED;
        let choices = [
            (Action::HandToHand, sighting.is_close && can_finish_him, "to finish him"),
            (Action::Grenade, sighting.is_close, "now that he is close"),
            (Action::Fire, true, "the weakest in sight"),
        ];
        for (action, _, reason) in choices.into_iter().filter(|&(_, is_wise, _)| is_wise) {
            let order = action.by(&[man], Target::Figure(enemy)).because(reason);
            if unless_refused(self.check(&order))?.is_ok() {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    /// How he moves and where to, unless he stays.
    fn intent(&self, card: Activation) -> Option<(Pace, &'static str)> {
        let (man, has_an_objective) = (card.man, self.mission().objective().is_some());
        let pace = if card.attacked { Pace::Cautious } else { Pace::Normal };
        if self.has(man, CARRYING) {
            return Some((Pace::Normal, "towards his own edge, with the prisoner"));
        }
        if self[man].side == self.defender() {
            if !self.escorts().is_empty() {
                return Some((Pace::Normal, "after the prisoner"));
            }
            // Until somebody falls, the defenders are where they want to be.
            let may_be_needed = has_an_objective && self.down(self.defender()) > 0;
            let is_lost = self.state.battle().is_some_and(|battle| battle.held > 0);
            return (may_be_needed || is_lost).then_some((
                Pace::Cautious,
                "onto the objective if it is empty, or else to stay close by it",
            ));
        }
        if self.could_take_a_prisoner(man)
            && !self.lying_unclaimed().is_empty()
            && self.escorts().is_empty()
        {
            return Some((Pace::Normal, "towards the nearest fallen enemy, and onto him"));
        }
        if card.attacked && self.arms(man) == Arms::MORTAR {
            return None;
        }
        Some(if has_an_objective {
            (pace, "towards the objective, unless he is on it")
        } else {
            (pace, "towards the nearest enemy")
        })
    }
}
