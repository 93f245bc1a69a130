//! Percentage throws. Each succeeds on its chance or less.

use crate::games::krip_to_pril::prelude::*;

/// The result of a throw that is within its chance, and of one that is over it.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub within: PercentageTest,
    pub over: PercentageTest,
}

impl Stakes {
    fn table(self) -> Bands<PercentageTest> {
        Bands::new(&[(0, self.within)], self.over)
    }

    /// The odds of a throw within this chance, counted from the roll itself.
    pub fn odds(self, chance: &Modifiers) -> Chance {
        let table = self.table();
        let roll = Roll::on(&table, Die::PERCENT, Entry::default()).at_most(chance.clone());
        roll.odds().of(self.within)
    }
}

/// Throws and logs it, and says whether it was within the chance.
pub fn throw(
    play: &mut Play,
    entry: Entry,
    chance: Modifiers,
    stakes: Stakes,
    high_favours: Side,
) -> Step<bool> {
    let table = stakes.table();
    let roll = Roll::on(&table, Die::PERCENT, entry).at_most(chance).high_favours(high_favours);
    Ok(play.referee.roll(roll)? == stakes.within)
}
