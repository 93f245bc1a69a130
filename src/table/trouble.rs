//! What makes a well-formed table unplayable, and where.

use super::{Edge, Ground, Length, Obstacles, Position, TerrainId};

/// A fault in a layout, with the pieces to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub pieces: Vec<TerrainId>,
    pub message: String,
}

impl Ground {
    pub fn troubles(&self) -> Vec<Trouble> {
        let table = self.table();
        let mut troubles = Vec::new();
        for building in table.buildings() {
            let name = table[building].title();
            let mut report = |others: &[TerrainId], message: String| {
                troubles.push(Trouble { pieces: [&[building], others].concat(), message });
            };
            // Buildings may share a wall, as in a terrace.
            let interior = table[building].outline_grown(Length::tenths(-5));
            for other in table.buildings().filter(|&other| other > building) {
                if interior.overlaps(self.outline(other)) {
                    report(&[other], format!("{name} overlaps {}", table[other].title()));
                }
            }
            if !interior.corners().iter().all(|&corner| table.holds(corner, Length::ZERO)) {
                report(&[], format!("{name} hangs over the edge of the table"));
            } else if let Some(edge) = self.edge_cut_off_from(building) {
                report(&[], format!("{name} cannot be reached from the {} edge", edge.name()));
            }
        }
        troubles
    }

    fn edge_cut_off_from(&self, building: TerrainId) -> Option<Edge> {
        Edge::ALL.into_iter().find(|&edge| {
            let waiting = Position::OffTable(vec![edge].into());
            self.route(waiting, Position::In(building), Obstacles::Cross).is_none()
        })
    }
}
