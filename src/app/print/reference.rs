//! All that it takes to play a game, on one sheet of paper.

use sandtable::internal::engine::Setup;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::{HouseRules, Section};
use yew::prelude::*;

use super::printable;
use crate::widgets::rule_block;

pub fn quick_reference(setup: &Setup, units: Units) -> Html {
    let page = match setup.title.rules.quick_reference(&setup.house_rules, units) {
        Ok(page) => page,
        Err(fault) => return html! { <p>{fault.to_string()}</p> },
    };
    let has_house_rules = setup.house_rules != HouseRules::default();
    printable(html! {
        <article class="rules reference">
            <h1>{setup.title.name}{": quick reference"}{has_house_rules.then_some(", with house rules")}</h1>
            <div class="columns">
                {for page.sections.iter().map(section)}
                <p class="credit">{&page.credit}{" The full rules mark which rulings and numbers are ours."}</p>
            </div>
        </article>
    })
}

fn section(section: &Section) -> Html {
    html! { <section><h2>{section.title}</h2>{for section.blocks.iter().map(rule_block)}</section> }
}
