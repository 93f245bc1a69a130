//! The orders that the squad can be given, and the men whom one is for.

use crate::games::house_clearing::prelude::*;

actions! {
    Move = "move", "Move";
    GoTo = "go-to", "Go to";
    MoveCautiously = "move-cautiously", "Go cautiously to";
    MoveNormally = "move-normally", "Go at normal pace to";
    Fire = "fire", "Fire at";
    Assault = "assault", "Rush";
    Search = "search", "Search";
    SearchUntilContact = "search-until-contact", "Keep searching";
    Patrol = "patrol", "Patrol until contact";
    Guard = "guard", "Take over as guard";
    EndTurn = "end-turn", "End turn";
    FinishTheWalk = "finish-the-walk", "Finish the job";
    CallClear = "call-clear", "Call it clear";
    ReportApproach = "report-approach", "Approach";
    ReportEntry = "report-entry", "Enter";
    ReportSearch = "report-search", "Search";
    ReportLeaving = "report-leaving", "Leave";
    ReportSighting = "report-sighting", "A man acts in sight of";
    ReportArrival = "report-arrival", "The runner reaches";
}

impl Action {
    /// With the light umpire the player reports his moves, and otherwise he orders them.
    pub fn suits(self, is_light: bool) -> bool {
        use Action::*;
        match self {
            Fire | Assault | Guard | EndTurn | FinishTheWalk | CallClear => true,
            Move | GoTo | MoveCautiously | MoveNormally | Search | SearchUntilContact | Patrol => {
                !is_light
            }
            ReportApproach | ReportEntry | ReportSearch | ReportLeaving | ReportSighting
            | ReportArrival => is_light,
        }
    }

    pub fn pace(self) -> ChosenPace {
        match self {
            Self::MoveCautiously => ChosenPace::Cautious,
            Self::MoveNormally => ChosenPace::Normal,
            _ => ChosenPace::ToSuit,
        }
    }
}

/// Each of them once.
pub fn men_of(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let mut men = Vec::new();
    for &man in &order.actors {
        if view.figure(man).is_none_or(|figure| figure.side != SQUAD) {
            return refuse(Refused::Nobody);
        }
        if !men.contains(&man) {
            men.push(man);
        }
    }
    Ok(men)
}

pub fn building_aimed_at(view: &View, order: &Order) -> Step<TerrainId> {
    match order.target {
        Target::Terrain(piece) if view.buildings().contains(&piece) => Ok(piece),
        _ => refuse(Refused::Nonsense),
    }
}
