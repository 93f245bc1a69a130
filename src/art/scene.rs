//! Whole tables: which drawing each piece gets, and in what order.

use glam::DVec2;

use super::frame::Frame;
use super::svg::{Rect, Svg};
use super::{
    boundary, building, country, crops, farmyard, fieldworks, grass, hexes, lane, square, town,
    tree, water, wilds,
};
use crate::geometry::{Point, Table, Terrain, TerrainId, TerrainKind, Vector};

/// From the bottom up. Within a layer, later pieces lie over earlier ones.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Slopes,
    Crops,
    Lanes,
    Paving,
    Low,
    Tall,
    Canopy,
}

impl Layer {
    fn of(kind: TerrainKind) -> Self {
        match kind {
            TerrainKind::Hill => Self::Slopes,
            TerrainKind::Garden | TerrainKind::Field | TerrainKind::Marsh | TerrainKind::Camp => {
                Self::Crops
            }
            TerrainKind::Lane => Self::Lanes,
            TerrainKind::Square | TerrainKind::Pond | TerrainKind::River => Self::Paving,
            // Figures stand in these, so their reach has to show over them.
            TerrainKind::Wood | TerrainKind::Town => Self::Low,
            TerrainKind::Tree => Self::Canopy,
            _ if kind.blocks_sight() => Self::Tall,
            _ => Self::Low,
        }
    }

    fn pieces(self, table: &Table) -> impl Iterator<Item = (TerrainId, &Terrain)> {
        table.pieces().filter(move |(_, piece)| Self::of(piece.kind) == self)
    }
}

/// The grass and everything that can be seen over. It may overhang the table, so clip it.
pub fn ground(table: &Table) -> String {
    Svg::drawing(|svg| {
        let area = Rect::new(0.0, 0.0, table.width.in_mm(), table.depth.in_mm());
        grass::turf(svg, area);
        country::country(svg, table, area);
        table.hexes.iter().for_each(|map| hexes::hexes(svg, map));
        draw_layer(svg, table, Layer::Slopes, &|_| false);
        for (_, piece) in Layer::Tall.pieces(table) {
            Frame::draw(svg, piece, &grass::worn_patch);
        }
        draw_layer(svg, table, Layer::Crops, &|_| false);
        let lanes: Vec<_> = Layer::Lanes.pieces(table).map(|(_, piece)| piece).collect();
        lane::lanes(svg, &lanes);
        draw_layer(svg, table, Layer::Paving, &|_| false);
        draw_layer(svg, table, Layer::Low, &|_| false);
    })
}

/// Everything that blocks sight, with its shadow. An entered building has its roof off.
pub fn standing(table: &Table, is_entered: &dyn Fn(TerrainId) -> bool) -> String {
    Svg::drawing(|svg| {
        draw_layer(svg, table, Layer::Tall, is_entered);
        draw_layer(svg, table, Layer::Canopy, is_entered);
    })
}

/// One piece alone, at its place on the table.
pub fn piece(piece: &Terrain) -> String {
    Svg::drawing(|svg| draw(svg, piece, false))
}

/// The roof cut away behind a man standing at a window. Empty for anything but a building.
pub fn window_cutaway(building: &Terrain, at: Point) -> String {
    let TerrainKind::Building(style) = building.kind else {
        return String::new();
    };
    let floor = building.footprint;
    let at = (DVec2::from(at) - DVec2::from(floor.centre)).seen_from(floor.angle.into());
    Svg::drawing(|svg| {
        Frame::draw(svg, building, &|svg, frame| building::cutaway(svg, frame, style, at));
    })
}

fn draw_layer(svg: &mut Svg, table: &Table, layer: Layer, is_entered: &dyn Fn(TerrainId) -> bool) {
    for (id, piece) in layer.pieces(table) {
        draw(svg, piece, piece.is_building() && is_entered(id));
    }
}

fn draw(svg: &mut Svg, piece: &Terrain, is_entered: bool) {
    let drawing: &dyn Fn(&mut Svg, &mut Frame) = match piece.kind {
        TerrainKind::Building(style) => {
            &move |svg, frame| building::building(svg, frame, style, is_entered)
        }
        TerrainKind::Tree => &tree::tree,
        TerrainKind::Wall => &boundary::wall,
        TerrainKind::HighWall => &boundary::high_wall,
        TerrainKind::Hedge => &boundary::hedge,
        TerrainKind::Fence => &boundary::fence,
        TerrainKind::Cart => &farmyard::cart,
        TerrainKind::Haystack => &farmyard::haystack,
        TerrainKind::Well => &water::well,
        TerrainKind::Pond => &water::pond,
        TerrainKind::Square => &square::square,
        TerrainKind::Garden => &crops::garden,
        TerrainKind::Field => &crops::field,
        TerrainKind::Wood => &wilds::wood,
        TerrainKind::Marsh => &wilds::marsh,
        TerrainKind::Hill => &wilds::hill,
        TerrainKind::River => &wilds::river,
        TerrainKind::Bridge => &wilds::bridge,
        TerrainKind::Camp => &wilds::camp,
        TerrainKind::Town => &town::town,
        TerrainKind::Trench => &fieldworks::trench,
        TerrainKind::Crater => &fieldworks::crater,
        TerrainKind::Pillbox => &move |svg, frame| fieldworks::pillbox(svg, frame, is_entered),
        TerrainKind::Lane => return lane::lanes(svg, &[piece]),
    };
    Frame::draw(svg, piece, drawing);
}
