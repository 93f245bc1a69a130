//! A table in columns, which packs to about half the size of a list of pieces.

use serde::{Deserialize, Serialize};

use crate::geometry::{
    Angle, Footprint, HexMap, Length, PictureId, Point, Table, Terrain, TerrainKind,
};
use crate::is_default;
use crate::storage::BadSave;

/// Each column is in the order of the pieces.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    size: (Length, Length),
    kinds: Vec<TerrainKind>,
    names: Vec<String>,
    x: Column,
    y: Column,
    width: Column,
    depth: Column,
    angle: Column,
    look: Column,
    #[serde(default, skip_serializing_if = "is_default")]
    hexes: Option<HexMap>,
    #[serde(default, skip_serializing_if = "is_default")]
    picture: Option<PictureId>,
    /// 1 for a piece that is traced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    traced: Option<Column>,
}

/// Numbers in base 26, `a` to `z`: a string of all their first digits, then one of the second, and
/// so on. Beside a briefing, letters pack a quarter smaller than digits and commas do.
#[derive(Serialize, Deserialize)]
struct Column(Vec<String>);

impl Column {
    fn of(numbers: Vec<u32>) -> Self {
        let places = numbers.iter().max().and_then(|most| most.checked_ilog(26)).unwrap_or(0);
        let digits = |place| {
            numbers
                .iter()
                .map(|it| char::from(b'a' + (it / 26_u32.pow(place) % 26) as u8))
                .collect()
        };
        Self((0..=places).rev().map(digits).collect())
    }

    fn get(&self, at: usize) -> Option<u32> {
        self.0.iter().try_fold(0_u32, |number, digits| {
            let digit = digits.as_bytes().get(at).filter(|it| it.is_ascii_lowercase())? - b'a';
            number.checked_mul(26)?.checked_add(digit.into())
        })
    }

    fn length(&self, at: usize) -> Option<Length> {
        self.get(at)?.cast_signed().try_into().ok()
    }
}

impl Plan {
    pub fn of(table: &Table) -> Self {
        let pieces = || table.terrain.iter();
        let column = |of: &dyn Fn(&Terrain) -> u32| Column::of(pieces().map(of).collect());
        let lengths = |of: fn(Footprint) -> Length| {
            column(&|piece| of(piece.footprint).in_tenths().cast_unsigned())
        };
        Self {
            size: (table.width, table.depth),
            kinds: pieces().map(|piece| piece.kind).collect(),
            names: pieces().map(|piece| piece.name.clone()).collect(),
            x: lengths(|it| it.centre.x),
            y: lengths(|it| it.centre.y),
            width: lengths(|it| it.width),
            depth: lengths(|it| it.depth),
            angle: column(&|piece| piece.footprint.angle.in_degrees() as u32),
            look: column(&|piece| piece.look.into()),
            hexes: table.hexes.clone(),
            picture: table.picture,
            traced: pieces().any(|it| it.is_traced).then(|| column(&|it| it.is_traced.into())),
        }
    }

    pub fn into_table(self) -> Result<Table, BadSave> {
        let terrain: Option<_> = (0..self.kinds.len()).map(|at| self.piece(at)).collect();
        let terrain = terrain.ok_or_else(|| BadSave::Damaged("its table is incomplete".into()))?;
        Ok(Table {
            width: self.size.0,
            depth: self.size.1,
            terrain,
            hexes: self.hexes,
            picture: self.picture,
        })
    }

    fn piece(&self, at: usize) -> Option<Terrain> {
        let footprint = Footprint {
            centre: Point::new(self.x.length(at)?, self.y.length(at)?),
            width: self.width.length(at)?,
            depth: self.depth.length(at)?,
            angle: Angle::degrees((self.angle.get(at)? % 360) as i32),
        };
        let (name, look) = (self.names.get(at)?.clone(), self.look.get(at)?.try_into().ok()?);
        let is_traced = self.traced.as_ref().is_some_and(|traced| traced.get(at) == Some(1));
        Some(Terrain { kind: self.kinds[at], name, footprint, look, is_traced })
    }
}
