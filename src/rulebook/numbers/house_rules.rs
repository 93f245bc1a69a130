//! A game's numbers where they differ from the standard ones.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::knob::MOST_WEAPONS;
use super::{BadValue, GameNumbers, Key, Knob, Sheet, Visit, Visitor};
use crate::geometry::Units;
use crate::rulebook::{Impossible, Title};
use crate::words::excerpt;

/// As they are stored: a JSON merge patch, with lists patched by place: `{"weapons": {"1": …}}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules(pub Value);

impl HouseRules {
    pub const MOST_WEAPONS: usize = MOST_WEAPONS;

    /// The sets that come with a game, each with its name.
    pub fn supplied<N: GameNumbers>() -> Vec<(&'static str, Self)> {
        let set = |&(name, change): &(_, fn(&mut N))| {
            let mut changed = N::default();
            change(&mut changed);
            (name, Self::between(&mut N::default(), &mut changed))
        };
        N::RULE_SETS.iter().map(set).collect()
    }

    fn between(standard: &mut dyn Visit, changed: &mut dyn Visit) -> Self {
        let (standard, mut rules) = (Visitor::over(standard, Vec::new()), Self::default());
        for knob in Visitor::over(changed, Vec::new()).knobs {
            if standard.amount(&knob.key) != Some(&knob.value) {
                rules.set(&knob.key, knob.value.stored());
            }
        }
        rules
    }

    /// A game's numbers under these rules. It passes over any change that [`Self::check`] refuses.
    pub fn numbers<N: GameNumbers>(&self) -> Result<N, Impossible> {
        let mut numbers = N::default();
        let is_in_order = self.0.is_null() || !self.apply(&mut numbers).has_rows_out_of_order;
        numbers.validate()?;
        Impossible::unless(is_in_order, "each row of a table must end above the one before")?;
        Ok(numbers)
    }

    /// The same as plain data, whether or not they can be played.
    pub fn sheet(&self, standard: &mut dyn Visit) -> Sheet {
        self.apply(standard);
        // Again, for the headings of renamed weapons.
        Visitor::over(standard, Vec::new())
    }

    fn apply(&self, numbers: &mut dyn Visit) -> Sheet {
        Visitor::over(numbers, self.changes())
    }

    /// Each key in the patch, with its value as stored.
    pub fn changes(&self) -> Vec<(Key, Value)> {
        let mut changes = Vec::new();
        collect(&self.0, &mut Key::default(), &mut changes);
        changes
    }

    pub fn set(&mut self, key: &Key, stored: Value) {
        let mut place = &mut self.0;
        for part in key.parts() {
            if !place.is_object() {
                *place = Map::new().into();
            }
            place = &mut place[part.to_string()];
        }
        *place = stored;
    }

    /// The added weapons as they were copied, and no other change.
    pub fn additions(&self) -> Self {
        self.only(&|key| key.weapon_with(Key::LIKE).is_some())
    }

    pub fn changes_a_weapon(&self) -> bool {
        self.changes().iter().any(|(key, _)| key.weapon().is_some())
    }

    /// Adds a copy of a printed weapon at the end of the list, which is at `place`.
    pub fn add_weapon(&mut self, title: &Title, place: usize, like: usize) {
        self.set(&Key::of_weapon(place, Key::LIKE), like.into());
        let name = format!("New {} {}", title.words.weapon, place + 1);
        self.set(&Key::of_weapon(place, Key::NAME), name.into());
    }

    /// Only the last can go, since those after it would lose their places.
    pub fn remove_weapon(&mut self, place: usize) {
        *self = self.only(&|key| key.weapon() != Some(place));
    }

    fn only(&self, is_kept: &dyn Fn(&Key) -> bool) -> Self {
        let mut kept = Self::default();
        for (key, stored) in self.changes().into_iter().filter(|(key, _)| is_kept(key)) {
            kept.set(&key, stored);
        }
        kept
    }

    /// These rules with one knob set to what was typed. The standard value is no change at all.
    pub fn with(
        &self,
        title: &Title,
        knob: &Knob,
        typed: &str,
        units: Units,
    ) -> Result<Self, BadValue> {
        let (standard, amount) =
            (title.rules.sheet(&self.additions()), knob.read_typed(typed, units));
        let is_standard = standard.amount(&knob.key).is_some_and(|standard| {
            typed.trim() == standard.shown(units) || amount.as_ref() == Ok(standard)
        });
        let mut changed = self.only(&|key| *key != knob.key);
        if !is_standard {
            changed.set(&knob.key, amount?.stored());
        }
        title.rules.validate_numbers(&changed)?;
        Ok(changed)
    }

    /// Each change, in the order of the form: "Movement, Normal move: 33 cm instead of 20 cm".
    pub fn in_words(&self, title: &Title, units: Units) -> Vec<String> {
        let printed_weapons = title.rules.sheet(&Self::default()).weapons.len();
        let standard = title.rules.sheet(&self.additions());
        let change = |Knob { key, heading, label, value, .. }| {
            let (old, new) = (standard.amount(&key)?.spoken(units), value.spoken(units));
            if key.weapon_with(Key::NAME).is_some_and(|place| place >= printed_weapons) {
                return Some(format!("{new}: added, as a copy of {old}"));
            }
            (old != new).then(|| format!("{heading}, {label}: {new} instead of {old}"))
        };
        title.rules.sheet(self).knobs.into_iter().filter_map(change).collect()
    }

    /// Whether the form could have made them. No game starts or resumes without this.
    pub fn check(&self, title: &Title) -> Result<(), BadValue> {
        match self.0 {
            Value::Null => return Ok(()),
            Value::Object(_) => {}
            _ => return Err(BadValue::NotAPatch),
        }
        let standard = title.rules.sheet(&self.additions());
        // First, since the numbers of a weapon that cannot be added would all be unknown.
        self.check_additions(title, &standard)?;
        let has_part = |part: &Key| standard.knobs.iter().any(|knob| knob.key.is_within(part));
        for (key, stored) in self.changes() {
            match standard.knob(&key) {
                Some(knob) => knob.check_stored(&stored, title.units)?,
                None if key.weapon_with(Key::LIKE).is_some() => {}
                // What is left of a part when its last change is deleted by hand.
                None if stored.is_object() && has_part(&key) => {}
                None => return Err(BadValue::Unknown(excerpt(&key.to_string()))),
            }
        }
        Ok(title.rules.validate_numbers(self)?)
    }

    fn check_additions(&self, title: &Title, with_them: &Sheet) -> Result<(), BadValue> {
        let added = title.rules.sheet(&Self::default()).weapons.len()..with_them.weapons.len();
        for (key, _) in self.changes() {
            match key.weapon_with(Key::LIKE) {
                Some(MOST_WEAPONS..) => return Err(BadValue::TooManyWeapons),
                Some(place) if !added.contains(&place) => return Err(BadValue::NoSuchWeapon),
                _ => {}
            }
        }
        Ok(())
    }
}

fn collect(patch: &Value, key: &mut Key, changes: &mut Vec<(Key, Value)>) {
    match patch {
        Value::Object(parts) if !parts.is_empty() => {
            for (name, part) in parts {
                key.push(name.as_str().into());
                collect(part, key, changes);
                key.pop();
            }
        }
        _ if key.parts().is_empty() => {}
        stored => changes.push((key.clone(), stored.clone())),
    }
}
