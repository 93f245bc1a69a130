//! The orders that can be given, and the phases in which each belongs.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::units::{acting_side, units_of};

actions! {
    Move = "move", "Move to";
    /// Each unit moves as the bot would move it.
    MoveAsAdvised = "move-as-advised", "Move as advised";
    Assault = "assault", "Assault";
    Fire = "fire", "Fire at";
    /// Every unit fires, each at the target that the bot would pick.
    FireAtWill = "fire-at-will", "Fire at will";
    /// Artillery or aircraft.
    Strike = "strike", "Strike";
    Done = "done", "Done";
    /// With the light umpire: the side's next order is the one that its drill calls for.
    FollowDrill = "follow-drill", "Act as the bot would";
    /// With the light umpire: what has become of a town.
    ReportEntry = "report-entry", "Germans enter";
    ReportLoss = "report-loss", "Germans lose";
}

impl Action {
    /// The order with which a bot ends its phase.
    pub fn done(reason: &'static str) -> Order {
        Self::Done.by(&[], Target::None).because(reason)
    }

    pub fn is_in_order(self, view: &View) -> bool {
        let phase = view.state.phase;
        match self {
            Self::Move | Self::MoveAsAdvised | Self::Assault => phase.allows_moving(),
            Self::Fire => phase.allows_firing(),
            Self::FireAtWill => phase == Phase::ReturnFire && !view.is_light(),
            Self::Strike => phase == Phase::Support,
            Self::Done => true,
            Self::FollowDrill => view.is_light() && !phase.is_general(),
            Self::ReportEntry | Self::ReportLoss => view.is_light(),
        }
    }
}

pub fn enemy_aimed_at(view: &View, target: Target) -> Step<FigureId> {
    match target {
        Target::Figure(id) if units_of(view, acting_side(view).opponent()).contains(&id) => Ok(id),
        _ => refuse(Refused::NoEnemy),
    }
}
