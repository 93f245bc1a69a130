//! Squaring up a photo of a table, which was taken at a slant, from its four corners.

use glam::{DMat3, DVec2};
use thiserror::Error;

use super::{Fit, Pixels};
use crate::geometry::{BadTable, Length, Table};

/// In pixels. Corners any closer to a line leave nothing to square up.
const LEAST_BULGE: f64 = 4.0;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadCorners {
    #[error(
        "put the marks on the four corners in order, so that the edges do not cross or bend in"
    )]
    NotARectangle,
    #[error("{0} (122 × 183 cm); of a larger one, mark only a part")]
    Size(#[from] BadTable),
}

/// The perspective in which a photo shows a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squaring {
    /// From shares of the table's width and depth to the photo's pixels.
    homography: DMat3,
    longest_edge: f64,
    fit: Fit,
}

impl Squaring {
    /// The corners are in the photo's pixels, clockwise from the table's north-west.
    pub fn new(corners: [DVec2; 4], width: Length, depth: Length) -> Result<Self, BadCorners> {
        Table::bare(width, depth).validate()?;
        let corner = |number: usize| corners[number % 4];
        let bulges = |number: usize| {
            let diagonal = (corner(number + 2) - corner(number)).normalize_or_zero();
            (corner(number + 1) - corner(number)).perp_dot(diagonal) >= LEAST_BULGE
        };
        if !(0..4).all(bulges) {
            return Err(BadCorners::NotARectangle);
        }
        let edges = (0..4).map(|number| corner(number).distance(corner(number + 1)));
        Ok(Self {
            homography: from_the_unit_square(corners),
            longest_edge: edges.fold(0.0, f64::max),
            fit: Fit::of(DVec2::new(width.in_mm(), depth.in_mm())),
        })
    }

    pub fn fit(&self) -> Fit {
        self.fit
    }

    /// Where the photo shows a place on the table, which is given in millimetres.
    pub fn in_the_photo(&self, place: DVec2) -> DVec2 {
        let seen = self.homography * (place / self.fit.size).extend(1.0);
        seen.truncate() / seen.z
    }

    /// The table alone, as if from straight above.
    pub fn square_up(&self, photo: &Pixels) -> Pixels {
        let size = self.fit.canvas(self.longest_edge);
        let pixel = self.fit.size / size;
        Pixels::painted(size, |at| photo.colour_at(self.in_the_photo(at * pixel)))
    }
}

fn from_the_unit_square([north_west, north_east, south_east, south_west]: [DVec2; 4]) -> DMat3 {
    // How far the corners are from a parallelogram gives the foreshortening along each axis.
    let skew = north_west - north_east + south_east - south_west;
    let (east, south) = (north_east - south_east, south_west - south_east);
    let across = skew.perp_dot(south) / east.perp_dot(south);
    let down = east.perp_dot(skew) / east.perp_dot(south);
    DMat3::from_cols(
        (north_east * (1.0 + across) - north_west).extend(across),
        (south_west * (1.0 + down) - north_west).extend(down),
        north_west.extend(1.0),
    )
}
