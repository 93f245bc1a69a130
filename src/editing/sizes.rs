//! How small and how large each kind of piece may be made, and where it may be put.

use crate::geometry::{Footprint, Length, Point, Table, TerrainKind};

/// Whether it is laid from end to end, like a wall or a lane.
pub fn is_strip(kind: TerrainKind) -> bool {
    use TerrainKind::{Fence, Hedge, HighWall, Lane, River, Trench, Wall};
    matches!(kind, Wall | HighWall | Hedge | Fence | Lane | River | Trench) || kind.is_door()
}

/// Whether it would look wrong if stretched one way only.
pub fn keeps_its_shape(kind: TerrainKind) -> bool {
    matches!(kind, TerrainKind::Tree | TerrainKind::Haystack | TerrainKind::Well)
}

/// The least and the most for a kind's width, and then for its depth.
pub fn size_limits(kind: TerrainKind) -> [(Length, Length); 2] {
    const LONGEST: i32 = 2200;
    let (widths, depths) = match kind {
        TerrainKind::Building(_) | TerrainKind::Pillbox => ((50, 500), (50, 500)),
        TerrainKind::Lane | TerrainKind::River => ((4, LONGEST), (8, 150)),
        TerrainKind::Trench => ((30, LONGEST), (26, 60)),
        _ if is_strip(kind) => ((12, LONGEST), (3, 40)),
        TerrainKind::Cart | TerrainKind::Haystack | TerrainKind::Well => ((14, 120), (14, 120)),
        TerrainKind::Tree => ((20, 300), (20, 300)),
        _ => ((20, 1200), (20, 1200)),
    };
    [widths, depths].map(|(least, most)| (Length::mm(least), Length::mm(most)))
}

/// The nearest width and depth that suit the kind.
pub fn sized(kind: TerrainKind, width: Length, depth: Length) -> (Length, Length) {
    let [widths, depths] = size_limits(kind);
    (width.clamp(widths.0, widths.1), depth.clamp(depths.0, depths.1))
}

/// The nearest footprint that has a fit size and its centre on the table.
pub fn settled(kind: TerrainKind, footprint: Footprint, table: &Table) -> Footprint {
    let (width, depth) = sized(kind, footprint.width, footprint.depth);
    let centre = Point::new(
        footprint.centre.x.clamp(Length::ZERO, table.width),
        footprint.centre.y.clamp(Length::ZERO, table.depth),
    );
    Footprint { centre, width, depth, ..footprint }
}

/// Half of a footprint's extent from west to east, and from north to south.
pub fn half_extent(footprint: Footprint) -> (Length, Length) {
    let outline = Footprint { centre: Point::default(), ..footprint }.rectangle();
    let furthest = |along: fn(&Point) -> Length| outline.corners().iter().map(along).max();
    (furthest(|at| at.x).unwrap_or_default(), furthest(|at| at.y).unwrap_or_default())
}

/// Moved just far enough to lie wholly on the table, or to the middle if it is too large for that.
pub fn drawn_in(footprint: Footprint, table: &Table) -> Footprint {
    let within = |at: Length, half: Length, extent: Length| {
        let margin = half.min(extent / 2);
        at.clamp(margin, extent - margin)
    };
    let (half_x, half_y) = half_extent(footprint);
    let centre = Point::new(
        within(footprint.centre.x, half_x, table.width),
        within(footprint.centre.y, half_y, table.depth),
    );
    Footprint { centre, ..footprint }
}
