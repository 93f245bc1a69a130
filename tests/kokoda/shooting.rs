//! Shooting, hand to hand, and what they cost.

use sandtable::internal::chance::{Chance, Counting, PlayingCard};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::kokoda::pieces::CAUTIOUS;
use sandtable::internal::geometry::HexKind;
use sandtable::internal::rulebook::{Block, HouseRules};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup};

fn at_range(range: u8, weapon: &str) -> Scenario {
    Scenario::duel((0, 2), (range, 2)).arm("Kelly", weapon)
}

fn chance(game: &Playing, order: &str, of: &str) -> Chance {
    let chances = game.preview(order).forecast.unwrap().chances;
    chances.iter().find(|odds| odds.name == of).unwrap().chance
}

fn success(game: &Playing, order: &str) -> Chance {
    game.preview(order).forecast.unwrap().success()
}

#[track_caller]
fn assert_is(chance: Chance, (ways, out_of): (u64, u64)) {
    assert!((chance.probability() - ways as f64 / out_of as f64).abs() < 1e-8, "{chance:?}");
}

#[test]
fn the_odds_of_a_hit_are_the_exact_fractions() {
    let three = [(47, 85), (346, 1105)];
    let four = [(2759, 4165), (21508, 54145)];
    let five = [(6221, 8330), (29243, 61880)];
    let weapons = [
        ("rifle", three),
        ("revolver", three),
        ("smg", four),
        ("lmg", five),
        ("machine-gun", five),
        ("mortar", five),
    ];
    for (weapon, [open, cover]) in weapons {
        let scenario = at_range(6, weapon);
        assert_is(success(&scenario.clone().play(), "Kelly fire Sato"), open);
        for kind in [HexKind::Jungle, HexKind::Hut] {
            let game = scenario.clone().paint(kind, &[(6, 2)]).play();
            assert_is(success(&game, "Kelly fire Sato"), cover);
        }
        let game = scenario.marked("Sato", CAUTIOUS).play();
        assert_is(success(&game, "Kelly fire Sato"), cover);
    }
    assert_is(success(&at_range(3, "lmg").play(), "Kelly grenade Sato"), three[0]);
}

#[test]
fn the_odds_of_felling_a_man_count_the_die_and_the_miss() {
    let falls = |rating| {
        chance(&at_range(6, "rifle").rated("Sato", rating).play(), "Kelly fire Sato", "he falls")
    };
    assert_is(falls(1), (1, 1));
    assert_is(falls(2), (47, 85));
    assert_is(falls(3), (47 * 5, 85 * 6));
    assert_is(falls(4), (47, 85 * 2));
    assert_is(falls(5), (47, 85 * 6));
    assert_is(falls(6), (0, 1));
}

#[test]
fn each_range_includes_its_own_value() {
    let ruling =
        |range, weapon, verb| at_range(range, weapon).play().ruling(&format!("Kelly {verb} Sato"));
    assert_eq!(ruling(10, "smg", "fire"), "allowed");
    assert_eq!(ruling(11, "smg", "fire"), "Out of range: the limit is 10 hexes");
    assert_eq!(ruling(3, "rifle", "grenade"), "allowed");
    assert_eq!(ruling(4, "rifle", "grenade"), "Out of range: the limit is 3 hexes");
    for range in [1, 3, 4] {
        assert_eq!(ruling(range, "mortar", "fire"), "Too near: the least range is 5 hexes");
    }
    assert_eq!(ruling(5, "mortar", "fire"), "allowed");
    for weapon in ["rifle", "revolver", "lmg", "machine-gun", "mortar"] {
        assert_eq!(ruling(16, weapon, "fire"), "allowed");
    }
}

fn weapon_rows(game: &Playing) -> Vec<String> {
    let setup = game.0.setup();
    let page = setup.title.rule_page(&setup.house_rules).unwrap();
    let section = page.sections.iter().find(|section| section.id == "shooting").unwrap();
    let Block::Table { rows, .. } = &section.blocks[1] else { panic!() };
    rows.iter().map(|row| row.join("|")).collect()
}

#[test]
fn the_rule_page_has_the_articles_weapons() {
    let printed = [
        "Rifle|Any|3|55%|31%|1",
        "Revolver|25|3|55%|31%|1",
        "SMG|10|4|66%|40%|1",
        "LMG|40|5|75%|47%|1",
        "Machine gun|Any|5|75%|47%|1",
        "Mortar|5 or more|5|75%|47%|2",
        "Grenade|3|3|55%|31%|2",
    ];
    assert_eq!(weapon_rows(&at_range(6, "rifle").play()), printed);
}

#[test]
fn a_house_rule_changes_the_ruling_the_odds_and_the_rule_page_together() {
    let mut scenario = at_range(6, "rifle");
    scenario.setup.house_rules =
        HouseRules(json!({ "weapons": { "0": { "cards": 4, "fright": 3 } } }));
    let game = scenario.play();

    assert_eq!(weapon_rows(&game)[0], "Rifle|Any|4|66%|40%|3");
    assert_is(success(&game, "Kelly fire Sato"), (2759, 4165));
    let game = game.give("Kelly fire Sato");
    assert!(game.asks().starts_with("Turn 4 cards"));
    assert_eq!(game.roll(&[0]).rating("Sato"), 17);
}

#[test]
fn sight_reaches_into_cover_but_not_through_it() {
    let with = |kind, at| {
        Scenario::duel((4, 1), (4, 7)).paint(kind, &[at]).play().ruling("Kelly fire Sato")
    };
    assert_eq!(with(HexKind::Jungle, (4, 7)), "allowed");
    assert_eq!(with(HexKind::Jungle, (4, 1)), "allowed");
    assert_eq!(with(HexKind::Jungle, (4, 6)), "The jungle blocks sight");
    assert_eq!(with(HexKind::Hut, (4, 2)), "A hut blocks sight");
    assert_eq!(with(HexKind::River, (4, 4)), "allowed");
    let mortar =
        Scenario::duel((4, 1), (4, 7)).arm("Kelly", "mortar").paint(HexKind::Jungle, &[(4, 4)]);
    assert_eq!(mortar.play().ruling("Kelly fire Sato"), "The jungle blocks sight");
}

#[test]
fn a_miss_costs_one_point_or_two_from_a_grenade_or_a_mortar() {
    let left =
        |range, weapon, order| at_range(range, weapon).play().give(order).roll(&[0]).rating("Sato");
    assert_eq!(left(6, "rifle", "Kelly fire Sato"), 19);
    assert_eq!(left(6, "machine-gun", "Kelly fire Sato"), 19);
    assert_eq!(left(6, "mortar", "Kelly fire Sato"), 18);
    assert_eq!(left(2, "rifle", "Kelly grenade Sato"), 18);
}

#[test]
fn any_number_of_picture_cards_costs_one_average_die() {
    for (pictures, die) in [(1, 2), (2, 3), (3, 5)] {
        let game = at_range(6, "rifle").play().give("Kelly fire Sato").roll(&[pictures]);
        assert_eq!(game.asks(), "Roll the average die");
        let game = game.roll(&[die]);
        assert_eq!((game.rating("Sato"), game.asks()), (20 - i16::from(die), "nothing"));
    }
}

#[test]
fn a_man_falls_at_zero_and_not_before() {
    let after = |rating| {
        at_range(6, "rifle").rated("Sato", rating).play().give("Kelly fire Sato").roll(&[1, 4])
    };
    assert!(!after(5).figure("Sato").removed);
    assert!(after(4).figure("Sato").removed && after(3).figure("Sato").removed);
}

#[test]
fn each_man_has_one_grenade() {
    let game = at_range(2, "rifle").state("/phase/battle/turned", json!([0])).play();
    let game = game.give("Kelly grenade Sato").roll(&[0]).give("done");
    assert_eq!(game.ruling("Kelly grenade Sato"), "Kelly has no grenade");
    assert_eq!(game.ruling("Kelly fire Sato"), "allowed");
}

#[test]
fn hand_to_hand_goes_to_the_majority_colour_and_costs_the_loser_two_dice() {
    assert_eq!(
        at_range(2, "rifle").play().ruling("Kelly hand-to-hand Sato"),
        "Kelly is not next to Sato"
    );
    let game = at_range(1, "rifle").play();
    assert_is(success(&game, "Kelly hand-to-hand Sato"), (1, 2));
    for (reds, expected) in [(0, [13, 20]), (1, [13, 20]), (2, [20, 13]), (3, [20, 13])] {
        let game = game.clone().give("Kelly hand-to-hand Sato").roll(&[reds, 2, 5]);
        assert_eq!([game.rating("Kelly"), game.rating("Sato")], expected);
    }
}

#[test]
fn a_revolver_reaches_25_hexes() {
    let ruling = |range| at_range(range, "revolver").long_table().play().ruling("Kelly fire Sato");
    assert_eq!([ruling(25), ruling(26)], ["allowed", "Out of range: the limit is 25 hexes"]);
}

#[test]
fn real_cards_are_read_as_the_article_says() {
    let card =
        |label: &str| (1..=52).map(PlayingCard).find(|card| card.to_string() == label).unwrap();
    let read = |labels: [&str; 3]| Counting::ALL.map(|counting| counting.read(&labels.map(card)));
    // Hits in the open, hits in cover, red cards, and the reading against armour.
    assert_eq!(read(["10♥", "A♦", "10♠"]), [0, 0, 2, 0]);
    assert_eq!(read(["J♠", "2♥", "3♣"]), [1, 0, 1, 1]);
    assert_eq!(read(["Q♥", "K♦", "K♣"]), [3, 2, 2, 7]);
}

#[test]
fn a_weapon_added_by_house_rule_can_be_issued() {
    let mut setup = setup(1, &[]);
    setup.house_rules.add_weapon(setup.title, 7, 2);
    setup.house_rules.set(&"weapons.7.issued.1".into(), json!(2));
    let game = Game::start(setup, MatchId(1)).unwrap();
    let carriers = game.board().figures().iter().filter(|man| &*man.role == "New weapon 8");
    assert_eq!(carriers.map(|man| &*man.name).collect::<Vec<_>>(), ["Sato", "Mori"]);
}
