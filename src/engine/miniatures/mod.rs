//! Keeping a real table in step with the game.
//!
//! The game remembers what the player has been told. His instructions are the difference between
//! the table as that leaves it and the position now, whatever has happened or been taken back.

mod instruction;
mod layout;
mod sentences;
mod track;

use serde::{Deserialize, Serialize};

pub use self::instruction::{Instruction, Task, Whereabouts};
use self::layout::Layout;
pub use self::sentences::sentences;
use super::{Game, Mode};
use crate::board::{EntryKind, Fact, Pieces, Side, Subject};
use crate::is_default;
use crate::rulebook::Next;

/// The table as the player has been told to have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    /// How many of the game's facts about miniatures it shows.
    facts: usize,
    /// Those that followed them, and have since been taken back.
    #[serde(skip_serializing_if = "is_default")]
    withdrawn: Vec<Fact>,
    /// Whether the last thing that he did was to undo.
    #[serde(rename = "undoing", skip_serializing_if = "is_default")]
    is_undoing: bool,
}

impl Told {
    fn of(facts: usize) -> Self {
        Self { facts, ..Self::default() }
    }
}

impl Game {
    /// What the player has yet to do to his miniatures, in order. On screen there is nothing.
    pub fn instructions(&self) -> Vec<Instruction> {
        if self.setup.mode == Mode::Screen {
            return Vec::new();
        }
        let is_his = |side| self.seating.bot_for(Next::Decision(side)).is_none();
        let reports_moves = self.setup.is_light().then(|| Side::BOTH.map(is_his));
        let mut told = Layout::of(&self.journal.start, self.setup.title.fallen, reports_moves);
        let mut facts = self.facts_about_miniatures();
        told.follow(facts.by_ref().take(self.told.facts));

        let mut now = told.clone();
        now.follow(facts);
        told.follow(&self.told.withdrawn);
        now.difference_from(&told)
    }

    /// The player has done as he was told, and need not be shown it again.
    pub fn tick_off_instructions(&mut self) {
        self.told = Told::of(self.facts_about_miniatures().count());
        self.touch();
    }

    /// Does something for the player, who is taken to have followed his instructions first.
    pub(super) fn playing_on<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping_track(false, act)
    }

    /// The same, except that nobody stops to move figures between one undo and the next.
    pub(super) fn going_back<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping_track(true, act)
    }

    fn keeping_track<T>(&mut self, is_undoing: bool, act: impl FnOnce(&mut Self) -> T) -> T {
        if self.setup.mode == Mode::Screen {
            return act(self);
        }
        let mut table: Vec<Fact> = self.facts_about_miniatures().cloned().collect();
        if is_undoing && self.told.is_undoing {
            table.truncate(self.told.facts);
            table.extend_from_slice(&self.told.withdrawn);
        }
        let revision = self.revision;
        let outcome = act(self);
        if self.revision != revision {
            let pairs = table.iter().zip(self.facts_about_miniatures());
            let facts = pairs.take_while(|(told, now)| told == now).count();
            self.told = Told { facts, withdrawn: table.split_off(facts), is_undoing };
        }
        outcome
    }

    /// For a save that does not say: everything but the step that is under way.
    pub(super) fn told_the_journal(&self) -> Told {
        let pieces = self.setup.title.pieces;
        Told::of(self.journal.facts().filter(|fact| is_about_miniatures(fact, pieces)).count())
    }

    /// For a position, whose table is taken to stand as the journal left it.
    pub(super) fn told_since_the_journal(&self) -> Told {
        Told::of(self.told.facts.saturating_sub(self.told_the_journal().facts))
    }

    fn facts_about_miniatures(&self) -> impl Iterator<Item = &Fact> {
        self.facts().filter(|fact| is_about_miniatures(fact, self.setup.title.pieces))
    }
}

fn is_about_miniatures(fact: &Fact, pieces: &Pieces) -> bool {
    match fact {
        Fact::Relaid(_)
        | Fact::Placed(_)
        | Fact::Moved { .. }
        | Fact::Directed(_)
        | Fact::Removed(_)
        | Fact::Restored(_)
        | Fact::Revealed(_) => true,
        Fact::Marked(Subject::Figure(_), marker) | Fact::Unmarked(Subject::Figure(_), marker) => {
            pieces.markers.iter().any(|spec| spec.marker == *marker && spec.is_put_on_the_table)
        }
        Fact::Noted(entry) => entry.kind == EntryKind::Instruction,
        _ => false,
    }
}
