//! Files that the player takes away or hands over.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::{BadSave, Import, MAX_BYTES, file_name, write_save};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::browser::download_text;
use crate::storage::SHELF;

pub fn export(game: &Game) {
    download_text(&file_name(game, "json"), &write_save(game));
}

/// A save that cannot be opened, just as it lies.
pub fn export_damaged(id: MatchId) {
    download_text(&format!("sandtable-{id}.txt"), &SHELF.salvage(id));
}

pub fn back_up() {
    download_text(&backup_name(), &SHELF.backup());
}

pub fn backup_name() -> String {
    let today = js_sys::Date::new_0();
    let (year, month, day) = (today.get_full_year(), today.get_month() + 1, today.get_date());
    format!("sandtable-backup-{year}-{month:02}-{day:02}.json")
}

pub async fn read(file: File) -> Result<Import, String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(BadSave::TooLarge.to_string());
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| "the browser could not read this file")?;
    let text = String::from_utf8(js_sys::Uint8Array::new(&buffer).to_vec()).map_err(
        |_| "this is not a Sandtable save, or not UTF-8 text; if it is one, save it again as UTF-8",
    )?;
    Import::read(&text, TITLES).map_err(|fault| fault.to_string())
}
