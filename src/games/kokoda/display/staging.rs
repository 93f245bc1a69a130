//! What the table plan shows: where each squad starts this week's battle, and what it is for.

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::missions::{attackers_edge, defenders_post};

pub fn staging(view: &View) -> Staging {
    // The front has moved on, to a battle that has no table.
    if matches!(view.state.phase, Phase::Over(Ending::Time)) {
        return Staging::default();
    }
    let (mission, deployment) = (view.state.mission(), &view.numbers.deployment);
    let centre = defenders_post(view);
    let start = |side, extent| Landmark::of(side, format!("{} start", side_name(side)), extent);
    let edge = Extent::HexColumns { edge: attackers_edge(view), count: deployment.edge_depth };
    let post = Extent::HexesRound { centre, range: deployment.post_range };
    let mut landmarks =
        vec![start(view.state.attacker(), edge), start(view.state.defender(), post)];
    if mission.objective().is_some() {
        let range = view.numbers.winning.control_range;
        landmarks.push(Landmark::common("Control", Extent::HexesRound { centre, range }));
    }
    if mission == Mission::Prisoner {
        let way_out = Extent::HexColumns { edge: attackers_edge(view), count: 1 };
        landmarks.push(Landmark::common("The prisoner’s way out", way_out));
    }
    let battle = format!(
        "Mission {}: {}. {} attack at {}.",
        mission.number(),
        mission.name(),
        side_name(view.state.attacker()),
        view.state.space.place()
    );
    Staging { battle: Some(battle), landmarks, posted: Vec::new() }
}
