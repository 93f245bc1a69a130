//! How each kind of ground is filled, so that it can be told apart in black and white.

use sandtable::internal::geometry::{HexKind, TerrainKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Open,
    Field,
    /// Ground that roads run over and figures stand on.
    Area,
    Water,
    Road,
    Bridge,
    Trees,
    Obstacle,
    Building,
    Objective,
}

impl Ink {
    /// From the bottom of the drawing to the top.
    pub const ALL: [Self; 10] = [
        Self::Open,
        Self::Field,
        Self::Area,
        Self::Water,
        Self::Road,
        Self::Bridge,
        Self::Trees,
        Self::Obstacle,
        Self::Building,
        Self::Objective,
    ];

    pub fn of(kind: TerrainKind) -> Self {
        use TerrainKind::*;
        match kind {
            Garden | Field => Self::Field,
            Hill | Marsh | Camp | Town => Self::Area,
            River | Pond => Self::Water,
            Lane | Square | OpenDoor => Self::Road,
            Bridge => Self::Bridge,
            Tree | Wood => Self::Trees,
            Building(_) | Pillbox => Self::Building,
            Wall | HighWall | Hedge | Fence | Cart | Haystack | Well | Trench | Crater | Door => {
                Self::Obstacle
            }
        }
    }

    pub fn of_hex(kind: HexKind) -> Self {
        match kind {
            HexKind::Open => Self::Open,
            HexKind::Jungle => Self::Trees,
            HexKind::Track => Self::Road,
            HexKind::River => Self::Water,
            HexKind::Bridge => Self::Bridge,
            HexKind::Hut => Self::Building,
            HexKind::Objective => Self::Objective,
        }
    }

    /// The rest are laid by eye, from the grid.
    pub fn is_measured(self) -> bool {
        !matches!(self, Self::Field | Self::Road)
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Open => "ink-open",
            Self::Field => "ink-field",
            Self::Area => "ink-area",
            Self::Water => "ink-water",
            Self::Road => "ink-road",
            Self::Bridge => "ink-bridge",
            Self::Trees => "ink-trees",
            Self::Obstacle => "ink-obstacle",
            Self::Building => "ink-building",
            Self::Objective => "ink-objective",
        }
    }

    /// The lines that are ruled over it, as a path that covers a box. They are not an SVG pattern,
    /// which a browser prints as a large, blurred bitmap for every shape.
    pub fn hatching(self, width: f64, depth: f64, lettering: f64) -> Option<String> {
        let pitch = lettering / 2.0;
        let marks = |length: f64| (1..(length / pitch).ceil() as u32).map(|n| f64::from(n) * pitch);
        match self {
            Self::Trees => {
                Some(marks(width + depth).map(|x| format!("M{x:.1} 0l-{depth} {depth}")).collect())
            }
            Self::Water => Some(marks(depth).map(|y| format!("M0 {y:.1}H{width}")).collect()),
            _ => None,
        }
    }
}
