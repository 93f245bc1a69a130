//! The orders that can be given.

use crate::games::kokoda::prelude::*;

actions! {
    Rest = "rest", "Rest";
    Recall = "recall", "Recall";
    DrawSquad = "draw-squad", "Draw the squad";
    LeaveSick = "leave-sick", "Leave behind";
    SetOut = "set-out", "Set out";
    Place = "place", "Place";
    Begin = "begin", "Begin";
    /// At whatever speed the distance needs.
    Move = "move", "Move";
    /// These three are for a real table, where the speed is said and the player measures.
    MoveCautiously = "move-cautiously", "Move cautiously";
    MoveNormally = "move-normally", "Move normally";
    MoveFast = "move-fast", "Move fast";
    Fire = "fire", "Fire at";
    Grenade = "grenade", "Grenade at";
    HandToHand = "hand-to-hand", "Hand to hand with";
    Done = "done", "Next card";
    Advance = "advance", "Advance";
    Hold = "hold", "Hold and fire";
    CancelOrders = "cancel-orders", "Cancel standing orders";
    HandOver = "hand-over", "Let the bot finish this battle";
    BreakOff = "break-off", "Break off the battle";
    EnterResult = "enter-result", "Enter the result";
    Return = "return", "Count the cost";
    EndCampaign = "end-campaign", "End the campaign";
    /// These three are for the light umpire.
    ReportAttack = "report-attack", "Attack";
    ReportArrival = "report-arrival", "Report an arrival";
    FollowTheDrill = "follow-the-drill", "Play his card by the drill";
}

impl Action {
    pub fn move_at(speed: Speed) -> Self {
        match speed {
            Speed::Cautious => Self::MoveCautiously,
            Speed::Normal => Self::MoveNormally,
            Speed::Fast => Self::MoveFast,
        }
    }

    pub fn speed(self) -> Option<Speed> {
        Speed::ALL.iter().copied().find(|&speed| Self::move_at(speed) == self)
    }

    pub fn standing_order(self) -> Option<StandingOrder> {
        match self {
            Self::Advance => Some(StandingOrder::Advance),
            Self::Hold => Some(StandingOrder::Hold),
            _ => None,
        }
    }
}
