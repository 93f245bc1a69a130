//! What is known of one man: his rating, his record, and where he is this week.

use super::arms::{Arms, Vehicle};
use super::pieces::{ARMS, FIRST_RATING, GRENADES_THROWN, RATING, ROSTER, WEEKS_OUT};
use super::play::Play;
use super::state::Phase;
use super::view::View;
use crate::engine::campaign::{fielded, standing};
use crate::rulebook::prelude::*;

/// At or below this, a single hit can put a man down.
pub const SPENT: i16 = 5;
/// Below this, a man is unlikely to last out a battle.
pub const TIRED: i16 = 13;

impl View<'_> {
    /// His combat effectiveness.
    pub fn rating(&self, man: FigureId) -> i16 {
        self.count(man, RATING).max(0)
    }

    /// His first rating, and then his rating after each of his weeks, as far back as charts go.
    pub fn history(&self, man: FigureId) -> Vec<i16> {
        let mut history = self.state.terms.chart().read(self, man, self.state.week);
        if matches!(self.state.phase, Phase::Over(_)) {
            history.push(self.rating(man));
        }
        history
    }

    /// Whether a week out of the line would do him any good.
    pub fn would_recover(&self, man: FigureId) -> bool {
        self.get(man, WEEKS_OUT) < self.numbers.squad.rest_weeks.into()
            && self.rating(man) < self.get(man, FIRST_RATING)
    }

    pub fn arms(&self, man: FigureId) -> Arms {
        self.get(man, ARMS)
    }

    pub fn vehicle(&self, figure: FigureId) -> Option<Vehicle> {
        Vehicle::of(self[figure].model)
    }

    pub fn has_grenade(&self, man: FigureId) -> bool {
        let thrown = self.get(man, GRENADES_THROWN);
        self.vehicle(man).is_none() && thrown < self.numbers.squad.grenades.into()
    }

    /// Dead or captured.
    pub fn is_casualty(&self, man: FigureId) -> bool {
        ROSTER.is_struck_off(self, man)
    }

    /// Everyone who has served with a side, casualties included.
    pub fn muster_roll(&self, side: Side) -> Vec<FigureId> {
        ROSTER.served(self, side)
    }

    /// The men and crews that a side still has, in the line or out of it.
    pub fn platoon(&self, side: Side) -> Vec<FigureId> {
        ROSTER.on_strength(self, side)
    }

    /// Those on the table, standing or fallen.
    pub fn fielded(&self, side: Side) -> Vec<FigureId> {
        fielded(self, side)
    }

    pub fn standing(&self, side: Side) -> Vec<FigureId> {
        standing(self, side)
    }
}

impl Play<'_, '_> {
    pub fn set_rating(&mut self, man: FigureId, rating: i16) {
        if self.view().rating(man) != rating {
            self.referee.set_count(man, RATING, rating);
        }
    }
}
