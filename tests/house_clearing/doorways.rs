//! Sections 1, 2 and 4: coming near a building, going in and coming out.

use sandtable::internal::games::house_clearing::pieces::AT_WINDOW;
use sandtable::internal::geometry::TerrainKind;

use crate::playing::At::{Him, House, Spot};
use crate::playing::Playing;
use crate::scenario::{INN, SHED, Scenario, at, inside};

fn hale_walks_to(x: f64) -> Playing {
    Scenario::new().man("Hale", at(30.0, 60.0)).play().give(&["Hale"], "move", Spot(x, 60.0))
}

/// A cautious move, with a quiet approach roll.
fn hale_goes_in(scenario: Scenario) -> Playing {
    scenario.man("Hale", at(50.0, 60.0)).play().give(&["Hale"], "go-to", House(INN)).roll(&[5])
}

fn hale_comes_out(scenario: Scenario) -> Playing {
    scenario.man("Hale", inside(INN)).play().give(&["Hale"], "move", Spot(50.0, 60.0))
}

#[test]
fn the_approach_roll_starts_at_exactly_15_cm() {
    assert_eq!(hale_walks_to(37.69).next_roll(), "nothing");
    assert_eq!(hale_walks_to(37.7).next_roll(), "Hale is near the Inn");
}

#[test]
fn approach_table() {
    let after = |face| hale_walks_to(38.0).roll(&[face]);
    assert_eq!(after(1).next_roll_and_total(), ("Rifleman A fires at Hale", 7 + 1));
    for face in [2, 9] {
        assert_eq!((after(face).next_roll(), after(face).enemies()), ("nothing", 0));
    }
    assert_eq!(after(10).next_roll_and_total(), ("Hale fires at Rifleman A", 7 + 2 + 2));
    assert_eq!(after(10).figure("Rifleman A").place, inside(INN));
    assert!(after(10).has("Rifleman A", AT_WINDOW));
}

#[test]
fn whoever_is_shot_at_returns_fire_once_if_he_is_able() {
    let shot_at = |face| hale_walks_to(38.0).roll(&[1, face]);
    assert_eq!(shot_at(5).next_roll_and_total(), ("Hale fires back at Rifleman A", 11));
    assert_eq!(shot_at(5).roll(&[1]).next_roll(), "nothing");
    shot_at(6).assert_logged("Hale fires back at Rifleman A: no roll could matter");
    shot_at(7).assert_logged("Hale has no shot at Rifleman A: Hale is neutralized");
    assert_eq!(shot_at(8).times_logged("Hale fires"), 0);

    let missed_him = hale_walks_to(38.0).roll(&[10, 1]);
    assert_eq!(missed_him.next_roll(), "Rifleman A fires back at Hale");
}

#[test]
fn only_the_first_man_near_rolls_and_the_log_says_so() {
    let game = Scenario::new().man("Hale", at(30.0, 58.0)).man("Reed", at(30.0, 62.0)).play();
    let game = game.give(&["Hale"], "move", Spot(40.0, 58.0)).roll(&[5]);
    let excuse = "No approach roll: Hale already rolled for the Inn";
    assert!(game.preview(&["Reed"], "move", Spot(40.0, 62.0)).details.contains(&excuse.into()));
    let game = game.give(&["Reed"], "move", Spot(40.0, 62.0));
    assert_eq!(game.next_roll(), "nothing");
    game.assert_logged(excuse);
}

#[test]
fn a_man_who_stands_still_fires_or_searches_makes_no_approach_roll() {
    let near = || Scenario::new().man("Hale", at(40.0, 60.0));
    let game = near().play().end_turn();
    assert_eq!((game.turn(), game.next_roll()), (3, "nothing"));

    let game = near().enemy("Kurt", at(30.0, 60.0)).play().give(&["Hale"], "fire", Him("Kurt"));
    assert_eq!(game.roll(&[1]).next_roll(), "nothing");

    let game = Scenario::new().with_a_shed_by_the_inn().man("Hale", inside(INN)).play();
    let game = game.give(&["Hale"], "search", House(INN)).roll(&[1]).end_turn();
    assert_eq!((game.turn(), game.next_roll()), (3, "nothing"));
}

#[test]
fn a_man_who_moves_rolls_each_turn_even_for_a_searched_building() {
    let game = Scenario::new().searched(INN, 3).man("Hale", at(40.0, 60.0)).play();
    let game = game.give(&["Hale"], "move", Spot(41.0, 60.0));
    assert_eq!(game.next_roll(), "Hale is near the Inn");
    let game = game.roll(&[5]).end_turn().give(&["Hale"], "move", Spot(40.0, 60.0));
    assert_eq!(game.next_roll(), "Hale is near the Inn");
}

#[test]
fn a_man_going_in_rolls_for_what_is_near_his_door_and_not_for_what_is_near_the_building() {
    let goes_in_from = |x| {
        let game = Scenario::new().with_a_shed_by_the_inn().man("Hale", at(x, 60.0)).play();
        let alerts = game.preview(&["Hale"], "go-to", House(INN)).alerts;
        (alerts, game.give(&["Hale"], "go-to", House(INN)).roll(&[5]).next_roll().to_owned())
    };
    assert_eq!(goes_in_from(50.0), (vec![INN], "Hale enters the Inn".into()));
    assert_eq!(goes_in_from(70.0), (vec![INN, SHED], "Hale is near the Shed".into()));
}

#[test]
fn a_building_held_when_the_turn_began_needs_no_roll() {
    let game = Scenario::new().man("Reed", inside(INN)).man("Hale", at(50.0, 60.0)).play();
    let game = game.give(&["Hale"], "go-to", House(INN));
    assert_eq!((game.next_roll(), game.figure("Hale").place), ("nothing", inside(INN)));
    game.assert_logged("No entry roll: your men held the Inn when the turn began");
}

#[test]
fn a_man_who_cannot_take_the_first_shot_does_not_hand_it_to_the_enemy() {
    let game = Scenario::new().man("Hale", at(35.0, 60.0));
    let game = game.enemy("Kurt", at(32.0, 60.0)).held_by("Hale").play();
    let game = game.give(&["Hale"], "move", Spot(40.0, 60.0)).roll(&[10]);
    assert_eq!((game.enemies(), game.next_roll()), (2, "nothing"));
    game.assert_logged("Hale has no shot at Rifleman B");
}

#[test]
fn an_enemy_drawn_out_of_sight_has_no_shot() {
    let game = Scenario::new().strip(TerrainKind::HighWall, 45.0, 60.0).man("Hale", at(40.0, 60.0));
    let game = game.play().give(&["Hale"], "move", Spot(41.0, 60.0)).roll(&[1]);
    game.assert_logged("Rifleman A has no shot at Hale: A high wall blocks sight");
}

#[test]
fn entry_table() {
    let after = |face| hale_goes_in(Scenario::new()).roll(&[face]);
    assert_eq!(hale_goes_in(Scenario::new()).next_roll(), "Hale enters the Inn");
    for face in [1, 2] {
        assert_eq!(after(face).next_roll_and_total(), ("Rifleman A fires at Hale", 7 + 1));
        assert_eq!(after(face).roll(&[1]).next_roll(), "Hale fires back at Rifleman A");
    }
    for face in [3, 8] {
        assert_eq!((after(face).next_roll(), after(face).enemies()), ("nothing", 0));
    }
    for face in [9, 10] {
        assert_eq!(after(face).next_roll_and_total(), ("Hale fires at Rifleman A", 7 + 2 + 1));
        assert_eq!(after(face).roll(&[1]).next_roll(), "Rifleman A fires back at Hale");
    }
}

#[test]
fn only_the_first_two_men_in_roll() {
    let men = ["Hale", "Reed", "Novak", "Ortiz"];
    let file = men.iter().zip([55.5, 58.5, 61.5, 64.5]);
    let game = file.fold(Scenario::new(), |game, (name, y)| game.man(name, at(50.0, y))).play();
    let game = game.give(&men, "go-to", House(INN)).roll(&[5, 5]);
    assert_eq!(game.next_roll(), "Reed enters the Inn");
    let game = game.roll(&[5]);
    assert_eq!((game.next_roll(), game.figure("Ortiz").place), ("nothing", inside(INN)));
    assert_eq!(game.times_logged("No entry roll: two men have already gone in"), 1);
}

#[test]
fn a_man_neutralized_at_the_wall_stays_outside() {
    let game = Scenario::new().man("Hale", at(50.0, 60.0)).play();
    let game = game.give(&["Hale"], "go-to", House(INN)).roll(&[1, 7]);
    assert_eq!((game.health("Hale"), game.figure("Hale").place), ("neutralized", at(52.7, 60.0)));
}

#[test]
fn a_blank_goes_back_and_nothing_happens() {
    let game = hale_goes_in(Scenario::new().pile(0, 5)).roll(&[1]);
    assert_eq!((game.last_entry().cards.len(), game.next_roll()), (1, "nothing"));
    assert_eq!(game.0.scene().pile.unwrap().cards, 5);
    game.assert_logged("Hale enters the Inn: no sign of anyone yet");
}

#[test]
fn exit_table() {
    assert_eq!(hale_comes_out(Scenario::new()).next_roll(), "Hale is the last to leave the Inn");
    let ambushed = hale_comes_out(Scenario::new()).roll(&[1]);
    assert_eq!(ambushed.next_roll_and_total(), ("Rifleman A fires at Hale", 7 + 2));
    assert_eq!(ambushed.roll(&[1]).next_roll(), "nothing");
    assert_eq!(hale_comes_out(Scenario::new()).roll(&[2]).enemies(), 0);
}

#[test]
fn only_the_last_man_out_rolls() {
    assert_eq!(hale_comes_out(Scenario::new().man("Reed", inside(INN))).next_roll(), "nothing");
}
