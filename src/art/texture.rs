//! Patterns. They cost the same whatever they cover, which is what keeps huge pieces cheap.

use glam::{DVec2, dvec2};

use super::frame::{count, scenery};
use super::palette::{BLACK, IVORY};
use super::svg::{Id, Path, Rect, Svg, Transform};
use crate::chance::Random;

/// A pattern made of a grid of cells: tiles, stones, cabbages.
#[derive(Clone, Copy)]
pub struct Texture {
    pub id: Id,
    pub cell: DVec2,
    pub columns: u8,
    pub rows: u8,
}

impl Texture {
    pub const fn new(name: &'static str, cell: DVec2, columns: u8, rows: u8) -> Self {
        Self { id: Id(name, 0), cell, columns, rows }
    }

    /// The area that repeats.
    pub fn tile(self) -> Rect {
        let size = self.cell * dvec2(self.columns.into(), self.rows.into());
        Rect::new(0.0, 0.0, size.x, size.y)
    }

    pub fn cell_at(self, column: u8, row: u8) -> Rect {
        let centre = self.cell * dvec2(f64::from(column) + 0.5, f64::from(row) + 0.5);
        Rect { centre, size: self.cell }
    }

    pub fn cells(self) -> impl Iterator<Item = Rect> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |n| self.cell_at(n, row)))
    }

    pub fn define(self, svg: &mut Svg, draw: &dyn Fn(&mut Svg, &mut Random)) {
        let size = self.tile().size;
        svg.define_as("pattern", self.id, |pattern| {
            let pattern = pattern.set("patternUnits", &"userSpaceOnUse");
            let mut random = scenery(size.x as u64);
            pattern
                .mm("width", size.x)
                .mm("height", size.y)
                .containing(|svg| draw(svg, &mut random));
        });
    }

    /// Covers an area with whole cells, stretched a little to fit. `look` picks the first column.
    pub fn cover(self, svg: &mut Svg, area: Rect, look: usize) {
        let whole_cells = |length: f64, cell: f64| count(length, cell, usize::MAX) as f64 * cell;
        let size =
            dvec2(whole_cells(area.size.x, self.cell.x), whole_cells(area.size.y, self.cell.y));
        let stretch = dvec2(area.size.x / size.x, area.size.y / size.y);
        let skipped = (look % usize::from(self.columns)) as f64 * self.cell.x;
        let origin = area.top_left() - dvec2(skipped * stretch.x, 0.0);
        svg.rect(Rect::new(skipped, 0.0, size.x, size.y), self.id)
            .placed(Transform::at(origin).stretched(stretch));
    }
}

// These are clear glazes of joints and uneven tone, to be laid over any colour.
pub const TILES: Texture = Texture::new("tiles", dvec2(6.0, 6.5), 11, 6);
pub const SLATES: Texture = Texture::new("slates", dvec2(9.0, 6.0), 8, 6);
pub const PLANKS: Texture = Texture::new("planks", dvec2(7.0, 27.0), 13, 2);
pub const REEDS: Texture = Texture::new("reeds", dvec2(1.8, 15.0), 24, 2);
pub const FLOORBOARDS: Texture = Texture::new("boards", dvec2(44.0, 7.0), 3, 8);
pub const FLAGSTONES: Texture = Texture::new("flags", dvec2(15.0, 12.0), 5, 4);

pub fn define(svg: &mut Svg) {
    let lapped = [TILES, SLATES, PLANKS].map(|texture| (texture, 0.3));
    let flush = [REEDS, FLOORBOARDS, FLAGSTONES].map(|texture| (texture, 0.2));
    for (texture, joint_opacity) in lapped.into_iter().chain(flush) {
        texture.define(svg, &|svg, random| courses(svg, random, texture, joint_opacity));
    }
}

/// Staggered rows, as a bricklayer or a tiler lays them.
fn courses(svg: &mut Svg, random: &mut Random, texture: Texture, joint_opacity: f64) {
    let tile = texture.tile().size;
    let mut tones: [Path; 3] = Default::default();
    let (mut beds, mut joints) = (Path::new(), Path::new());
    for row in 0..texture.rows {
        let stagger = f64::from(row % 2) * 0.5 + random.between(0.05, 0.3);
        let bed = f64::from(row) * texture.cell.y + 0.5;
        beds.line(dvec2(0.0, bed), dvec2(tile.x, bed));
        for column in 0..texture.columns {
            let cell = texture.cell_at(column, row).moved(dvec2(stagger * texture.cell.x, 0.0));
            joints.line(cell.top_left(), cell.at(-1.0, 1.0));
            // Some cells keep the plain colour.
            if let Some(tone) = tones.get_mut(random.index(5)) {
                tone.rect(cell);
                if column + 1 == texture.columns {
                    tone.rect(cell.moved(dvec2(-tile.x, 0.0)));
                }
            }
        }
    }
    for (cells, (glaze, opacity)) in tones.iter().zip([(BLACK, 0.07), (IVORY, 0.04), (IVORY, 0.1)])
    {
        svg.fill(cells, glaze).opacity(opacity);
    }
    svg.stroke(&joints, BLACK, 0.6).opacity(0.2);
    svg.stroke(&beds, BLACK, 0.9).opacity(joint_opacity);
}
