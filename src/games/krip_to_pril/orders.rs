//! The orders that can be given, the one check of them, and carrying them out.

use super::assault::Charge;
use super::fire::Shot;
use super::moving::{Goal, March};
use super::pieces::ACTED;
use super::play::Play;
use super::sequence::Phase;
use super::state::Stage;
use super::units::army;
use super::view::View;
use crate::rulebook::prelude::*;

actions! {
    Move = "move", "Move to";
    /// Each unit moves as the bot would have it.
    MoveAsAdvised = "move-as-advised", "Move as advised";
    Assault = "assault", "Assault";
    Fire = "fire", "Fire at";
    /// Every unit fires, each at the target that the bot would pick.
    FireAtWill = "fire-at-will", "Fire at will";
    /// Artillery or aircraft.
    Strike = "strike", "Strike";
    Done = "done", "Done";
}

impl Action {
    fn belongs_in(self, phase: Phase) -> bool {
        match self {
            Self::Move | Self::MoveAsAdvised | Self::Assault => {
                phase.is_general() || phase.is_one_at_a_time()
            }
            Self::Fire => phase == Phase::ReturnFire || phase.is_one_at_a_time(),
            Self::FireAtWill => phase == Phase::ReturnFire,
            Self::Strike => phase == Phase::Support,
            Self::Done => true,
        }
    }
}

/// An order that has passed the check, with everything measured.
pub enum Deed {
    Move(Vec<March>),
    Assault(Charge),
    /// All at one target.
    Fire(Vec<Shot>),
    FireAtWill(Vec<FigureId>),
    Strike(FigureId),
    Done,
}

impl View<'_> {
    pub fn check(&self, order: &Order) -> Step<Deed> {
        let action = Action::of(order)?;
        if self.state.stage != Stage::Deciding || !action.belongs_in(self.state.phase) {
            return refuse("that cannot be done in this phase");
        }
        let units = || self.check_units(&order.actors);
        let enemy = || self.check_enemy(order.target);
        Ok(match action {
            Action::Move => {
                let units = units()?;
                Deed::Move(self.check_move(&units, self.goal(units[0], order.target)?))
            }
            Action::MoveAsAdvised => Deed::Move(self.check_advised_move(&units()?)?),
            Action::Assault => Deed::Assault(self.check_charge(units()?[0], enemy()?)?),
            Action::Fire => Deed::Fire(self.check_shots(&units()?, enemy()?)?),
            Action::FireAtWill => Deed::FireAtWill(self.check_fire_at_will(&units()?)?),
            Action::Strike => Deed::Strike(self.check_strike(enemy()?)?),
            Action::Done => Deed::Done,
        })
    }

    /// Those of the actors who can obey: at least one, and only one where the phase says so.
    fn check_units(&self, actors: &[FigureId]) -> Step<Vec<FigureId>> {
        let is_ours = |&id: &FigureId| self.figure(id).is_some_and(|f| f.side == self.acting());
        let Some(&first) = actors.first() else { return refuse("choose a unit") };
        if !actors.iter().all(is_ours) {
            return refuse(format!("it is for {} to act", army(self.acting())));
        }
        if self.state.phase.is_one_at_a_time() && actors.len() > 1 {
            return refuse("in this phase an order goes to one unit");
        }
        let mut units = self.ready_units();
        units.retain(|unit| actors.contains(unit));
        units.arrange_by_key(|&unit| unit != first);
        let hindrance = match first {
            _ if !units.is_empty() => return Ok(units),
            unit if self[unit].removed => "is lost",
            unit if self.is_in_contact(unit) => "is locked in close assault",
            unit if self.has(unit, ACTED) => "has acted in this phase already",
            _ => "is infantry, and only tanks move in this phase",
        };
        refuse(format!("{} {hindrance}", self.name(first)))
    }

    fn check_enemy(&self, target: Target) -> Step<FigureId> {
        match target {
            Target::Figure(id) if self.units_of(self.acting().opponent()).contains(&id) => Ok(id),
            _ => refuse("pick an enemy unit"),
        }
    }

    fn goal(&self, leader: FigureId, target: Target) -> Step<Goal> {
        match target {
            Target::Terrain(town) if self.towns().contains(&town) => Ok(Goal::Town(town)),
            Target::Ground(point) if !self.is_real_table() => {
                Ok(Goal::Ordered(self.straight_way(leader, point)))
            }
            Target::None if self.is_real_table() => Ok(Goal::Ordered(None)),
            _ => refuse("pick a spot on the table, or a town"),
        }
    }
}

impl Deed {
    /// The unit that a single order goes to.
    pub fn unit(&self) -> Option<FigureId> {
        match self {
            Self::Move(marches) => marches.first().map(|march| march.unit),
            Self::Assault(charge) => Some(charge.unit),
            Self::Fire(shots) => shots.first().map(|shot| shot.firer),
            Self::FireAtWill(_) | Self::Strike(_) | Self::Done => None,
        }
    }
}

impl Play<'_, '_> {
    pub fn carry_out(&mut self, order: &Order, deed: Deed) -> Step<()> {
        let (phase, reason) = (self.state.phase, &*order.reason);
        self.state.orders = self.state.orders.saturating_add(1);
        self.state.is_advised |= order.verb == Action::MoveAsAdvised.verb();

        if let Some(unit) = deed.unit().filter(|_| phase.is_reaction())
            && !self.send_order(unit)?
        {
            return self.carry_on();
        }
        if let Some(unit) = deed.unit().filter(|_| phase == Phase::ChosenUnits) {
            self.referee.mark(unit, ACTED);
        }
        match deed {
            Deed::Move(marches) => self.march(&marches),
            Deed::Assault(charge) => self.charge(charge, reason),
            Deed::Fire(shots) => self.fire_together(&shots, reason)?,
            Deed::Strike(target) => self.strike(target, reason)?,
            Deed::FireAtWill(firers) => self.fire_at_will(&firers)?,
            Deed::Done => return self.finish(reason),
        }
        if self.end_if_beaten() {
            return Ok(());
        }
        if phase == Phase::ChosenUnits && self.is_stopped()? {
            self.state.stage = Stage::Closing;
            return Ok(());
        }
        self.carry_on()
    }

    /// The side gives up the rest of its phase, or one support card.
    fn finish(&mut self, reason: &str) -> Step<()> {
        let (side, phase) = (self.view().acting(), self.state.phase);
        let does = match phase {
            Phase::GeneralMove | Phase::Vehicles if !self.state.origins.is_empty() => None,
            Phase::GeneralMove => Some("stand fast"),
            Phase::Vehicles => Some("leave their tanks where they are"),
            Phase::ChosenUnits => Some("choose no more units"),
            Phase::ReturnFire => Some("hold their fire"),
            Phase::Support => Some("call off their support"),
            _ => Some("keep their reaction points"),
        };
        if let Some(does) = does {
            let entry = Entry::new(side, format!("{} {does}", capitalised(army(side))));
            self.referee.note(entry.result(reason).rule(phase.rule()));
        }
        if phase == Phase::Support {
            self.take_call();
            return self.carry_on();
        }
        self.state.stage = Stage::Closing;
        Ok(())
    }
}
