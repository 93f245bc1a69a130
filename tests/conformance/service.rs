//! The service record counts only what a person commanded.

use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::rulebook::{Bot, Change, Next, Ruling};
use sandtable::internal::storage::{
    Afterwards, MemoryStore, ServiceRecord, Shared, Shelf, Store, position_link,
};
use serde_json::{Value, json};

use crate::games::{Case, TITLES, cases, empty_shelf, is_one_game};
use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;

/// A game to its end, with the bot giving the orders for which `is_left_to_it` holds.
fn finished(case: &Case, is_left_to_it: fn(usize) -> bool) -> Game {
    let mut game = case.start();
    while game.next() != Next::Over {
        match is_left_to_it(game.orders_given()) {
            true => game.play_bot(Bot::Default).unwrap(),
            false => game.play(game.suggest(Bot::Default).unwrap()).unwrap(),
        }
    }
    game
}

fn shelf_with(game: &Game) -> Shelf<MemoryStore> {
    let shelf = empty_shelf();
    shelf.keep(game, None, 1).unwrap();
    shelf
}

/// The record of a game whose line is as the first release would have written it.
fn old_record(game: &Game, edit: impl FnOnce(&mut Value), has_its_save: bool) -> ServiceRecord {
    let (shelf, key) = (shelf_with(game), format!("sandtable.result.{}", game.id()));
    let mut line: Value = serde_json::from_str(&shelf.store.get(&key).unwrap()).unwrap();
    line.as_object_mut().unwrap().retain(|key, _| !["sandtable", "orders"].contains(&&**key));
    edit(&mut line);
    shelf.store.set(&key, &line.to_string()).unwrap();
    if !has_its_save {
        shelf.take(game.id());
    }
    shelf.service_record()
}

#[test]
fn a_game_counts_only_if_the_player_gave_most_of_its_orders() {
    for case in cases(1) {
        let his = shelf_with(&finished(&case, |order| order % 3 == 2)).service_record();
        assert_eq!(his.commanded().count(), 1, "{case}");

        let game = finished(&case, |order| order > 0);
        let bots = shelf_with(&game).service_record();
        let line = &bots.lines[0];
        assert_eq!((line.orders, line.orders_by_bot), (1, game.orders_given() - 1), "{case}");
        assert_eq!((bots.commanded().count(), bots.wins(), bots.medals()), (0, 0, vec![]));
    }
}

#[test]
fn a_link_to_a_position_remembers_that_the_bot_played_it_so_far() {
    let case = cases(1).next().unwrap();
    let mut game = finished(&case, |_| true);
    let orders = game.orders_given();
    game.undo().unwrap();
    let Ok(Shared::Position(mut game)) = Shared::read(&position_link(&game, ""), &TITLES) else {
        panic!()
    };
    game.play(game.suggest(Bot::Default).unwrap()).unwrap();
    let line = &shelf_with(&game).service_record().lines[0];
    assert_eq!((line.orders, line.orders_by_bot), (1, orders - 1));
}

#[test]
fn a_game_settled_by_rulings_alone_does_not_count() {
    let mut game =
        Game::start(Setup::new("krip-to-pril", Seed(2), &TITLES).unwrap(), MatchId(1)).unwrap();
    let british = game.board().figures().iter().filter(|unit| unit.side == Side::Red);
    for figure in british.map(|unit| unit.id).take(4).collect::<Vec<_>>() {
        game.overrule(Ruling { figure, change: Change::KnockOut }).unwrap();
    }
    let line = &shelf_with(&game).service_record().lines[0];
    assert_eq!((line.orders, line.rulings, line.was_commanded()), (0, 4, false));
}

#[test]
fn a_game_for_two_on_one_device_or_for_two_bots_is_not_entered() {
    let mut played = 0;
    for (mut case, seats) in cases(1).flat_map(|it| [(it.clone(), "both"), (it, "neither")]) {
        if case.setup.set("side", seats).is_ok() {
            assert_eq!(shelf_with(&finished(&case, |_| false)).service_record().lines, []);
            played += 1;
        }
    }
    assert!(played >= 5 || is_one_game());
}

#[test]
fn an_undo_takes_a_victory_out_of_the_record_and_leaves_a_defeat_in_it() {
    let mut outcomes = Vec::new();
    for case in cases(2) {
        let over = finished(&case, |_| false);
        let (shelf, mut game) = (shelf_with(&over), over.clone());
        let keep = |game: &Game| {
            shelf.keep(game, shelf.revision(game.id()), 1).unwrap();
            shelf.service_record()
        };
        let (record, is_win) = (shelf.service_record(), over.score().unwrap().is_win);
        game.undo().unwrap();
        let left: Vec<_> = keep(&game).commanded().map(|it| (it.score, it.afterwards)).collect();
        let defeat = (record.lines[0].score, Some(Afterwards::Undone));
        assert_eq!(left, Vec::from_iter((!is_win).then_some(defeat)), "{case}");
        game.redo(&over);
        assert_eq!(keep(&game), record, "{case}");
        outcomes.push(is_win);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false) || is_one_game());
}

#[test]
fn wins_and_medals_add_up() {
    let game = finished(&cases(1).next().unwrap(), |_| false);
    let line = |is_win: bool, medals: &[&str]| {
        let mut line = shelf_with(&game).service_record().lines.remove(0);
        line.score.is_win = is_win;
        line.medals = medals.iter().map(|medal| medal.to_string()).collect();
        line
    };
    let lines = vec![line(true, &["Star", "Cross"]), line(false, &[]), line(true, &["Cross"])];
    let record = ServiceRecord { lines };
    assert_eq!((record.wins(), record.medals()), (2, vec![("Cross", 2), ("Star", 1)]));
}

#[test]
fn the_first_releases_lines_are_put_right() {
    for case in cases(1).filter(|case| case.setup.title.id == "kokoda") {
        let game = finished(&case, |_| false);
        let miscount = |line: &mut Value| {
            line["score"]["losses"] = 99.into();
            line["medals"] = json!(["Roll of honour: Kelly"]);
        };
        let [line] = &old_record(&game, miscount, true).lines[..] else { panic!() };
        assert_eq!((Some(line.score), line.medals.len()), (game.score(), 0));
        assert!(line.score_in_words(case.setup.title).contains(" in week 2, with "));
        assert!(line.was_commanded() && !line.losses_unknown);
        assert!(old_record(&game, miscount, false).lines[0].losses_unknown);

        let for_two = |line: &mut Value| line["terms"] = r#"[[["side","both"]],null,false]"#.into();
        assert_eq!(old_record(&game, for_two, true).lines, []);
    }
}
