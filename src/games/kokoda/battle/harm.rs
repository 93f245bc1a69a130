//! Combat effectiveness wears away, and at zero a man falls.

use crate::games::kokoda::pieces::FELLED;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::soldier::SPENT;
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    /// Costs a man so many average dice.
    pub(super) fn wound(&mut self, man: FigureId, by: FigureId, dice: usize) -> Step<()> {
        self.rouse(man);
        self.referee.harm(man, Harm::Hurt);
        let mut loss = 0;
        for die in 1..=dice {
            let weight = if die == dice { Weight::Notable } else { Weight::Routine };
            let does = format!("wounds {}", self.view().name(man));
            let entry = self.entry(by, &does, Rule::Effectiveness).weight(weight);
            let meaning = |pips| format!("−{pips}");
            loss += i16::from(self.referee.throw(
                Die::Average,
                entry,
                &Modifiers::default(),
                &meaning,
            )?);
        }
        self.wear_down(man, by, loss, if dice > 1 { "in all, " } else { "" })
    }

    /// Takes points from a man, and says so at the end of the latest entry.
    pub(super) fn wear_down(
        &mut self,
        man: FigureId,
        by: FigureId,
        loss: i16,
        how: &str,
    ) -> Step<()> {
        let left = (self.view().rating(man) - loss).max(0);
        self.conclude(format!("{how}−{loss}, leaving {left}"));
        if left <= SPENT {
            self.rouse(man);
        }
        if left > 0 {
            self.set_rating(man, left);
            return Ok(());
        }
        self.put_down(man, by)
    }

    pub(super) fn put_down(&mut self, man: FigureId, by: FigureId) -> Step<()> {
        self.referee.harm(man, Harm::Down);
        self.referee.add(by, FELLED, 1);
        let view = self.view();
        let falls = if view.vehicle(man).is_some() { "is knocked out by" } else { "falls to" };
        self.tell(man, &format!("{falls} {}", view.name(by)), Rule::Effectiveness, Weight::Notable);
        self.take_out(man);
        self.judge_the_losses()
    }

    /// A man falls by the player's word.
    pub fn fall(&mut self, man: FigureId) {
        self.tell(man, "is down", Rule::Effectiveness, Weight::Notable);
        self.take_out(man);
    }

    /// He lies where he fell, and drops any prisoner.
    pub fn take_out(&mut self, man: FigureId) {
        self.remove_his_cards(man);
        self.referee.record(Fact::Removed(man));
        self.referee.instruct(format!("Lay {} down.", self.view().name(man)));
        self.in_battle(|battle| {
            battle.escorts.retain(|&(escort, _)| escort != man);
            battle.standing_orders.retain(|&(other, _)| other != man);
            battle.card.take_if(|card| card.man == man);
        });
    }
}
