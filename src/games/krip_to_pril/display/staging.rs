//! What the table plan shows: each side's edge, the towns, and where every unit starts.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::table::towns;

pub fn staging(view: &View) -> Staging {
    let edges = [(GERMANS, "German edge"), (BRITISH, "British edge")]
        .map(|(side, name)| Landmark::of(side, name, Extent::Edge(home_edge(side))));
    let objective = |town| Landmark::common("Objective", Extent::Piece(town));
    Staging {
        battle: None,
        landmarks: edges
            .into_iter()
            .chain(towns(view.table()).into_iter().map(objective))
            .collect(),
        posted: view.figures().map(|unit| unit.id).collect(),
    }
}
