//! A game's numbers where they differ from the printed ones.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Impossible;

/// Where a game keeps the list that a player may add to.
pub(super) const WEAPONS: &str = "/weapons";
/// In an added weapon: the place of the printed one that it is a copy of.
const LIKE: &str = "like";

/// A JSON merge patch, in which a list may also be patched by position: `{"weapons": {"1": …}}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules(pub Value);

impl HouseRules {
    pub const MOST_WEAPONS: usize = 16;

    pub fn applied_to<N: Serialize + DeserializeOwned>(
        &self,
        standard: N,
    ) -> Result<N, Impossible> {
        if self.0.is_null() {
            return Ok(standard);
        }
        let mut numbers = serde_json::to_value(standard)?;
        overlay(&mut numbers, &self.0);
        Ok(N::deserialize(&numbers)?)
    }

    /// The JSON pointer of each changed value, with the value.
    pub fn changes(&self) -> Vec<(String, Value)> {
        let mut changes = Vec::new();
        collect(&self.0, "", &mut changes);
        changes.retain(|(pointer, _)| !pointer.is_empty());
        changes
    }

    pub fn set(&mut self, pointer: &str, value: Value) {
        let mut place = &mut self.0;
        for key in pointer.split('/').skip(1) {
            if !place.is_object() {
                *place = Map::new().into();
            }
            place = &mut place[key];
        }
        *place = value;
    }

    /// Goes back to the printed value.
    pub fn reset(&mut self, pointer: &str) {
        *self = self.only(|changed| changed != pointer);
    }

    /// The added weapons as they were copied, and no other change.
    pub fn additions(&self) -> Self {
        self.only(|pointer| Self::added_at(pointer).is_some())
    }

    /// The place in the list of weapons, for a pointer that adds one.
    pub(super) fn added_at(pointer: &str) -> Option<usize> {
        let (place, key) = pointer.strip_prefix(WEAPONS)?.strip_prefix('/')?.split_once('/')?;
        place.parse().ok().filter(|_| key == LIKE)
    }

    /// The id and name of each weapon among a game's numbers. House rules may change the names.
    pub fn weapons(numbers: &Value) -> Vec<(String, String)> {
        let weapons = numbers.pointer(WEAPONS).and_then(Value::as_array).into_iter().flatten();
        let text = |weapon: &Value, field: &str| Some(weapon[field].as_str()?.to_owned());
        weapons.filter_map(|weapon| text(weapon, "id").zip(text(weapon, "name"))).collect()
    }

    pub(super) fn names_a_weapon(pointer: &str) -> bool {
        pointer.starts_with(WEAPONS) && pointer.ends_with("/name")
    }

    pub fn changes_a_weapon(&self) -> bool {
        self.0.pointer(WEAPONS).is_some()
    }

    /// Adds a copy of a printed weapon at the end of the list, which is at `place`.
    pub fn add_weapon(&mut self, place: usize, like: usize) {
        self.set(&format!("{WEAPONS}/{place}/{LIKE}"), like.into());
        self.set(&format!("{WEAPONS}/{place}/name"), format!("New weapon {}", place + 1).into());
    }

    /// Only the last can go, since those after it would lose their places.
    pub fn remove_weapon(&mut self, place: usize) {
        *self = self.only(|changed| !changed.starts_with(&format!("{WEAPONS}/{place}/")));
    }

    fn only(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut kept = Self::default();
        for (pointer, value) in self.changes().into_iter().filter(|(pointer, _)| is_kept(pointer)) {
            kept.set(&pointer, value);
        }
        kept
    }
}

fn collect(patch: &Value, at: &str, changes: &mut Vec<(String, Value)>) {
    match patch {
        Value::Object(parts) if !parts.is_empty() => {
            for (key, part) in parts {
                // Escaped as in any JSON pointer, or the one key "a/b" would pass for two.
                collect(part, &format!("{at}/{}", key.replace('/', "~1")), changes);
            }
        }
        value => changes.push((at.into(), value.clone())),
    }
}

fn overlay(numbers: &mut Value, changes: &Value) {
    match (numbers, changes) {
        (Value::Object(numbers), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(numbers.entry(key).or_insert(Value::Null), change);
            }
        }
        (Value::Array(list), Value::Object(changes)) => overlay_list(list, changes),
        (number, change) => *number = change.clone(),
    }
}

fn overlay_list(list: &mut Vec<Value>, changes: &Map<String, Value>) {
    let change = |place: usize| changes.get(&place.to_string());
    let original = |place: usize| usize::try_from(change(place)?[LIKE].as_u64()?).ok();
    while list.len() < HouseRules::MOST_WEAPONS
        && let Some(copy) = original(list.len()).and_then(|like| list.get(like))
    {
        list.push(copy.clone());
    }
    for (place, item) in list.iter_mut().enumerate() {
        if let Some(change) = change(place) {
            overlay(item, change);
        }
    }
}
