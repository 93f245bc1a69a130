//! This tab's copy of every picture, which is kept in step with the database.
//!
//! They are all in memory so that a file can be made at once: the share sheet and the clipboard
//! work only straight after a tap, and after a crash nothing can be waited for.

use std::cell::{Cell, RefCell};

use sandtable::internal::geometry::PictureId;
use sandtable::internal::pictures::{Album, BadPicture, Picture};
use sandtable::internal::storage::Enclosures;
use sandtable::internal::words::{agreeing, counted};
use wasm_bindgen_futures::spawn_local;

use super::database::Database;
use super::decoding::is_fit_to_keep;
use super::showing::announce;
use crate::browser::now;
use crate::storage::{self, shelf};

thread_local! {
    static ALBUM: RefCell<Album> = RefCell::default();
    /// Those that the database is not known to have.
    static UNSTORED: RefCell<Vec<PictureId>> = RefCell::default();
    static ARE_UNSAVED: Cell<bool> = const { Cell::new(false) };
    /// Those that the database has listed, once it has.
    static LISTED: RefCell<Option<Vec<PictureId>>> = RefCell::default();
    static IS_OPENING: Cell<bool> = const { Cell::new(false) };
}

pub fn album() -> Album {
    ALBUM.with_borrow(Album::clone)
}

/// Whether a picture that something needs would be gone after a reload.
pub fn are_unsaved() -> bool {
    ARE_UNSAVED.get()
}

/// Whether a document names a picture that the database may have, and has not given.
pub fn are_unread_in(text: &str) -> bool {
    let (album, listed) = (album(), LISTED.with_borrow(Option::clone));
    PictureId::all_in(text)
        .any(|id| !album.has(id) && listed.as_ref().is_none_or(|listed| listed.contains(&id)))
}

/// Nothing waits for it: stock art is shown until the pictures come.
pub fn open_the_album() {
    if IS_OPENING.replace(true) {
        return;
    }
    spawn_local(async {
        if let Some(database) = Database::open().await {
            discard_the_unused(&database).await;
            catch_up(&database).await;
        }
        IS_OPENING.set(false);
    });
}

async fn discard_the_unused(database: &Database) {
    let Some(mut stored) = database.ids().await else { return };
    let due = shelf().pictures_to_discard(&stored, now());
    for &id in &due {
        database.delete(id).await;
    }
    if !due.is_empty() {
        stored.retain(|id| !due.contains(id));
        shelf().pictures_to_discard(&stored, now());
    }
}

/// Another tab may have added pictures, or discarded one that this tab's undo can bring back.
pub fn refresh() {
    spawn_local(async {
        if let Some(database) = Database::open().await {
            catch_up(&database).await;
        }
    });
}

async fn catch_up(database: &Database) {
    let here = album().ids();
    let Some(stored) = database.ids().await else { return };
    here.into_iter().filter(|id| !stored.contains(id)).for_each(|id| note(id, false));
    let mut fresh = Vec::new();
    for &id in stored.iter().filter(|&&id| !ALBUM.with_borrow(|album| album.has(id))) {
        fresh.extend(database.read(id).await);
    }
    hold(&fresh);
    LISTED.set(Some(stored));
    store_the_needed();
}

/// After these keys have been written on the shelf, tries again whatever the database has failed in.
pub fn retry(written: &[String]) {
    if LISTED.with_borrow(Option::is_none) && !written.is_empty() {
        open_the_album();
    }
    // The whole shelf is too slow to search after every order.
    let unstored = UNSTORED.with_borrow(Vec::clone);
    if are_unsaved() || !shelf().pictures_under(written, &unstored).is_empty() {
        store_the_needed();
    }
}

fn store_the_needed() {
    let needed = shelf().pictures_needed(&UNSTORED.with_borrow(Vec::clone));
    if needed.is_empty() && !are_unsaved() {
        return;
    }
    spawn_local(async move {
        ARE_UNSAVED.set(!store(album().only(&needed).pictures()).await);
        storage::announce();
    });
}

/// If the database refuses it, it is held in memory, and the page says so once it is used.
pub async fn keep(picture: Picture) -> Result<PictureId, BadPicture> {
    if !shelf().in_use(&album()).has_room_for(&picture) {
        return Err(BadPicture::NoRoom);
    }
    let id = picture.id();
    take_in(&[picture]).await;
    Ok(id)
}

/// Keeps the pictures in a file that has been read. Gives how many are new, and a sentence on each
/// kind of loss, with a space before it.
pub async fn adopt(
    Enclosures { album: enclosed, mut damaged, surplus }: Enclosures,
) -> (usize, String) {
    let (mut in_use, mut taken, mut left_out) = (shelf().in_use(&album()), Vec::new(), surplus);
    for picture in enclosed.pictures() {
        if !in_use.has_room_for(picture) {
            left_out += 1;
        } else if in_use.has(picture.id()) || is_fit_to_keep(picture).await {
            in_use.add(picture.clone());
            taken.push(picture.clone());
        } else {
            damaged += 1;
        }
    }
    let added = ALBUM.with_borrow(|album| taken.iter().filter(|it| !album.has(it.id())).count());
    take_in(&taken).await;
    let no_room = format!(
        "left out, since there is room for only {} MB, or {} pictures",
        Album::ROOM >> 20,
        Album::MOST
    );
    let losses = [(damaged, "damaged"), (left_out, &no_room)];
    let told = losses.into_iter().filter(|&(count, _)| count > 0).map(|(count, cause)| {
        let (pictures, are) = (counted(count, "picture", "pictures"), agreeing(count, "is", "are"));
        format!(" {pictures} {are} {cause}; stock art is shown instead.")
    });
    (added, told.collect())
}

async fn take_in(pictures: &[Picture]) {
    pictures.iter().for_each(|picture| note(picture.id(), false));
    hold(pictures);
    if !store(pictures).await {
        store_the_needed();
    }
}

fn hold(pictures: &[Picture]) {
    if !pictures.is_empty() {
        ALBUM.with_borrow_mut(|album| pictures.iter().for_each(|it| album.add(it.clone())));
        announce();
    }
}

/// Says whether the database took them all.
async fn store(pictures: &[Picture]) -> bool {
    if pictures.is_empty() {
        return true;
    }
    let Some(database) = Database::open().await else { return false };
    for picture in pictures {
        if database.write(picture).await.is_none() {
            make_room(&database, pictures).await;
            if database.write(picture).await.is_none() {
                return false;
            }
        }
        note(picture.id(), true);
    }
    true
}

/// What is unused goes without its day of grace. It is still in memory, in case of an undo.
async fn make_room(database: &Database, newcomers: &[Picture]) {
    let stored = database.ids().await.unwrap_or_default();
    let mut spared = shelf().pictures_needed(&stored);
    spared.extend(newcomers.iter().map(Picture::id));
    for &id in stored.iter().filter(|id| !spared.contains(id)) {
        note(id, false);
        database.delete(id).await;
    }
}

fn note(id: PictureId, is_stored: bool) {
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.retain(|other| *other != id);
        unstored.extend((!is_stored).then_some(id));
    });
}
