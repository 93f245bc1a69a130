//! A game's tables on one page.

use sandtable::internal::engine::Setup;
use sandtable::internal::rulebook::{Block, Section};
use yew::prelude::*;

use super::printable;
use crate::widgets::rule_block;

pub fn quick_reference(setup: &Setup) -> Html {
    let page = match setup.title.rule_page(&setup.house_rules) {
        Ok(page) => page,
        Err(fault) => return html! { <p>{fault.to_string()}</p> },
    };
    printable(html! {
        <article class="rules reference">
            <h1>{setup.title.name}{": quick reference"}</h1>
            {for page.sections.iter().filter(|it| !it.lists_departures()).filter_map(tables_of)}
            <p class="credit">{&page.credit}</p>
        </article>
    })
}

fn tables_of(section: &Section) -> Option<Html> {
    let tables = section.blocks.iter().filter(|block| !matches!(block, Block::Text(..)));
    let tables: Vec<Html> = tables.map(rule_block).collect();
    (!tables.is_empty()).then(|| html! { <section><h2>{section.title}</h2>{for tables}</section> })
}
