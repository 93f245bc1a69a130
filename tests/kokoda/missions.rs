//! How each mission is won and lost.

use sandtable::internal::board::{Place, Side};
use sandtable::internal::games::kokoda::pieces::CARRYING;
use sandtable::internal::geometry::HexKind;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{OBJECTIVE, Scenario, hex, start};

/// Kelly's card comes up again after the STOP, so that the battle waits there.
fn mission(name: &str) -> Scenario {
    Scenario::battle(name).state("/phase/battle/turned", json!([0; 200].to_vec()))
}

fn is_over(game: &Playing) -> bool {
    game.prompt().starts_with("Battle ")
}

fn controls(scenario: Scenario) -> bool {
    scenario.play().give("done").prompt() == "Battle won: The Australians take the outpost."
}

#[test]
fn control_needs_a_man_on_the_objective_and_more_within_two_hexes() {
    let on_it = || mission("outpost").digger("Kelly", OBJECTIVE);
    assert!(controls(on_it().japanese("Sato", (13, 7))));
    assert!(!controls(on_it().japanese("Sato", (13, 6))));
    assert!(controls(on_it().japanese("Sato", (13, 6)).digger("Doyle", (13, 2))));
    assert!(!controls(on_it().japanese("Sato", (13, 6)).digger("Doyle", (13, 1))));
    assert!(controls(on_it().japanese("Sato", (13, 6)).fallen("Sato").japanese("Mori", (0, 0))));
    assert!(!controls(mission("outpost").digger("Kelly", (13, 3)).japanese("Sato", (0, 0))));
}

#[test]
fn the_crossing_takes_two_stops_and_the_headquarters_three() {
    for (name, stops) in [("outpost", 1), ("crossing", 2), ("headquarters", 3)] {
        let scenario = mission(name).digger("Kelly", OBJECTIVE).japanese("Sato", (0, 0));
        for held in 0..stops {
            let game =
                scenario.clone().state("/phase/battle/held", json!(held)).play().give("done");
            assert_eq!(is_over(&game), held + 1 == stops, "{name} after {held}");
        }
    }
}

#[test]
fn the_defender_wins_on_time() {
    let limits =
        [("prisoner", 14), ("outpost", 14), ("crossing", 16), ("patrol", 16), ("headquarters", 18)];
    for (name, turns) in limits {
        let scenario = mission(name).digger("Kelly", (0, 0)).japanese("Sato", (9, 0));
        let after = |turn: u8| {
            scenario.clone().state("/phase/battle/stops", json!(turn - 1)).play().give("done")
        };
        assert!(!is_over(&after(turns - 1)), "{name}");
        assert_eq!(after(turns).prompt(), "Battle lost: The Japanese hold out until dark.");
    }
}

#[test]
fn control_at_the_last_stop_is_in_time() {
    let scenario = mission("outpost").digger("Kelly", OBJECTIVE).japanese("Sato", (0, 0));
    assert!(controls(scenario.state("/phase/battle/stops", json!(13))));
}

#[test]
fn a_patrol_breaks_at_two_thirds_rounded_up() {
    for (men, breaking_point) in [(3, 2), (8, 6), (9, 6), (10, 7)] {
        for down in [breaking_point - 1, breaking_point] {
            let mut scenario = mission("patrol").digger("Kelly", (0, 0));
            for number in 0..men {
                let name = format!("J{number}");
                scenario = scenario.japanese(&name, (9, number)).rated(&name, 1);
                if (1..down).contains(&number) {
                    scenario = scenario.fallen(&name);
                }
            }
            let game = scenario.play().give("Kelly fire J0").roll(&[0]);
            assert_eq!(
                game.prompt().starts_with("Battle won"),
                down == breaking_point,
                "{down} of {men}"
            );
        }
    }
}

fn with_sato_down(name: &str) -> Playing {
    let scenario = mission(name).digger("Kelly", (4, 2)).japanese("Sato", (5, 2)).fallen("Sato");
    scenario.japanese("Mori", (9, 2)).play().give("Kelly move 5,2")
}

#[test]
fn a_prisoner_is_seized_where_he_lies_and_carried_to_the_edge() {
    let game = with_sato_down("prisoner");
    assert!(game.has("Kelly", CARRYING));
    assert_eq!(game.ruling("Kelly move 1,2"), "Kelly cannot run with a prisoner");
    assert_eq!(game.ruling("Kelly fire Mori"), "Kelly has his hands full with a prisoner");

    let game = game.give("Kelly move 2,2");
    assert!(game.is_at("Sato", (2, 2)) && !is_over(&game.clone().give("Kelly move 1,2")));
    let game = game.give("Kelly move 0,2");
    assert_eq!(game.prompt(), "Battle won: The Australians bring Sato in as a prisoner.");

    let game = game.give("return");
    assert_eq!(game.asks(), "nothing", "a prisoner does not roll for death");
    assert!(game.figure("Sato").removed && game.figure("Sato").place == Place::Away);
}

#[test]
fn no_other_mission_takes_prisoners() {
    assert!(!with_sato_down("outpost").has("Kelly", CARRYING));
}

#[test]
fn an_attacker_may_break_off_and_loses_by_it() {
    let game = Scenario::duel((0, 2), (6, 2)).play().give("break-off");
    assert_eq!(game.prompt(), "Battle lost: The Australians break off the fight.");
}

#[test]
fn every_jungle_has_its_track_river_and_huts_and_its_objective_12_to_15_hexes_in() {
    for (seed, number) in (0..60).zip(["1", "2", "3", "4", "5"].into_iter().cycle()) {
        let (side, edge) = if seed % 2 == 0 { ("australians", 0) } else { ("japanese", 16) };
        let table =
            crate::scenario::setup(seed, &[("mission", number), ("side", side)]).generated_table();
        let map = table.hexes.unwrap();
        for kind in [HexKind::Jungle, HexKind::Track, HexKind::River, HexKind::Bridge, HexKind::Hut]
        {
            assert!(map.all(kind).next().is_some(), "no {kind:?} with seed {seed}");
        }
        let distances: Vec<u8> =
            map.all(HexKind::Objective).map(|hex| hex.column.abs_diff(edge)).collect();
        match number {
            "1" | "4" => assert_eq!(distances, [0; 0]),
            _ => assert!(matches!(distances[..], [12..=15]), "{distances:?} with seed {seed}"),
        }
    }
}

#[test]
fn the_attackers_start_on_their_own_edge() {
    let game = start(4, &[("side", "both")])
        .give("draw-squad")
        .give("draw-squad")
        .give("set-out")
        .give("set-out");
    let squad = game.on_the_table(Side::Blue);
    let on_the_edge = |row| squad.iter().any(|man| man.place == Place::At(hex((0, row)).centre()));
    assert_eq!((0..10).filter(|&row| on_the_edge(row)).count(), squad.len().min(10));
}

#[test]
fn an_attacking_patrol_breaks_too_and_a_side_with_nobody_standing_loses() {
    let last_shot = |name| {
        let scenario =
            mission(name).japanese("Sato", (9, 0)).digger("Kelly", (0, 0)).rated("Kelly", 1);
        let scenario = scenario.digger("Doyle", (0, 1)).fallen("Doyle").digger("Nash", (0, 2));
        let scenario = if name == "patrol" { scenario } else { scenario.fallen("Nash") };
        scenario.play().give("Sato fire Kelly").roll(&[0]).prompt()
    };
    assert_eq!(
        last_shot("patrol"),
        "Battle lost: The Australians break, with two thirds of them down."
    );
    assert_eq!(last_shot("outpost"), "Battle lost: The Australians have nobody left standing.");
}

#[test]
fn the_last_defender_to_fall_yields_a_prisoner() {
    let scenario =
        mission("prisoner").digger("Kelly", (0, 0)).japanese("Sato", (9, 0)).rated("Sato", 1);
    let game = scenario.play().give("Kelly fire Sato").roll(&[0]);
    assert_eq!(game.prompt(), "Battle won: The Australians bring Sato in as a prisoner.");
}

#[test]
fn an_escort_who_falls_leaves_his_prisoner_for_another() {
    let scenario = mission("prisoner").digger("Doyle", (4, 2)).japanese("Mori", (9, 2));
    let scenario = scenario.digger("Kelly", (5, 2)).rated("Kelly", 1).marked("Kelly", CARRYING);
    let scenario = scenario.japanese("Sato", (5, 2)).fallen("Sato");
    let scenario = scenario
        .state("/phase/battle/escorts", json!([[2, 3]]))
        .state("/phase/battle/card/man", json!(1));
    let game = scenario.play().give("Mori fire Kelly").roll(&[0]).give("done");
    assert!(game.give("Doyle move 5,2").has("Doyle", CARRYING));
}
