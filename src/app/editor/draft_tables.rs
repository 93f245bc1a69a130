//! Tables that outlast a screen without having been kept by name: the one being edited, the one
//! chosen for the next game, and the names typed over that one's.

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::Table;
use sandtable::internal::rulebook::Title;
use sandtable::internal::storage::{CHOSEN_TABLE, DESCRIBED_TABLE, KeptTable, Store};

use crate::drafts;
use crate::storage::LocalStore;

fn draft_key(title: &Title) -> String {
    format!("sandtable.desk.draft.{}", title.id)
}

pub fn draft(title: &Title) -> Option<KeptTable> {
    read(&draft_key(title), "")
}

pub fn keep_draft(title: &Title, draft: &KeptTable) {
    write(&draft_key(title), "", draft);
}

pub fn clear_draft(title: &Title) {
    LocalStore.remove(&draft_key(title));
}

/// The seed tells one visit to the new-game screen from another, and is in its address.
pub fn chosen(setup: &Setup) -> Option<KeptTable> {
    read(CHOSEN_TABLE, &setup.seed.to_string()).filter(|kept| setup.title.suits(&kept.table))
}

/// Names typed for the table before it would land on the wrong buildings, and are dropped.
pub fn choose(seed: Seed, table: &KeptTable) {
    LocalStore.remove(DESCRIBED_TABLE);
    write(CHOSEN_TABLE, &seed.to_string(), table);
}

/// The table with the names and sizes that were typed for it, on this visit to the form.
pub fn described(setup: &Setup) -> Option<Table> {
    Some(read(DESCRIBED_TABLE, &visit(setup))?.table)
}

pub fn describe(setup: &Setup, table: Table) {
    write(DESCRIBED_TABLE, &visit(setup), &KeptTable { name: String::new(), table });
}

fn visit(setup: &Setup) -> String {
    format!("{}/{}", setup.title.id, setup.seed)
}

fn read(key: &str, tag: &str) -> Option<KeptTable> {
    let text = drafts::read(key)?;
    let kept: KeptTable = serde_json::from_str(text.strip_prefix(tag)?.strip_prefix(' ')?).ok()?;
    kept.table.validate().is_ok().then_some(kept)
}

fn write(key: &str, tag: &str, table: &KeptTable) {
    let text = format!("{tag} {}", serde_json::to_string(table).unwrap_or_default());
    drafts::write(key.into(), text);
}
