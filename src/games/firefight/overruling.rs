//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::formation::Leg;
use super::kit::Role;
use super::pieces::{
    AIMING, CARRYING, ESCAPED, FIGHTING, HAS_GUN, LEADER, MOTIVATED, NEUTRALIZED, PRIMED, ROUTING,
    Removal, STUNNED, SUPPRESSIONS, UNDER_FIRE, WOUNDED,
};
use super::play::Play;
use super::view::{View, only};
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The only number that the player may correct is a man's suppressions.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let can_be_pinned = !self.states(figure).is_empty() && !self.has(figure, ROUTING);
        let dial = Dial { counter: SUPPRESSIONS, values: (0..=9).collect() };
        can_be_pinned.then_some(dial).into_iter().collect()
    }

    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        match self.figure(figure) {
            Some(_) if self.is_present(figure) => {
                vec![WOUNDED, ROUTING, UNDER_FIRE, STUNNED, MOTIVATED, AIMING, PRIMED]
            }
            _ => Vec::new(),
        }
    }
}

impl Play<'_, '_> {
    /// Suppressions are the only dial.
    pub fn correct(&mut self, Correction { figure, value, .. }: Correction) {
        self.set_suppressions(figure, value as i8);
    }

    pub fn overrule(&mut self, Ruling { figure, change }: Ruling) -> Step<()> {
        match change {
            Change::Move(place) => self.relocate(figure, place),
            Change::KnockOut => {
                self.take_from_bearer(figure);
                self.reveal(&[figure]);
                self.remove(figure, Removal::Dead)?;
            }
            Change::BringBack => self.bring_back(figure),

            Change::Set(ROUTING) => self.break_down(figure),
            Change::Set(UNDER_FIRE) => self.come_under_fire(figure, 0),
            Change::Set(state) => self.referee.mark(figure, state),
            Change::Clear(state) => self.referee.unmark(figure, state),
        }
        self.tidy_melees();
        self.discover()?;
        self.judge();
        self.end_step();
        Ok(())
    }

    fn bring_back(&mut self, man: FigureId) {
        self.referee.record(Fact::Restored(man));
        let view = self.view();
        let (kit, place) = (view.kit(man), view.room_at(man, view[man].place));
        if let Some(loader) = view.mate(man).filter(|&mate| mate > man) {
            self.referee.set(loader, HAS_GUN, false);
        }
        if let Ok(place) = place {
            self.relocate(man, place);
        }
        if kit.is_leader() {
            self.referee.mark(man, LEADER);
        } else if kit.role == Role::Casualty {
            self.referee.mark(man, NEUTRALIZED);
        }
    }

    fn relocate(&mut self, man: FigureId, place: Place) {
        self.take_from_bearer(man);
        self.state.trails.retain(|trail| trail.0 != man);
        self.referee.unmark(man, FIGHTING);
        self.referee.unmark(man, ESCAPED);
        self.put(&Leg::unmeasured(man, place));
    }

    fn take_from_bearer(&mut self, casualty: FigureId) {
        let view = self.view();
        for bearer in only(&view.friends_of(casualty), &|man| view.load(man) == Some(casualty)) {
            self.referee.unmark(bearer, CARRYING);
        }
    }
}
