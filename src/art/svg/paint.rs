//! What shapes are filled and stroked with.

use std::fmt;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

impl Colour {
    const SUNLIGHT: Self = Self(0xfff1d0);
    const SHADE: Self = Self(0x161a22);

    pub fn mixed(self, other: Self, share: f64) -> Self {
        let (ours, theirs) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |n: usize| {
            (f64::from(ours[n]) * (1.0 - share) + f64::from(theirs[n]) * share).round() as u8
        };
        Self(u32::from_be_bytes([0, channel(1), channel(2), channel(3)]))
    }

    /// Lit by warm sun, up to 1, or in cool shade, down to -1.
    pub fn lit(self, light: f64) -> Self {
        self.mixed(if light > 0.0 { Self::SUNLIGHT } else { Self::SHADE }, light.abs())
    }
}

/// The name of something in the shared `<defs>`: a family, and which member of it.
#[derive(Clone, Copy)]
pub struct Id(pub &'static str, pub usize);

impl Id {
    const PREFIX: &str = "art-";

    /// Adds to a list the ids that some markup refers to, as they are written.
    pub(super) fn gather(markup: &str, ids: &mut Vec<String>) {
        for reference in markup.split('#').filter(|rest| rest.starts_with(Self::PREFIX)) {
            let id = reference.split(['"', ')']).next().unwrap_or_default();
            if !ids.iter().any(|known| known == id) {
                ids.push(id.into());
            }
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", Self::PREFIX, self.0, self.1)
    }
}

#[derive(Clone, Copy)]
pub enum Paint {
    None,
    Flat(Colour),
    /// A pattern or a gradient.
    Shared(Id),
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Flat(colour)
    }
}

impl From<Id> for Paint {
    fn from(id: Id) -> Self {
        Self::Shared(id)
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Flat(colour) => write!(f, "#{:06x}", colour.0),
            Self::Shared(id) => write!(f, "url(#{id})"),
        }
    }
}
