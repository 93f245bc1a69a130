//! Clocks and verdicts.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 7;

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// The median seconds of each piece of work. They take turns, so that whatever else the machine
/// is doing falls on all alike.
pub fn side_by_side<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| works.map(seconds)).collect();
    std::array::from_fn(|work| median(rounds.iter().map(|round| round[work]).collect()))
}

pub fn median(values: Vec<f64>) -> f64 {
    percentile(values, 50)
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "missed" }
}
