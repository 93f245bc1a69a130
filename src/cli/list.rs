//! `sandtable games`.

use sandtable::internal::board::Side;
use sandtable::internal::games::TITLES;
use sandtable::internal::rulebook::{HouseRules, OptionKind, OptionSpec, Title};
use serde_json::{Value, json};

/// Whatever is listed can be simulated.
fn with_bots() -> impl Iterator<Item = &'static Title> {
    TITLES.iter().copied().filter(|title| !title.bots.is_empty())
}

pub fn as_text() -> String {
    with_bots().map(describe).collect::<Vec<_>>().join("\n")
}

fn describe(title: &Title) -> String {
    let mut lines = vec![
        format!("{}: {}. {}", title.id, title.name, title.blurb),
        format!("  sides: {}", title.sides.each_ref().map(|side| side.id).join(", ")),
        format!("  bots: {}", bot_names(title).join(", ")),
        "  options:".into(),
    ];
    for option in title.options {
        lines.push(format!(
            "    {} (default {}): {}",
            option.key,
            option.default_text(),
            option.range()
        ));
        if !option.help.is_empty() {
            lines.push(format!("        {}", option.help));
        }
    }
    lines.join("\n")
}

pub fn bot_names(title: &Title) -> Vec<&'static str> {
    title.bots.iter().map(|bot| bot.name()).collect()
}

pub fn as_json() -> String {
    let games = with_bots().map(|title| {
        json!({
            "id": title.id,
            "name": title.name,
            "player": title.side(Side::Blue).id,
            "sides": title.sides.each_ref().map(|side| side.id),
            "bots": bot_names(title),
            "options": title.options.iter().map(option_as_json).collect::<Value>(),
            "numbers": numbers_as_json(title),
        })
    });
    format!("{:#}", games.collect::<Value>())
}

/// The keys that `--option` and `--sweep` take besides the options.
fn numbers_as_json(title: &Title) -> Value {
    let knobs = title.rules.sheet(&HouseRules::default()).knobs.into_iter().map(|knob| {
        json!({
            "key": knob.key.to_string(),
            "help": format!("{}: {}", knob.heading, knob.label),
            "default": knob.value.shown(title.units),
            "range": knob.range(title.units),
        })
    });
    knobs.collect()
}

fn option_as_json(option: &OptionSpec) -> Value {
    let mut described =
        json!({ "key": option.key, "default": option.default_text(), "help": option.help });
    match option.kind {
        OptionKind::Number { default, min, max } => {
            described["default"] = default.into();
            described["min"] = min.into();
            described["max"] = max.into();
        }
        OptionKind::Switch => described["values"] = json!(["on", "off"]),
        _ => {
            described["values"] = option.ids().into();
            described["list"] = option.is_a_list().into();
        }
    }
    described
}
