//! How many games of House Clearing the bots play in a second, as `sandtable simulate` plays them.

use rayon::prelude::*;
use sandtable::internal::lab::{Played, Trial};
use sandtable::internal::record::Setup;
use sandtable::internal::table::Seed;

use crate::timing::{side_by_side, verdict};

const GAMES: u32 = 400;
const TARGET_RATE: f64 = 200.0;
const TARGET_GAIN: f64 = 1.8;

fn play(threads: usize) {
    let trial = Trial::standard(&Setup::new("house-clearing", Seed(1)).unwrap());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let games = (0..GAMES).into_par_iter().map(|number| Played::of(&trial.game(number).unwrap()));
    assert!(pool.install(|| games.all(|played| played.winner.is_some())));
}

pub fn compare() {
    let [one, two] = side_by_side([&|| play(1), &|| play(2)]).map(|time| f64::from(GAMES) / time);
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
}
