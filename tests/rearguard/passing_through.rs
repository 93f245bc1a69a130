//! Mounted passing through friendly foot.

use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::named::Named;

use crate::playing::At::{Element, Nothing, Spot};
use crate::scenario::{EAST, NORTH, SOUTH, Scenario};

const MOUNTED: [Troop; 5] = [Hero, Riders, Knights, Behemoth, Beasts];
const FOOT: [Troop; 7] = [Blades, Spears, Shooters, Cleric, Hordes, Warband, Baggage];

/// Whether a mover that faces north gets from just behind a friend to just beyond it, by a straight
/// line. It is given the paces to go round instead.
fn goes_through(mover: Troop, friend: Troop, degrees: i32) -> bool {
    let paces =
        serde_json::json!({ "troops": { mover.position().to_string(): { "good_going": 1000 } } });
    let scenario = Scenario::evalon_at(200.0, 300.0).house_rules(paces);
    let scenario = scenario.halted("Friend", friend, 300.0, 300.0).facing(degrees);
    let game = scenario.rallied("It", mover, 300.0, 355.0).play();
    let (_, route) = &game.preview(&["It"], "move", Spot(300.0, 205.0)).routes[0];
    assert!(route.end().in_mm().1 < 206.0, "{mover:?} did not get past {friend:?}");
    route.points.len() == 2
}

#[test]
fn only_mounted_pass_and_only_through_foot() {
    let on_the_ground = || MOUNTED.into_iter().chain(FOOT);
    for mover in on_the_ground() {
        for friend in on_the_ground() {
            let expected = MOUNTED.contains(&mover) && FOOT.contains(&friend);
            assert_eq!(goes_through(mover, friend, NORTH), expected, "{mover:?} and {friend:?}");
        }
    }
}

#[test]
fn the_foot_must_face_the_same_way_or_the_opposite_to_within_20_degrees() {
    let facings = [NORTH, SOUTH, NORTH + 20, SOUTH - 20, NORTH - 21, SOUTH + 21, EAST];
    let passes = facings.map(|degrees| goes_through(Riders, Spears, degrees));
    assert_eq!(passes, [true, true, true, true, false, false, false]);
}

/// Seven Spears abreast at y = 330, too long a line to ride round.
fn with_a_line(scenario: Scenario) -> Scenario {
    let places =
        (-3..=3).map(|n| (if n == 0 { "Middle" } else { "Wing" }, 305.0 + 40.5 * f64::from(n)));
    places.fold(scenario, |line, (name, x)| line.halted(name, Spears, x, 330.0))
}

#[test]
fn evalon_charges_through_his_line_and_is_told_so_but_cannot_stop_in_it() {
    let game =
        with_a_line(Scenario::evalon_at(305.0, 375.0)).pursuer("Mob", Hordes, 305.0, 230.0).play();
    let details = game.preview(&["Evalon"], "charge", Element("Mob")).details;
    assert!(details.contains(&"Passes through Middle".into()), "{details:?}");
    game.clone().give(&["Evalon"], "charge", Element("Mob")).assert_at("Evalon", 305.0, 265.5);
    assert!(game.give(&["Evalon"], "move", Spot(305.0, 322.0)).centre("Evalon").1 >= 357.5);
}

#[test]
fn fleeing_riders_go_through_a_line_that_fleeing_foot_must_go_round() {
    // Whichever is listed first, each has its own way.
    for [first, second] in [
        [("Riders", Riders, 305.0), ("Blades", Blades, 390.0)],
        [("Blades", Blades, 390.0), ("Riders", Riders, 305.0)],
    ] {
        let add = |scenario: Scenario, (name, troop, x)| {
            scenario.fugitive(name, troop, x, 295.0).facing(SOUTH)
        };
        let game = add(add(with_a_line(Scenario::new()), first), second).end_turn();
        game.assert_at("Riders", 305.0, 422.0);
        assert!(game.centre("Blades").0 > 430.0, "{:?}", game.centre("Blades"));
    }
}

#[test]
fn fleeing_riders_overtake_foot_on_the_bridge() {
    let scenario = Scenario::new().halted("Plug", Spears, 305.0, 700.0);
    assert!(scenario.fugitive("Riders", Riders, 305.0, 620.0).end_turn().is_away("Riders"));
}

#[test]
fn mounted_pursuers_pass_their_own_foot() {
    // The Hordes are nearer, so they move first, and stop at y = 220.8.
    let scenario = Scenario::evalon_at(305.0, 600.0).pursuer("Mob", Hordes, 305.0, 170.0);
    let game = scenario.pursuer("Riders", Riders, 305.0, 135.0).end_turn();
    game.assert_at("Mob", 305.0, 220.8);
    game.assert_at("Riders", 305.0, 262.0);
}

#[test]
fn nobody_passes_through_an_enemy_or_a_friend_who_is_fighting() {
    let bends = |scenario: Scenario| {
        let preview = scenario.play().preview(&["Evalon"], "move", Spot(380.0, 330.0));
        preview.routes[0].1.points.len() > 2
    };
    let evalon = || Scenario::evalon_at(255.0, 330.0);
    let spears = || evalon().halted("Spears", Spears, 305.0, 330.0);
    assert!(!bends(spears()));
    assert!(bends(spears().faced_by("Mob", Hordes)));
    assert!(bends(evalon().pursuer("Mob", Hordes, 305.0, 330.0)));
}

#[test]
fn a_real_table_is_reminded_only_where_there_is_foot_to_pass() {
    let is_reminded = |troop| {
        let game = Scenario::new().fugitive("It", troop, 0.0, 0.0).at_a_real_table().play();
        game.give(&["Evalon"], "move", Nothing).instructions().contains("may pass through")
    };
    assert_eq!([Spears, Riders].map(is_reminded), [true, false]);
}
