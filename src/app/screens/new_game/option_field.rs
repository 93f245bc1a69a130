//! One of a game's options as a form field, drawn from the game's own description of it.

use sandtable::internal::rulebook::{Choices, OptionKind, OptionSpec, WeaponName};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::widgets::{Icon, button};

/// One of the player's figures, as the game would begin.
#[derive(PartialEq)]
pub struct Man {
    pub name: String,
    /// House rules may issue him another than the one chosen.
    pub weapon: String,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub spec: &'static OptionSpec,
    pub value: String,
    /// The player's figures, for an option that each of them has.
    pub force: Vec<Man>,
    /// The choices that the value stands for.
    pub picked: Vec<&'static str>,
    /// The weapons that house rules have renamed.
    pub weapons: Vec<WeaponName>,
    /// What house rules make of a list of men.
    pub rearmed: Option<String>,
    pub on_change: Callback<(&'static str, String)>,
}

#[component]
pub fn OptionField(props: &Props) -> Html {
    let spec = props.spec;
    let set = props.on_change.reform(|value: String| (spec.key, value));
    let (values, choices) = (&props.picked, &spec.choices());
    let button = |name: &str, is_on: bool, value: String| {
        html! { <button aria-pressed={is_on.to_string()} onclick={set.reform(move |_| value.clone())}>{name}</button> }
    };
    let exclusive = |value: &str, name: &str| button(name, props.value == value, value.into());
    let switch = |buttons: Html| html! { <div class="switch">{buttons}</div> };

    let control = match spec.kind {
        OptionKind::Number { min, max, .. } if max - min > 9 => {
            let numbers: Vec<String> = (min..=max).map(|n| n.to_string()).collect();
            let choices: Vec<_> = numbers.iter().map(|n| (n.as_str(), n.as_str())).collect();
            select(spec.label, &choices, &props.value, set.clone())
        }
        OptionKind::Number { min, max, .. } => {
            switch((min..=max).map(|n| n.to_string()).map(|n| exclusive(&n, &n)).collect())
        }
        OptionKind::Switch => {
            switch(html! { <>{exclusive("off", "Off")}{exclusive("on", "On")}</> })
        }
        OptionKind::OneOf(_) | OptionKind::Seats(_) if choices.len() > 3 => {
            select(spec.label, choices, &props.value, set.clone())
        }
        OptionKind::OneOf(_) | OptionKind::Seats(_) => {
            switch(choices.iter().map(|(value, name)| exclusive(value, name)).collect())
        }
        OptionKind::SomeOf(_) => {
            let toggle = |&(value, name): &(&str, &str)| {
                let toggled = choices
                    .iter()
                    .map(|(other, _)| *other)
                    .filter(|other| values.contains(other) != (*other == value));
                button(name, values.contains(&value), toggled.collect::<Vec<_>>().join(","))
            };
            switch(choices.iter().map(toggle).collect())
        }
        OptionKind::PerFigure(choices, _) => {
            per_figure(&renamed(choices, props), values, &props.force, &set)
        }
        OptionKind::ListOf(choices, _) => list(props, &renamed(choices, props), &set),
    };
    html! {
        <fieldset class={classes!(matches!(spec.kind, OptionKind::Switch).then_some("brief"))}>
            <legend>{spec.label}</legend>
            <p class="secondary">{spec.help}</p>
            {for props.rearmed.iter().map(|rearmed| html! { <p>{rearmed}</p> })}
            {control}
        </fieldset>
    }
}

fn renamed(choices: Choices, props: &Props) -> Vec<(&str, &str)> {
    let name = |value: &str| {
        props.weapons.iter().find(|weapon| weapon.id == value).map(|weapon| weapon.name.as_str())
    };
    choices.iter().map(|&(value, printed)| (value, name(value).unwrap_or(printed))).collect()
}

fn select(
    label: &str,
    choices: &[(&str, &str)],
    current: &str,
    on_change: Callback<String>,
) -> Html {
    let options = choices
        .iter()
        .map(|&(value, name)| html! { <option value={value.to_owned()}>{name}</option> });
    html! { <Select label={label.to_owned()} current={current.to_owned()} {on_change}>{for options}</Select> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: String,
    current: String,
    on_change: Callback<String>,
    children: Html,
}

#[component]
fn Select(SelectProps { label, current, on_change, children }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the player has picked an option, a browser ignores its `selected` attribute.
    use_effect({
        let (node, current) = (node.clone(), current.clone());
        move || node.cast::<HtmlSelectElement>().iter().for_each(|it| it.set_value(&current))
    });
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! { <select ref={node} aria-label={label.clone()} {onchange}>{children.clone()}</select> }
}

fn per_figure(
    choices: &[(&str, &str)],
    values: &[&str],
    force: &[Man],
    on_change: &Callback<String>,
) -> Html {
    // Men who are left out of a smaller game keep their choices.
    let count = force.len().max(values.len());
    let each: Vec<String> = values.iter().cycle().take(count).map(ToString::to_string).collect();
    let fields =
        force.iter().zip(&each).enumerate().map(|(place, (Man { name, weapon }, current))| {
            let each = each.clone();
            let on_change = on_change.reform(move |value| {
                let mut each = each.clone();
                each[place] = value;
                each.join(",")
            });
            let carried =
                |&(value, usual)| (value, if value == current { weapon.as_str() } else { usual });
            let choices: Vec<(&str, &str)> = choices.iter().map(carried).collect();
            html! { <label><span>{name}</span>{select(name, &choices, current, on_change)}</label> }
        });
    html! { <div class="per-figure">{for fields}</div> }
}

/// Folded away until it is wanted, since most players take the ready-made list.
fn list(props: &Props, choices: &[(&str, &str)], set: &Callback<String>) -> Html {
    let is_standard = props.value == OptionSpec::STANDARD;
    let rows: Vec<String> = props.picked.iter().map(ToString::to_string).collect();
    let row = |(place, current): (usize, &String)| {
        let label = format!("{}, row {}", props.spec.label, place + 1);
        let (before, after) = (rows[..place].to_vec(), rows[place + 1..].to_vec());
        let without = [&before[..], &after[..]].concat().join(",");
        let change =
            set.reform(move |value| [&before[..], &[value], &after[..]].concat().join(","));
        html! {
            <div class="row">
                {select(&label, choices, current, change)}
                if rows.len() > 1 {
                    {button("bare", Icon::Bin, &format!("Remove {label}"), set.reform(move |_| without.clone()))}
                }
            </div>
        }
    };
    let longer = rows.iter().chain(rows.last()).cloned().collect::<Vec<_>>().join(",");
    html! {
        <details class="force-list">
            <summary>{format!("{}: {} in all", if is_standard { "Ready-made" } else { "Your own" }, rows.len())}</summary>
            {for rows.iter().enumerate().map(row)}
            <div class="actions">
                <button disabled={rows.len() >= OptionSpec::LONGEST_LIST} onclick={set.reform(move |_| longer.clone())}>{"Add one"}</button>
                <button disabled={is_standard} onclick={set.reform(|_| OptionSpec::STANDARD.into())}>{"Back to ready-made"}</button>
            </div>
        </details>
    }
}
