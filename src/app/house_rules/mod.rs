//! House rules: choosing a set for the next game, and editing it.

mod field;
mod form;

use sandtable::internal::record::{RuleSet, Store};
use sandtable::internal::rules::{HouseRules, Title};
use sandtable::internal::words::counted;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use self::form::RulesForm;
use crate::storage::{LocalStore, SHELF};
use crate::widgets::{Icon, Sheet, button};

/// Followed by a game's id: the set last chosen for it, as it was last edited.
const CHOSEN: &str = "sandtable.desk.rules.";
/// What a set is called until the player names it.
const UNNAMED: &str = "My rules";

fn as_printed(title: &'static Title) -> RuleSet {
    RuleSet { title, name: UNNAMED.into(), rules: HouseRules::default() }
}

pub fn last_chosen(title: &'static Title) -> RuleSet {
    let kept = LocalStore.get(&format!("{CHOSEN}{}", title.id));
    kept.and_then(|text| RuleSet::from_json(&text).ok()).unwrap_or_else(|| as_printed(title))
}

/// If it cannot be stored, the choice still holds while the form is open.
pub fn remember(set: &RuleSet) {
    LocalStore.set(&format!("{CHOSEN}{}", set.title.id), &set.to_json()).ok();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: RuleSet,
    pub on_change: Callback<RuleSet>,
}

#[component]
pub fn HouseRulesField(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter().to_callback();
    let sets = sets_to_choose_from(&props.chosen);
    let is_chosen = |set: &RuleSet| is_the_same(set, &props.chosen);
    let options = sets.iter().enumerate().map(|(place, (label, set))| {
        html! { <option key={label.clone()} value={place.to_string()} selected={is_chosen(set)}>{label}</option> }
    });
    let options: Html = options.collect();
    let on_change = props.on_change.clone();
    let onchange = move |event: Event| {
        let place = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        sets.get(place as usize).into_iter().for_each(|(_, set)| on_change.emit(set.clone()));
    };
    html! {
        <fieldset class="house-rules">
            <legend>{"House rules"}</legend>
            <p class="secondary">{"Change any weapon, range or modifier. Each game keeps its own copy."}</p>
            <div class="row">
                <select aria-label="House rules" {onchange}>{options}</select>
                {button("", Icon::Pencil, "Edit rules", set_open.reform(|_| true))}
            </div>
            if *is_open {
                <Sheet title="House rules" class="wide" on_close={set_open.reform(|()| false)}>
                    <RulesForm set={props.chosen.clone()} on_change={props.on_change.clone()} />
                </Sheet>
            }
        </fieldset>
    }
}

/// With nothing changed, a set's name does not matter.
fn is_the_same(one: &RuleSet, other: &RuleSet) -> bool {
    one.rules == other.rules && (one.name == other.name || one.rules == HouseRules::default())
}

fn sets_to_choose_from(chosen: &RuleSet) -> Vec<(String, RuleSet)> {
    let mut sets = vec![("As printed".to_owned(), as_printed(chosen.title))];
    let supplied = RuleSet::supplied(chosen.title).into_iter();
    sets.extend(supplied.map(|set| (format!("{} (our numbers)", set.name), set)));
    sets.extend(SHELF.rule_sets(chosen.title).into_iter().map(|set| (set.name.clone(), set)));
    if !sets.iter().any(|(_, set)| is_the_same(set, chosen)) {
        let changes = counted(chosen.rules.changes().len(), "change", "changes");
        sets.push((format!("{}: {changes}, not kept", chosen.name), chosen.clone()));
    }
    sets
}
