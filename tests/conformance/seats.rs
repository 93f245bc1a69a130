//! Games for two: at one device, or by sending links.

use sandtable::internal::record::{Game, Shared};
use sandtable::internal::rules::{Next, Seats};
use sandtable::internal::table::Side;

use crate::games::{Case, cases, reloaded};

fn seated(case: &Case, seats: &str) -> Option<Case> {
    let mut case = case.clone();
    case.setup.set(Seats::OPTION, seats).ok().map(|()| case)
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

fn sent(game: &Game) -> Game {
    match Shared::read(&game.position_link("")).unwrap() {
        Shared::Position(game) | Shared::WholeGame(game) => game,
        Shared::Challenge(_) => panic!("a position came back as a challenge"),
    }
}

#[test]
fn a_game_played_by_link_is_the_same_game_and_each_player_keeps_one_copy() {
    for case in cases(4).filter_map(|case| seated(&case, "by-link")) {
        let (mut mine, mut yours, mut links) = (case.start(), None::<Game>, 0);
        while mine.next() != Next::Over && links < 12 {
            if !mine.awaits_the_other_player() {
                mine.play(case.order(&mine).unwrap()).unwrap();
                continue;
            }
            let link = sent(&mine);
            assert_eq!(link.player(), mine.player().opponent(), "{case}");
            assert!(mine.has_overtaken(&link) && !link.can_undo(), "{case}");

            let arrived = yours.map_or(link.clone(), |kept| {
                assert!(!kept.has_overtaken(&link), "{case}");
                kept.followed_by(&link)
                    .unwrap_or_else(|| panic!("{case}: the reply does not follow on"))
            });
            assert_eq!(arrived.board().as_facts(), mine.board().as_facts(), "{case}");
            assert!(arrived.facts_already_seen() < arrived.facts().count() || links == 0, "{case}");
            let mut board = arrived.board_already_seen();
            for fact in arrived.facts().skip(arrived.facts_already_seen()) {
                board.apply(fact).unwrap();
            }
            assert_eq!(board.as_facts(), arrived.board().as_facts(), "{case}");
            (yours, mine, links) = (Some(mine), reloaded(&arrived), links + 1);
        }
        assert!(links > 2, "{case}");
    }
}

#[test]
fn each_of_two_players_sees_only_his_own_secrets() {
    for case in cases(4).filter_map(|case| seated(&case, "both")) {
        case.sample(|game, _, _| {
            let Next::Decision(side) = game.next() else { return };
            assert_eq!(game.player(), side, "{case}");
            let hidden = |side: Side| {
                game.board().figures().iter().filter(move |man| !man.is_known_to(side))
            };
            assert!(
                game.scene()
                    .roster
                    .iter()
                    .all(|line| hidden(side).all(|man| man.id != line.figure)),
                "{case}"
            );
            assert!(game.log().all(|entry| entry.only_for != Some(side.opponent())), "{case}");
        });
    }
}
