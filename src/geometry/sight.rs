//! Line of sight and cover.

use super::{Ground, Length, Point, Position, Segment, TerrainId};

/// Whether two positions see each other. The verdict is the same from either end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    /// Along this line, the shortest clear one.
    Clear(Segment),
    Blocked(TerrainId),
    OffTable,
}

impl Sight {
    pub fn is_clear(self) -> bool {
        matches!(self, Self::Clear(_))
    }

    pub fn line(self) -> Option<Segment> {
        match self {
            Self::Clear(line) => Some(line),
            _ => None,
        }
    }
}

impl Ground {
    /// How close behind a wall or hedge a base must be for it to count as cover.
    pub const COVER_REACH: Length = Length::mm(30);

    pub fn sight(&self, from: Position, to: Position) -> Sight {
        use Position::{Man, Spot};
        let along = |line: Segment| {
            let mut met = self.screens.iter().filter(|(_, screen)| screen.touches(line));
            let blocking = met.find(|(id, _)| !self.shelters(*id, from) && !self.shelters(*id, to));
            blocking.map_or(Sight::Clear(line), |(id, _)| Sight::Blocked(*id))
        };
        if let (Spot(eye) | Man(eye), Spot(target) | Man(target)) = (from, to) {
            return along(Segment::new(eye, target));
        }

        let targets = self.lookouts(to);
        let mut lines: Vec<Segment> = Vec::new();
        for eye in self.lookouts(from) {
            lines.extend(targets.iter().map(|&target| Segment::new(eye, target)));
        }
        let shortest = lines.iter().min_by_key(|line| line.from.distance_squared(line.to));
        match shortest.copied().map(along) {
            Some(blocked @ Sight::Blocked(_)) => {
                let clear = Segment::shortest_where(lines, |line| along(line).is_clear());
                clear.map_or(blocked, Sight::Clear)
            }
            verdict => verdict.unwrap_or(Sight::OffTable),
        }
    }

    /// What covers a target against a firer who can see him, if anything does.
    pub fn cover(&self, firer: Position, target: Position) -> Option<TerrainId> {
        let Sight::Clear(line) = self.sight(firer, target) else {
            return None;
        };
        let covering = self.table().pieces().find(|&(id, piece)| {
            let shelters = self.shelters(id, target) && !self.shelters(id, firer);
            shelters
                || piece.kind.is_low_cover()
                    && self.outline(id).touches(line)
                    && self.range(target, Position::In(id)) <= Self::COVER_REACH
        });
        covering.map(|(id, _)| id)
    }

    /// The points that sight is traced from: a base's centre, or a building's corners and the
    /// middle of each wall.
    pub(super) fn lookouts(&self, position: Position) -> Vec<Point> {
        match position {
            Position::OffTable(_) => Vec::new(),
            Position::In(id) => {
                self.outline(id).sides().flat_map(|side| [side.from, side.middle()]).collect()
            }
            base => vec![self.centre(base)],
        }
    }

    /// The building a man is in, or the tree he is under, never blocks his own sight. Nor does
    /// one whose seam he stands on.
    pub(super) fn shelters(&self, piece: TerrainId, position: Position) -> bool {
        match position {
            Position::In(id) => id == piece,
            Position::OffTable(_) => false,
            base => {
                self.table()[piece].kind.shelters()
                    && self.outline(piece).is_within(Self::SEAM * 2, self.centre(base))
            }
        }
    }
}
