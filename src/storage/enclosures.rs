//! The pictures that a save file or a backup carries with it.

use serde::Deserialize;

use super::document::without_byte_order_mark;
use crate::pictures::{Album, Picture};

/// The pictures in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enclosures {
    pub album: Album,
    /// How many are not what their ids say. Whatever names one opens with stock art.
    pub damaged: usize,
}

#[derive(Deserialize)]
struct Document {
    /// Each is an id and a `data:` address.
    #[serde(default)]
    pictures: Vec<(String, String)>,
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
        let mut enclosures = Self::default();
        for (id, address) in pictures {
            match Picture::from_data_address(&address).filter(|it| it.id().to_string() == id) {
                Some(picture) => enclosures.album.add(picture),
                None => enclosures.damaged += 1,
            }
        }
        enclosures
    }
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
