//! Changes to a game's numbers, and the description of them from which the form is drawn.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Impossible;
use crate::table::Length;

/// One value that a player may change.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    /// Its JSON pointer in the game's numbers: `/fire/cover`, `/weapons/1/range`.
    pub pointer: String,
    /// The heading that it goes under.
    pub group: String,
    pub label: String,
    pub setting: Setting,
}

/// What a knob may be set to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Whole { min: i32, max: i32 },
    Length { min: Length, max: Length },
    Name,
}

impl Knob {
    pub fn new(group: &str, label: &str, pointer: &str, setting: Setting) -> Self {
        Self { pointer: pointer.into(), group: group.into(), label: label.into(), setting }
    }
}

/// A game's numbers where they differ from the standard ones, as a JSON merge patch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules(pub Value);

impl HouseRules {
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
}

fn overlay(numbers: &mut Value, changes: &Value) {
    match (numbers, changes) {
        (Value::Object(numbers), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(numbers.entry(key).or_insert(Value::Null), change);
            }
        }
        (number, change) => *number = change.clone(),
    }
}
