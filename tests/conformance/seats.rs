//! Games for two: at one device, or by sending links.

use sandtable::internal::board::{Bearer, Fact, Viewer};
use sandtable::internal::engine::{Arrival, Game};
use sandtable::internal::rulebook::{Next, OptionKind};
use sandtable::internal::storage::{Shared, move_link};

use crate::games::{Case, TITLES, cases, empty_shelf, is_one_game, reloaded};

fn seated(case: &Case, seats: &str) -> Option<Case> {
    let mut case = case.clone();
    case.setup.set("side", seats).ok().map(|()| case)
}

#[test]
fn a_solo_game_is_the_game_for_two_with_a_bot_in_one_seat() {
    for case in cases(1) {
        let Some(for_two) = seated(&case, "both") else { continue };
        let (solo, for_two) = (case.play(|_, _, _| ()), for_two.play(|_, _, _| ()));
        assert!(solo.board() == for_two.board(), "{case}");
        assert!(solo.orders_given() < for_two.orders_given(), "{case}");
    }
}

/// Gives the last copy to be played on, and how many links were sent.
pub fn play_by_link(case: &Case, most_links: usize) -> (Game, usize) {
    let mut mine = case.start();
    let mut shelves = [empty_shelf(), empty_shelf()];
    let mut links = 0;
    while mine.next() != Next::Over && links < most_links {
        if !mine.has_a_move_to_send() {
            mine.play(case.order(&mine).unwrap()).unwrap();
            continue;
        }
        // Each names a figure of his own at his first move, and still has him so named later.
        let (first, name) = (Bearer::Figure(mine.player(), 0), format!("{:?}", mine.player()));
        if links < 2 {
            mine.give_names(mine.names_with(first, &name).unwrap()).unwrap();
        }
        assert_eq!(mine.setup().names.of(first), Some(&*name), "{case}");
        shelves[0].keep(&mine, shelves[0].revision(mine.id()), 0).unwrap();
        let link = Shared::read(&move_link(&mine, ""), &TITLES).unwrap();
        assert!(matches!(shelves[0].receive(&link), Some((_, Arrival::Own))), "{case}");

        let arrived = match (shelves[1].receive(&link), link) {
            (Some((_, Arrival::FollowsOn(game))), _) => game,
            (None, Shared::WholeGame(game) | Shared::Position(game)) if links == 0 => {
                game.taken_up_by(game.player())
            }
            _ => panic!("{case}: the reply does not follow on"),
        };
        assert!(arrived.player() == mine.player().opponent() && !arrived.can_undo(), "{case}");
        assert_eq!(arrived.board().as_facts(), mine.board().as_facts(), "{case}");
        assert!(links > 0 || arrived.setup().names.of(first) == Some(&*name), "{case}");
        assert!(arrived.facts_already_seen() < arrived.facts().count(), "{case}");
        let mut board = arrived.board_already_seen();
        for fact in arrived.facts().skip(arrived.facts_already_seen()) {
            board.apply(fact).unwrap();
        }
        assert_eq!(board.as_facts(), arrived.board().as_facts(), "{case}");
        shelves.swap(0, 1);
        (mine, links) = (reloaded(&arrived), links + 1);
    }
    (mine, links)
}

#[test]
fn a_game_played_by_link_is_the_same_game_and_each_player_keeps_one_copy() {
    let mut matches = 0;
    for case in cases(4).filter_map(|case| seated(&case, "by-link")) {
        let (_, links) = play_by_link(&case, 12);
        assert!(links > 2, "{case}");
        matches += 1;
    }
    assert!(matches > 0 || is_one_game());
}

/// The case with each choice of each option that offers one of several.
fn variations(case: Case) -> Vec<Case> {
    let choices = case.setup.title.options.iter().flat_map(|spec| match spec.kind {
        OptionKind::OneOf(choices) => choices.iter().map(|(value, _)| (spec.key, *value)).collect(),
        _ => Vec::new(),
    });
    let varied = choices.map(|(key, value)| {
        let mut case = case.clone();
        case.setup.set(key, value).unwrap();
        case
    });
    varied.collect()
}

#[test]
fn each_of_two_players_sees_only_his_own_secrets() {
    let hides_someone = |case: &Case| case.start().needs_handing_over();
    let for_two = cases(1).filter_map(|case| seated(&case, "both")).flat_map(variations);
    let (mut figures_met, mut entries_met) = (0, 0);
    for case in for_two.filter(hides_someone) {
        case.play(|game, _, _| {
            let Next::Decision(side) = game.next() else { return };
            assert_eq!(game.player(), side, "{case}");
            let roster = game.scene().roster;
            for hidden in game.board().figures().iter().filter(|man| !Viewer::from(side).knows(man))
            {
                assert!(roster.iter().all(|line| line.figure != hidden.id), "{case}");
                assert!(game.needs_handing_over(), "{case}");
                figures_met += 1;
            }
            let entries = game.facts().filter_map(Fact::entry);
            for secret in entries.filter(|entry| entry.only_for == Some(side.opponent())) {
                assert!(game.log().all(|entry| entry != secret), "{case}");
                entries_met += 1;
            }
        });
    }
    assert!(figures_met > 0 && entries_met > 0 || is_one_game(), "no secret was met");
}
