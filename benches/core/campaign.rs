//! Whether a long Kokoda campaign slows down, and how much storage it takes.

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::rulebook::{Bot, Next};
use sandtable::internal::storage::{MemoryStore, Shelf};

use crate::timing::{seconds, verdict};

const CAMPAIGNS: u64 = 20;
/// Early and late are each this fraction of a campaign's orders.
const PARTS: usize = 10;
const TARGET_RATIO: f64 = 2.0;
/// Half of 5 MB, in the characters that browsers count.
const TARGET_CHARACTERS: usize = 2_500_000;

/// Plays a campaign as the app does, copying and saving it at each order, and times each.
fn play(seed: u64, shelf: &Shelf<MemoryStore>) -> Vec<f64> {
    let mut game =
        Game::start(Setup::new("kokoda", Seed(seed), TITLES).unwrap(), MatchId(seed)).unwrap();
    shelf.keep(&game, None, 0).unwrap();
    let mut times = Vec::new();
    while game.next() != Next::Over {
        let order = game.suggest(Bot::Default).unwrap();
        times.push(seconds(|| {
            let mut next = game.clone();
            next.play(order).unwrap();
            shelf.keep(&next, Some(game.revision()), 0).unwrap();
            game = next;
        }));
    }
    times
}

fn mean_ms(seconds: &[f64]) -> f64 {
    seconds.iter().sum::<f64>() / seconds.len() as f64 * 1000.0
}

pub fn measure() {
    let shelf = Shelf::new(MemoryStore::default(), TITLES);
    let (mut early, mut late, mut last, mut orders) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for seed in 1..=CAMPAIGNS {
        let mut times = play(seed, &shelf);
        last.extend(times.pop());
        let part = times.len() / PARTS;
        early.extend(&times[..part]);
        late.extend(&times[times.len() - part..]);
        orders += times.len();
    }

    let (early, late) = (mean_ms(&early), mean_ms(&late));
    let ratio = late / early;
    println!(
        "\nAn order in Kokoda, with the enemy's reply and saving: {CAMPAIGNS} campaigns, {orders} orders"
    );
    println!("  first tenth {early:.2} ms, last tenth {late:.2} ms");
    println!("  the very last, which packs the campaign away, {:.0} ms", mean_ms(&last));
    println!("  ratio {ratio:.2}×, target {TARGET_RATIO}×: {}", verdict(ratio <= TARGET_RATIO));

    let stored = shelf.storage_used();
    println!(
        "  stored in {stored} characters, target {TARGET_CHARACTERS}: {}",
        verdict(stored <= TARGET_CHARACTERS)
    );
}
