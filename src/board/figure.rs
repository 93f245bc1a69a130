//! Figures: who they are, what they stand on, and where.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BaseColour, Model, Uniform};
use crate::geometry::{
    Angle, BASE_RADIUS, Edges, Footprint, Length, PictureId, Point, Position, TerrainId,
};
use crate::is_default;

/// A figure's place in the board's list. Figures never leave the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FigureId(pub u16);

/// One of the two sides, by the usual colour of its bases. Each game gives them names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Blue,
    Red,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Red];

    pub fn opponent(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }
}

/// The shape that a figure is based on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Base {
    /// One man, on a disc of [`Base::RADIUS`].
    #[default]
    Round,
    /// A round base, so far across.
    Disc(Length),
    Rectangle {
        front: Length,
        depth: Length,
    },
}

impl Base {
    pub const RADIUS: Length = BASE_RADIUS;
    pub const SIZES: RangeInclusive<Length> = Length::mm(5)..=Length::mm(300);

    pub fn is_round(self) -> bool {
        !matches!(self, Self::Rectangle { .. })
    }

    /// Across its front, and from front to back.
    pub fn size(self) -> [Length; 2] {
        match self {
            Self::Round => [Self::RADIUS * 2; 2],
            Self::Disc(across) => [across; 2],
            Self::Rectangle { front, depth } => [front, depth],
        }
    }
}

/// Where a figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    At(Point),
    /// Somewhere in a building, which is all one space.
    In(TerrainId),
    /// In the open on a real table, where only the player can measure.
    Unmeasured,
    /// Waiting to come on by any of these edges.
    OffTable(Edges),
    /// Not at the table at all: in camp between battles, or safely away.
    Away,
}

impl Place {
    pub fn building(self) -> Option<TerrainId> {
        match self {
            Self::In(building) => Some(building),
            _ => None,
        }
    }

    /// What there is to measure to, for a man on a round base. An unmeasured place is nowhere.
    pub fn position(self) -> Position {
        match self {
            Self::At(point) => Position::Man(point),
            Self::In(building) => Position::In(building),
            _ => Position::OffTable(Vec::new().into()),
        }
    }

    /// Only a figure in the open, on screen, has one.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::At(point) => Some(point),
            _ => None,
        }
    }
}

/// One miniature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub id: FigureId,
    pub side: Side,
    pub name: Arc<str>,
    /// What he is, for a roster: "Rifle", "Heavy tank".
    pub role: Arc<str>,
    pub model: Model,
    #[serde(default, skip_serializing_if = "is_default")]
    pub uniform: Uniform,
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Base,
    /// Otherwise, his side's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Option<BaseColour>,
    /// The player's photo, where it was given with the figure and not with a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub photo: Option<PictureId>,
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Angle,
    /// Unknown to the other side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub concealed: bool,
    /// A casualty. His place is where he fell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
}

impl Figure {
    /// In plain view, on a round base, facing east.
    pub fn new(
        id: FigureId,
        side: Side,
        name: &str,
        role: &str,
        model: Model,
        place: Place,
    ) -> Self {
        Self {
            id,
            side,
            name: name.into(),
            role: role.into(),
            model,
            uniform: Uniform::default(),
            base: Base::Round,
            colour: None,
            photo: None,
            place,
            facing: Angle::default(),
            concealed: false,
            removed: false,
        }
    }

    /// What there is to measure to. Nothing, on a real table's open ground.
    pub fn position(&self) -> Option<Position> {
        match (self.place, self.base) {
            (Place::At(centre), Base::Round) => Some(Position::Man(centre)),
            (Place::At(centre), Base::Disc(across)) => Some(Position::Disc(centre, across / 2)),
            (Place::At(centre), Base::Rectangle { front, depth }) => {
                Some(Position::Stand(Footprint::of_base(centre, self.facing, front, depth)))
            }
            (Place::In(building), _) => Some(Position::In(building)),
            (Place::OffTable(edges), _) => Some(Position::OffTable(edges)),
            (Place::Unmeasured | Place::Away, _) => None,
        }
    }
}
