//! After a battle: who dies, who is marched away, and who gets his strength back.

use crate::engine::campaign::{StruckOff, strike_off};
use crate::games::kokoda::jungle;
use crate::games::kokoda::pieces::{
    CAPTURED_IN_WEEK, DIED_IN_WEEK, FALLS, FIRST_RATING, RATING, ROSTER, WEEKS_OUT,
};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Cause, Outcome};
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    pub fn strike_off_any_prisoner(&mut self, outcome: Outcome) {
        if let Cause::Captured(prisoner) = outcome.cause {
            self.strike_off(prisoner, CAPTURED_IN_WEEK);
        }
    }

    pub(super) fn count_the_cost(&mut self, outcome: Outcome) -> Step<()> {
        // A save in format 1 has yet to.
        self.strike_off_any_prisoner(outcome);
        for side in Side::BOTH {
            let view = self.view();
            let mut fallen = view.platoon(side);
            fallen.retain(|&man| view[man].removed);
            for man in fallen {
                self.roll_for_his_life(man)?;
            }
        }
        Ok(())
    }

    /// Any double on 2d6 kills him.
    fn roll_for_his_life(&mut self, man: FigureId) -> Step<()> {
        let first =
            self.throw_for(man, "is carried in", &|pips| format!("a second {pips} will kill him"))?;
        let fate = |pips| if pips == first { "a double" } else { "he lives" }.into();
        if self.throw_for(man, "has his second die", &fate)? == first {
            self.tell(man, "dies of his wounds", Rule::Casualties, Weight::TurningPoint);
            self.strike_off(man, DIED_IN_WEEK);
        } else {
            self.referee.add(man, FALLS, 1);
        }
        Ok(())
    }

    /// High is no better than low, so the throw is neither side's luck.
    fn throw_for(&mut self, man: FigureId, does: &str, meaning: &dyn Fn(u8) -> String) -> Step<u8> {
        let entry = Entry { side: None, ..self.entry(man, does, Rule::Casualties) };
        self.referee.throw(Die::D6, entry, &Modifiers::default(), meaning)
    }

    /// Only what the roll of honour needs is kept, so that a long campaign still fits a link.
    fn strike_off(&mut self, man: FigureId, how: StruckOff) {
        self.state.terms.chart().erase(self.referee, man, self.state.week);
        self.referee.set(man, WEEKS_OUT, 0);
        strike_off(self.referee, man, how, self.state.week);
    }

    /// Lets those who stayed behind recover, and writes the week into each man's chart.
    pub(super) fn return_to_camp(&mut self) {
        let Play { numbers, state, referee } = self;
        let (space, week, chart) = (state.space, state.week, state.terms.chart());
        let next_table = |seed| jungle::lay(seed, space);
        ROSTER.return_to_camp(referee, next_table, |referee, man, was_fielded| {
            if was_fielded {
                referee.set(man, WEEKS_OUT, 0);
            } else {
                Play { numbers, state, referee }.recover(man);
            }
            chart.write(referee, man, week, referee.seen_in_full().count(man, RATING).max(0));
        });
    }

    fn recover(&mut self, man: FigureId) {
        let view = self.view();
        if view.get(man, WEEKS_OUT) >= self.numbers.squad.rest_weeks.into() {
            return;
        }
        let (rating, best) = (view.rating(man), view.get(man, FIRST_RATING));
        self.referee.add(man, WEEKS_OUT, 1);
        if rating < best {
            let spots = self.turn_spots(man, "recovers", Rule::Recovery, 1);
            let recovered = rating.saturating_add(spots).min(best);
            self.set_rating(man, recovered);
            self.conclude(format!("from {rating} to {recovered}"));
        }
    }
}
