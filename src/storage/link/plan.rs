//! A table in columns, which packs to about half the size of a list of pieces.

use serde::{Deserialize, Serialize};

use crate::geometry::{Angle, Footprint, HexMap, Length, Point, Table, Terrain, TerrainKind};
use crate::is_default;
use crate::storage::BadSave;

/// Each column is in the order of the pieces.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    size: (Length, Length),
    kinds: Vec<TerrainKind>,
    names: Vec<String>,
    x: Vec<Length>,
    y: Vec<Length>,
    width: Vec<Length>,
    depth: Vec<Length>,
    angle: Vec<Angle>,
    look: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    hexes: Option<HexMap>,
}

impl Plan {
    pub fn of(table: &Table) -> Self {
        let pieces = || table.terrain.iter();
        let lengths = |of: fn(Footprint) -> Length| pieces().map(|it| of(it.footprint)).collect();
        Self {
            size: (table.width, table.depth),
            kinds: pieces().map(|piece| piece.kind).collect(),
            names: pieces().map(|piece| piece.name.clone()).collect(),
            x: lengths(|it| it.centre.x),
            y: lengths(|it| it.centre.y),
            width: lengths(|it| it.width),
            depth: lengths(|it| it.depth),
            angle: pieces().map(|piece| piece.footprint.angle).collect(),
            look: pieces().map(|piece| piece.look).collect(),
            hexes: table.hexes.clone(),
        }
    }

    pub fn into_table(self) -> Result<Table, BadSave> {
        let terrain: Option<_> = (0..self.kinds.len()).map(|at| self.piece(at)).collect();
        let terrain = terrain.ok_or_else(|| BadSave::Damaged("its table is incomplete".into()))?;
        Ok(Table { width: self.size.0, depth: self.size.1, terrain, hexes: self.hexes })
    }

    fn piece(&self, at: usize) -> Option<Terrain> {
        let footprint = Footprint {
            centre: Point::new(*self.x.get(at)?, *self.y.get(at)?),
            width: *self.width.get(at)?,
            depth: *self.depth.get(at)?,
            angle: *self.angle.get(at)?,
        };
        let (name, look) = (self.names.get(at)?.clone(), *self.look.get(at)?);
        Some(Terrain { kind: self.kinds[at], name, footprint, look })
    }
}
