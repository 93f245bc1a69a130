//! Pictures as they are kept: small JPEGs, each known by its hash.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::geometry::PictureId;

const JPEG_MARK: [u8; 3] = [0xff, 0xd8, 0xff];
const DATA_PREFIX: &str = "data:image/jpeg;base64,";

#[derive(Clone, Debug, Eq)]
pub struct Picture {
    id: PictureId,
    bytes: Arc<[u8]>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Picture {
    pub const MEDIA_TYPE: &str = "image/jpeg";

    /// Nothing, unless it begins as a JPEG does.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let id = bytes.starts_with(&JPEG_MARK).then(|| PictureId::of(&bytes))?;
        Some(Self { id, bytes: bytes.into() })
    }

    pub fn from_data_address(address: &str) -> Option<Self> {
        Self::new(STANDARD.decode(address.strip_prefix(DATA_PREFIX)?).ok()?)
    }

    pub fn id(&self) -> PictureId {
        self.id
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Written afresh from the bytes, so it is safe in markup wherever the picture came from.
    pub fn data_address(&self) -> String {
        let mut address = String::from(DATA_PREFIX);
        STANDARD.encode_string(&self.bytes, &mut address);
        address
    }
}

/// Some pictures, each once. A copy shares their bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Album(Vec<Picture>);

impl Album {
    /// The most bytes that a player's pictures may take, so that a backup of them all is a file
    /// that can be read again.
    pub const ROOM: usize = 30 << 20;
    /// About as many tokens as fill it.
    pub const MOST: usize = 2000;

    pub fn add(&mut self, picture: Picture) {
        if !self.has(picture.id) {
            self.0.push(picture);
        }
    }

    pub fn has(&self, id: PictureId) -> bool {
        self.get(id).is_some()
    }

    pub fn get(&self, id: PictureId) -> Option<&Picture> {
        self.0.iter().find(|picture| picture.id == id)
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.0
    }

    pub fn ids(&self) -> Vec<PictureId> {
        self.0.iter().map(Picture::id).collect()
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|picture| picture.bytes.len()).sum()
    }

    pub fn has_room_for(&self, picture: &Picture) -> bool {
        self.has(picture.id)
            || self.0.len() < Self::MOST && self.size() + picture.bytes.len() <= Self::ROOM
    }

    pub fn only(&self, ids: &[PictureId]) -> Self {
        Self(self.0.iter().filter(|picture| ids.contains(&picture.id)).cloned().collect())
    }

    /// Those that a document or a drawing names.
    pub fn named_in(&self, text: &str) -> Self {
        self.only(&Vec::from_iter(PictureId::all_in(text)))
    }
}

impl FromIterator<Picture> for Album {
    fn from_iter<I: IntoIterator<Item = Picture>>(pictures: I) -> Self {
        let mut album = Self::default();
        pictures.into_iter().for_each(|picture| album.add(picture));
        album
    }
}
