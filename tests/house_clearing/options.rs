//! Options and house rules.

use sandtable::internal::board::Place;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::geometry::Edge;
use sandtable::internal::rulebook::{Block, HouseRules};
use serde_json::{Value, json};

use crate::playing::At::{Him, Spot};
use crate::playing::Playing;
use crate::scenario::{INN, Scenario, at, inside, setup, standard};

#[test]
fn a_bad_option_is_named_with_what_would_do() {
    let complaint = |key, value| standard(1).set(key, value).unwrap_err().to_string();
    for value in ["2", "11", "six"] {
        let expected =
            format!("option “buildings” must be a whole number from 3 to 10, not “{value}”");
        assert_eq!(complaint("buildings", value), expected);
    }
    assert!(complaint("difficulty", "fiendish").contains("normal, easy, very-easy or hard"));
    assert!(complaint("weapons", "rifle,bazooka").starts_with("option “weapons”"));
    assert!(complaint("entry", "").starts_with("option “entry”"));
    assert!(complaint("houses", "4").starts_with("there is no option “houses”"));
}

#[test]
fn the_squad_comes_on_from_the_chosen_edges_with_the_chosen_weapons() {
    let mut setup = setup();
    setup.set("entry", "south,north").unwrap();
    setup.set("weapons", "lmg,pistol,sniper").unwrap();
    let game = Playing(Game::start(setup, MatchId(1)).unwrap()).roll(&[1]);
    let roles: Vec<&str> = game.0.board().figures().iter().map(|figure| &*figure.role).collect();
    assert_eq!(roles, ["LMG", "Pistol", "Sniper rifle", "LMG"]);
    assert_eq!(game.figure("Hale").place, Place::OffTable(vec![Edge::North, Edge::South].into()));
    assert_eq!(game.ruling(&["Hale"], "move", Spot(20.0, 110.0)), "allowed");
    assert!(game.ruling(&["Hale"], "move", Spot(5.0, 60.0)).starts_with("Too far"));
}

fn rows_of(section: &str, changes: Value) -> Vec<String> {
    let page = standard(1).title.rule_page(&HouseRules(changes)).unwrap();
    let blocks = page.sections.into_iter().find(|found| found.id == section).unwrap().blocks;
    let rows = blocks.into_iter().flat_map(|block| match block {
        Block::Table { rows, .. } => rows,
        _ => Vec::new(),
    });
    rows.map(|cells| cells.join(" | ")).collect()
}

#[test]
fn a_changed_number_changes_ruling_odds_and_rule_page_together() {
    for (changes, cover, out_of_action) in
        [(Value::Null, 2, 20), (json!({ "fire": { "cover": 1 } }), 1, 30)]
    {
        let game = Scenario::new().house_rules(changes.clone()).enemy("Kurt", inside(INN));
        let game = game.man("Hale", at(35.0, 60.0)).play();
        let forecast = game.preview(&["Hale"], "fire", Him("Kurt")).forecast.unwrap();
        assert_eq!(forecast.chances[0].chance.percent(), out_of_action);
        let health = game.give(&["Hale"], "fire", Him("Kurt")).roll(&[8]).health("Kurt");
        assert_eq!(health, if cover == 1 { "out of action" } else { "neutralized" });
        let row = format!("+{cover} | The target is at a window or in cover");
        assert!(rows_of("fire", changes).contains(&row));
    }
}

#[test]
fn the_rule_page_prints_a_table_as_the_article_has_it() {
    let results = ["2 or less", "3–7", "8–9", "10 or more"];
    let rows = rows_of("indoors", Value::Null);
    let scores: Vec<_> = rows.iter().filter_map(|row| row.split(" | ").next()).collect();
    assert_eq!(scores, [["+1", "+2", "+1", "−2"], results].concat());
}

#[test]
fn impossible_house_rules_are_refused_with_a_reason() {
    let changes = json!({ "distances": { "cautious": 3000 } });
    let refusal = Game::start(Setup { house_rules: HouseRules(changes), ..setup() }, MatchId(1));
    assert_eq!(refusal.unwrap_err().to_string(), "a cautious move is longer than a normal one");
}
