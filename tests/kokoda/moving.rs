//! The three paces, and what stands in a man's way.

use sandtable::internal::games::kokoda::pieces::CAUTIOUS;
use sandtable::internal::geometry::HexKind;
use sandtable::internal::referee::Answer;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::Scenario;

fn in_the_open() -> Scenario {
    Scenario::duel((4, 0), (12, 0))
}

#[test]
fn two_hexes_are_cautious_three_normal_and_four_fast() {
    for (row, is_cautious, rating) in [(1, true, 20), (2, true, 20), (3, false, 20), (4, false, 19)]
    {
        let game = in_the_open().play().give(&format!("Kelly move 4,{row}"));
        assert!(game.is_at("Kelly", (4, row)));
        assert_eq!((game.has("Kelly", CAUTIOUS), game.rating("Kelly")), (is_cautious, rating));
    }
    assert!(in_the_open().play().ruling("Kelly move 4,5").starts_with("Too far"));
}

#[test]
fn a_fast_move_cannot_spend_the_last_point() {
    assert_eq!(in_the_open().rated("Kelly", 2).play().give("Kelly move 4,4").rating("Kelly"), 1);
    let spent = in_the_open().rated("Kelly", 1).play();
    assert_eq!(spent.ruling("Kelly move 4,4"), "Kelly is too exhausted to run");
    assert_eq!(spent.ruling("Kelly move 4,3"), "allowed");
}

/// Kelly's card comes up again after the STOP.
fn with_another_card() -> Scenario {
    in_the_open().state("/phase/battle/turned", json!([0; 200].to_vec()))
}

#[test]
fn a_man_has_cover_only_if_he_stays_put_or_moves_cautiously_and_does_not_attack() {
    let cards: [(&[&str], bool); 8] = [
        (&["done"], true),
        (&["Kelly move 4,2", "done"], true),
        (&["Kelly move 4,3", "done"], false),
        (&["Kelly fire Sato", "done"], false),
        (&["Kelly fire Sato", "Kelly move 4,1"], false),
        (&["Kelly move 4,1", "Kelly fire Sato"], false),
        (&["Kelly move 4,1", "Kelly grenade Ito"], false),
        (&["Kelly move 5,0", "Kelly hand-to-hand Ito"], false),
    ];
    let give = |mut game: Playing, order: &&str| {
        game = game.give(order);
        while game.0.question().is_some() {
            game.0.answer(Answer::RollForMe).unwrap();
        }
        game
    };
    let scenario = with_another_card().japanese("Ito", (6, 1));
    // What he did on his last card makes no difference.
    for scenario in [scenario.clone(), scenario.marked("Kelly", CAUTIOUS)] {
        for (orders, has_cover) in cards {
            let game = orders.iter().fold(scenario.clone().play(), give);
            assert_eq!(game.has("Kelly", CAUTIOUS), has_cover, "{orders:?}");
        }
    }
}

#[test]
fn the_player_is_told_what_keeps_his_cover_and_what_loses_it() {
    let game = with_another_card().play();
    assert_eq!(game.preview("done").button, "Keep low");
    assert_eq!(game.preview("Kelly move 4,1").details[0], "Counts as in cover, unless he attacks");

    let moved = game.clone().give("Kelly move 4,1");
    assert!(moved.prompt().ends_with("Kelly may attack, or hold fire and keep his cover."));
    assert!(moved.preview("Kelly fire Sato").details.contains(&"He stops keeping low".into()));

    let fired = game.give("Kelly fire Sato").roll(&[0]);
    assert_eq!(fired.preview("Kelly move 4,1").details[0], "Ends in the open");
    assert_eq!(fired.preview("done").details, ["Ends Kelly’s card"]);
}

#[test]
fn a_river_counts_double_and_jungle_and_a_bridge_do_not() {
    let across = |kind| {
        let line: Vec<_> = (0..10).map(|row| (5, row)).collect();
        in_the_open().paint(kind, &line).play().preview("Kelly move 6,0").button
    };
    assert_eq!(across(HexKind::River), "Normal move, 2 hexes");
    assert_eq!(across(HexKind::Bridge), "Cautious move, 2 hexes");
    assert_eq!(across(HexKind::Jungle), "Cautious move, 2 hexes");
}

#[test]
fn a_man_passes_a_friend_but_goes_round_an_enemy() {
    let friend = in_the_open().digger("Nash", (4, 1)).play();
    assert_eq!(friend.preview("Kelly move 4,2").button, "Cautious move, 2 hexes");
    assert_eq!(friend.ruling("Kelly move 4,1"), "Nash is in that hex");
    let enemy = in_the_open().japanese("Ito", (4, 1)).play();
    assert_eq!(enemy.preview("Kelly move 4,2").button, "Normal move, 3 hexes");
}

#[test]
fn a_card_allows_one_move_and_one_attack_in_either_order() {
    let moved = in_the_open().play().give("Kelly move 4,1");
    assert_eq!(moved.ruling("Kelly move 4,2"), "Kelly has moved already");
    assert_eq!(moved.ruling("Kelly fire Sato"), "allowed");

    let fired = in_the_open().play().give("Kelly fire Sato").roll(&[0]);
    assert_eq!(fired.ruling("Kelly fire Sato"), "Kelly has attacked already");
    assert_eq!(fired.ruling("Kelly move 4,4"), "allowed");
    assert_eq!(fired.ruling("Doyle move 0,8"), "It is Kelly’s card");
}

#[test]
fn a_move_previews_the_odds_and_the_danger_at_its_end() {
    let game = in_the_open().paint(HexKind::Jungle, &[(12, 0), (15, 8), (15, 9), (16, 8)]).play();
    let details = game.preview("Kelly move 4,3").details;
    assert_eq!(details, ["Ends in the open", "Then 31% to hit Sato", "In sight of 1 enemy"]);
}
