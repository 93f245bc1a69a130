//! Firing, and how long its effects last.

use sandtable::internal::games::house_clearing::pieces::{NEUTRALIZED, PRISONER, SUPPRESSED};
use sandtable::internal::geometry::{TerrainKind, Units};

use crate::playing::At::{Him, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, INN, Scenario, at, inside};

fn hale() -> Scenario {
    Scenario::new().man("Hale", at(20.0, 100.0))
}

/// Puts Kurt in the open, so many centimetres from Hale's base.
fn kurt_at(range: f64, scenario: Scenario) -> Scenario {
    scenario.enemy("Kurt", at(22.6 + range, 100.0))
}

fn fire(scenario: Scenario) -> Playing {
    scenario.play().give(&["Hale"], "fire", Him("Kurt"))
}

#[test]
fn weapon_factors() {
    for (weapon, needs) in [("pistol", 8), ("rifle", 7), ("sniper", 6), ("smg", 5), ("lmg", 4)] {
        assert_eq!(fire(kurt_at(10.0, hale().armed(weapon, "bayonet"))).total(), needs, "{weapon}");
    }
}

#[test]
fn range_bands_include_their_limits_in_any_units() {
    for units in [Units::Centimetres, Units::Inches] {
        for (range, adds) in [(20.0, 0), (20.01, 1), (30.0, 1), (30.01, 3)] {
            let mut game = kurt_at(range, hale()).play();
            game.0.read_in(units);
            let forecast = game.preview(&["Hale"], "fire", Him("Kurt")).forecast.unwrap();
            assert!(forecast.headline.starts_with(&format!("needs {}", 7 + adds)), "{range} cm");
            assert_eq!(game.give(&["Hale"], "fire", Him("Kurt")).total(), 7 + adds, "{range} cm");
        }
    }
}

#[test]
fn a_pistol_reaches_20_cm() {
    let ruling = |range, units| {
        let mut game = kurt_at(range, hale().armed("pistol", "pistol")).play();
        game.0.read_in(units);
        game.ruling(&["Hale"], "fire", Him("Kurt"))
    };
    assert_eq!(ruling(20.0, Units::Centimetres), "allowed");
    assert_eq!(ruling(20.0, Units::Inches), "allowed");
    assert_eq!(ruling(20.01, Units::Centimetres), "Out of range: Hale’s weapon reaches 20 cm");
    assert_eq!(ruling(20.01, Units::Inches), "Out of range: Hale’s weapon reaches 7.9 in");
}

#[test]
fn other_factors() {
    let at_a_window = Scenario::new().man("Hale", at(35.0, 60.0)).enemy("Kurt", inside(INN));
    let cases = [
        ("at a window", at_a_window, 2),
        ("behind a wall", kurt_at(10.0, hale().strip(TerrainKind::Wall, 30.0, 100.0)), 2),
        ("far behind a wall", kurt_at(10.0, hale().strip(TerrainKind::Wall, 23.0, 100.0)), 0),
        ("firer cautious", kurt_at(10.0, hale().who_moved("cautious")), 2),
        ("firer normal", kurt_at(10.0, hale().who_moved("normal")), 4),
        ("target cautious", kurt_at(10.0, hale()).who_moved("cautious"), 1),
        ("target normal", kurt_at(10.0, hale()).who_moved("normal"), 2),
        ("firer suppressed", kurt_at(10.0, hale().who_is(SUPPRESSED)), 2),
    ];
    for (case, scenario, adds) in cases {
        assert_eq!(fire(scenario).total(), 7 + adds, "{case}");
    }
}

#[test]
fn results_by_how_far_the_die_falls_short() {
    let results = [(4, "unhurt"), (5, "suppressed"), (6, "neutralized"), (7, "out of action")];
    for (face, health) in results {
        assert_eq!(fire(kurt_at(10.0, hale())).roll(&[face]).health("Kurt"), health);
    }
}

#[test]
fn nothing_hits_automatically() {
    let needing_11 = |face| fire(kurt_at(35.0, hale()).who_moved("cautious")).roll(&[face]);
    assert_eq!(
        [10, 9, 8].map(|face| needing_11(face).health("Kurt")),
        ["neutralized", "suppressed", "unhurt"]
    );
    let needing_12 = |face| fire(kurt_at(35.0, hale()).who_moved("normal")).roll(&[face]);
    assert_eq!([10, 9].map(|face| needing_12(face).health("Kurt")), ["suppressed", "unhurt"]);

    let needing_13 = kurt_at(35.0, hale().who_is(SUPPRESSED)).who_moved("cautious");
    let preview = needing_13.clone().play().preview(&["Hale"], "fire", Him("Kurt"));
    assert!(preview.details.contains(&"No roll could matter".into()));
    assert_eq!(fire(needing_13).next_roll(), "nothing");
}

#[test]
fn the_preview_gives_the_odds_of_each_result() {
    let preview = kurt_at(25.0, hale()).play().preview(&["Hale"], "fire", Him("Kurt"));
    let chances = preview.forecast.unwrap().chances;
    let chances: Vec<_> =
        chances.iter().map(|odds| format!("{} {}", odds.name, odds.chance)).collect();
    assert_eq!(chances, ["out of action 30%", "neutralized 10%", "suppressed 10%"]);
}

/// Kurt's health in the turn of the shot and each of the next three.
fn recovery(mut game: Playing) -> [&'static str; 4] {
    [(); 4].map(|()| {
        let health = game.health("Kurt");
        game = game.clone().end_turn();
        health
    })
}

#[test]
fn effects_wear_off_at_the_end_of_the_next_turn() {
    let after = |face| recovery(fire(kurt_at(10.0, hale())).roll(&[face]));
    assert_eq!(after(5), ["suppressed", "suppressed", "unhurt", "unhurt"]);
    assert_eq!(after(6), ["neutralized", "neutralized", "suppressed", "unhurt"]);
}

#[test]
fn a_second_hit_neutralizes_and_restarts_the_wait_but_never_kills() {
    for faces in [[5, 5], [5, 6], [6, 5], [6, 6]] {
        let game = fire(kurt_at(10.0, hale())).roll(&faces[..1]).end_turn();
        let game = game.give(&["Hale"], "fire", Him("Kurt")).roll(&faces[1..]);
        assert_eq!(recovery(game), ["neutralized", "neutralized", "suppressed", "unhurt"]);
    }
}

#[test]
fn refusals_name_their_reason() {
    let ruling = |scenario: Scenario| scenario.play().ruling(&["Hale"], "fire", Him("Kurt"));
    let round_the_back =
        Scenario::new().man("Hale", at(110.0, 60.0)).enemy("Kurt", at(130.0, 60.0));
    assert_eq!(ruling(round_the_back), "The Barn blocks sight");
    let shared = hale().man("Reed", inside(BARN)).enemy("Kurt", inside(BARN));
    assert_eq!(ruling(shared), "Nobody fires into the Barn while your men are in it");
    let prisoner = kurt_at(10.0, hale()).who_is(PRISONER);
    assert_eq!(ruling(prisoner), "Kurt is a prisoner, and may not be harmed");
    assert_eq!(ruling(kurt_at(10.0, hale()).who_fell()), "Kurt is out of action");

    let game = kurt_at(10.0, hale().who_is(NEUTRALIZED)).play();
    let reason = "Hale is neutralized, and can neither move nor fire";
    assert_eq!(game.ruling(&["Hale"], "fire", Him("Kurt")), reason);
    assert_eq!(game.ruling(&["Hale"], "move", Spot(21.0, 100.0)), reason);
}
