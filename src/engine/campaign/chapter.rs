//! Chapters: the weeks, days or villages of a campaign.

use crate::board::{Chapter, Fact, Recordable};
use crate::referee::Referee;

/// Opens "Week 3", whose turns are counted afresh. The step must go on to begin a turn.
pub fn open_chapter(referee: &mut Referee, word: &str, number: u8) {
    let after_turn = referee.seen_in_full().turn();
    referee.record(Fact::Chapter(Chapter { name: format!("{word} {number}"), after_turn }));
}

/// For a man's record: the chapter that he joined in. Unless it is set, that is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joined(pub u8);

/// As the chapters that he missed, so that those who were there at the start take no room.
impl Recordable for Joined {
    fn to_count(self) -> i16 {
        self.0.saturating_sub(1).into()
    }

    fn from_count(count: i16) -> Self {
        Self(count.saturating_add(1).clamp(1, u8::MAX.into()) as u8)
    }
}
