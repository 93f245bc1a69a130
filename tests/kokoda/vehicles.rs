//! Armour and softskins.

use sandtable::internal::board::{Model, Place, Side};
use sandtable::internal::games::kokoda::pieces::{EXPOSED, GUN_OUT, IMMOBILISED};
use sandtable::internal::geometry::{Hex, HexKind};
use sandtable::internal::rulebook::{Block, HouseRules};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup, start};

fn against(model: Model, weapon: &str) -> Scenario {
    Scenario::duel((0, 2), (6, 2)).model("Sato", model).arm("Kelly", weapon)
}

/// Turret hit, tracks hit, destroyed.
fn damage(game: &Playing) -> [bool; 3] {
    [game.has("Sato", GUN_OUT), game.has("Sato", IMMOBILISED), game.figure("Sato").removed]
}

#[test]
fn red_hits_the_turret_black_the_tracks_and_a_pair_destroys_armour() {
    for (red, black) in (0..3).flat_map(|red| (0..3).map(move |black| (red, black))) {
        let game = against(Model::LIGHT_TANK, "machine-gun")
            .play()
            .give("Kelly fire Sato")
            .roll(&[3 * red + black]);
        let expected = if red == 2 || black == 2 {
            [false, false, true]
        } else {
            [red == 1, black == 1, false]
        };
        assert_eq!(damage(&game), expected, "{red} red and {black} black");
    }
}

#[test]
fn the_odds_of_destroying_armour_are_those_of_a_pair() {
    // Of C(52, 5) hands, those without a pair: C(40, 5) + 2 × 6 × C(40, 4) + 36 × C(40, 3).
    let game = against(Model::LIGHT_TANK, "mortar").play();
    let chance = game.preview("Kelly fire Sato").forecast.unwrap().chances[0].chance;
    assert_eq!(
        (chance.out_of - chance.ways, chance.out_of),
        (658_008 + 12 * 91_390 + 36 * 9_880, 2_598_960)
    );
}

#[test]
fn a_second_hit_of_the_same_colour_changes_nothing() {
    let game = against(Model::LIGHT_TANK, "lmg").marked("Sato", GUN_OUT).play();
    assert_eq!(damage(&game.give("Kelly fire Sato").roll(&[3])), [true, false, false]);
}

#[test]
fn any_picture_card_destroys_a_softskin() {
    let fired = || against(Model::TRUCK, "machine-gun").play().give("Kelly fire Sato");
    assert_eq!(damage(&fired().roll(&[0])), [false; 3]);
    assert_eq!(damage(&fired().roll(&[1])), [false, false, true]);
}

#[test]
fn small_arms_reach_only_an_exposed_crew() {
    for weapon in ["rifle", "revolver", "smg"] {
        let tank = against(Model::LIGHT_TANK, weapon);
        assert_eq!(
            tank.clone().play().ruling("Kelly fire Sato"),
            "Small arms do nothing to a tank that is closed up"
        );
        for exposed in [tank.marked("Sato", EXPOSED), against(Model::TRUCK, weapon)] {
            let game = exposed.play().give("Kelly fire Sato").roll(&[2, 4]);
            assert_eq!((game.rating("Sato"), damage(&game)), (16, [false; 3]));
        }
    }
}

#[test]
fn a_damaged_tank_cannot_fire_or_move_and_none_enters_jungle() {
    let tank = || against(Model::LIGHT_TANK, "rifle").state("/phase/battle/card/man", json!(1));
    assert_eq!(
        tank().marked("Sato", GUN_OUT).play().ruling("Sato fire Kelly"),
        "Sato has had its turret hit"
    );
    assert_eq!(
        tank().marked("Sato", IMMOBILISED).play().ruling("Sato move 6,3"),
        "Sato has lost a track"
    );
    let game = tank().paint(HexKind::Jungle, &[(6, 1)]).play();
    assert_eq!(game.ruling("Sato move 6,1"), "A vehicle keeps to the track and open ground");
    assert!(!game.clone().give("Sato move 6,4").has("Sato", EXPOSED));
    assert!(game.give("Sato move 6,5").has("Sato", EXPOSED));
}

#[test]
fn vehicles_are_off_by_default() {
    let vehicles = |options| {
        let game = start(1, options);
        let models =
            Side::BOTH.into_iter().flat_map(|side| game.on_the_table(side)).map(|man| man.model);
        models
            .filter(|model| matches!(*model, Model::LIGHT_TANK | Model::TRUCK))
            .collect::<Vec<_>>()
    };
    assert_eq!(vehicles(&[("mission", "3")]), []);
    assert_eq!(
        vehicles(&[("mission", "3"), ("vehicles", "on")]),
        [Model::LIGHT_TANK, Model::TRUCK]
    );
}

#[test]
fn vehicles_start_on_the_track() {
    for seed in 0..20 {
        let game = start(seed, &[("mission", "5"), ("vehicles", "on"), ("side", "both")]);
        let map = game.0.board().table().hexes.as_ref().unwrap();
        for name in ["Stuart", "Isuzu"] {
            let is_on = |hex: Hex| game.figure(name).place == Place::At(hex.centre());
            assert!(map.all(HexKind::Track).any(is_on), "{name} with seed {seed}");
        }
    }
}

#[test]
fn the_rule_page_gives_the_damage_that_the_article_does() {
    let page = setup(1, &[]).title.rule_page(&HouseRules::default()).unwrap();
    let section = page.sections.iter().find(|section| section.id == "vehicles").unwrap();
    let table = section.blocks.iter().find(|block| matches!(block, Block::Table { .. }));
    let Some(Block::Table { rows, .. }) = table else { panic!("there is no table") };
    let printed = [
        ["One red", "Turret hit", "Destroyed"],
        ["One black", "Tracks hit", "Destroyed"],
        ["One of each", "Turret and tracks hit", "Destroyed"],
        ["Two red", "Destroyed", "Destroyed"],
        ["Two black", "Destroyed", "Destroyed"],
    ];
    assert_eq!(*rows, printed);
}
