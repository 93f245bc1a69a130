//! Small edits that leave a document well-formed. The fuzz targets use them too.

use sandtable::internal::chance::Random;
use serde_json::{Value, json};

const NUMBERS: [i64; 14] =
    [0, 1, 2, 3, 7, -1, 127, 255, 32_767, -32_768, 65_535, 100_000, u32::MAX as i64, i64::MAX];

/// The JSON pointer of everything inside a value.
pub fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => (0..).map(|index: u32| index.to_string()).zip(list).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        let pointer = format!("{at}/{key}");
        pointers(child, &pointer, found);
        found.push(pointer);
    }
}

/// Text from elsewhere in the document, which may well be another of the same kind.
fn another_word(document: &Value, random: &mut Random) -> Option<Value> {
    let mut places = Vec::new();
    pointers(document, "", &mut places);
    let words: Vec<&Value> =
        places.iter().filter_map(|at| document.pointer(at)).filter(|v| v.is_string()).collect();
    random.pick(&words).copied().cloned()
}

/// Makes one edit, and says what it was.
pub fn edit(save: &mut Value, pointer: &str, random: &mut Random) -> String {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let changed = match save.pointer(pointer) {
        _ if random.chance(20) => None,
        Some(Value::Number(_)) if random.chance(30) => Some(json!(random.below(40))),
        Some(Value::Number(_)) => Some(json!(random.pick(&NUMBERS))),
        Some(Value::String(_)) => another_word(save, random),
        Some(Value::Bool(is_true)) => Some(json!(!is_true)),
        Some(Value::Array(list)) => Some(json!([list.clone(), list.clone()].concat())),
        _ => None,
    };
    let description = format!("{pointer} = {changed:?}");
    match (changed, save.pointer_mut(parent)) {
        (Some(changed), _) => *save.pointer_mut(pointer).unwrap() = changed,
        (None, Some(Value::Object(map))) => drop(map.remove(key)),
        (None, Some(Value::Array(list))) if key.parse().is_ok_and(|at: usize| at < list.len()) => {
            list.remove(key.parse().unwrap());
        }
        _ => {}
    }
    description
}
