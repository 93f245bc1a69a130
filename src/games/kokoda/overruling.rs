//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::arms::Vehicle;
use super::pieces::{CARRYING, CAUTIOUS, FIRST_RATING, GUN_OUT, IMMOBILISED, RATING};
use super::play::Play;
use super::soldier::SPENT;
use super::state::{Cause, Outcome, Phase};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        let on_the_table = self.figure(figure).filter(|figure| figure.place != Place::Away);
        match on_the_table.map(|_| self.vehicle(figure)) {
            Some(Some(Vehicle::Armour)) => vec![IMMOBILISED, GUN_OUT],
            Some(_) => vec![CAUTIOUS],
            None => Vec::new(),
        }
    }

    /// On the table, a man is put at zero by knocking him out. In camp, zero keeps him there.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let is_in_camp = self[figure].place == Place::Away;
        if is_in_camp && self.vehicle(figure).is_some() {
            return Vec::new();
        }
        let least = if matches!(self.state.phase, Phase::Resting(_)) { 0 } else { 1 };
        let best = self.get(figure, FIRST_RATING);
        vec![Dial { counter: RATING, values: (least..=best).collect() }]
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
        if view[figure].place == Place::Away {
            return refuse(format!(
                "{} is in camp, where only his rating can be changed",
                view.name(figure)
            ));
        }
        // After a battle a ruling changes who is carried in, but not who won.
        let is_under_way = self.state.battle().is_some();
        match change {
            Change::Move(place) => {
                self.referee.shift(figure, view.free_place_near(figure, place), Vec::new());
                if is_under_way {
                    self.see_to_prisoners(figure)?;
                }
            }
            Change::KnockOut => {
                self.take_out(figure);
                if is_under_way {
                    self.judge_the_losses()?;
                }
            }
            Change::BringBack => {
                if let Phase::Decided(Outcome { cause: Cause::Captured(prisoner), .. }) =
                    self.state.phase
                    && prisoner == figure
                {
                    return refuse(format!(
                        "the battle was won by taking {} prisoner",
                        view.name(figure)
                    ));
                }
                self.bring_back(figure);
                if is_under_way {
                    self.add_his_cards(figure);
                }
            }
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
            self.referee.unmark(escort, CARRYING);
            self.in_battle(|battle| battle.escorts.retain(|&(_, held)| held != man));
        }
        self.referee.shift(man, place, Vec::new());
        self.referee.record(Fact::Restored(man));
        let best = self.view().get(man, FIRST_RATING);
        self.set_rating(man, best.clamp(1, SPENT + 1));
    }
}
