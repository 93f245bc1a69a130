//! Numbers as markup spells them.

use std::fmt;

/// A decimal printed from whole numbers, which keeps float formatting out of the download.
#[derive(Clone, Copy)]
pub struct Number {
    thousandths: i32,
}

impl Number {
    /// A length, to a tenth of a millimetre.
    pub fn mm(value: f64) -> Self {
        Self { thousandths: ((value * 10.0).round() as i32).saturating_mul(100) }
    }

    /// A scale or an opacity, where tenths would show.
    pub fn fine(value: f64) -> Self {
        Self { thousandths: (value * 1000.0).round() as i32 }
    }

    pub fn is_negative(self) -> bool {
        self.thousandths < 0
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.thousandths.unsigned_abs();
        let (whole, part) = (size / 1000, size % 1000);
        if self.is_negative() {
            f.write_str("-")?;
        }
        if whole > 0 || part == 0 {
            write!(f, "{whole}")?;
        }
        match part {
            0 => Ok(()),
            _ if part.is_multiple_of(100) => write!(f, ".{}", part / 100),
            _ => write!(f, ".{part:03}"),
        }
    }
}
