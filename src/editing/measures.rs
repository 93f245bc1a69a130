//! A piece's size, angle and place, as they are typed into its details.

use thiserror::Error;

use super::sizes::size_limits;
use crate::geometry::{Angle, Footprint, Length, Table, Terrain, Units};
use crate::typed::{self, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Width,
    Depth,
    Angle,
    FromWest,
    FromNorth,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadMeasure {
    #[error("“{}”: {}", .0.label(), .1)]
    Unreadable(Measure, Unreadable),
    #[error("“{}” must be {}", .0.label(), .1)]
    OutOfRange(Measure, String),
}

impl Measure {
    pub const ALL: [Self; 5] =
        [Self::Width, Self::Depth, Self::Angle, Self::FromWest, Self::FromNorth];

    pub fn label(self) -> &'static str {
        match self {
            Self::Width => "Width",
            Self::Depth => "Depth",
            Self::Angle => "Turned",
            Self::FromWest => "From west",
            Self::FromNorth => "From north",
        }
    }

    pub fn symbol(self, units: Units) -> &'static str {
        if self == Self::Angle { "°" } else { units.symbol() }
    }

    /// As its field shows it.
    pub fn shown(self, piece: &Terrain, units: Units) -> String {
        let mut footprint = piece.footprint;
        match self.length_in(&mut footprint) {
            Some(length) => units.number(*length),
            None => footprint.angle.in_degrees().to_string(),
        }
    }

    /// A field that was left alone keeps its exact value, which it may have shown rounded.
    pub fn set(
        self,
        piece: &mut Terrain,
        typed: &str,
        table: &Table,
        units: Units,
    ) -> Result<(), BadMeasure> {
        if typed == self.shown(piece, units) {
            return Ok(());
        }
        let unreadable = |cause| BadMeasure::Unreadable(self, cause);
        let [widths, depths] = size_limits(piece.kind);
        let (least, most) = match self {
            Self::Width => widths,
            Self::Depth => depths,
            Self::FromWest => (Length::ZERO, table.width),
            Self::FromNorth => (Length::ZERO, table.depth),
            Self::Angle => {
                let degrees = typed::degrees(typed).map_err(unreadable)?;
                piece.footprint.angle = Angle::degrees((degrees % 360) as i32);
                return Ok(());
            }
        };
        let length = units.read(typed).map_err(unreadable)?;
        if !(least..=most).contains(&length) {
            return Err(BadMeasure::OutOfRange(self, units.range(least, most)));
        }
        self.length_in(&mut piece.footprint).into_iter().for_each(|field| *field = length);
        Ok(())
    }

    fn length_in(self, footprint: &mut Footprint) -> Option<&mut Length> {
        match self {
            Self::Width => Some(&mut footprint.width),
            Self::Depth => Some(&mut footprint.depth),
            Self::FromWest => Some(&mut footprint.centre.x),
            Self::FromNorth => Some(&mut footprint.centre.y),
            Self::Angle => None,
        }
    }
}
