//! The one geometry: lengths, shapes and terrain, with sight, range and routes over them.
//!
//! What is stored or measured is exact: [`Length`], [`Point`], [`Footprint`], [`Outline`], [`Route`].
//! Laying out and manoeuvring try many places in floating-point millimetres, and round the one
//! that they keep: `glam`'s `DVec2`, [`Rectangle`], [`Stand`], [`Polygon`], [`Polyline`].
//! [`elements`] moves a crowd of stands.

mod article;
mod barriers;
mod bounds;
mod detour;
pub mod elements;
mod footprint;
mod ground;
mod hex;
mod leg_chart;
mod length;
mod memo;
mod outline;
mod picture_id;
mod point;
mod polygon;
mod polyline;
mod reach;
mod rectangle;
mod route;
mod route_graph;
mod route_search;
mod route_tree;
mod search;
mod shade;
mod shortest_way;
mod sight;
mod stand;
mod stopping_places;
mod stretches;
mod stride;
mod table;
mod terrain;
mod terrain_kind;
mod trouble;
mod vector;

pub use footprint::Footprint;
pub use ground::{Ground, Position};
pub use hex::*;
pub use length::{Length, Ruler, Units};
pub use outline::Outline;
pub use picture_id::PictureId;
pub use point::{Angle, Point, Segment};
pub use polygon::Polygon;
pub use polyline::Polyline;
pub use rectangle::{Gap, Rectangle};
pub use route::{Obstacles, Route, points_along};
pub use route_tree::RouteTree;
pub use search::cheapest_first;
pub use shade::Shadows;
pub use sight::Sight;
pub use stand::{Face, Stand};
pub use stride::Allowance;
pub use table::{BadTable, Edge, Edges, Table};
pub use terrain::{BuildingSize, Terrain, TerrainId};
pub use terrain_kind::{Going, Style, TerrainKind};
pub use trouble::Trouble;
pub use vector::Vector;

/// Of the round base that one man stands on.
pub const BASE_RADIUS: Length = Length::mm(13);
