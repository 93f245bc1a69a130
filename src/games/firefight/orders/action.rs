//! The orders that a side can give.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::movement::MoveKind;

actions! {
    Post = "post", "Deploy in";
    Ready = "ready", "Ready";
    GoFirst = "go-first", "Go first";
    GoSecond = "go-second", "Go second";
    Move = "move", "Move";
    Advance = "advance", "Advance";
    Fire = "fire", "Fire at";
    Spray = "spray", "Divide a spray at";
    PlaceDie = "place-die", "A die at";
    OpenFire = "open-fire", "Open fire";
    HoldFire = "hold-fire", "Do not fire";
    Support = "support", "Fire on";
    Aim = "aim", "Aim";
    Prime = "prime", "Prime grenades";
    Throw = "throw", "Grenade";
    Assault = "assault", "Assault";
    Stand = "stand", "Stand and fight";
    FormGroup = "form-group", "Form group";
    Motivate = "motivate", "Motivate";
    Unsuppress = "unsuppress", "Unsuppress";
    Rally = "rally", "Rally";
    Cover = "cover", "Orders to cover";
    Clear = "clear", "Orders to clear";
    Lift = "lift", "Pick up";
    Pass = "pass", "End turn";
    /// Never offered: only a standing reply gives it.
    Hold = "hold", "Hold";
    MoveSafely = "move-safely", "Safe move";
    Dive = "dive", "Dive";
    MoveToCover = "move-to-cover", "Move to cover";
    MoveInTheOpen = "move-in-the-open", "Move in the open";
    Reach = "reach", "Move to the objective";
    Sighting = "sighting", "Report a sighting";
    /// Never offered: the bot gives it, and its card asks the light umpire's player how it goes.
    Drill = "drill", "Follow the drill";
}

impl Action {
    /// The order that reports a kind of move.
    pub fn to_move(kind: MoveKind) -> Self {
        [Self::MoveSafely, Self::Dive, Self::MoveToCover, Self::MoveInTheOpen][kind as usize]
    }

    pub fn kind_of_move(self) -> Option<MoveKind> {
        MoveKind::ALL.into_iter().find(|&kind| Self::to_move(kind) == self)
    }

    /// With the light umpire the player reports his moves, and otherwise he orders them.
    pub fn suits_the_table(self, view: &View) -> bool {
        match self {
            Self::Move | Self::Spray => !view.is_light(),
            Self::Reach | Self::Sighting | Self::Drill => view.is_light(),
            _ => view.is_light() || self.kind_of_move().is_none(),
        }
    }

    /// Whether this is the part of the game for it.
    pub fn suits(self, state: &State) -> bool {
        match (self, &state.phase) {
            (Self::PlaceDie | Self::OpenFire | Self::HoldFire, _) => state.spray.is_some(),
            _ if state.spray.is_some() => false,
            (Self::Post | Self::Ready, phase) => matches!(phase, Phase::Deploy(_)),
            (Self::GoFirst | Self::GoSecond, phase) => matches!(phase, Phase::Tied(_)),
            (Self::Stand, phase) => matches!(phase, Phase::Charged(..)),
            (Self::FormGroup, Phase::Deploy(_)) => state.terms.fire_teams,
            (Self::Fire | Self::Spray | Self::Throw | Self::Drill, Phase::Charged(..)) => true,
            (_, phase) => matches!(phase, Phase::Act(_)),
        }
    }
}
