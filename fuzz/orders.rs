//! Orders for the free table, which the player types, keeps and restores from backups.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sandtable::internal::chance::{Random, Seed};
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::{TITLES, free_table};
use sandtable::internal::rulebook::{Order, Target};
use sandtable::internal::storage::{read_save, write_save};
use sandtable_fuzz::making::{any_point, use_a_tool};
use sandtable_fuzz::{mutator, play_on, random_for};

const MOST_ORDERS: usize = 40;

fn table() -> Game {
    Game::start(Setup::standard(&free_table::TITLE, Seed(1)), MatchId(1)).unwrap()
}

fn make(random: &mut Random) -> String {
    let (mut game, mut orders) = (table(), Vec::new());
    for _ in 0..random.index(MOST_ORDERS) {
        let chosen = Vec::from_iter(random.pick(game.board().figures()).map(|figure| figure.id));
        let offers = game.offers(&chosen);
        let order = match random.pick(&offers).filter(|_| random.chance(20)) {
            Some(offer) => Some(offer.at(Target::Ground(any_point(&game, random))))
                .filter(|order| game.play(order.clone()).is_ok()),
            None => use_a_tool(&mut game, random),
        };
        orders.extend(order);
    }
    serde_json::to_string(&orders).unwrap()
}

mutator!(make);

fuzz_target!(|text: &str| {
    let Ok(orders) = serde_json::from_str::<Vec<Order>>(text) else { return };
    let mut game = table();
    for order in orders.into_iter().take(MOST_ORDERS) {
        game.preview(&order).ok();
        game.play(order).ok();
    }
    // No order that is taken may make a save that is refused.
    let reloaded = read_save(&write_save(&game), TITLES).unwrap();
    assert_eq!((reloaded.board(), reloaded.scene()), (game.board(), game.scene()));
    play_on(game, &mut random_for(text));
});
