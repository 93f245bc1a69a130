//! The missions on the track: where they are fought, and what for. All of this is ours.

use super::who_is_where::{hex_map, is_vehicle};
use crate::engine::campaign::fielded;
use crate::games::kokoda::prelude::*;

pub fn mission_row(view: &View) -> MissionRow {
    view.numbers.mission(view.state.mission())
}

/// What the attacker has to do, to follow "must".
pub fn task_in_words(view: &View) -> String {
    let stops = match mission_row(view).stops {
        0 | 1 => "a STOP".into(),
        stops => format!("{stops} STOPs"),
    };
    match (view.state.mission(), view.state.objective()) {
        (_, Some(objective)) => format!("control {objective} at {stops}"),
        (Mission::Prisoner, _) => "carry a fallen enemy back to the starting edge".into(),
        _ => format!("be first to put {} of the enemy down", view.numbers.winning.breaking_point),
    }
}

/// The attacker comes from the end that is further from the objective.
pub fn attackers_edge(view: &View) -> Edge {
    let is_from_the_west = match hex_map(view).all(HexKind::Objective).next() {
        Some(objective) => objective.column >= hex_map(view).columns() / 2,
        None => view.state.attacker() == AUSTRALIANS,
    };
    if is_from_the_west { Edge::West } else { Edge::East }
}

/// The column of hexes along the attacker's edge.
pub fn edge_column(view: &View) -> u8 {
    if attackers_edge(view) == Edge::West { 0 } else { hex_map(view).columns().saturating_sub(1) }
}

pub fn hexes_from_the_edge(view: &View, hex: Hex) -> u8 {
    hex.column.abs_diff(edge_column(view))
}

/// The objective, or the spot that the defenders gather round when there is none.
pub fn defenders_post(view: &View) -> Hex {
    let map = hex_map(view);
    map.all(HexKind::Objective).next().unwrap_or_else(|| {
        let column = edge_column(view).abs_diff(map.columns() * 3 / 4);
        Hex::new(column, map.rows_in(column) / 2)
    })
}

pub fn is_near_the_objective(view: &View, hex: Hex) -> bool {
    hex.range(defenders_post(view)) <= view.numbers.winning.control_range
}

/// The fallen defenders that are there for the taking.
pub fn lying_unclaimed(view: &View) -> Vec<FigureId> {
    if view.state.mission() != Mission::Prisoner {
        return Vec::new();
    }
    let is_held = |man| view.state.escorts().iter().any(|&(_, prisoner)| prisoner == man);
    let is_a_fallen_man = |man: FigureId| view[man].removed && !is_vehicle(view, man);
    only(&fielded(view, view.state.defender()), |man| is_a_fallen_man(man) && !is_held(man))
}
