//! Format 1 numbered the fields of a record, as `{"own": 3}`, wrapped Rearguard's miniatures, as
//! `{"element": "hero"}`, and kept a Firefight man's role and weapon in one number.

use std::borrow::Cow;

use serde_json::Value;

use crate::board::{Counter, Fact};

const FIREFIGHT: [&str; 14] = [
    "kit",
    "grenades",
    "moved",
    "showed",
    "fired",
    "shot-at",
    "volume",
    "task-place",
    "task-leader",
    "has-gun",
    "load",
    "removal",
    "posted",
    "quality",
];
/// From 10 on came the rating after each week.
const KOKODA: [&str; 10] = [
    "first-rating",
    "weeks-missed",
    "weeks-out",
    "battles",
    "felled",
    "thrown",
    "died",
    "captured",
    "arms",
    "falls",
];
const KRIP_TO_PRIL: [&str; 3] = ["checks-due", "profile", "last-levels"];

/// A document with an id for each piece, wherever it stands. `game` is for packed pages, which do
/// not say whose they are. What cannot be understood is left for the reader to refuse.
pub fn respelt<'a>(text: &'a str, game: Option<&str>) -> Cow<'a, str> {
    if (text.contains("\"own\"") || text.contains("\"element\""))
        && let Ok(mut document) = serde_json::from_str::<Value>(text)
    {
        // A stored game has its save inside a head.
        let save = document.get("save").unwrap_or(&document);
        let game = game.or(save["game"].as_str()).unwrap_or_default().trim().to_ascii_lowercase();
        respell(&mut document, &game);
        return document.to_string().into();
    }
    text.into()
}

fn respell(value: &mut Value, game: &str) {
    if let Some(id) = id_of(value, game) {
        *value = id.into();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| respell(item, game)),
        Value::Object(fields) => fields.values_mut().for_each(|field| respell(field, game)),
        _ => {}
    }
}

fn id_of(value: &Value, game: &str) -> Option<String> {
    value.as_object().filter(|fields| fields.len() == 1)?;
    let number = || usize::try_from(value["own"].as_u64()?).ok();
    let id = match game {
        "firefight" => FIREFIGHT.get(number()?)?,
        "kokoda" => match number()? {
            number @ ..10 => KOKODA[number],
            number => return Some(format!("rating-after/{}", number - 10)),
        },
        "krip-to-pril" => KRIP_TO_PRIL.get(number()?)?,
        "rearguard" => value["element"].as_str()?,
        _ => return None,
    };
    Some(id.into())
}

/// Facts with each kit as a role, from its hundreds, and a weapon. Nothing, if they hold no kit.
pub fn unpacked(game: &str, facts: &[Fact]) -> Option<Vec<Fact>> {
    const KIT: Counter = Counter::with_id("kit");
    const ROLE: Counter = Counter::with_id("role");
    const WEAPON: Counter = Counter::with_id("weapon");
    if game != "firefight" || !facts.iter().any(|fact| matches!(fact, Fact::Counted(_, KIT, _))) {
        return None;
    }
    let mut unpacked = Vec::new();
    for fact in facts {
        if let Fact::Counted(man, KIT, kit) = *fact {
            unpacked.push(Fact::Counted(man, ROLE, kit / 100));
            unpacked.push(Fact::Counted(man, WEAPON, kit % 100));
        } else {
            unpacked.push(fact.clone());
        }
    }
    Some(unpacked)
}
