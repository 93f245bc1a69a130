//! Files that the player takes away or hands over.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::pictures::{BadPicture, MAX_FILE_BYTES};
use sandtable::internal::storage::{
    BadImport, Enclosures, Import, enclosing, file_name, write_save,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use crate::browser::download_text;
use crate::pictures::{adopt, album};
use crate::storage::SHELF;

pub fn export(game: &Game) {
    download_text(&file_name(game, "json"), &save_file(game));
}

/// With the pictures that it names.
pub fn save_file(game: &Game) -> String {
    let save = write_save(game);
    let pictures = album().named_in(&save);
    enclosing(save, &pictures)
}

pub fn backup_file() -> String {
    SHELF.backup_with(&album())
}

/// A save that cannot be opened, just as it lies.
pub fn export_damaged(id: MatchId) {
    download_text(&format!("sandtable-{id}.txt"), &SHELF.salvage(id));
}

pub fn back_up() {
    download_text(&backup_name(), &backup_file());
}

pub fn backup_name() -> String {
    let today = js_sys::Date::new_0();
    let (year, month, day) = (today.get_full_year(), today.get_month() + 1, today.get_date());
    format!("sandtable-backup-{year}-{month:02}-{day:02}.json")
}

/// What a file holds, and what to add to the news of it, if any of its pictures were lost.
pub type Opened = (Import, String);

pub async fn read(file: File) -> Result<Opened, String> {
    let named = |bad: BadPicture| bad.about(&file.name());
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
    let import = Import::read(text, TITLES)?;
    Ok((import, adopt(Enclosures::of(text)).await))
}

pub async fn bytes_of(file: &Blob) -> Result<Vec<u8>, BadPicture> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| BadPicture::Unreadable)?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}
