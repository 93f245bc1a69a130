//! What is too much, and why a picture or a map is refused.

use glam::DVec2;
use thiserror::Error;

use super::Album;
use crate::geometry::Table;
use crate::words::excerpt;

/// Of a picture, a map, or a save or backup with its pictures.
pub const MAX_FILE_BYTES: usize = 50 << 20;
/// In pixels, of any picture that is kept.
pub const LONGEST_SIDE: f64 = 2048.0;
/// A small file can unpack to more than a phone has memory for.
const MOST_MEGAPIXELS: u32 = 120;

/// Each reads on from the name of the file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadPicture {
    #[error("is over {} MB, which is the most that Sandtable reads", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("is empty")]
    Empty,
    #[error("could not be read by the browser")]
    Unreadable,
    #[error("cannot be decoded as a picture by this browser; try a JPEG or a PNG")]
    Undecodable,
    #[error("has over {MOST_MEGAPIXELS} million pixels; save a smaller copy")]
    TooManyPixels,
    #[error("is not UTF-8 text; if it is a map, save it again as UTF-8")]
    NotText,
    #[error("is not a Universal VTT map")]
    NotAMap,
    #[error("is a picture or a map: press “Use a photo or map” when you set up a game")]
    NotASave,
    #[error("is a damaged map: {0}")]
    DamagedMap(String),
    #[error("has too many walls: a table holds at most {} pieces", Table::MAX_PIECES)]
    TooManyWalls,
    #[error(
        "would take your pictures past {} MB, or {} of them; delete a table or a game that has one",
        Album::ROOM >> 20,
        Album::MOST
    )]
    NoRoom,
}

impl BadPicture {
    /// The same fault, when it lies in the picture that a map holds.
    pub fn in_a_map(self) -> Self {
        match self {
            Self::Undecodable => Self::DamagedMap("its picture cannot be decoded".into()),
            other => other,
        }
    }

    /// Without a full stop.
    pub fn about(&self, file_name: &str) -> String {
        // The ending is what tells two long names apart.
        let shown = excerpt(file_name);
        let is_cut = shown.chars().count() < file_name.chars().count();
        let ending = file_name.rsplit_once('.').map_or("", |(_, ending)| ending);
        let rest = if is_cut { format!("…{}", excerpt(ending)) } else { String::new() };
        format!("“{shown}{rest}” {self}")
    }
}

pub fn check_file_size(bytes: usize) -> Result<(), BadPicture> {
    match bytes {
        0 => Err(BadPicture::Empty),
        1..=MAX_FILE_BYTES => Ok(()),
        _ => Err(BadPicture::TooLarge),
    }
}

pub fn check_pixel_size(size: DVec2) -> Result<(), BadPicture> {
    if size.min_element() < 1.0 {
        Err(BadPicture::Undecodable)
    } else if size.x * size.y > f64::from(MOST_MEGAPIXELS) * 1e6 {
        Err(BadPicture::TooManyPixels)
    } else {
        Ok(())
    }
}

/// Whether a JPEG, PNG or WebP stops before its own end. Of any other file it cannot tell.
pub fn is_cut_short(file: &[u8]) -> bool {
    let lacks = |rest: &[u8], end: &[u8]| !rest.windows(end.len()).any(|bytes| bytes == end);
    match *file {
        [0xff, 0xd8, ref segments @ ..] => {
            // A thumbnail, with an end of its own, may lie in a segment before the first scan.
            let mut rest = segments;
            while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(2 + length..).unwrap_or_default();
            }
            lacks(rest, &[0xff, 0xd9])
        }
        [0x89, b'P', b'N', b'G', ..] => lacks(file, b"\0\0\0\0IEND"),
        [b'R', b'I', b'F', b'F', a, b, c, d, ref rest @ ..] => {
            rest.len() < u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => false,
    }
}
