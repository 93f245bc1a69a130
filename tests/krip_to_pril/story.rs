//! How the report tells a loss.

use sandtable::internal::games::TITLES;
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{Change, Ruling};
use sandtable::internal::storage::read_save;

use crate::playing::{HIGH, LOW, Playing};
use crate::scenario::*;

const FIRST_RELEASE: &str = include_str!("../samples/format-1/krip-to-pril/umpired.json");

fn fate(game: &Playing, name: &str) -> String {
    let mut units = Report::of(&game.0).forces.into_iter().flat_map(|force| force.soldiers);
    units.find(|unit| unit.name == name).unwrap().fate_in_words
}

#[test]
fn a_loss_is_told_by_what_the_unit_was_and_what_finished_it() {
    for (model, shot, diced) in [
        (INFANTRY, "Wiped out by Tiger, bound 3", "Broken up, bound 3"),
        (LIGHT_TANK, "Knocked out by Tiger, bound 3", "Burnt out, bound 3"),
    ] {
        let scenario = Scenario::new().german("Tiger", HEAVY_TANK, 25.0, 8.0);
        let scenario = scenario.british("Target", model, 25.0, 15.0).worn_to(1, 25);
        let game = scenario.clone().choosing_units().fire("Tiger", "Target");
        assert_eq!(fate(&game.roll(&[LOW, LOW, HIGH]), "Target"), shot);

        let mut game = scenario.with_markers(1).ending_the_bound().roll(&[LOW]);
        assert_eq!(fate(&game, "Target"), diced);
        for change in [Change::BringBack, Change::KnockOut] {
            game.0.overrule(Ruling { figure: game.id("Target"), change }).unwrap();
        }
        assert_eq!(fate(&game, "Target"), "Lost by a ruling, bound 4");
    }
}

#[test]
fn a_unit_that_left_the_table_in_an_old_save_is_still_lost_and_nobody_is_said_to_have_destroyed_it()
{
    let game = Playing(read_save(FIRST_RELEASE, TITLES).unwrap());
    let mut titles = game.0.log().map(|entry| entry.title.as_str());
    let name = titles.find_map(|it| it.strip_suffix(" falls back off the table, and is lost"));
    let name = name.unwrap();
    assert!(game.figure(name).removed && fate(&game, name).starts_with("Lost, bound"));
}

#[test]
fn an_assault_on_a_town_is_told_as_one() {
    let game = Scenario::new().british("Able", INFANTRY, 6.0, 19.0);
    let game = game.german("Puma", LIGHT_TANK, 6.0, 19.0 - DEPTH).charging("Able");
    for (throws, words) in [
        ([HIGH, LOW], "Puma throws back Able in the streets of Krip"),
        ([LOW, HIGH], "Able repulses Puma’s assault on Krip"),
    ] {
        let report = Report::of(&game.clone().ending_the_bound().roll(&throws).0).to_markdown();
        assert!(report.contains(words), "{report}");
    }
}
