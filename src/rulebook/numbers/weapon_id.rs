//! A place in a game's list of weapons, to which house rules may add.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use crate::board::Recordable;

/// The printed weapons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub u8);

impl WeaponId {
    pub fn place(self) -> usize {
        self.0.into()
    }

    /// Each weapon in a list, as many times as house rules hand it out.
    pub fn issued<W>(weapons: &[W], how_many: impl Fn(&W) -> u8) -> Vec<Self> {
        let listed = (0..=u8::MAX).map(Self).zip(weapons);
        listed.flat_map(|(id, weapon)| repeat_n(id, how_many(weapon).into())).collect()
    }
}

/// A count from an edited save names no weapon in any list.
impl Recordable for WeaponId {
    fn to_count(self) -> i16 {
        self.0.into()
    }

    fn from_count(count: i16) -> Self {
        Self(count.try_into().unwrap_or(u8::MAX))
    }
}
