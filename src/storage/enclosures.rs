//! The pictures that a save file or a backup carries with it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::document::without_byte_order_mark;
use crate::geometry::PictureId;
use crate::pictures::{Album, Picture};

/// The pictures in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enclosures {
    pub album: Album,
    /// How many are not what their ids say. Whatever names one opens with stock art.
    pub damaged: usize,
    /// How many came after the most that an album holds.
    pub surplus: usize,
}

#[derive(Deserialize)]
struct Document<'a> {
    /// Each is an id and a `data:` address.
    #[serde(default, borrow)]
    pictures: Vec<&'a RawValue>,
}

impl Enclosures {
    /// Of a text that has been read as one of our documents or links.
    pub fn of(text: &str) -> Self {
        let text = without_byte_order_mark(text).trim_start();
        if !text.starts_with('{') {
            return Self::default();
        }
        let Ok(Document { pictures }) = serde_json::from_str(text) else {
            return Self { damaged: 1, ..Self::default() };
        };
        let mut enclosures =
            Self { surplus: pictures.len().saturating_sub(Album::MOST), ..Self::default() };
        for pair in pictures.into_iter().take(Album::MOST) {
            match picture_in(pair) {
                Some(picture) => enclosures.album.add(picture),
                None => enclosures.damaged += 1,
            }
        }
        enclosures
    }
}

fn picture_in(pair: &RawValue) -> Option<Picture> {
    let (id, address): (PictureId, String) = serde_json::from_str(pair.get()).ok()?;
    Picture::from_data_address(&address).filter(|picture| picture.id() == id)
}

/// One of our documents, with these pictures in it.
pub fn enclosing(mut document: String, album: &Album) -> String {
    if album.pictures().is_empty() {
        return document;
    }
    // In the place of its closing brace. Neither an id nor an address needs escaping.
    document.pop();
    for (number, picture) in album.pictures().iter().enumerate() {
        let lead = if number == 0 { r#","pictures":["# } else { "," };
        document += &format!(r#"{lead}["{}","{}"]"#, picture.id(), picture.data_address());
    }
    document + "]}"
}
