//! Whole tables: which drawing each piece gets, and in what order.

use glam::DVec2;

use super::frame::Frame;
use super::svg::{Rect, Svg, Transform};
use super::{
    boundary, building, country, crops, door, farmyard, fieldworks, grass, hexes, lane, photo,
    square, town, tree, water, wilds,
};
use crate::geometry::{
    Angle, Footprint, PictureId, Point, Table, Terrain, TerrainId, TerrainKind, Vector,
};
use crate::pictures::Album;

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
}

/// A table as it is shown: over its picture where that is at hand, and otherwise in stock art.
#[derive(Clone, Copy)]
pub struct Scenery<'a> {
    table: &'a Table,
    picture: Option<PictureId>,
}

impl<'a> Scenery<'a> {
    pub fn of(table: &'a Table, at_hand: &Album) -> Self {
        Self { table, picture: table.picture.filter(|&id| at_hand.has(id)) }
    }

    /// Whether a piece is left to the picture. A door never is, since it opens and shuts.
    fn pictures(self, piece: &Terrain) -> bool {
        self.picture.is_some() && piece.is_traced && !piece.kind.is_door()
    }

    /// The picture, which goes under the [ground](Self::ground). Empty without one.
    pub fn backdrop(self) -> String {
        let draw = |id| Svg::drawing(|svg| photo::stretched_over(svg, id, self.area()));
        self.picture.map(draw).unwrap_or_default()
    }

    /// The grass and everything that can be seen over. It may overhang the table, so clip it.
    pub fn ground(self) -> String {
        Svg::drawing(|svg| {
            if self.picture.is_none() {
                grass::turf(svg, self.area());
                country::country(svg, self.table, self.area());
                self.table.hexes.iter().for_each(|map| hexes::hexes(svg, map));
            }
            self.draw_layer(svg, Layer::Slopes, &|_| false);
            for (_, piece) in self.drawn(Layer::Tall).filter(|_| self.picture.is_none()) {
                Frame::draw(svg, piece, &grass::worn_patch);
            }
            self.draw_layer(svg, Layer::Crops, &|_| false);
            let lanes: Vec<_> = self.drawn(Layer::Lanes).map(|(_, piece)| piece).collect();
            lane::lanes(svg, &lanes);
            self.draw_layer(svg, Layer::Paving, &|_| false);
            self.draw_layer(svg, Layer::Low, &|_| false);
        })
    }

    /// Everything that blocks sight, with its shadow. An entered building has its roof off, or is
    /// shaded if the picture shows it.
    pub fn standing(self, is_entered: &dyn Fn(TerrainId) -> bool) -> String {
        Svg::drawing(|svg| {
            for id in self.table.buildings().filter(|&id| is_entered(id)) {
                if self.pictures(&self.table[id]) {
                    Frame::draw(svg, &self.table[id], &photo::entered);
                }
            }
            self.draw_layer(svg, Layer::Tall, is_entered);
            self.draw_layer(svg, Layer::Canopy, is_entered);
        })
    }

    /// A [`window_cutaway`], unless the roof is in the picture.
    pub fn window_cutaway(self, building: TerrainId, at: Point) -> String {
        let building = &self.table[building];
        if self.pictures(building) { String::new() } else { window_cutaway(building, at) }
    }

    /// One building, square on and centred on the origin.
    pub fn building_alone(self, building: TerrainId, is_entered: bool) -> String {
        let building = &self.table[building];
        let Footprint { centre, angle, .. } = building.footprint;
        let footprint =
            Footprint { centre: Point::default(), angle: Angle::default(), ..building.footprint };
        let alone = Terrain { footprint, ..building.clone() };
        Svg::drawing(|svg| match self.picture.filter(|_| self.pictures(building)) {
            Some(picture) => {
                svg.group(Transform::turn((-angle.in_degrees()).into()), |svg| {
                    photo::stretched_over(svg, picture, self.area().moved(-DVec2::from(centre)));
                });
                if is_entered {
                    Frame::draw(svg, &alone, &photo::entered);
                }
            }
            None => draw(svg, &alone, is_entered),
        })
    }

    fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.table.width.in_mm(), self.table.depth.in_mm())
    }

    fn drawn(self, layer: Layer) -> impl Iterator<Item = (TerrainId, &'a Terrain)> {
        let is_drawn =
            move |piece: &Terrain| Layer::of(piece.kind) == layer && !self.pictures(piece);
        self.table.pieces().filter(move |(_, piece)| is_drawn(piece))
    }

    fn draw_layer(self, svg: &mut Svg, layer: Layer, is_entered: &dyn Fn(TerrainId) -> bool) {
        for (id, piece) in self.drawn(layer) {
            draw(svg, piece, piece.is_building() && is_entered(id));
        }
    }
}

/// [`Scenery::ground`], in stock art.
pub fn ground(table: &Table) -> String {
    Scenery { table, picture: None }.ground()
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
        TerrainKind::Door => &door::shut,
        TerrainKind::OpenDoor => &door::open,
        TerrainKind::Lane => return lane::lanes(svg, &[piece]),
    };
    Frame::draw(svg, piece, drawing);
}
