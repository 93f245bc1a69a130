//! How many games of House Clearing the bots play in a second, as `sandtable simulate` plays them.

use std::hint::black_box;

use rayon::prelude::*;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::TITLES;
use sandtable::internal::lab::{Played, Trial};

use crate::timing::{side_by_side, verdict};

const GAMES: u32 = 400;
const TARGET_RATE: f64 = 200.0;
const TARGET_GAIN: f64 = 1.8;

fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

fn play(threads: usize) {
    let trial = Trial::standard(&Setup::new("house-clearing", Seed(1), TITLES).unwrap());
    let games = (0..GAMES).into_par_iter().map(|number| Played::of(&trial.game(number).unwrap()));
    assert!(pool(threads).install(|| games.all(|played| played.winner.is_some())));
}

/// Work that shares nothing, to show what this machine's second core is worth.
fn sort_numbers(threads: usize) {
    let sort = |job: u32| {
        let scrambled = (0..100_000_u32).map(|number| (number + job).wrapping_mul(2_654_435_761));
        black_box(Vec::from_iter(scrambled)).sort();
    };
    pool(threads).install(|| (0..GAMES).into_par_iter().for_each(sort));
}

pub fn compare() {
    let times = side_by_side([&|| play(1), &|| play(2), &|| sort_numbers(1), &|| sort_numbers(2)]);
    let [one, two, sorting_on_one, sorting_on_two] = times.map(|time| f64::from(GAMES) / time);
    let gain = two / one;
    println!("\nBot games of House Clearing, each on a newly generated table");
    println!(
        "  one core   {one:4.0} a second, target {TARGET_RATE}: {}",
        verdict(one >= TARGET_RATE)
    );
    println!(
        "  two cores  {two:4.0} a second, {gain:.2}×, target {TARGET_GAIN}×: {}",
        verdict(gain >= TARGET_GAIN)
    );
    println!(
        "  sorting numbers gains {:.2}× from the second core",
        sorting_on_two / sorting_on_one
    );
}
