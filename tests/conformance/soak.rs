//! Thousands of games of each title, which is too many for every run. `./dev soak` plays them.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;

use crate::games::{numbered_case, titles};
use crate::play::play_through;

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

#[test]
#[ignore = "takes about an hour"]
fn no_game_panics_or_lacks_an_order_or_goes_on_for_ever() {
    // Half are played by each bot.
    let numbers = setting("FIRST", 0) * 2..setting("GAMES", 10_000) * 2;
    let mut failures = 0;
    for title in titles() {
        let orders_in = |number| {
            let case = numbered_case(title, number);
            let orders = catch_unwind(AssertUnwindSafe(|| play_through(&case).orders_given()));
            orders.inspect_err(|_| eprintln!("failed: case {number}, {case}")).ok()
        };
        let finished: Vec<usize> = numbers.clone().into_par_iter().filter_map(orders_in).collect();
        println!(
            "{}: {} of {} games finished, in {} orders; the longest took {}",
            title.id,
            finished.len(),
            numbers.len(),
            finished.iter().sum::<usize>(),
            finished.iter().max().unwrap_or(&0),
        );
        failures += numbers.len() - finished.len();
    }
    assert_eq!(failures, 0);
}
