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
}

impl Action {
    pub fn belongs_in(self, phase: Phase) -> bool {
        match self {
            Self::Move | Self::MoveAsAdvised | Self::Assault => phase.allows_moving(),
            Self::Fire => phase.allows_firing(),
            Self::FireAtWill => phase == Phase::ReturnFire,
            Self::Strike => phase == Phase::Support,
            Self::Done => true,
        }
    }
}

pub fn enemy_aimed_at(view: &View, target: Target) -> Step<FigureId> {
    match target {
        Target::Figure(id) if units_of(view, acting_side(view).opponent()).contains(&id) => Ok(id),
        _ => refuse(Refused::NoEnemy),
    }
}
