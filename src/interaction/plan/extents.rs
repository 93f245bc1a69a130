//! Where a landmark lies on the plan: as an outline, and in words.

use super::TablePlan;
use crate::geometry::{Angle, Edge, Hex, HexMap, Length, Point, Terrain, Units};
use crate::rulebook::Extent;
use crate::words::{counted, in_words};

/// Between a piece and the line that marks it out.
const STAND_OFF: Length = Length::mm(10);

impl TablePlan {
    /// Closed loops. That of an edge has only its two ends.
    pub fn outline(&self, extent: Extent) -> Vec<Vec<Point>> {
        let table = &self.table;
        let hexes = |holds: &dyn Fn(&HexMap, Hex) -> bool| {
            let of = |map: &HexMap| Vec::from_iter(map.hexes().filter(|&hex| holds(map, hex)));
            Hex::outline(&table.hexes.as_ref().map(of).unwrap_or_default())
        };
        match extent {
            Extent::Edge(edge) => {
                let line = table.edge(edge, Length::ZERO);
                vec![vec![line.from, line.to]]
            }
            Extent::Strip { edge, depth } => {
                let line = table.edge(edge, Length::ZERO);
                let inland = |end: Point| end.offset(edge.inwards(), depth, Length::ZERO);
                vec![vec![line.from, line.to, inland(line.to), inland(line.from)]]
            }
            Extent::Circle { centre, radius } => {
                let bearings = (0..360).step_by(10).map(Angle::degrees);
                vec![bearings.map(|bearing| centre.offset(bearing, radius, Length::ZERO)).collect()]
            }
            Extent::Piece(id) => {
                let outline = table.get(id).map(|piece| piece.outline_grown(STAND_OFF));
                outline.iter().map(|outline| outline.corners().into()).collect()
            }
            Extent::HexColumns { edge: Edge::East, count } => {
                hexes(&|map, hex| map.columns() - hex.column <= count)
            }
            Extent::HexColumns { count, .. } => hexes(&|_, hex| hex.column < count),
            Extent::HexesRound { centre, range } => hexes(&|_, hex| hex.range(centre) <= range),
        }
    }

    pub fn in_words(&self, extent: Extent, units: Units) -> String {
        match extent {
            Extent::Edge(edge) => format!("the {} edge", edge.name()),
            Extent::Strip { edge, depth } => {
                format!("within {} of the {} edge", units.label(depth), edge.name())
            }
            Extent::Circle { centre, radius } => {
                format!("within {} of {}", units.label(radius), Self::place(centre, units))
            }
            Extent::Piece(id) => match self.table.get(id) {
                Some(piece) if piece.name.is_empty() => format!("the {}", piece.kind.noun()),
                piece => piece.map(Terrain::title).unwrap_or_default(),
            },
            Extent::HexColumns { edge, count } => {
                let columns = in_words(count.into(), "column", "columns");
                format!("the {columns} along the {} edge", edge.name())
            }
            Extent::HexesRound { centre, range } => format!(
                "within {} of column {}, hex {}",
                counted(range.into(), "hex", "hexes"),
                usize::from(centre.column) + 1,
                usize::from(centre.row) + 1
            ),
        }
    }

    /// From the north-west corner.
    pub fn place(at: Point, units: Units) -> String {
        format!("{} east, {} south", units.label(at.x), units.label(at.y))
    }
}
