//! The one geometry: lengths, shapes and terrain, with sight, range and routes over them.

mod footing;
mod footprint;
mod ground;
mod hex;
mod length;
mod outline;
mod point;
mod reach;
mod route;
mod shade;
mod sight;
mod stride;
mod table;
mod terrain;
mod terrain_kind;
mod trouble;
mod vector;
mod ways;

pub use footprint::Footprint;
pub use ground::{Ground, Position};
pub use hex::*;
pub use length::{Length, Ruler, Units};
pub use outline::Outline;
pub use point::{Angle, Point, Segment};
pub use route::{Obstacles, Route};
pub use shade::Shadows;
pub use sight::Sight;
pub use stride::Allowance;
pub use table::{BadTable, Edge, Edges, Table};
pub use terrain::{BuildingSize, Terrain, TerrainId};
pub use terrain_kind::{Going, Style, TerrainKind};
pub use trouble::Trouble;
pub use vector::Vector;

/// Of the round base that one man stands on.
pub const BASE_RADIUS: Length = Length::mm(13);
