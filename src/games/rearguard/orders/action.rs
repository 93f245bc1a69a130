//! The orders that the player can give, and the elements and the point that one is for.

use glam::DVec2;

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::who_is_where::is_in_play;

actions! {
    Deploy = "deploy", "Place Evalon";
    Begin = "begin", "Begin";
    Rally = "rally", "Rally";
    Halt = "halt", "Halt";
    /// Evalon takes his group with him, unless he goes alone.
    Move = "move", "Move";
    MoveAlone = "move-alone", "Move alone";
    Charge = "charge", "Charge";
    ChargeAlone = "charge-alone", "Alone, charge";
    BreakOff = "break-off", "Break off";
    /// Free, for an element that has moved or been rallied this turn.
    Turn = "turn", "Turn";
    Cross = "cross", "Leave by the bridge";
    /// The rest, up to `Wait`, are what the player tells the light umpire.
    JoinGroup = "join-group", "In Evalon’s group";
    LeaveGroup = "leave-group", "Out of Evalon’s group";
    OutOfCommand = "out-of-command", "Out of command";
    InCommand = "in-command", "Back in command";
    ReportEscape = "report-escape", "Over the bridge";
    ReportFight = "report-fight", "Fight";
    ReportShot = "report-shot", "Shoot at";
    ReportCrossing = "report-crossing", "A pursuer crosses";
    Wait = "wait", "Wait";
    EndTurn = "end-turn", "End turn";
}

pub fn own_elements(view: &View, elements: &[FigureId]) -> Step<Vec<FigureId>> {
    for (n, &element) in elements.iter().enumerate() {
        let is_ours = is_in_play(view, element) && view[element].side == ARMY;
        if !is_ours || elements[..n].contains(&element) {
            return refuse(Refused::NotYours);
        }
    }
    if elements.is_empty() { refuse(Refused::Nobody) } else { Ok(elements.to_vec()) }
}

/// Those to be rallied or halted are named by the target, or else are the actors.
pub fn subjects_of(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    match order.target {
        Target::Figure(element) => own_elements(view, &[element]),
        _ => own_elements(view, &order.actors),
    }
}

/// At a real table there is none, since the player puts the base where he likes.
pub fn point_aimed_at(view: &View, target: Target) -> Step<Option<DVec2>> {
    match (target, view.is_real_table()) {
        (Target::Ground(point), false) if view.table().holds(point, -Length::feet(1)) => {
            Ok(Some(point.into()))
        }
        (Target::None, true) => Ok(None),
        _ => refuse(Refused::OffTable),
    }
}
