//! The enemy pile, blinds and the activation deck.

use std::collections::BTreeSet;

use sandtable::internal::games::free_table::pieces::{ACTED, ACTIVE, BLIND};
use sandtable::internal::report::Report;

use crate::tools::*;

/// A scout, against a sniper and a pair who are grouped.
fn skirmish(seed: u64) -> Player {
    let mut player = bare(seed);
    player.adds(&[("Name", "Scout")], 100.0, 300.0);
    player.adds(&[("Side", "enemy"), ("Name", "Sniper")], 800.0, 100.0);
    player.adds(
        &[("How many", "2"), ("Name", "Gunner"), ("They move as one group", "on")],
        800.0,
        400.0,
    );
    player
}

#[test]
fn the_pile_gives_each_unit_once_where_the_search_is_made() {
    let mut orders = BTreeSet::new();
    for seed in 0..12 {
        let mut player = skirmish(seed);
        assert_eq!(
            player.uses("Shuffle in all the enemy", &[("Blank cards", "3")]).names(),
            ["Scout"]
        );
        let mut results = Vec::new();
        for x in [200.0, 300.0, 400.0, 500.0, 600.0] {
            results.push(player.uses("Search", &[]).at(x, 100.0).latest().result);
            if results.last().unwrap() == "Sniper" {
                assert_eq!(player.spot(FigureId(1)), at(x, 100.0));
            }
        }
        orders.insert(results.clone());
        results.sort();
        assert_eq!(results, ["Gunner 1 and Gunner 2", "Sniper", "nothing", "nothing", "nothing"]);
        assert!(
            player.names().len() == 4
                && player.tools().iter().all(|(_, tool)| tool.name != "Search")
        );
    }
    assert!(orders.len() > 5);
}

#[test]
fn blinds_turn_out_to_be_something_or_nothing_and_no_save_knows_which() {
    let mut firsts = BTreeSet::new();
    for seed in 0..12 {
        let mut player = skirmish(seed);
        player.uses("Hide all the enemy", &[("Dummy blinds", "2")]).at(700.0, 300.0);
        assert_eq!(player.names(), ["Scout", "Blind 1", "Blind 2", "Blind 3", "Blind 4"]);
        assert_eq!(
            player.board(),
            skirmish(99)
                .uses("Hide all the enemy", &[("Dummy blinds", "2")])
                .at(700.0, 300.0)
                .board()
        );

        let blinds: Vec<_> =
            player.standing().iter().filter(|it| it.model == BLIND).map(|it| it.id).collect();
        assert_eq!(player.choose(&blinds[..1]).details(), "2 units and 2 blanks are left.");
        firsts.insert(player.uses("Reveal", &[]).latest().result);
        player.choose(&blinds[1..]).uses("Reveal", &[]);
        assert_eq!(player.names(), ["Scout", "Sniper", "Gunner 1", "Gunner 2"]);
    }
    assert_eq!(firsts.len(), 3);
}

#[test]
fn a_blind_hides_only_its_own_side_and_cannot_be_put_away_unseen() {
    for seed in 0..8 {
        let mut player = skirmish(seed);
        let both = player.choose(&[FigureId(0), FigureId(1)]).tries("Hide Scout and Sniper", &[]);
        assert!(both.unwrap_err().starts_with("Each side has blinds of its own"));
        player.uses("Hide all the enemy", &[("Dummy blinds", "0")]).at(700.0, 300.0);
        player.choose(&[FigureId(0)]).uses("Hide Scout", &[("Dummy blinds", "0")]).at(100.0, 100.0);
        let own = player.standing().last().unwrap().id;
        assert_eq!(player.choose(&[own]).details(), "1 unit and 0 blanks are left.");
        assert!(player.tools().iter().all(|(_, tool)| tool.name != "Back in the box"));
        assert_eq!(player.uses("Reveal", &[]).latest().result, "Scout");
        let fault = player.choose(&[FigureId(0), FigureId(4)]).tries("Back in the box", &[]);
        assert!(fault.unwrap_err().starts_with("Someone may be behind a blind"));
    }
}

#[test]
fn those_who_are_hidden_and_found_neither_leave_nor_march_in_the_report() {
    let mut player = skirmish(1);
    player
        .uses("Shuffle in all the enemy", &[])
        .press("e")
        .uses("Draw the rest", &[])
        .at(300.0, 100.0);
    let report = Report::of(player.ui.game());
    let text = report.to_markdown();
    assert!(
        text.contains("found") && !text.contains("leave") && !text.contains("back in"),
        "{text}"
    );
    assert_eq!(report.tracks, []);
}

#[test]
fn blinds_take_over_the_cards_of_those_whom_they_hide() {
    let mut player = skirmish(1);
    player
        .uses("Make the deck", &[])
        .uses("Hide all the enemy", &[("Dummy blinds", "1")])
        .at(700.0, 300.0);
    let called = BTreeSet::from_iter((0..4).map(|_| player.uses("Next card", &[]).latest().result));
    assert_eq!(Vec::from_iter(called), ["Blind 1", "Blind 2", "Blind 3", "Scout"]);
}

#[test]
fn newcomers_are_not_put_on_anyone() {
    let mut player = skirmish(1);
    player
        .uses("Shuffle in all the enemy", &[("Blank cards", "0")])
        .uses("Draw the rest", &[])
        .at(100.0, 300.0);
    player.adds(&[("How many", "7")], 100.0, 300.0);
    let spots: Vec<_> = player.standing().iter().map(|it| it.place.point().unwrap()).collect();
    assert_eq!(spots.len(), 11);
    for (place, one) in spots.iter().enumerate() {
        assert!(one.distance(at(100.0, 300.0)) < Length::mm(200));
        assert!(spots[..place].iter().all(|other| one.distance(*other) >= Length::mm(25)));
    }
}

#[test]
fn the_deck_calls_each_unit_once_a_turn_and_never_one_that_is_lost() {
    let mut orders = BTreeSet::new();
    let mut player = skirmish(1);
    player.uses("Template", &[]).at(400.0, 300.0).uses("Make the deck", &[]);
    for _ in 0..12 {
        let mut called: Vec<_> =
            (0..3).map(|_| player.uses("Next card", &[]).latest().result).collect();
        let bearing = |marker| {
            player.standing().iter().filter(|it| player.board().has(it.id, marker)).count()
        };
        assert_eq!(bearing(ACTIVE) + bearing(ACTED), 4);
        assert_eq!(prompt(&player.ui).text.split(" act").next(), called.last().map(String::as_str));
        orders.insert(called.clone());
        called.sort();
        assert_eq!(called, ["Gunner 1 and Gunner 2", "Scout", "Sniper"]);
        assert!(player.tools().iter().all(|(_, tool)| tool.name != "Next card"));
        player.press("e");
    }
    assert!(orders.len() > 3);

    player.choose(&[FigureId(1), FigureId(2)]).uses("Out", &[]);
    let called = BTreeSet::from_iter((0..2).map(|_| player.uses("Next card", &[]).latest().result));
    assert_eq!(Vec::from_iter(called), ["Gunner 2", "Scout"]);
}

#[test]
fn the_end_card_stops_the_deck_at_any_place() {
    let (mut player, mut lengths) = (skirmish(1), BTreeSet::new());
    player.uses("Make the deck", &[("With a card that ends the turn", "on")]);
    for _ in 0..30 {
        let mut acted = 0;
        while player.tools().iter().any(|(_, tool)| tool.name == "Next card") {
            acted +=
                usize::from(!player.uses("Next card", &[]).latest().result.starts_with("nobody"));
        }
        lengths.insert(acted);
        player.press("e");
    }
    assert_eq!(Vec::from_iter(lengths), [0, 1, 2, 3]);
}

#[test]
fn blinds_that_are_laid_in_mid_turn_give_nobody_a_second_go() {
    let mut player = bare(1);
    player.adds(&[("Side", "enemy"), ("How many", "3")], 700.0, 300.0);
    player.uses("Make the deck", &[]).uses("Next card", &[]).uses("Next card", &[]);
    player.uses("Hide all the enemy", &[("Dummy blinds", "0")]).at(400.0, 300.0);
    assert!(prompt(&player.ui).text.starts_with("Blind"));
    player.uses("Next card", &[]);
    assert!(player.tools().iter().all(|(_, tool)| tool.name != "Next card"));
}

#[test]
fn a_search_in_a_room_puts_nobody_through_its_wall() {
    let mut player = skirmish(1);
    player.uses("High wall", &[]).at(100.0, 280.0);
    player.choose(&[FigureId(1)]).uses("Shuffle in Sniper", &[("Blank cards", "0")]);
    player.uses("Search", &[]).at(100.0, 286.0);
    assert!(player.spot(FigureId(1)).y > Length::mm(280), "{:?}", player.spot(FigureId(1)));
}
