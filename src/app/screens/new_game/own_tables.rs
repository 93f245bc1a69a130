//! The player's own tables, as the new-game screen lists them.

use std::sync::Arc;

use sandtable::internal::board::{Board, NO_PIECES, Viewer, VisibleBoard};
use sandtable::internal::editing::{self, table_size};
use sandtable::internal::geometry::Ground;
use sandtable::internal::rulebook::Title;
use sandtable::internal::storage::KeptTable;
use yew::prelude::*;

use crate::editor::draft_tables;
use crate::storage::shelf;
use crate::table::Picture;
use crate::widgets::{Icon, Shared, button};

/// A table is meant by its place in the list.
#[derive(Clone)]
pub enum Request {
    Use(Shared<KeptTable>),
    CarryOn,
    Delete(usize),
    Restore(usize),
}

struct Entry {
    kept: Shared<KeptTable>,
    board: Shared<VisibleBoard>,
    /// The last one edited, which is not on the shelf as it stands.
    is_draft: bool,
    /// Gone from storage, but it can be put back until this screen is left.
    is_deleted: bool,
}

pub struct OwnTables {
    title: &'static Title,
    entries: Vec<Entry>,
}

impl OwnTables {
    pub fn read(title: &'static Title) -> Self {
        let mut tables = shelf().tables();
        tables.retain(|kept| title.suits(&kept.table));
        let draft = draft_tables::draft(title)
            .filter(|draft| tables.iter().all(|kept| kept.table != draft.table));
        let entry = |kept: KeptTable, is_draft| Entry {
            board: Shared::new(
                Board::new(Arc::new(Ground::new(kept.table.clone())), &NO_PIECES)
                    .seen_by(Viewer::Public),
            ),
            kept: Shared::new(kept),
            is_draft,
            is_deleted: false,
        };
        let draft = draft.map(|draft| entry(draft, true));
        let entries =
            draft.into_iter().chain(tables.into_iter().map(|kept| entry(kept, false))).collect();
        Self { title, entries }
    }

    pub fn has_unkept_work(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_draft)
    }

    pub fn delete(&mut self, place: usize) {
        let Some(entry) = self.entries.get_mut(place) else { return };
        if !entry.is_draft {
            shelf().discard_table(&entry.kept.name);
        }
        // Or a table that was edited last would come back as unkept work.
        if draft_tables::draft(self.title).is_some_and(|draft| draft.table == entry.kept.table) {
            draft_tables::clear_draft(self.title);
        }
        entry.is_deleted = true;
    }

    pub fn restore(&mut self, place: usize) {
        let Some(entry) = self.entries.get_mut(place) else { return };
        if entry.is_draft {
            draft_tables::keep_draft(self.title, &entry.kept);
        }
        entry.is_deleted = !entry.is_draft && shelf().keep_table(&entry.kept).is_err();
    }

    pub fn draw(&self, in_use: Option<&KeptTable>, ask: &Callback<Request>) -> Html {
        let card = |(place, entry): (usize, &Entry)| {
            let is_in_use = in_use.is_some_and(|kept| kept.table == entry.kept.table);
            entry.card(place, is_in_use, ask)
        };
        html! {
            if !self.entries.is_empty() {
                <h2>{"Your tables"}</h2>
                <ul class="own-tables">{for self.entries.iter().enumerate().map(card)}</ul>
            }
        }
    }
}

impl Entry {
    fn name(&self) -> String {
        match (self.is_draft, self.kept.name.as_str()) {
            (true, "") => "Last edited".into(),
            (true, name) => format!("{name}, edited"),
            (false, name) => name.into(),
        }
    }

    fn card(&self, place: usize, is_in_use: bool, ask: &Callback<Request>) -> Html {
        let asks = |request: Request| ask.reform(move |_| request.clone());
        let (name, table) = (self.name(), &self.kept.table);
        let contents = editing::contents(table);
        let facts = match (self.is_deleted, self.is_draft) {
            (true, _) => "Deleted".into(),
            (false, true) => format!("Not kept · {contents}"),
            (false, false) => format!("{} · {contents}", table_size(table)),
        };
        let last_button = if self.is_deleted {
            button(
                "bare",
                Icon::Undo,
                &format!("Undo deleting {name}"),
                asks(Request::Restore(place)),
            )
        } else {
            button("bare", Icon::Bin, &format!("Delete {name}"), asks(Request::Delete(place)))
        };
        let carry_on = (self.is_draft && !self.is_deleted)
            .then(|| button("bare", Icon::Pencil, "Carry on editing", asks(Request::CarryOn)));
        html! {
            <li>
                <button
                    class="own-table"
                    aria-pressed={is_in_use.to_string()}
                    disabled={self.is_deleted}
                    onclick={asks(Request::Use(self.kept.clone()))}
                >
                    <span class="view"><Picture board={self.board.clone()} /></span>
                    <span class="words"><b>{name}</b><span class="secondary">{facts}</span></span>
                </button>
                {carry_on}
                {last_button}
            </li>
        }
    }
}
