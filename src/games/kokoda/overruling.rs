//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::arms::Vehicle;
use super::play::Play;
use super::soldier::{Record, SPENT};
use super::view::View;
use crate::arrange::Arrange;
use crate::referee::{Step, refuse};
use crate::rules::{Change, Dial, Ruling};
use crate::table::{Counter, Fact, FigureId, Marker, Place};

impl View<'_> {
    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        match self.figure(figure).map(|_| self.vehicle(figure)) {
            Some(Some(Vehicle::Armour)) => vec![Marker::Immobilised, Marker::GunOut],
            Some(_) => vec![Marker::Cautious],
            None => Vec::new(),
        }
    }

    /// A man is put at zero by knocking him out.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let best = self.record(figure, Record::FirstRating);
        vec![Dial { counter: Counter::Rating, values: (1..=best).collect() }]
    }

    /// The centre of the nearest hex that nobody else stands in.
    fn free_place_near(&self, man: FigureId, place: Place) -> Place {
        let Place::At(point) = place else { return place };
        let mut hexes: Vec<_> = self.map().hexes().collect();
        hexes.arrange_by_key(|hex| hex.centre().distance(point));
        let is_free = |&hex: &_| self.occupant(hex).is_none_or(|other| other == man);
        hexes.into_iter().find(is_free).map_or(place, |hex| Place::At(hex.centre()))
    }
}

impl Play<'_, '_> {
    pub fn overrule(&mut self, Ruling { figure, change }: Ruling) -> Step<()> {
        let view = self.view();
        if self.state.battle().is_none() || view[figure].place == Place::Away {
            return refuse(format!("{} is not in a battle", view.name(figure)));
        }
        match change {
            Change::Move(place) => {
                self.referee.shift(figure, view.free_place_near(figure, place), Vec::new());
                self.see_to_prisoners(figure)?;
            }
            Change::KnockOut => {
                self.take_out(figure);
                self.judge_the_losses()?;
            }
            Change::BringBack => self.bring_back(figure),
            Change::Set(state) => self.referee.mark(figure, state),
            Change::Clear(state) => self.referee.unmark(figure, state),
        }
        Ok(())
    }

    /// He gets up with just enough to take a hit, and is nobody's prisoner.
    fn bring_back(&mut self, man: FigureId) {
        let view = self.view();
        let place = view.free_place_near(man, view[man].place);
        let escort = view.escorts().iter().find(|&&(_, held)| held == man).map(|pair| pair.0);
        if let Some(escort) = escort {
            self.referee.unmark(escort, Marker::Carrying);
            self.in_battle(|battle| battle.escorts.retain(|&(_, held)| held != man));
        }
        self.referee.shift(man, place, Vec::new());
        self.referee.record(Fact::Restored(man));
        let best = self.view().record(man, Record::FirstRating);
        self.set_rating(man, best.clamp(1, SPENT + 1));
        self.add_his_cards(man);
    }
}
