//! Forces, tables and house rules.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::rulebook::HouseRules;
use serde_json::json;

use crate::field::standard;

fn roles(setup: Setup, side: Side) -> Vec<String> {
    let setup = Setup { has_own_dice: true, ..setup };
    let game = Game::start(setup, MatchId(1)).unwrap();
    let men = game.board().figures().iter().filter(|figure| figure.side == side);
    men.map(|figure| figure.role.to_string()).collect()
}

#[test]
fn the_ready_made_squads_are_12_americans_10_british_and_10_germans_with_an_mg42() {
    let count = |roles: &[String], role| roles.iter().filter(|other| *other == role).count();
    let us = roles(standard(1, &[]), Side::Blue);
    let british = roles(standard(1, &[("nation", "british")]), Side::Blue);
    let germans = roles(standard(1, &[]), Side::Red);
    assert_eq!([us.len(), count(&us, "Garand"), count(&us, "LMG")], [12, 9, 1]);
    assert_eq!([british.len(), count(&british, "Rifle"), count(&british, "LMG")], [10, 8, 1]);
    assert_eq!([germans.len(), count(&germans, "MG42"), count(&germans, "Loader")], [10, 1, 1]);
}

#[test]
fn a_force_can_be_listed_man_by_man_up_to_24() {
    let setup = standard(1, &[("allies", "officer-pistol,mg42,assault-smg")]);
    assert_eq!(roles(setup, Side::Blue), ["Pistol", "MG42", "Loader", "Assault, SMG"]);
    let teams = |count| {
        Game::start(standard(1, &[("germans", &vec!["mg42"; count].join(","))]), MatchId(1))
    };
    assert!(teams(12).is_ok());
    assert!(teams(13).unwrap_err().to_string().contains("1 to 24 men"));
}

#[test]
fn a_weapon_added_by_a_house_rule_is_issued_to_privates() {
    let mut setup = standard(1, &[]);
    setup.house_rules.add_weapon(setup.title, 7, 2);
    setup.house_rules.set(&"weapons.7.name".into(), json!("StG 44"));
    setup.house_rules.set(&"weapons.7.issued.1".into(), json!(2));
    assert_eq!(roles(setup, Side::Red)[7..], ["Rifle", "StG 44", "StG 44"]);
}

#[test]
fn numbers_that_would_not_work_are_refused() {
    let title = standard(1, &[]).title;
    for changes in
        [json!({ "costs": { "aim": 0 } }), json!({ "needs": 7 }), json!({ "weapons": [] })]
    {
        assert!(HouseRules(changes.clone()).check(title).is_err(), "{changes}");
    }
}

#[test]
fn every_kind_of_table_is_sound_and_has_what_its_name_promises() {
    for seed in 0..6 {
        let count = |terrain, is_counted: fn(TerrainKind) -> bool| {
            let size = ["2x3", "3x4", "4x6"][seed as usize % 3];
            let setup = standard(seed, &[("terrain", terrain), ("size", size)]);
            let table = setup.generated_table();
            assert_eq!(
                (table.validate(), setup.title.rules.inspect_table(&table)),
                (Ok(()), Ok(()))
            );
            table.terrain.iter().filter(|piece| is_counted(piece.kind)).count()
        };
        let is_cover = |kind: TerrainKind| kind.blocks_sight() || kind.is_low_cover();
        assert!(
            count("open", is_cover) * 3
                < count("farmland", is_cover).min(count("bocage", is_cover))
        );
        assert!(count("farmland", TerrainKind::is_building) >= 1, "{seed}");
        assert!(count("trenches", |kind| kind == TerrainKind::Trench) >= 5);
        assert_eq!(count("trenches", |kind| kind == TerrainKind::Pillbox), 1);
    }
}
