//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::formation::Leg;
use super::kit::Role;
use super::play::Play;
use super::view::{Note, View, only};
use super::wounds::Removal;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The only number that the player may correct is a man's suppressions.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let can_be_pinned = !self.states(figure).is_empty() && !self.has(figure, Marker::Routing);
        let dial = Dial { counter: Counter::Suppressions, values: (0..=9).collect() };
        can_be_pinned.then_some(dial).into_iter().collect()
    }

    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        use Marker::{Aiming, Motivated, Primed, Routing, Stunned, UnderFire, Wounded};
        match self.figure(figure) {
            Some(_) if self.is_present(figure) => {
                vec![Wounded, Routing, UnderFire, Stunned, Motivated, Aiming, Primed]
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

            Change::Set(Marker::Routing) => self.break_down(figure),
            Change::Set(Marker::UnderFire) => self.come_under_fire(figure, 0),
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
            self.write(loader, Note::HasGun, 0);
        }
        if let Ok(place) = place {
            self.relocate(man, place);
        }
        if kit.is_leader() {
            self.referee.mark(man, Marker::Leader);
        } else if kit.role == Role::Casualty {
            self.referee.mark(man, Marker::Neutralized);
        }
    }

    fn relocate(&mut self, man: FigureId, place: Place) {
        self.take_from_bearer(man);
        self.state.trails.retain(|trail| trail.0 != man);
        self.referee.unmark(man, Marker::Fighting);
        self.referee.unmark(man, Marker::Escaped);
        self.put(&Leg::unmeasured(man, place));
    }

    fn take_from_bearer(&mut self, casualty: FigureId) {
        let view = self.view();
        for bearer in only(&view.friends_of(casualty), &|man| view.load(man) == Some(casualty)) {
            self.referee.unmark(bearer, Marker::Carrying);
        }
    }
}
