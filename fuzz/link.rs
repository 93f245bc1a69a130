//! Links and addresses, as pasted by a player who has a match by link under way.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use sandtable::internal::chance::{Random, Seed};
use sandtable::internal::engine::{Arrival, Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::interaction::plan::TablePlan;
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::{
    MemoryStore, Shared, Shelf, move_link, position_link, read_address, setup_link, whole_game_link,
};
use sandtable_fuzz::{making, mutator, play_on, random_for, start};

const MATCH: &str = "firefight?seed=1&side=by-link&size=4x6&terrain=village";

/// The sender's copy at each of the match's first moves.
static MOVES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut setup = read_address(MATCH, Seed(0), TITLES).unwrap();
    // A table of the player's own makes the position so long that a move travels as orders alone.
    setup.table = Some(setup.generated_table());
    let mut game = Game::start(setup, MatchId(9)).unwrap();
    let mut moves: Vec<Game> = Vec::new();
    while moves.len() < 6 {
        while !game.has_a_move_to_send() {
            game.play(game.suggest(Bot::Default).unwrap()).unwrap();
        }
        let sent = game.as_sent().into_owned();
        let received = match moves.last().map(|copy| Arrival::of_game(copy, &sent)) {
            Some(Arrival::FollowsOn(received)) => received,
            _ => sent.taken_up_by(sent.player()),
        };
        moves.push(std::mem::replace(&mut game, received));
    }
    assert!(matches!(Shared::read(&move_link(&moves[3], ""), TITLES), Ok(Shared::Move(_))));
    moves
});

fn make(random: &mut Random) -> String {
    let sender = &MOVES[random.index(MOVES.len())];
    match random.below(6) {
        0 | 1 => setup_link(&making::setup(random), ""),
        2 => position_link(&making::game(random), ""),
        3 => whole_game_link(&making::game(random), "").unwrap_or_default(),
        4 => position_link(sender, ""),
        _ => move_link(sender, ""),
    }
}

mutator!(make);

thread_local! {
    static SHELF: Shelf<MemoryStore> = {
        let shelf = Shelf::new(MemoryStore::default(), TITLES);
        shelf.keep(&MOVES[2], None, 0).unwrap();
        shelf
    };
}

fuzz_target!(|text: &str| {
    let Ok(shared) = Shared::read(text, TITLES) else { return };
    let random = &mut random_for(text);
    shared.link("");
    match (SHELF.with(|shelf| shelf.receive(&shared)).map(|(_, arrival)| arrival), shared) {
        (
            Some(
                Arrival::FollowsOn(game)
                | Arrival::News(game)
                | Arrival::OtherCopy(game)
                | Arrival::History(game)
                | Arrival::Restores(game)
                | Arrival::Replaces(game)
                | Arrival::Skips(game),
            ),
            _,
        )
        | (_, Shared::Position(game) | Shared::WholeGame(game)) => play_on(game, random),
        (_, Shared::Challenge(setup)) => {
            setup.table.iter().for_each(|table| drop(TablePlan::before(&setup, table)));
            start(setup, random);
        }
        (_, Shared::Move(_)) => {}
    }
});
