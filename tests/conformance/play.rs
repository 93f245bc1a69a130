//! Playing straight on.

use sandtable::internal::board::{Base, Board, Fact, FigureId, Place};
use sandtable::internal::engine::Game;
use sandtable::internal::geometry::{TerrainId, Units};
use sandtable::internal::referee::Stop;
use sandtable::internal::rulebook::{HouseRules, Order, Target, Verb};
use sandtable::internal::storage::write_save;

use crate::games::{Case, cases, every_option, listed_orders, numbered_case};
use crate::night_patrol::{self, refusals::Refused};

fn overlapping_bases(board: &Board) -> Option<(FigureId, FigureId)> {
    let standing = board.figures().iter().filter(|f| !f.removed && f.base == Base::Round);
    let centres: Vec<_> = standing
        .filter_map(|figure| match figure.place {
            Place::At(centre) => Some((figure.id, centre)),
            _ => None,
        })
        .collect();
    let mut pairs = centres.iter().flat_map(|a| centres.iter().map(move |b| (a, b)));
    let overlap = pairs.find(|(a, b)| a.0 < b.0 && a.1.distance(b.1) < Base::RADIUS * 2);
    overlap.map(|(a, b)| (a.0, b.0))
}

pub fn play_through(case: &Case) -> Game {
    let game = case.play(|before, order, after| {
        assert_eq!(before.check(order), Ok(()), "{case}");
        assert_eq!(overlapping_bases(after.board()), None, "{case}");
    });
    assert!(game.verdict().is_some() && game.offers(&[]).is_empty(), "{case}");

    let mut board = game.starting_board().clone();
    for fact in game.facts() {
        board.apply(fact).unwrap();
        if matches!(fact, Fact::TurnBegan(_)) {
            assert_eq!(overlapping_bases(&board), None, "{case}");
        }
    }
    assert!(board == *game.board(), "{case}");
    game
}

#[test]
fn every_game_ends_by_legal_orders_and_its_facts_rebuild_the_board() {
    for case in cases(120).chain(every_option()) {
        play_through(&case);
    }
}

#[test]
fn every_log_entry_links_to_a_section_of_the_rule_page() {
    for case in cases(20) {
        let page = case.setup.title.rule_page(&HouseRules::default()).unwrap();
        for entry in case.play(|_, _, _| ()).log() {
            assert!(page.sections.iter().any(|section| section.id == entry.rule), "{entry:?}");
        }
    }
}

/// The orders on offer, and the one about to be given with each of its parts spoilt.
fn doubtful_orders(game: &Game, order: &Order) -> Vec<Order> {
    let spoilt = [
        Order { verb: Verb("dance".into()), ..order.clone() },
        Order { actors: Vec::new(), ..order.clone() },
        Order { actors: vec![FigureId(999)], ..order.clone() },
        Order { target: Target::Figure(FigureId(999)), ..order.clone() },
        Order { target: Target::Terrain(TerrainId(999)), ..order.clone() },
    ];
    listed_orders(game).into_iter().chain(spoilt).collect()
}

#[test]
fn check_preview_and_play_agree_and_a_refusal_changes_nothing() {
    let mut refusals = 0;
    for case in cases(10) {
        case.sample(|before, order, _| {
            let mut game = before.clone();
            for order in doubtful_orders(before, order) {
                let ruling = game.check(&order);
                assert_eq!(game.preview(&order).map(drop), ruling, "{case}");
                if ruling.is_err() {
                    assert_eq!(game.play(order).map_err(Stop::Refused), ruling, "{case}");
                    refusals += 1;
                }
            }
            assert!(write_save(&game) == write_save(before), "{case}");
        });
    }
    assert!(refusals > 50);
}

#[test]
fn a_figure_takes_the_route_that_the_preview_showed_unless_there_is_fighting() {
    let mut routes = 0;
    for case in cases(40) {
        case.play(|before, order, after| {
            let facts: Vec<&Fact> = after.facts().skip(before.facts().count()).collect();
            let is_quiet = |fact: &&&Fact| fact.entry().is_none_or(|entry| entry.clash.is_none());
            for (man, route) in before.preview(order).unwrap().routes {
                let first_move = facts.iter().take_while(is_quiet).find_map(|fact| match fact {
                    Fact::Moved { figure, to, path } if *figure == man => Some((to, path)),
                    _ => None,
                });
                let Some((to, path)) = first_move else { continue };
                assert_eq!(*path, route.points, "{case}");
                if matches!(order.target, Target::Ground(_)) {
                    assert_eq!(*to, Place::At(route.end()), "{case}");
                }
                routes += 1;
            }
        });
    }
    assert!(routes > 20);
}

#[test]
fn inches_change_nothing_that_happens() {
    for case in cases(6) {
        let mut in_inches = case.start();
        in_inches.read_in(Units::Inches);
        while let Some(order) = case.order(&in_inches) {
            in_inches.play(order).unwrap();
        }
        assert!(in_inches.facts().eq(case.play(|_, _, _| ()).facts()), "{case}");
    }
}

#[test]
fn a_refusal_keeps_its_type_and_knows_its_gist() {
    let game = numbered_case(&night_patrol::TITLE, 0).start();
    let nobody = Order::new(Verb("move".into()), &[], Target::None);
    let Err(Stop::Refused(refusal)) = game.check(&nobody) else { panic!("it was allowed") };
    assert!(matches!(refusal.reason(), Some(Refused::NotReady)));
    assert_eq!(refusal.gist(), "Choose one man");
    assert_eq!(refusal.to_string(), "Choose one man, who has yet to act");
}
