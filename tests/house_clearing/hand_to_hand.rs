//! Hand-to-hand fights.

use sandtable::internal::games::house_clearing::pieces::{FIGHTING, NEUTRALIZED, SUPPRESSED};
use sandtable::internal::geometry::TerrainKind;

use crate::playing::At::{Him, House};
use crate::playing::Playing;
use crate::scenario::{INN, Scenario, at, inside};

fn hale() -> Scenario {
    Scenario::new().man("Hale", inside(INN))
}

fn rush(scenario: Scenario) -> Playing {
    scenario.play().give(&["Hale"], "assault", Him("Kurt"))
}

fn bayonets() -> Scenario {
    hale().enemy("Kurt", inside(INN))
}

fn tied(scenario: Scenario) -> Playing {
    rush(scenario).roll(&[3, 5])
}

#[test]
fn each_weapon_adds_its_own_and_starting_adds_2() {
    let weapons = ["rifle-butt", "entrenching-tool", "bayonet", "sword", "pistol"];
    for (sidearm, adds) in weapons.into_iter().zip(1..) {
        let game =
            hale().armed("rifle", sidearm).enemy("Kurt", inside(INN)).armed("rifle", sidearm);
        let game = rush(game);
        assert_eq!(game.next_roll_and_total(), ("Hale goes for Kurt", adds + 2));
        assert_eq!(game.roll(&[1]).next_roll_and_total(), ("Kurt defends himself", adds));
    }
}

#[test]
fn suppression_counts_against_the_man_suppressed() {
    for marker in [SUPPRESSED, NEUTRALIZED] {
        let game = rush(bayonets().who_is(marker));
        assert_eq!((game.total(), game.roll(&[1]).total()), (5, 3 - 5));
    }
    let game = rush(hale().who_is(SUPPRESSED).enemy("Kurt", inside(INN)));
    assert_eq!(game.total(), 5 - 5);
}

#[test]
fn cover_counts_against_the_attacker() {
    let over_a_wall = Scenario::new().strip(TerrainKind::Wall, 22.0, 100.0);
    let game = rush(over_a_wall.man("Hale", at(20.0, 100.0)).enemy("Kurt", at(24.0, 100.0)));
    assert_eq!((game.total(), game.roll(&[1]).total()), (5 - 2, 3));
}

#[test]
fn in_the_open_he_must_be_in_sight_and_within_3_cm() {
    let ruling = |scenario: Scenario, x| {
        let game = scenario.man("Hale", at(20.0, 100.0)).enemy("Kurt", at(x, 100.0)).play();
        game.ruling(&["Hale"], "assault", Him("Kurt"))
    };
    assert_eq!(ruling(Scenario::new(), 25.6), "allowed");
    assert_eq!(ruling(Scenario::new(), 25.61), "Hale is not close enough to fight him");
    let screened = Scenario::new().strip(TerrainKind::HighWall, 22.0, 100.0);
    assert_eq!(ruling(screened, 24.0), "A high wall blocks sight");
}

#[test]
fn the_lower_total_is_out_of_action() {
    let health = |defence| {
        let game = rush(bayonets()).roll(&[3, defence]);
        (game.health("Hale"), game.health("Kurt"))
    };
    assert_eq!(health(4), ("unhurt", "out of action"));
    assert_eq!(health(5), ("unhurt", "unhurt"));
    assert_eq!(health(6), ("out of action", "unhurt"));
}

#[test]
fn a_tie_goes_on_without_the_bonus_and_takes_both_mens_turn() {
    let game = tied(bayonets()).end_turn();
    assert_eq!(game.next_roll_and_total(), ("Hale fights on with Kurt", 3));
    let won = game.clone().roll(&[6, 5]);
    assert_eq!(won.ruling(&["Hale"], "search", House(INN)), "Hale has already acted this turn");
    let tied_again = game.roll(&[5, 5]);
    assert!(tied_again.has("Kurt", FIGHTING) && tied_again.next_roll() == "nothing");
}

#[test]
fn neither_side_fires_into_a_fight() {
    let game = tied(bayonets().man("Reed", inside(INN)));
    assert_eq!(
        game.ruling(&["Reed"], "fire", Him("Kurt")),
        "Kurt is locked in a hand-to-hand fight"
    );
    assert_eq!(game.ruling(&["Reed"], "assault", Him("Kurt")), "allowed");

    let game = tied(bayonets().enemy("Otto", inside(INN))).end_turn().roll(&[5, 5, 5]);
    game.assert_logged("Otto has no shot at Hale: Hale is locked in a hand-to-hand fight");
}

#[test]
fn a_man_in_a_fight_is_not_moving_and_makes_no_approach_roll() {
    let game = tied(Scenario::new().man("Hale", at(45.0, 60.0)).enemy("Kurt", at(45.0, 63.0)));
    assert_eq!(game.next_roll(), "nothing");
    let game = game.end_turn().roll(&[5, 5]).end_turn();
    assert_eq!(game.next_roll(), "Hale fights on with Kurt");
}

#[test]
fn the_preview_gives_the_odds() {
    // Two ahead: of the 100 throws, 8 tie and 7 + 6 + … + 1 lose.
    let forecast = bayonets().play().preview(&["Hale"], "assault", Him("Kurt")).forecast.unwrap();
    let chances: Vec<_> =
        forecast.chances.iter().map(|odds| format!("{} {}", odds.name, odds.chance)).collect();
    assert_eq!(chances, ["win 64%", "tie 8%", "lose 28%"]);
}
