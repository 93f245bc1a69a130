//! A man's chart: one of his numbers, as it stood after each chapter.

use super::Joined;
use crate::board::{FigureId, RecordField};
use crate::referee::{Referee, Seen};

/// Where a game's records hold a chart.
#[derive(Clone, Copy, Debug)]
pub struct Chart {
    pub joined: RecordField<Joined>,
    /// The value that he joined with.
    pub first: RecordField<i16>,
    /// A list, by the chapter's number.
    pub after: RecordField<i16>,
    /// How many of the latest values are kept, since each one lengthens a link.
    pub length: u8,
}

impl Chart {
    /// Writes down how a chapter left a man, and forgets what is then too old.
    pub fn write(self, referee: &mut Referee, man: FigureId, chapter: u8, value: i16) {
        referee.set(man, self.after.at(chapter), value);
        if let Some(too_old) = chapter.checked_sub(self.length) {
            referee.set(man, self.after.at(too_old), 0);
        }
    }

    /// What he began each of his chapters with, up to this one.
    pub fn read(self, seen: &Seen, man: FigureId, chapter: u8) -> Vec<i16> {
        let missed = seen.get(man, self.joined).0 - 1;
        let after =
            |past| seen.get(man, if past == missed { self.first } else { self.after.at(past) });
        (chapter.saturating_sub(self.length).max(missed)..chapter).map(after).collect()
    }

    /// For a man who leaves in this chapter.
    pub fn erase(self, referee: &mut Referee, man: FigureId, chapter: u8) {
        for field in (1..chapter).map(|past| self.after.at(past)).chain([self.first]) {
            referee.set(man, field, 0);
        }
    }
}
