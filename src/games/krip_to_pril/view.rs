//! The position, and the plain questions that every rule asks of it. Nothing here needs a tape.

use super::country;
use super::numbers::Profile;
use super::pieces::{ACTED, BRITISH, GERMANS, LEVELS, LOSS_POINTS, PROFILE};
use super::sequence::Phase;
use super::state::{Origin, State};
use super::units::Arm;
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    /// The side whose bound it is.
    pub fn active(&self) -> Side {
        if self.turn() > 0 && self.turn().is_multiple_of(2) { BRITISH } else { GERMANS }
    }

    /// The side that gives the orders in a phase of this bound, if one does.
    pub fn side_in(&self, phase: Phase) -> Option<Side> {
        match phase {
            Phase::GeneralMove | Phase::ChosenUnits | Phase::ActiveReaction => Some(self.active()),
            Phase::Vehicles | Phase::ReturnFire | Phase::PassiveReaction => {
                Some(self.active().opponent())
            }
            Phase::Support => self.state.calls.first().map(|call| call.side),
            Phase::CloseAssault | Phase::Markers => None,
        }
    }

    /// The side that gives the orders now.
    pub fn acting(&self) -> Side {
        self.side_in(self.state.phase).unwrap_or(self.active())
    }

    pub fn points(&self, side: Side) -> u8 {
        self.state.points[side]
    }

    /// From west to east.
    pub fn towns(&self) -> Vec<TerrainId> {
        country::towns(self.table())
    }

    pub fn profile(&self, unit: FigureId) -> &'a Profile {
        let infantry = self.numbers.printed(Arm::Infantry);
        self.numbers.profile(self.get(unit, PROFILE)).unwrap_or(infantry)
    }

    pub fn arm(&self, unit: FigureId) -> Arm {
        self.profile(unit).arm
    }

    pub fn levels(&self, unit: FigureId) -> i16 {
        self.count(unit, LEVELS)
    }

    /// The loss points that would destroy it.
    pub fn strength(&self, unit: FigureId) -> i16 {
        self.levels(unit) * i16::from(self.numbers.losses.level) - self.count(unit, LOSS_POINTS)
    }

    pub fn units_of(&self, side: Side) -> Vec<FigureId> {
        self.in_action(side).collect()
    }

    pub fn all_units(&self) -> Vec<FigureId> {
        Side::BOTH.into_iter().flat_map(|side| self.in_action(side)).collect()
    }

    pub fn opponents_of(&self, unit: FigureId) -> Vec<FigureId> {
        self.state.contacts.iter().filter_map(|contact| contact.opponent_of(unit)).collect()
    }

    pub fn is_in_contact(&self, unit: FigureId) -> bool {
        self.state.contacts.iter().any(|contact| contact.opponent_of(unit).is_some())
    }

    /// The units that are not in contact, and so may move, fire and be fired at.
    pub fn free_units(&self, side: Side) -> Vec<FigureId> {
        self.in_action(side).filter(|&unit| !self.is_in_contact(unit)).collect()
    }

    /// The units that could be given an order in this phase.
    pub fn ready_units(&self) -> Vec<FigureId> {
        let mut units = self.free_units(self.acting());
        units.retain(|&unit| !self.has(unit, ACTED));
        units.retain(|&unit| self.state.phase != Phase::Vehicles || self.arm(unit).is_tank());
        units
    }

    /// Where a unit began this general move, if it has made it.
    pub fn origin(&self, unit: FigureId) -> Option<Origin> {
        self.state.origins.iter().copied().find(|origin| origin.0 == unit)
    }

    /// The units that have yet to make this general move.
    pub fn unmoved_units(&self) -> Vec<FigureId> {
        let mut units = self.ready_units();
        units.retain(|&unit| self.origin(unit).is_none());
        units
    }
}
