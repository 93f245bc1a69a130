//! What the table plan shows: each side's ground, and what the scenario is fought for.

use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::deployment::deployment_depth;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::stretcher_cases::stretcher_cases;

pub fn staging(view: &View) -> Staging {
    let (scenario, zone) = (view.state.terms.scenario, view.numbers.scenarios.zone);
    let own_ground = |side| {
        let does = if scenario.hides(side) { "hide" } else { "start" };
        let ground = strip(side, deployment_depth(view, side));
        Landmark::of(side, format!("{} {does}", side_name(side)), ground)
    };
    let objective = match scenario {
        Scenario::Centre => {
            Some(("The centre", Extent::Circle { centre: view.table().centre(), radius: zone }))
        }
        Scenario::Breakthrough => Some(("Way out", strip(GERMANS, zone))),
        Scenario::Wounded => Some(("Aid post", strip(ALLIES, zone))),
        Scenario::Meeting | Scenario::Attack | Scenario::Officer => None,
    };
    let objective = objective.map(|(name, extent)| Landmark::common(name, extent));
    Staging {
        battle: Some(scenario.name().into()),
        landmarks: Side::BOTH.map(own_ground).into_iter().chain(objective).collect(),
        posted: stretcher_cases(view).into_iter().chain(wanted_officer(view)).collect(),
    }
}

fn strip(side: Side, depth: Length) -> Extent {
    Extent::Strip { edge: if side == ALLIES { Edge::West } else { Edge::East }, depth }
}
