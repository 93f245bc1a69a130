//! The player's moves: paces, going, and snapping into line or contact.

use sandtable::internal::games::rearguard::pieces::Troop::{
    self, Blades, Dragon, Flyers, Hordes, Riders, Spears,
};
use sandtable::internal::geometry::TerrainKind::{Marsh, Wood};

use crate::playing::At::{Element, Spot};
use crate::scenario::{EAST, NORTH, SOUTH, Scenario, WEST};

/// Paces in good going, in bad, and along a road.
const PACES: [(Troop, [f64; 3]); 13] = [
    (Troop::Hero, [500.0, 200.0, 500.0]),
    (Troop::Blades, [200.0, 200.0, 400.0]),
    (Troop::Spears, [200.0, 200.0, 400.0]),
    (Troop::Shooters, [300.0, 300.0, 400.0]),
    (Troop::Riders, [500.0, 200.0, 500.0]),
    (Troop::Knights, [300.0, 200.0, 400.0]),
    (Troop::Flyers, [1200.0; 3]),
    (Troop::Behemoth, [300.0, 200.0, 400.0]),
    (Troop::Cleric, [200.0, 200.0, 400.0]),
    (Troop::Hordes, [200.0, 200.0, 400.0]),
    (Troop::Beasts, [400.0, 400.0, 400.0]),
    (Troop::Warband, [200.0, 200.0, 400.0]),
    (Troop::Dragon, [1200.0; 3]),
];

#[test]
fn each_type_moves_its_paces_in_good_going_in_bad_and_along_a_road() {
    for (troop, paces) in PACES {
        let goings = [
            Scenario::new(),
            Scenario::new().with(Marsh, (305.0, 450.0), (160, 300)),
            Scenario::new().with_a_road(),
        ];
        for (going, paces) in goings.into_iter().zip(paces) {
            let game = going.rallied("It", troop, 305.0, 500.0).play().give(
                &["It"],
                "move",
                Spot(305.0, 40.0),
            );
            game.assert_at("It", 305.0, 500.0 - paces * 0.254);
        }
    }
}

#[test]
fn a_move_that_would_enter_bad_going_stops_at_its_edge_or_keeps_to_its_pace() {
    let stop = |wood_y| {
        let game = Scenario::evalon_at(305.0, 500.0).with(Wood, (305.0, wood_y), (500, 100)).play();
        game.give(&["Evalon"], "move", Spot(305.0, wood_y)).centre("Evalon").1
    };
    assert!((410.0..=416.0).contains(&stop(360.0)), "{}", stop(360.0));
    assert!((stop(430.0) - 449.2).abs() < 1.0, "{}", stop(430.0));
}

#[test]
fn nobody_wades_the_river() {
    let game =
        Scenario::evalon_at(100.0, 620.0).play().give(&["Evalon"], "move", Spot(100.0, 720.0));
    assert!((660.0..=668.0).contains(&game.centre("Evalon").1));
}

#[test]
fn a_base_dropped_near_a_friend_lines_up_beside_or_behind_it() {
    let game = Scenario::evalon_at(300.0, 300.0)
        .rallied("Spears", Spears, 343.0, 332.0)
        .facing(SOUTH)
        .play();
    let beside = game.clone().give(&["Spears"], "move", Spot(352.0, 296.0));
    beside.assert_at("Spears", 340.5, 287.5);
    let behind = game.clone().give(&["Spears"], "move", Spot(310.0, 336.0));
    behind.assert_at("Spears", 300.0, 328.0);
    assert_eq!([beside.facing("Spears"), behind.facing("Spears")], [NORTH; 2]);
    game.give(&["Spears"], "move", Spot(380.0, 320.0)).assert_at("Spears", 380.0, 320.0);
}

#[test]
fn elsewhere_it_faces_the_nearest_pursuer_and_it_can_be_turned_any_way() {
    let game = Scenario::evalon_at(300.0, 300.0).pursuer("Mob", Hordes, 550.0, 350.0).play();
    assert_eq!(game.clone().give(&["Evalon"], "move", Spot(300.0, 350.0)).facing("Evalon"), EAST);
    let turned = game.give(&["Evalon"], "turn", Spot(200.0, 400.0));
    assert_eq!(
        (turned.facing("Evalon"), turned.centre("Evalon"), turned.pips()),
        (135, (300.0, 300.0), 5)
    );
}

#[test]
fn a_base_dropped_near_an_enemy_snaps_into_contact() {
    let game = Scenario::evalon_at(280.0, 320.0).pursuer("Mob", Hordes, 300.0, 200.0).play();
    let game = game.give(&["Evalon"], "move", Spot(312.0, 247.0));
    game.assert_at("Evalon", 300.0, 235.5);
    assert_eq!(game.end_turn().next_roll(), "Evalon fights Mob");
}

#[test]
fn a_charge_reaches_exactly_as_far_as_a_move() {
    let ruling = |gap: f64| {
        Scenario::evalon_at(300.0, 400.0).pursuer("Mob", Hordes, 300.0, 365.0 - gap).play().ruling(
            &["Evalon"],
            "charge",
            Element("Mob"),
        )
    };
    assert_eq!(ruling(126.9), "1 PIP");
    assert_eq!(ruling(127.2), "Evalon cannot reach Mob, with room to line up");
}

#[test]
fn an_enemy_hit_only_in_the_flank_turns_to_face() {
    let game = Scenario::evalon_at(420.0, 195.0).pursuer("Mob", Hordes, 300.0, 200.0).play();
    let game = game.give(&["Evalon"], "charge", Element("Mob"));
    assert_eq!([game.facing("Evalon"), game.facing("Mob")], [WEST, EAST]);
    assert_eq!(game.end_turn().both_factors(), ["Hero 5, General 1", "Hordes 2"]);
}

#[test]
fn a_group_charges_in_line_and_overlaps() {
    let scenario = Scenario::evalon_at(300.0, 300.0).rallied("Blades", Blades, 340.5, 287.5);
    let game = scenario.pursuer("Mob", Hordes, 308.0, 230.0).play().give(
        &["Evalon"],
        "charge",
        Element("Mob"),
    );
    game.assert_at("Blades", 348.5, 253.0);
    assert_eq!(game.end_turn().both_factors()[1], "Hordes 2, Flank -1");
}

#[test]
fn a_gap_must_be_as_wide_as_a_base() {
    let depth_reached = |gap: f64| {
        let mut scenario = Scenario::evalon_at(300.0, 380.0);
        for (n, name) in ["A", "B", "C"].into_iter().enumerate() {
            let aside = gap / 2.0 + 20.0 + 40.5 * n as f64;
            scenario = scenario.halted(name, Riders, 300.0 - aside, 330.0).halted(
                name,
                Riders,
                300.0 + aside,
                330.0,
            );
        }
        scenario.play().give(&["Evalon"], "move-alone", Spot(300.0, 270.0)).centre("Evalon").1
    };
    assert!((depth_reached(41.0) - 270.0).abs() < 1.0);
    assert!(depth_reached(34.0) > 330.0);
}

#[test]
fn only_an_aerial_can_start_a_fight_with_an_aerial() {
    let scenario = Scenario::evalon_at(300.0, 300.0)
        .rallied("Eagles", Flyers, 200.0, 300.0)
        .rallied("Riders", Riders, 360.0, 300.0);
    let game = scenario.pursuer("Worm", Dragon, 300.0, 200.0).play();
    assert_eq!(
        game.ruling(&["Evalon"], "charge", Element("Worm")),
        "Worm is in the air, and cannot be attacked until it fights"
    );
    let game = game.give(&["Eagles"], "move", Spot(300.0, 246.0));
    assert_eq!(game.ruling(&["Riders"], "charge", Element("Worm")), "1 PIP");
}

#[test]
fn a_group_charges_no_further_than_its_slowest_member_moves() {
    let ruling = |gap: f64| {
        let line = Scenario::evalon_at(300.0, 400.0).rallied("Spears", Spears, 340.5, 387.5);
        line.pursuer("Mob", Hordes, 300.0, 365.0 - gap).play().ruling(
            &["Evalon"],
            "charge",
            Element("Mob"),
        )
    };
    assert_eq!(ruling(50.7), "1 PIP");
    assert_eq!(ruling(51.0), "Evalon and Spears cannot reach Mob, with room to line up");
}

#[test]
fn lining_up_with_a_friend_can_make_contact_and_shows_the_odds_but_not_with_an_aerial() {
    let beside_evalon = |troop| {
        let scenario = Scenario::evalon_at(300.0, 300.0).rallied("Riders", Riders, 350.0, 360.0);
        let game = scenario.pursuer("It", troop, 340.5, 264.5).play();
        game.preview(&["Riders"], "move", Spot(332.0, 300.0))
            .forecast
            .map(|forecast| forecast.headline)
    };
    assert_eq!([beside_evalon(Hordes), beside_evalon(Flyers)], [Some("3 v 1".into()), None]);
}

#[test]
fn no_charge_is_offered_or_allowed_at_an_enemy_already_in_contact() {
    let in_front = Scenario::evalon_at(300.0, 300.0).faced_by("Mob", Hordes);
    let on_its_flank = Scenario::evalon_at(340.5, 272.0).facing(WEST);
    let on_its_flank = on_its_flank.halted("Spears", Spears, 300.0, 300.0).faced_by("Mob", Hordes);
    for scenario in [in_front, on_its_flank] {
        let game = scenario.pursuer("Other", Hordes, 420.0, 330.0).play();
        let offers = game.0.offers(&[]);
        let is_offered = |name| offers.iter().any(|it| it.takes(game.target(Element(name))));
        assert_eq!(["Mob", "Other"].map(is_offered), [false, true]);
        assert_eq!(
            game.ruling(&["Evalon"], "charge", Element("Mob")),
            "Evalon is already in contact with Mob"
        );
    }
}
