//! Files that the player takes away or hands over.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::pictures::{BadPicture, MAX_FILE_BYTES, Map};
use sandtable::internal::storage::{
    BadImport, Enclosures, Import, enclosing, file_name, write_save,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use crate::browser::download_text;
use crate::parts::titles;
use crate::pictures::{adopt, album, are_unread_in, refresh};
use crate::storage::shelf;

/// A save or a backup, with the pictures that it names.
pub struct Outgoing {
    pub name: String,
    pub text: String,
    /// Whether the database has failed to give some of them. Its name then says so.
    pub lacks_pictures: bool,
}

impl Outgoing {
    pub fn save(game: &Game) -> Self {
        let save = write_save(game);
        let pictures = album().named_in(&save);
        Self::new(&file_name(game, "json"), enclosing(save, &pictures))
    }

    pub fn backup() -> Self {
        let today = js_sys::Date::new_0();
        let (year, month, day) = (today.get_full_year(), today.get_month() + 1, today.get_date());
        Self::new(
            &format!("sandtable-backup-{year}-{month:02}-{day:02}.json"),
            shelf().backup_with(&album()),
        )
    }

    fn new(name: &str, text: String) -> Self {
        let lacks_pictures = are_unread_in(&text);
        let name = if lacks_pictures { format!("PICTURES-MISSING-{name}") } else { name.into() };
        Self { name, text, lacks_pictures }
    }

    fn download(&self) {
        download_text(&self.name, &self.text);
        if self.lacks_pictures {
            // So that the next may be whole.
            refresh();
        }
    }
}

pub fn export(game: &Game) {
    Outgoing::save(game).download();
}

/// A save that cannot be opened, just as it lies.
pub fn export_damaged(id: MatchId) {
    download_text(&format!("sandtable-{id}.txt"), &shelf().salvage_with(id, &album()));
}

pub fn back_up() {
    Outgoing::backup().download();
}

/// What a file holds, how many of its pictures are new, and what to say if any were lost.
pub type Opened = (Import, (usize, String));

pub async fn read(file: File) -> Result<Opened, String> {
    let named = |bad: BadPicture| bad.about(&file.name());
    if file.type_().starts_with("image/") || Map::is_named(&file.name()) {
        return Err(named(BadPicture::NotASave));
    }
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(named(BadPicture::TooLarge));
    }
    let text = String::from_utf8(bytes_of(&file).await.map_err(named)?).map_err(
        |_| "this is not a Sandtable save, or not UTF-8 text; if it is one, save it again as UTF-8",
    )?;
    open(&text).await.map_err(|fault| fault.to_string())
}

/// Its pictures are kept at once, so that they are there when it is first shown.
pub async fn open(text: &str) -> Result<Opened, BadImport> {
    let import = Import::read(text, titles())?;
    Ok((import, adopt(Enclosures::of(text)).await))
}

pub async fn bytes_of(file: &Blob) -> Result<Vec<u8>, BadPicture> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| BadPicture::Unreadable)?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}
