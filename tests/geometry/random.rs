//! Seeded chance.

use sandtable::internal::chance::{Random, Seed, Stream};

fn draws(random: &mut Random, count: usize) -> Vec<u32> {
    (0..count).map(|_| random.below(1_000_000)).collect()
}

#[test]
fn a_resumed_run_carries_on_where_it_stopped() {
    let mut random = Random::new(Seed(7), Stream::Bots);
    let whole_run = draws(&mut Random::new(Seed(7), Stream::Bots), 300);
    // Far enough to cross the generator's blocks of 16 and buffers of 64.
    for drawn in 0..200 {
        assert_eq!(random.position(), drawn as u64);
        let mut resumed = Random::resumed(Seed(7), Stream::Bots, random.position());
        assert_eq!(resumed.position(), drawn as u64);
        assert_eq!(draws(&mut resumed, 100), whole_run[drawn..drawn + 100]);
        random.below(6);
    }
}

#[test]
fn every_seed_and_stream_gives_its_own_run() {
    let streams = [Stream::Dice, Stream::Bots, Stream::Layout, Stream::Scenery];
    let mut runs = Vec::new();
    for seed in [0, 1, 2, 1 << 32, 1 << 63] {
        runs.extend(streams.map(|stream| draws(&mut Random::new(Seed(seed), stream), 4)));
    }
    runs.sort();
    runs.dedup();
    assert_eq!(runs.len(), 20);
}

#[test]
fn a_d10_is_fair_and_has_no_memory() {
    let mut random = Random::new(Seed(1), Stream::Dice);
    let mut pairs = [[0.0_f64; 10]; 10];
    for _ in 0..100_000 {
        let [first, second] = [(); 2].map(|()| random.within(1..=10) as usize - 1);
        pairs[first][second] += 1.0;
    }
    let chi_squared = |counts: &[f64]| {
        let expected = 100_000.0 / counts.len() as f64;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>()
    };
    // Fair dice exceed these once in a thousand, with 9 and 99 degrees of freedom.
    assert!(chi_squared(&pairs.map(|row| row.iter().sum())) < 27.9);
    assert!(chi_squared(pairs.as_flattened()) < 148.2);
}
