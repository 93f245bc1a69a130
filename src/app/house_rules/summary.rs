//! What a set-up's house rules change, for whoever is about to play under them.

use sandtable::internal::engine::Setup;
use sandtable::internal::words::counted;
use yew::prelude::*;

use crate::settings::use_preferences;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
}

/// Draws nothing for the printed rules.
#[component]
pub fn HouseRulesSummary(Props { setup }: &Props) -> Html {
    let changes = setup.house_rules.in_words(setup.title, use_preferences().units_for(setup.title));
    html! {
        if !changes.is_empty() {
            <details class="changed-rules">
                <summary><b>{"House rules: "}</b>{counted(changes.len(), "change", "changes")}</summary>
                <ul>{for changes.iter().map(|change| html! { <li>{change}</li> })}</ul>
            </details>
        }
    }
}
