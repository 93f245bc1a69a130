//! A game's numbers as plain data, for code that knows no game.

use super::{Amount, Key, Knob};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// In the order of the form.
    pub knobs: Vec<Knob>,
    /// The printed ones, and then any that house rules add.
    pub weapons: Vec<WeaponName>,
    /// The numbers that are shown, but cannot be changed.
    pub(super) fixed: Vec<(Key, Amount)>,
    /// The scores and result of each row of each results table.
    pub(super) results: Vec<(Key, Vec<Vec<String>>)>,
    pub(super) has_rows_out_of_order: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeaponName {
    /// What options call it. House rules change only the name.
    pub id: String,
    pub name: String,
}

impl Sheet {
    pub fn knob(&self, key: &Key) -> Option<&Knob> {
        self.knobs.iter().find(|knob| knob.key == *key)
    }

    pub fn amount(&self, key: &Key) -> Option<&Amount> {
        let fixed = || self.fixed.iter().find(|(at, _)| at == key).map(|(_, amount)| amount);
        self.knob(key).map(|knob| &knob.value).or_else(fixed)
    }

    pub fn results(&self, key: &Key) -> Option<&[Vec<String>]> {
        self.results.iter().find(|(at, _)| at == key).map(|(_, rows)| &rows[..])
    }
}
