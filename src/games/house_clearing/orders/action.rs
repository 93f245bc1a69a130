//! The orders that the squad can be given, and the men whom one is for.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::ambush::can_be_sprung;
use crate::games::house_clearing::rules::field::setting_out::canisters;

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
    Storm = "storm", "Storm";
    ReportStorm = "report-storm", "Storm";
    Watch = "watch", "Watch";
    Cover = "cover", "Cover";
    Smoke = "smoke", "Smoke";
    CallOut = "call-out", "Call out";
    FirstMission = "first-mission", "Take the first mission";
    SecondMission = "second-mission", "Take the second mission";
    PullOut = "pull-out", "Pull out";
    FallIn = "fall-in", "March on";
}

impl Action {
    /// With the light umpire the player reports his moves, and otherwise he orders them.
    pub fn suits(self, is_light: bool) -> bool {
        use Action::*;
        match self {
            Fire | Assault | Guard | EndTurn | FinishTheWalk | CallClear => true,
            Watch | Cover | Smoke | CallOut => true,
            FirstMission | SecondMission | PullOut | FallIn => true,
            Move | GoTo | MoveCautiously | MoveNormally | Search | SearchUntilContact | Patrol
            | Storm => !is_light,
            ReportApproach | ReportEntry | ReportSearch | ReportLeaving | ReportSighting
            | ReportArrival | ReportStorm => is_light,
        }
    }

    /// The new orders need the field rules, and house rules can forbid each.
    pub fn is_in_use(self, view: &View) -> bool {
        let field = &view.numbers.field;
        let allowed = match self {
            Self::Storm | Self::ReportStorm => field.storm_searches,
            Self::Watch => field.watch_cards,
            Self::Cover => field.cover_shots,
            Self::Smoke => canisters(view),
            Self::CallOut => field.calls,
            Self::PullOut => return view.state.tour.is_some(),
            // Under the field rules an empty building need not be entered.
            Self::FinishTheWalk => return view.state.field.is_none(),
            Self::CallClear if view.state.field.is_some() => return can_be_sprung(view),
            _ => return true,
        };
        view.state.field.is_some() && allowed > 0
    }

    pub fn pace(self) -> ChosenPace {
        match self {
            Self::MoveCautiously => ChosenPace::Cautious,
            Self::MoveNormally => ChosenPace::Normal,
            Self::Storm => ChosenPace::Storm,
            _ => ChosenPace::ToSuit,
        }
    }
}

/// Each of them once.
pub fn men_of(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let mut men = Vec::new();
    for &man in &order.actors {
        if view.figure(man).is_none_or(|figure| figure.side != SQUAD || figure.place == Place::Away)
        {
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
