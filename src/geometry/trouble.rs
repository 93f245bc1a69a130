//! What makes a well-formed table unplayable, and where.

use super::{Edge, Ground, Length, Obstacles, Outline, Position, Terrain, TerrainId};

/// A fault in a layout, with the pieces to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub pieces: Vec<TerrainId>,
    pub message: String,
}

impl Ground {
    pub fn troubles(&self) -> Vec<Trouble> {
        let mut troubles = self.misplaced_buildings();
        // A building that is in the wrong place has to move, whether or not it can be reached there.
        let is_in_place =
            |id: &TerrainId| !troubles.iter().any(|trouble| trouble.pieces.contains(id));
        let in_place: Vec<_> = self.table().buildings().filter(is_in_place).collect();
        troubles.extend(in_place.into_iter().filter_map(|building| self.cut_off(building)));
        troubles
    }

    /// The troubles that need no search for routes, and so are quick to find on any table.
    pub fn misplaced_buildings(&self) -> Vec<Trouble> {
        let table = self.table();
        let mut troubles = Vec::new();
        for building in table.buildings() {
            let (name, interior) = (table[building].title(), interior(&table[building]));
            // Only the first, so that a heap of buildings is not a report for every pair.
            if let Some(other) = self.buildings_under(&interior).find(|&other| other != building)
                && !troubles.iter().any(|known: &Trouble| known.pieces == [other, building])
            {
                let message = format!("{name} overlaps {}", table[other].title());
                troubles.push(Trouble { pieces: vec![building, other], message });
            }
            if self.hangs_over(&interior) {
                let message = format!("{name} hangs over the edge of the table");
                troubles.push(Trouble { pieces: vec![building], message });
            }
        }
        troubles
    }

    /// Whether a piece would be misplaced if it were added, or put in the place of another.
    pub fn would_misplace(&self, piece: &Terrain, replaced: Option<TerrainId>) -> bool {
        let interior = interior(piece);
        piece.is_building()
            && (self.hangs_over(&interior)
                || self.buildings_under(&interior).any(|other| Some(other) != replaced))
    }

    fn buildings_under(&self, outline: &Outline) -> impl Iterator<Item = TerrainId> {
        self.table().buildings().filter(move |&building| outline.overlaps(self.outline(building)))
    }

    fn hangs_over(&self, outline: &Outline) -> bool {
        !outline.corners().iter().all(|&corner| self.table().holds(corner, Length::ZERO))
    }

    fn cut_off(&self, building: TerrainId) -> Option<Trouble> {
        let edge = Edge::ALL.into_iter().find(|&edge| {
            let waiting = Position::OffTable(vec![edge].into());
            self.route(waiting, Position::In(building), Obstacles::Cross).is_none()
        })?;
        let name = self.table()[building].title();
        let message = format!("{name} cannot be reached from the {} edge", edge.name());
        Some(Trouble { pieces: vec![building], message })
    }
}

/// A little less than the whole, since buildings may share a wall, as in a terrace.
fn interior(building: &Terrain) -> Outline {
    building.outline_grown(Length::tenths(-5))
}
