//! What an order would do: its reach, its odds and its risks.

mod attacks;
mod moves;

use super::orders::Deed;
use super::sequence::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn preview(&self, _: &Order, deed: Deed) -> Step<Preview> {
        let mut preview = match &deed {
            Deed::Move(marches) => self.preview_move(marches),
            Deed::Assault(charge) => self.preview_charge(charge),
            Deed::Fire(shots) => self.preview_fire(shots),
            Deed::FireAtWill(firers) => self.preview_fire_at_will(firers),
            Deed::Strike(target) => self.preview_strike(*target),
            Deed::Done => return Ok(self.preview_done()),
        };
        if self.state.phase.is_reaction() {
            let (cost, held) = (self.numbers.reaction.cost, self.points(self.acting()));
            let chance = self.numbers.reaction.received;
            preview.cost = Some(format!("{cost} RP"));
            preview.details.push(format!("{cost} of {held} points, {chance}% to get through"));
        } else if self.state.phase == Phase::ChosenUnits && self.ready_units().len() > 1 {
            preview.details.push(format!("Then {}% to be stopped", self.next_stop_chance()));
        }
        Ok(preview)
    }

    fn preview_done(&self) -> Preview {
        let units = |count: usize| counted(count, "unit", "units");
        let (button, detail) = match self.state.phase {
            Phase::GeneralMove | Phase::Vehicles if self.state.origins.is_empty() => {
                ("Stand fast", "Nobody has moved".into())
            }
            Phase::GeneralMove | Phase::Vehicles => {
                ("Done", format!("{} not moved", units(self.unmoved_units().len())))
            }
            Phase::ChosenUnits => ("Pass", format!("{} not used", units(self.ready_units().len()))),
            Phase::ReturnFire => ("Hold fire", "Those who have not fired lose the chance".into()),
            Phase::Support => ("Call it off", "The card is wasted".into()),
            _ => {
                let (held, reaction) = (self.points(self.acting()), &self.numbers.reaction);
                let next = reaction.replenished(held);
                ("Keep points", format!("{held} now, and {next} next bound"))
            }
        };
        Preview {
            title: button.into(),
            button: button.into(),
            details: vec![detail],
            ..Preview::default()
        }
    }
}
