//! A game's rule page.

use sandtable::internal::storage::{BadAddress, read_address};
use yew::prelude::*;

use crate::browser::fresh_seed;
use crate::house_rules::{self, HouseRulesSummary};
use crate::parts::titles;
use crate::route::Route;
use crate::widgets::{Icon, Masthead, RuleSections, link};

/// A game's id alone gives the printed rules. The address of a new-game form gives the rules that
/// are chosen there, and Play goes back to it.
pub fn rules_screen(address: &str) -> Result<Html, BadAddress> {
    let mut setup = read_address(address, fresh_seed(), titles())?;
    let title = setup.title;
    if address.contains('?') {
        setup.house_rules = house_rules::last_chosen(title).rules;
    }
    Ok(html! {
        <div class="page narrow">
            <Masthead heading={title.name}>
                <nav>{link("primary", Icon::Arrow, "Play", Route::Setup(address.into()).href())}</nav>
            </Masthead>
            <main class="paper panel">
                <HouseRulesSummary setup={setup.clone()} />
                <RuleSections {title} house_rules={setup.house_rules} />
            </main>
        </div>
    })
}
