//! How many links a game takes, and how long they are, over whole games between bots.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Bot, Next, ReplyId};
use sandtable::internal::storage::{Shared, position_link};

use crate::devices::{BASE, Device, read};
use crate::field::{SCENARIOS, standard};

const FIRING: &[&str] = &["crossing", "charge", "last-points"];
const WARY: &[&str] = &["charge", "last-points", "hold-until-fired-on"];
const ALL: &[&str] = &["crossing", "charge", "last-points", "hold"];
/// A tenth of a message is left for words.
const BUDGET: usize = 1800;

/// One or more whole games, as the links that they took.
#[derive(Default)]
struct Tally {
    turns: usize,
    lengths: Vec<usize>,
    /// Of the same moves as Position links.
    with_facts: Vec<usize>,
    needing_the_game: usize,
}

impl Tally {
    /// Plays a game in which both players leave these replies.
    fn add(&mut self, scenario: &str, seed: u64, replies: &[&'static str]) {
        let side = ["allies-by-link", "germans-by-link"][seed as usize % 2];
        let host = Device::starting(standard(seed, &[("scenario", scenario), ("side", side)]));
        let mut devices = [host, Device::default()];
        while devices[0].game().next() != Next::Over {
            devices[0].change(|game| {
                replies.iter().for_each(|id| game.leave_reply(&ReplyId::new(id), true).unwrap());
            });
            let link = devices[0].make_a_move();
            devices[1].open(&link);
            devices[1].agrees_with(&devices[0]);
            self.lengths.push(link.len());
            self.with_facts.push(position_link(&devices[0].game(), BASE).len());
            self.needing_the_game += usize::from(matches!(read(&link), Shared::Move(_)));
            devices.swap(0, 1);
        }
        self.turns += usize::from(devices[0].game().board().turn());
    }
}

/// How often the other player has to decide, in the same game on one device, and its last order.
fn turns_about(scenario: &str, seed: u64) -> usize {
    let setup = standard(seed, &[("scenario", scenario), ("side", "both")]);
    let (mut game, mut changes) = (Game::start(setup, MatchId(1)).unwrap(), 0);
    while game.next() != Next::Over {
        let before = game.next();
        game.play_bot(Bot::Default).unwrap();
        changes += usize::from(game.next() != before);
    }
    changes
}

#[test]
fn every_move_fits_a_message_and_standing_replies_halve_the_links() {
    assert_eq!(BASE.len(), 47);
    let (mut plain, mut with_replies) = (Tally::default(), Tally::default());
    for (seed, scenario) in (1..).zip(SCENARIOS) {
        plain.add(scenario, seed, &[]);
        with_replies.add(scenario, seed, ALL);
    }
    for tally in [&plain, &with_replies] {
        assert!(tally.with_facts.iter().any(|&length| length > BUDGET), "no move was long");
        assert!(tally.lengths.iter().all(|&length| length <= BUDGET), "{:?}", tally.lengths);
    }
    assert!(with_replies.lengths.len() * 2 < plain.lengths.len());
}

#[test]
#[ignore = "prints the figures of docs/two-players.md"]
fn measure_links() {
    const SEEDS: u64 = 10;
    let mean = |total: usize| total as f64 / SEEDS as f64;
    let mut tallies: [Tally; 4] = Default::default();
    for scenario in SCENARIOS {
        let changes = (1..=SEEDS).map(|seed| turns_about(scenario, seed)).sum();
        print!("| `{scenario}` | {:.0} |", mean(changes));
        for (tally, replies) in tallies.iter_mut().zip([&[], FIRING, WARY, ALL]) {
            let before = tally.lengths.len();
            (1..=SEEDS).for_each(|seed| tally.add(scenario, seed, replies));
            print!(" {:.0} |", mean(tally.lengths.len() - before));
        }
        println!();
    }
    for Tally { turns, lengths, with_facts, needing_the_game } in tallies {
        println!(
            "{} links in {turns} turns, the longest {:?}, {needing_the_game} of orders alone; \
             as Position links {} over 2,000, the longest {:?}",
            lengths.len(),
            lengths.iter().max(),
            with_facts.iter().filter(|&&length| length > 2000).count(),
            with_facts.iter().max(),
        );
    }
}
