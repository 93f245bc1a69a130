//! After a battle: who dies, who is marched away, and who gets his strength back.

use crate::games::kokoda::pieces::{
    ADVANCING, CAPTURED_IN_WEEK, CARRYING, CAUTIOUS, DIED_IN_WEEK, EXPOSED, FALLS, FIRST_RATING,
    GRENADES_THROWN, GUN_OUT, HOLDING, ILL, IMMOBILISED, RATING_AFTER, RESTING, WEEKS_OUT,
};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Cause, Outcome};
use crate::rulebook::prelude::*;

/// The markers that last no longer than a week.
const PASSING: [Marker; 9] =
    [RESTING, ILL, CAUTIOUS, CARRYING, ADVANCING, HOLDING, IMMOBILISED, GUN_OUT, EXPOSED];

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
    fn strike_off(&mut self, man: FigureId, fate: RecordField<i16>) {
        let weeks = (1..self.state.week).map(|week| RATING_AFTER.at(week));
        for record in weeks.chain([FIRST_RATING, WEEKS_OUT]) {
            self.referee.set(man, record, 0);
        }
        self.referee.set(man, fate, self.state.week.into());
    }

    /// Lets those who stayed behind recover, and writes the week into each record.
    pub(super) fn return_to_camp(&mut self, fielded: &[FigureId]) {
        let everyone: Vec<FigureId> = self.view().figures().map(|figure| figure.id).collect();
        for figure in everyone {
            let was_fielded = fielded.contains(&figure);
            if was_fielded {
                self.come_in(figure);
            }
            PASSING.into_iter().for_each(|marker| self.referee.unmark(figure, marker));

            let view = self.view();
            if view.vehicle(figure).is_some() || view.is_casualty(figure) {
                continue;
            }
            if was_fielded {
                self.referee.set(figure, WEEKS_OUT, 0);
            } else {
                self.recover(figure);
            }
            self.chart_the_week(figure);
        }
    }

    fn chart_the_week(&mut self, man: FigureId) {
        let week = self.state.week;
        self.referee.set(man, RATING_AFTER.at(week), self.view().rating(man));
        if let Some(too_old) = week.checked_sub(self.state.terms.weeks_charted()) {
            self.referee.set(man, RATING_AFTER.at(too_old), 0);
        }
    }

    fn come_in(&mut self, figure: FigureId) {
        // A bearing that nobody can see would only lengthen a link.
        self.referee.record(Fact::Faced(figure, Angle::default()));
        self.referee.set(figure, GRENADES_THROWN, 0);
        let view = self.view();
        if view[figure].removed && !view.is_casualty(figure) {
            self.referee.record(Fact::Restored(figure));
        }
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
