//! Dice as people write them, read, written again and thrown.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::chance::{BadFormula, Formula, Random, Seed, Stream};

fuzz_target!(|typed: &str| {
    let Ok(formula) = typed.parse::<Formula>() else { return };
    // Its own spelling can be a little longer than the one typed.
    let again = formula.to_string().parse::<Formula>();
    assert!(again.as_ref() == Ok(&formula) || again == Err(BadFormula::TooLong));
    let thrown = formula.throw(&mut Random::new(Seed(typed.len() as u64), Stream::Dice));
    assert!(formula.totals().is_none_or(|totals| totals.contains(&thrown.number)));
});
