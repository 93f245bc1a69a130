//! Files of house rules, shown and then played under.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::RuleSet;
use sandtable_fuzz::making::any_title;
use sandtable_fuzz::mixing::{any_rules, any_setup};
use sandtable_fuzz::{mutator, random_for, start};

mutator!(|random| {
    let title = any_title(random);
    RuleSet { rules: any_rules(title, random), ..RuleSet::as_printed(title) }.to_json()
});

fuzz_target!(|text: &str| {
    let Ok(RuleSet { title, rules, .. }) = RuleSet::from_json(text, TITLES) else { return };
    title.rules.sheet(&rules);
    title.rule_page(&rules).ok();
    rules.in_words(title, title.units);
    let mut random = random_for(text);
    start(Setup { house_rules: rules, ..any_setup(title, &mut random) }, &mut random);
});
