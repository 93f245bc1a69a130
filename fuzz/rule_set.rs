//! Files of house rules, shown and then played under.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::RuleSet;
use sandtable_fuzz::{mutate, start};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});

fuzz_target!(|text: &str| {
    let Ok(RuleSet { title, rules, .. }) = RuleSet::from_json(text, TITLES) else { return };
    title.rules.sheet(&rules);
    title.rule_page(&rules).ok();
    start(Setup { house_rules: rules, ..Setup::standard(title, Seed(text.len() as u64)) });
});
