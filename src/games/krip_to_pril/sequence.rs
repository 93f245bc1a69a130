//! The eight phases of a bound, and what opens, prolongs and closes each.

use super::dice::{Stakes, Told};
use super::pieces::ACTED;
use super::play::Play;
use super::rules::Rule;
use super::state::Stage;
use super::units::army;
use super::view::View;
use crate::rulebook::prelude::*;

pub const STOP: Stakes =
    Stakes { within: Told("stopped", Weight::Notable), over: Told("carry on", Weight::Routine) };

pub const RECEIPT: Stakes = Stakes {
    within: Told("received", Weight::Routine),
    over: Told("never received", Weight::Notable),
};

/// Phase (f) has two halves, one for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    GeneralMove,
    Vehicles,
    ChosenUnits,
    ReturnFire,
    Support,
    ActiveReaction,
    PassiveReaction,
    CloseAssault,
    Markers,
}

impl Phase {
    fn following(self) -> Option<Self> {
        match self {
            Self::GeneralMove => Some(Self::Vehicles),
            Self::Vehicles => Some(Self::ChosenUnits),
            Self::ChosenUnits => Some(Self::ReturnFire),
            Self::ReturnFire => Some(Self::Support),
            Self::Support => Some(Self::ActiveReaction),
            Self::ActiveReaction => Some(Self::PassiveReaction),
            Self::PassiveReaction => Some(Self::CloseAssault),
            Self::CloseAssault => Some(Self::Markers),
            Self::Markers => None,
        }
    }

    pub fn takes_orders(self) -> bool {
        self < Self::CloseAssault
    }

    /// Whether many units move together, and each may be adjusted until the phase is over.
    pub fn is_general(self) -> bool {
        matches!(self, Self::GeneralMove | Self::Vehicles)
    }

    pub fn is_reaction(self) -> bool {
        matches!(self, Self::ActiveReaction | Self::PassiveReaction)
    }

    /// Whether an order goes to one unit, which either moves or fires.
    pub fn is_one_at_a_time(self) -> bool {
        self == Self::ChosenUnits || self.is_reaction()
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::GeneralMove | Self::Vehicles => Rule::Moving,
            Self::ChosenUnits => Rule::ChosenUnits,
            Self::ReturnFire => Rule::Fire,
            Self::Support => Rule::Support,
            Self::ActiveReaction | Self::PassiveReaction => Rule::Reaction,
            Self::CloseAssault => Rule::Assault,
            Self::Markers => Rule::Markers,
        }
    }
}

impl View<'_> {
    pub fn next(&self) -> Next {
        match self.state.stage {
            Stage::Deciding => Next::Decision(self.acting()),
            Stage::Over(_) => Next::Over,
            Stage::SettingUp(_) | Stage::Opening | Stage::Closing => Next::Automatic,
        }
    }

    /// The chance that the side is stopped after the next unit that it chooses.
    pub fn next_stop_chance(&self) -> i8 {
        self.numbers.stop_chance(self.state.orders.saturating_add(1))
    }

    pub fn receipt_chance(&self) -> Modifiers {
        Modifiers::from_base("Reaction order", self.numbers.reaction.received)
    }

    pub fn can_pay(&self) -> bool {
        self.points(self.acting()) >= self.numbers.reaction.cost
    }

    fn has_orders_to_give(&self) -> Step<bool> {
        Ok(match self.state.phase {
            Phase::CloseAssault | Phase::Markers => false,
            Phase::Support => !self.state.calls.is_empty(),
            Phase::ReturnFire => !self.ready_firers()?.is_empty(),
            phase if phase.is_reaction() && !self.can_pay() => false,
            _ => !self.ready_units().is_empty(),
        })
    }
}

impl Play<'_, '_> {
    pub fn advance(&mut self) -> Step<()> {
        match self.state.stage {
            Stage::SettingUp(muster) => self.set_up(muster),
            Stage::Opening => self.open_phase()?,
            Stage::Closing => self.close_phase()?,
            Stage::Deciding | Stage::Over(_) => {}
        }
        Ok(())
    }

    pub fn begin_bound(&mut self) {
        let bound = self.view().turn().saturating_add(1);
        let reaction = &self.numbers.reaction;
        for held in self.state.points.0.iter_mut().filter(|_| bound > 1) {
            *held = reaction.replenished(*held);
        }
        (self.state.phase, self.state.stage) = (Phase::GeneralMove, Stage::Opening);
        self.referee.record(Fact::TurnBegan(bound));
    }

    fn open_phase(&mut self) -> Step<()> {
        match self.state.phase {
            Phase::GeneralMove if self.view().turn() == 1 => self.instruct_set_up(),
            Phase::Support => self.draw_support(),
            Phase::CloseAssault => self.resolve_assaults()?,
            Phase::Markers => self.dice_markers()?,
            _ => {}
        }
        self.carry_on()
    }

    /// Waits for the next order if there is one to give, and otherwise closes the phase.
    pub fn carry_on(&mut self) -> Step<()> {
        if self.end_if_beaten() {
            return Ok(());
        }
        self.drop_idle_calls()?;
        let goes_on = self.view().has_orders_to_give()?;
        self.state.stage = if goes_on { Stage::Deciding } else { Stage::Closing };
        Ok(())
    }

    fn close_phase(&mut self) -> Step<()> {
        for unit in self.view().all_units() {
            self.referee.unmark(unit, ACTED);
        }
        self.state.origins.clear();
        self.state.calls.clear();
        (self.state.orders, self.state.is_advised) = (0, false);
        if self.end_if_beaten() {
            return Ok(());
        }
        self.check_morale()?;
        match self.state.phase.following() {
            _ if self.end_if_beaten() => {}
            Some(phase) => (self.state.phase, self.state.stage) = (phase, Stage::Opening),
            None => self.end_bound()?,
        }
        Ok(())
    }

    /// Phase (c): after each chosen unit, the dice may stop the side from choosing another.
    pub fn is_stopped(&mut self) -> Step<bool> {
        let view = self.view();
        if view.ready_units().is_empty() {
            return Ok(true);
        }
        let (side, acted) = (view.acting(), self.state.orders);
        let (chance, units) =
            (self.numbers.stop_chance(acted), counted(acted.into(), "unit", "units"));
        let title = format!("{} have used {units}", capitalised(army(side)));
        let entry = Entry::new(side, title).rule(Rule::ChosenUnits);
        if chance == 100 {
            self.referee.note(entry.result("stopped for certain").weight(Weight::Notable));
            return Ok(true);
        }
        self.throw(entry, Modifiers::from_base("Chance of being stopped", chance), STOP, side)
    }

    /// Phase (f): the points are spent whether or not the order gets through.
    pub fn send_order(&mut self, unit: FigureId) -> Step<bool> {
        let (side, chance) = (self.view().acting(), self.view().receipt_chance());
        let held = &mut self.state.points[side];
        *held = held.saturating_sub(self.numbers.reaction.cost);
        let left = counted((*held).into(), "point", "points");
        let entry = self.entry(unit, &format!("is sent an order, leaving {left}"), Rule::Reaction);
        self.throw(entry, chance, RECEIPT, side.opponent())
    }
}
