//! Saves leave out defaults and are held to ranges, so what a release allows, every later one must.

use sandtable::internal::rulebook::{OptionKind, OptionSpec, Setting, Title};
use serde_json::{Map, Value, json};

use super::{json_in, pointer, released};

pub const FILE: &str = "limits.expected";

/// For each option and knob, whichever it has of a `default`, a `range` and `choices`.
pub fn of(title: &Title) -> Value {
    let options = title.options.iter().map(|spec| (spec.key.to_owned(), of_an_option(spec)));
    let knobs = title.rules.sheet(&Default::default()).knobs.into_iter().map(|knob| {
        let limits = match knob.setting {
            Setting::Whole { min, max } => json!({ "range": [min, max] }),
            Setting::Length { min, max } => json!({ "range": [min, max] }),
            Setting::Name => json!({}),
        };
        (pointer(&knob.key), limits)
    });
    options.chain(knobs).collect::<Map<_, _>>().into()
}

fn of_an_option(spec: &OptionSpec) -> Value {
    let mut limits = json!({ "default": spec.default_text() });
    match spec.kind {
        OptionKind::Switch => {}
        OptionKind::Number { min, max, .. } => limits["range"] = json!([min, max]),
        _ => limits["choices"] = spec.ids().into(),
    }
    limits
}

#[test]
fn defaults_stay_ranges_only_widen_and_choices_are_only_added_at_the_end() {
    for (_, title, folder) in released() {
        let (released, today) = (json_in(&folder.join(FILE)), of(title));
        for (key, was) in released.as_object().unwrap() {
            let is = today.get(key).unwrap_or_else(|| panic!("{} has lost {key}", title.id));
            let end = |limits: &Value, end: usize| limits["range"][end].as_i64();
            let choices =
                |limits: &Value| limits["choices"].as_array().cloned().unwrap_or_default();
            let is_kept = is["default"] == was["default"]
                && end(is, 0) <= end(was, 0)
                && end(is, 1) >= end(was, 1)
                && choices(is).starts_with(&choices(was));
            assert!(is_kept, "{key} in {} was {was}, and is {is}", title.id);
        }
    }
}
