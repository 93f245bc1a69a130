//! What the table plan shows: the way in, the way out, and where the baggage starts.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::troops::is_baggage;

pub fn staging(view: &View) -> Staging {
    let way_in = Landmark::of(PURSUIT, "Fugitives and pursuers come on", Extent::Edge(Edge::North));
    let bridges = view.table().pieces().filter(|(_, piece)| piece.kind == TerrainKind::Bridge);
    let way_out = bridges.map(|(id, _)| Landmark::common("Way out", Extent::Piece(id)));
    Staging {
        battle: None,
        landmarks: [way_in].into_iter().chain(way_out).collect(),
        posted: view.figures().map(|it| it.id).filter(|&it| is_baggage(view, it)).collect(),
    }
}
