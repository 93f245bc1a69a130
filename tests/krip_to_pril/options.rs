//! Forces, tables, house rules and edited saves.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::krip_to_pril::pieces::LEVELS;
use sandtable::internal::geometry::{Length, Table, TerrainKind};
use sandtable::internal::rulebook::HouseRules;
use sandtable::internal::storage::read_save;
use serde_json::{Value, json};

use crate::playing::{At, BRITISH, GERMANS, Playing};
use crate::scenario::*;

const KEPT: &str = include_str!("../samples/format-1/krip-to-pril/under-way.json");

fn start(setup: Setup) -> Playing {
    Playing(Game::start(setup, MatchId(1)).unwrap())
}

/// How many of a side's units have four, five and six levels.
fn force(game: &Playing, side: Side) -> [usize; 3] {
    let seen = game.0.seen_by(side);
    let with = |levels| seen.in_action(side).filter(|&id| seen.count(id, LEVELS) == levels).count();
    [4, 5, 6].map(with)
}

fn pieces(table: &Table, kind: TerrainKind) -> usize {
    table.terrain.iter().filter(|piece| piece.kind == kind).count()
}

#[test]
fn the_standard_battle_is_eight_against_seven_between_towns_four_feet_apart() {
    let game = start(standard(1, &[]));
    assert_eq!([force(&game, GERMANS), force(&game, BRITISH)], [[5, 2, 1], [4, 2, 1]]);

    let table = game.0.board().table();
    let town =
        |name| table.terrain.iter().find(|piece| piece.name == name).unwrap().footprint.centre;
    assert_eq!((table.width, table.depth), (Length::feet(5), Length::feet(3)));
    assert_eq!(town("Pril").x - town("Krip").x, Length::feet(4));
    assert_eq!([game.place("Able"), game.place("Fox")], [(6.0, 20.0), (54.0, 20.0)]);
}

#[test]
fn other_forces_can_be_chosen() {
    let game = start(standard(1, &[("german-heavy-tanks", "3"), ("british-light-tanks", "0")]));
    assert_eq!([force(&game, GERMANS), force(&game, BRITISH)], [[5, 2, 3], [4, 0, 1]]);
}

#[test]
fn every_generated_table_can_be_played_and_wooded_ones_have_more_woods() {
    for seed in 0..40 {
        let [farmland, wooded] = ["farmland", "wooded"].map(|terrain| {
            let table = standard(seed, &[("terrain", terrain)]).generated_table();
            start(Setup { table: Some(table.clone()), ..standard(seed, &[]) });
            pieces(&table, TerrainKind::Wood)
        });
        assert!(farmland > 0 && wooded > farmland, "seed {seed}");
    }
}

#[test]
fn an_edited_table_needs_two_towns_and_nothing_that_the_rules_do_not_cover() {
    let refusal = |kind| {
        let mut table = table();
        table.terrain[1].kind = kind;
        let setup = Setup { table: Some(table), ..standard(1, &[]) };
        Game::start(setup, MatchId(1)).unwrap_err().to_string()
    };
    assert!(refusal(TerrainKind::Wood).contains("needs 2 to 4 towns"));
    assert!(refusal(TerrainKind::Pond).contains("has no rule for"));
}

#[test]
fn a_changed_number_changes_the_ruling_the_odds_and_the_rule_page_together() {
    let changes = json!({ "fire": { "cover": -35 } });
    let page = standard(1, &[]).title.rule_page(&HouseRules(changes.clone())).unwrap();
    assert!(format!("{page:?}").contains(r#"["−35", "The target is in a town or wood"]"#));

    let game = Scenario::new().german("Tiger", HEAVY_TANK, 6.0, 10.0).house_rules(changes);
    let game = game.british("Able", INFANTRY, 6.0, 19.0).choosing_units();
    // 0.55².
    assert_eq!(game.odds(&["Tiger"], "fire", At::Unit("Able"))[1], "30.25 no hits");
    assert_eq!(game.fire("Tiger", "Able").roll(&[45, 46]).record("Able"), [4, 10, 0]);
}

#[test]
fn an_added_type_of_unit_takes_the_place_of_infantry() {
    let mut house_rules = HouseRules::default();
    house_rules.add_weapon(standard(1, &[]).title, 3, 2);
    assert_eq!(house_rules.0["weapons"]["3"]["name"], "New unit type 4");
    house_rules.set(&"weapons.3.name".into(), json!("King Tiger"));
    house_rules.set(&"weapons.3.issued.0".into(), json!(2));

    let game = start(Setup { house_rules, ..standard(1, &[]) });
    assert_eq!([force(&game, GERMANS), force(&game, BRITISH)], [[3, 2, 3], [4, 2, 1]]);
    assert_eq!(&*game.figure("Fritz").role, "King Tiger");
}

#[test]
fn a_save_edited_into_an_impossible_position_is_refused_with_the_reason() {
    let save: Value = serde_json::from_str(KEPT).unwrap();
    let edits = [
        ("origins", json!([[0, [100, 100], 0]]), "a general move is not over"),
        ("contacts", json!([[0, 1]]), "not between two opponents"),
        ("points", json!([13, 0]), "too many reaction points"),
        ("taken", json!([99]), "other than a town"),
        ("phase", json!("markers"), "nobody is to act"),
    ];
    for (field, value, reason) in edits {
        let mut save = save.clone();
        save["now"]["state"][field] = value;
        let refusal = read_save(&save.to_string(), TITLES).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
