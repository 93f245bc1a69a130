//! What is known of one man: his rating, his record, and where he is this week.

use super::arms::{Arms, Vehicle};
use super::play::Play;
use super::state::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

/// A number kept for each man.
#[derive(Clone, Copy)]
pub enum Record {
    Arms,
    FirstRating,
    /// The weeks that had passed when he came up as a replacement.
    WeeksMissed,
    /// How many weeks running he has been out of the line.
    WeeksOut,
    Battles,
    /// The enemies that he has put down.
    Felled,
    /// How often he has been carried in, and lived.
    Falls,
    GrenadesThrown,
    DiedInWeek,
    CapturedInWeek,
    /// His rating at the end of a week.
    RatingAfter(u8),
}

impl Record {
    pub fn counter(self) -> Counter {
        Counter::Own(match self {
            Self::FirstRating => 0,
            Self::WeeksMissed => 1,
            Self::WeeksOut => 2,
            Self::Battles => 3,
            Self::Felled => 4,
            Self::GrenadesThrown => 5,
            Self::DiedInWeek => 6,
            Self::CapturedInWeek => 7,
            Self::Arms => 8,
            Self::Falls => 9,
            Self::RatingAfter(week) => 10 + week,
        })
    }
}

/// At or below this, a single hit can put a man down.
pub const SPENT: i16 = 5;
/// Below this, a man is unlikely to last out a battle.
pub const TIRED: i16 = 13;

impl View<'_> {
    /// His combat effectiveness.
    pub fn rating(&self, man: FigureId) -> i16 {
        self.count(man, Counter::Rating).max(0)
    }

    pub fn record(&self, man: FigureId, record: Record) -> i16 {
        self.count(man, record.counter())
    }

    /// His first rating, and then his rating after each of his weeks, as far back as charts go.
    pub fn history(&self, man: FigureId) -> Vec<i16> {
        let missed = self.record(man, Record::WeeksMissed);
        let rating_after = |week: u8| {
            self.record(
                man,
                if i16::from(week) == missed {
                    Record::FirstRating
                } else {
                    Record::RatingAfter(week)
                },
            )
        };
        let earliest = self.state.week.saturating_sub(self.state.terms.weeks_charted());
        let weeks = (earliest..self.state.week).filter(|&week| i16::from(week) >= missed);
        let mut history: Vec<i16> = weeks.map(rating_after).collect();
        if matches!(self.state.phase, Phase::Over(_)) {
            history.push(self.rating(man));
        }
        history
    }

    /// Whether a week out of the line would do him any good.
    pub fn would_recover(&self, man: FigureId) -> bool {
        self.record(man, Record::WeeksOut) < self.numbers.squad.rest_weeks.into()
            && self.rating(man) < self.record(man, Record::FirstRating)
    }

    pub fn arms(&self, man: FigureId) -> Arms {
        Arms(self.record(man, Record::Arms) as u8)
    }

    pub fn vehicle(&self, figure: FigureId) -> Option<Vehicle> {
        Vehicle::of(self[figure].model)
    }

    pub fn has_grenade(&self, man: FigureId) -> bool {
        let thrown = self.record(man, Record::GrenadesThrown);
        self.vehicle(man).is_none() && thrown < self.numbers.squad.grenades.into()
    }

    /// Dead or captured.
    pub fn is_casualty(&self, man: FigureId) -> bool {
        self.record(man, Record::DiedInWeek) > 0 || self.record(man, Record::CapturedInWeek) > 0
    }

    /// Everyone who has served with a side, casualties included.
    pub fn muster_roll(&self, side: Side) -> Vec<FigureId> {
        let all = self.figures().filter(|figure| figure.side == side).map(|figure| figure.id);
        all.filter(|&figure| self.vehicle(figure).is_none()).collect()
    }

    /// The men and crews that a side still has, in the line or out of it.
    pub fn platoon(&self, side: Side) -> Vec<FigureId> {
        let mut men = self.muster_roll(side);
        men.retain(|&man| !self.is_casualty(man));
        men
    }

    /// Those on the table, standing or fallen.
    pub fn fielded(&self, side: Side) -> Vec<FigureId> {
        let on_table = self.figures().filter(|man| man.side == side && man.place != Place::Away);
        on_table.map(|figure| figure.id).collect()
    }

    pub fn standing(&self, side: Side) -> Vec<FigureId> {
        self.in_action(side).filter(|&man| self[man].place != Place::Away).collect()
    }
}

impl Play<'_, '_> {
    pub fn set_record(&mut self, man: FigureId, record: Record, value: i16) {
        if self.view().record(man, record) != value {
            self.referee.set_count(man, record.counter(), value);
        }
    }

    pub fn add_to_record(&mut self, man: FigureId, record: Record) {
        self.referee.add_to_count(man, record.counter(), 1);
    }

    pub fn set_rating(&mut self, man: FigureId, rating: i16) {
        if self.view().rating(man) != rating {
            self.referee.set_count(man, Counter::Rating, rating);
        }
    }
}
