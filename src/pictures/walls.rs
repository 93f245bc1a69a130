//! A map's lines as pieces of terrain.
//!
//! Every piece wholly covers the lines that it stands for, ends included, so wherever two lines
//! meet their pieces overlap, and no sight leaks through the joint.

use glam::{DVec2, dvec2};

use super::BadPicture;
use super::lines::{Line, simplified};
use crate::geometry::{BASE_RADIUS, Rectangle, Table, Terrain, TerrainKind, Vector};

/// In millimetres. A thicker wall can cover more of a curve, so is tried if there are too many.
const THICKNESSES: [f64; 3] = [3.0, 5.0, 8.0];
/// The share of its thickness by which a wall may stray from its line, once for simplifying and
/// once for lying at a whole number of degrees.
const LEEWAY: f64 = 0.2;
/// What a doorway has to spare when a man's base is in it, in millimetres.
const ELBOW_ROOM: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    pub line: Line,
    pub kind: TerrainKind,
}

/// The lines are in millimetres, and on the table.
pub fn pieces(
    walls: &[Line],
    doors: &[Doorway],
    table: &Table,
) -> Result<Vec<Terrain>, BadPicture> {
    let room = Table::MAX_PIECES.checked_sub(doors.len()).ok_or(BadPicture::TooManyWalls)?;
    let attempt = |&thickness: &f64| {
        let mut walls = simplified(walls, thickness * LEEWAY, room)?;
        let doors = Vec::from_iter(doors.iter().map(|door| door.widened(thickness, doors)));
        for door in &doors {
            walls = walls.into_iter().flat_map(|wall| door.cut_from(wall, thickness)).collect();
        }
        let mut pieces = Vec::new();
        for &wall in &walls {
            pieces.extend(parts(wall, thickness).map(|part| (TerrainKind::HighWall, part)));
        }
        for door in &doors {
            pieces.extend(parts(door.line, thickness).map(|part| (door.kind, part)));
        }
        let laid = pieces.into_iter().map(|(kind, line)| piece(kind, line, thickness, table));
        Some(Vec::from_iter(laid)).filter(|pieces| pieces.len() <= Table::MAX_PIECES)
    };
    THICKNESSES.iter().find_map(attempt).ok_or(BadPicture::TooManyWalls)
}

impl Doorway {
    /// A door of one square is narrower than a man's base. It does not grow over the next door.
    fn widened(self, thickness: f64, all: &[Self]) -> Self {
        let wanted = BASE_RADIUS.in_mm() * 2.0 + ELBOW_ROOM + thickness;
        let half = (wanted / self.line.length()).max(1.0) / 2.0;
        let reach = |end: DVec2| {
            let ends = all.iter().flat_map(|door| [door.line.0, door.line.1]);
            if ends.filter(|other| other.distance(end) <= thickness).count() > 1 {
                0.5
            } else {
                half
            }
        };
        Self { line: self.line.part(0.5 - reach(self.line.0), 0.5 + reach(self.line.1)), ..self }
    }

    /// What is left of a wall, which loses whatever runs along the doorway.
    fn cut_from(&self, wall: Line, thickness: f64) -> Vec<Line> {
        let along = self.line.direction();
        let is_in_line = wall.direction().perp_dot(along).abs() < 0.1;
        let seen = |end: DVec2| (end - self.line.0).seen_from(along);
        let (side, length) = (thickness * LEEWAY, self.line.length());
        let span =
            Line(seen(wall.0), seen(wall.1)).span_within(dvec2(0.0, -side), dvec2(length, side));
        let Some((enters, leaves)) = span.filter(|_| is_in_line) else { return vec![wall] };
        let ends = [wall.part(0.0, enters), wall.part(leaves, 1.0)];
        ends.into_iter().filter(|end| !end.is_a_point()).collect()
    }
}

/// A piece lies at a whole number of degrees, so a long line at any other angle takes several.
fn parts(line: Line, thickness: f64) -> impl Iterator<Item = Line> {
    let slew = line.direction().perp_dot(line.direction().bearing().into()).abs();
    let count = (line.length() / 2.0 * slew / (thickness * LEEWAY)).ceil().max(1.0);
    (0..count as u32).map(f64::from).map(move |part| line.part(part / count, (part + 1.0) / count))
}

fn piece(kind: TerrainKind, line: Line, thickness: f64, table: &Table) -> Terrain {
    let size = dvec2(line.length() + thickness, thickness);
    let mut footprint = Rectangle::new(line.at(0.5), line.direction(), size).footprint();
    footprint.centre = table.nearest_held(footprint.centre, Default::default());
    Terrain { kind, name: String::new(), footprint, look: 0, is_traced: false }
}
