//! Where a number is among a game's numbers.

use std::fmt;

/// The fields and places that lead to a number, written `fire.cover` or `weapons.1.range`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Field(String),
    /// In a list, from 0.
    Place(usize),
}

impl Key {
    /// The list that a player may add to.
    const WEAPONS: &str = "weapons";
    /// In an added weapon: the place of the one that it is a copy of.
    pub(super) const LIKE: &str = "like";
    pub(super) const NAME: &str = "name";

    pub(super) fn of_weapon(place: usize, field: &str) -> Self {
        Self(vec![Self::WEAPONS.into(), Part::Place(place), field.into()])
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.0
    }

    pub(super) fn push(&mut self, part: Part) {
        self.0.push(part);
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    pub(super) fn is_within(&self, outer: &Self) -> bool {
        self != outer && self.0.starts_with(&outer.0)
    }

    /// The place of the weapon that it belongs to, if any.
    pub fn weapon(&self) -> Option<usize> {
        match &self.0[..] {
            [Part::Field(list), Part::Place(place), _, ..] if list == Self::WEAPONS => Some(*place),
            _ => None,
        }
    }

    /// The same, if it is this field of the weapon.
    pub(super) fn weapon_with(&self, field: &str) -> Option<usize> {
        self.weapon().filter(|&place| *self == Self::of_weapon(place, field))
    }
}

impl From<&str> for Key {
    fn from(written: &str) -> Self {
        Self(written.split('.').map(Part::from).collect())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Part::to_string).collect::<Vec<_>>().join("."))
    }
}

impl From<&str> for Part {
    fn from(written: &str) -> Self {
        // "01" and "+1" are not places, or one number would have several keys.
        let place = written.parse().ok().filter(|place: &usize| place.to_string() == written);
        place.map_or_else(|| Self::Field(written.into()), Self::Place)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) => name.fmt(f),
            Self::Place(place) => place.fmt(f),
        }
    }
}
