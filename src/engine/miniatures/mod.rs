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

/// Far more than a box could show.
const MOST_STAGES: usize = 32;

/// The table as the player has been told to have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    /// How many of the game's facts about miniatures it shows.
    facts: usize,
    /// Those that followed them, and have since been taken back.
    #[serde(skip_serializing_if = "is_default")]
    withdrawn: Vec<Fact>,
    /// The counts of facts at which he was shown instructions that are still standing. Undo can
    /// return to any of them, so no instruction may leap over one.
    #[serde(skip_serializing_if = "is_default")]
    stages: Vec<usize>,
    /// What he did last, if more of the same would add to his instructions.
    #[serde(skip_serializing_if = "is_default")]
    run: Option<Run>,
}

/// Nobody stops to move figures between one undo and the next, or one redo and the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Run {
    Undo,
    Redo,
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

        let (mut now, mut followed) = (told.clone(), self.told.facts);
        told.follow(&self.told.withdrawn);
        let mut instructions = Vec::new();
        for &stage in self.told.stages.iter().take(MOST_STAGES).chain(&[usize::MAX]) {
            now.follow(facts.by_ref().take(stage.saturating_sub(followed)));
            instructions.extend(now.difference_from(&told));
            (told, followed) = (now.clone(), stage);
        }
        instructions
    }

    /// The player has done as he was told, and need not be shown it again.
    pub fn tick_off_instructions(&mut self) {
        self.told = Told::of(self.facts_about_miniatures().count());
        self.touch();
    }

    /// Does something for the player, who is taken to have followed his instructions first.
    pub(super) fn playing_on<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping_track(true, None, act)
    }

    pub(super) fn in_a_run<T>(&mut self, run: Run, act: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping_track(self.told.run != Some(run), Some(run), act)
    }

    /// Does something from the menu, which leaves his instructions standing.
    pub(super) fn meanwhile<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        self.keeping_track(false, None, act)
    }

    fn keeping_track<T>(
        &mut self,
        has_followed_them: bool,
        run: Option<Run>,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.setup.mode == Mode::Screen {
            return act(self);
        }
        let shown: Vec<Fact> = self.facts_about_miniatures().cloned().collect();
        let (table, mut stages) = match has_followed_them {
            true => (shown.clone(), Vec::new()),
            false => (self.table_as_told(), [&self.told.stages[..], &[shown.len()]].concat()),
        };
        let revision = self.revision;
        let outcome = act(self);
        if self.revision != revision {
            let (told, still_true) = (self.told_of(table), self.told_of(shown).facts);
            stages.dedup();
            stages.retain(|&stage| told.facts < stage && stage <= still_true);
            self.told = Told { run, stages, ..told };
        }
        outcome
    }

    fn table_as_told(&self) -> Vec<Fact> {
        let facts = self.facts_about_miniatures().take(self.told.facts);
        facts.chain(&self.told.withdrawn).cloned().collect()
    }

    fn told_of(&self, mut table: Vec<Fact>) -> Told {
        let pairs = table.iter().zip(self.facts_about_miniatures());
        let facts = pairs.take_while(|(told, now)| told == now).count();
        Told { withdrawn: table.split_off(facts), ..Told::of(facts) }
    }

    /// For a game that has grown from `earlier` by a link. The table stands as that one left it.
    pub(super) fn keep_the_table_of(&mut self, earlier: &Self) {
        self.told = match self.journal.start == earlier.journal.start {
            true => self.told_of(earlier.table_as_told()),
            false => Told::default(),
        };
    }

    /// The same, where it has only gained a longer history.
    pub(super) fn keep_the_table_of_shorter(&mut self, shorter: &Self) {
        let gained = self.told_the_journal().facts.saturating_sub(shorter.told_the_journal().facts);
        let withdrawn = shorter.told.withdrawn.clone();
        self.told = Told { withdrawn, ..Told::of(shorter.told.facts.saturating_add(gained)) };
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
