//! Which pictures are still needed. They are too large for the shelf, which holds only their ids.

use super::stored::{game_of, is_a_part_of_a_game};
use super::{OURS, Shelf, Store};
use crate::engine::MatchId;
use crate::geometry::PictureId;
use crate::pictures::Album;
use crate::storage::document::write_document;
use crate::storage::{enclosing, unpack};

/// The pictures that nothing names, each with when that was first seen.
const UNUSED: &str = "sandtable.unused-pictures";
/// In milliseconds. Meanwhile an undo in some tab may want one back.
const GRACE: u64 = 24 * 60 * 60 * 1000;

impl<S: Store> Shelf<S> {
    /// Those of some pictures that anything kept names, whether or not it can be opened.
    pub fn pictures_needed(&self, among: &[PictureId]) -> Vec<PictureId> {
        if among.is_empty() { Vec::new() } else { self.pictures_under(&self.keys(OURS), among) }
    }

    /// Those of some pictures that are named under some keys.
    pub fn pictures_under(&self, keys: &[String], among: &[PictureId]) -> Vec<PictureId> {
        let (mut unseen, mut needed) = (among.to_vec(), Vec::new());
        // Parts are slow to unpack, and seldom name a picture that their head does not.
        let (parts, others): (Vec<_>, Vec<_>) =
            keys.iter().partition(|key| is_a_part_of_a_game(key));
        for key in others.into_iter().chain(parts).filter(|key| *key != UNUSED) {
            if unseen.is_empty() {
                break;
            }
            let mut text = self.store.get(key).unwrap_or_default();
            if is_a_part_of_a_game(key) {
                text = unpack(&text).unwrap_or_default();
            }
            for id in PictureId::all_in(&text) {
                needed.extend(unseen.extract_if(.., |other| *other == id));
            }
        }
        needed
    }

    pub fn in_use(&self, album: &Album) -> Album {
        album.only(&self.pictures_needed(&album.ids()))
    }

    /// A [backup](Self::backup), with every picture in the album that it needs.
    pub fn backup_with(&self, album: &Album) -> String {
        enclosing(self.backup(), &self.in_use(album))
    }

    /// A [salvaged](Self::salvage) game, and then each picture that it names, under its id.
    pub fn salvage_with(&self, id: MatchId, album: &Album) -> String {
        let mut keys = self.keys(OURS);
        keys.retain(|key| game_of(key) == Some(id));
        let named = album.only(&self.pictures_under(&keys, &album.ids()));
        let pictures =
            named.pictures().iter().map(|it| format!("{}\n{}\n", it.id(), it.data_address()));
        [self.salvage(id)].into_iter().chain(pictures).collect()
    }

    /// Of the pictures that are stored, those that nothing has named for a day. It notes all that are
    /// unused, so as to know next time. Ask again once they are deleted: that tells the other tabs.
    pub fn pictures_to_discard(&self, stored: &[PictureId], now: u64) -> Vec<PictureId> {
        let noted = self.store.get(UNUSED).and_then(|text| serde_json::from_str(&text).ok());
        let noted: Vec<(PictureId, u64)> = noted.unwrap_or_default();
        let needed = self.pictures_needed(stored);
        let (mut waiting, mut due) = (Vec::new(), Vec::new());
        for &id in stored.iter().filter(|id| !needed.contains(id)) {
            let since = noted.iter().find(|(other, _)| *other == id).map_or(now, |note| note.1);
            due.extend((now.saturating_sub(since) >= GRACE).then_some(id));
            waiting.push((id, since));
        }
        if waiting != noted {
            self.store.remove(UNUSED);
            if !waiting.is_empty() {
                self.store.set(UNUSED, &write_document(&waiting)).ok();
            }
        }
        due
    }
}
