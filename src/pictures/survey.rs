//! The marks and measurements by which the player makes a table of a picture.

use glam::{DVec2, dvec2};

use super::{Fit, Squaring, scaled_by_two_points};
use crate::geometry::{Length, Table, Units};
use crate::words::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// For a photo, which may have been taken at a slant.
    Corners,
    /// For a map, which is square already.
    TwoPoints,
}

impl Method {
    pub fn instruction(self) -> &'static str {
        match self {
            Self::Corners => "Drag the marks to the table’s four corners.",
            Self::TwoPoints => "Mark two points, and say how far apart they are on the table.",
        }
    }

    pub fn mark_names(self) -> &'static [&'static str] {
        match self {
            Self::Corners => {
                &["Far left corner", "Far right corner", "Near right corner", "Near left corner"]
            }
            Self::TwoPoints => &["First point", "Second point"],
        }
    }

    fn field_names(self) -> &'static [&'static str] {
        match self {
            Self::Corners => &["Edge 1 to 2", "Edge 2 to 3"],
            Self::TwoPoints => &["From 1 to 2"],
        }
    }
}

/// It holds what has been done for either method, so that trying the other loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub method: Method,
    /// This and the marks are in the picture's pixels.
    size: DVec2,
    units: Units,
    corners: [DVec2; 4],
    points: [DVec2; 2],
    /// As typed.
    sides: [String; 2],
    distance: [String; 1],
}

/// What a survey comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surveyed {
    Photo(Squaring),
    Map(Fit),
}

impl Surveyed {
    pub fn fit(self) -> Fit {
        match self {
            Self::Photo(squaring) => squaring.fit(),
            Self::Map(fit) => fit,
        }
    }
}

impl Survey {
    /// It begins by supposing that the picture is of a table of this width and depth.
    pub fn of(size: DVec2, (width, depth): (Length, Length), units: Units) -> Self {
        let at = |(across, down)| size * dvec2(across, down);
        Self {
            method: Method::Corners,
            size,
            units,
            corners: [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)].map(at),
            points: [(0.25, 0.5), (0.75, 0.5)].map(at),
            sides: [width, depth].map(|side| units.number(side)),
            distance: [units.number(width / 2)],
        }
    }

    pub fn is_of(&self, size: DVec2, units: Units) -> bool {
        (self.size, self.units) == (size, units)
    }

    pub fn marks(&self) -> &[DVec2] {
        if self.method == Method::Corners { &self.corners } else { &self.points }
    }

    pub fn move_mark(&mut self, number: usize, to: DVec2) {
        let marks: &mut [_] =
            if self.method == Method::Corners { &mut self.corners } else { &mut self.points };
        if let Some(mark) = marks.get_mut(number) {
            *mark = to;
        }
    }

    /// Each one's name, and what is typed in it.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let typed: &[_] = if self.method == Method::Corners { &self.sides } else { &self.distance };
        self.method.field_names().iter().copied().zip(typed.iter().map(String::as_str))
    }

    pub fn enter(&mut self, number: usize, text: String) {
        let typed: &mut [_] =
            if self.method == Method::Corners { &mut self.sides } else { &mut self.distance };
        if let Some(field) = typed.get_mut(number) {
            *field = text;
        }
    }

    /// Or else a sentence on what is wrong.
    pub fn outcome(&self) -> Result<Surveyed, String> {
        let length = |typed: &String| self.units.read(typed).map_err(|bad| sentence(&bad));
        match self.method {
            Method::Corners => {
                let [first, second] =
                    [length(&self.sides[0])?, length(&self.sides[1])?].map(as_meant);
                let [a, b, c, d] = self.corners;
                let is_clockwise = (c - a).perp_dot(d - b) >= 0.0;
                let squaring = match is_clockwise {
                    true => Squaring::new([a, b, c, d], first, second),
                    false => Squaring::new([a, d, c, b], second, first),
                };
                squaring.map(Surveyed::Photo).map_err(|bad| sentence(&bad))
            }
            Method::TwoPoints => {
                let fit = scaled_by_two_points(self.size, self.points, length(&self.distance[0])?);
                fit.map(Surveyed::Map).map_err(|bad| sentence(&bad))
            }
        }
    }
}

/// 122 × 183 cm is how people say 4 × 6 ft, though it is a hair more.
fn as_meant(side: Length) -> Length {
    let limits = [Table::LEAST_SIDE, Table::SHORT_SIDE, Table::LONG_SIDE];
    let is_near = |&limit: &Length| (side.in_mm() - limit.in_mm()).abs() <= 5.0;
    limits.into_iter().find(is_near).unwrap_or(side)
}
