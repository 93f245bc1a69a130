//! Rallied Shooters. Each target is placed so that it ends its move short of contact.

use sandtable::internal::games::rearguard::pieces::Troop::{
    self, Blades, Hordes, Shooters, Spears,
};
use sandtable::internal::geometry::TerrainKind::{Marsh, Wood};

use crate::playing::Playing;
use crate::scenario::Scenario;

/// Their front is at y = 290.
fn bows() -> Scenario {
    Scenario::new().halted("Bows", Shooters, 300.0, 300.0)
}

/// Hordes that come straight on for 50.8 mm, and stop this far off.
fn mob_stopping_at(scenario: Scenario, gap: f64) -> Playing {
    scenario.pursuer("Mob", Hordes, 300.0, 290.0 - gap - 15.0 - 50.8).end_turn()
}

#[test]
fn the_range_is_200_paces() {
    assert_eq!(mob_stopping_at(bows(), 50.7).next_roll(), "Bows shoots at Mob");
    assert_eq!(mob_stopping_at(bows(), 51.0).next_roll(), "Evalon rolls for PIPs");
}

#[test]
fn the_arc_is_one_base_width_to_either_side() {
    // The Hordes make for the Spears, straight down the table.
    let aside =
        |x| bows().halted("Lure", Spears, x, 292.0).pursuer("Mob", Hordes, x, 205.0).end_turn();
    assert_eq!(aside(378.0).next_roll(), "Bows shoots at Mob");
    assert_eq!(aside(382.0).next_roll(), "Evalon rolls for PIPs");
}

#[test]
fn a_beaten_target_recoils_a_doubled_one_dies_and_the_shooters_never_suffer() {
    let shot = |dice: [u8; 2]| mob_stopping_at(bows(), 30.0).roll(&dice);
    assert_eq!(mob_stopping_at(bows(), 30.0).both_factors(), ["Shooters 3", "Hordes 2"]);
    shot([2, 1]).assert_at("Mob", 300.0, 215.0);
    assert!(shot([3, 1]).is_destroyed("Mob"));
    for dice in [[1, 2], [1, 6]] {
        shot(dice).assert_at("Mob", 300.0, 245.0);
        shot(dice).assert_at("Bows", 300.0, 300.0);
    }
}

#[test]
fn a_wood_adds_two_to_the_target_and_any_bad_going_takes_two_off() {
    let in_the = |kind| {
        mob_stopping_at(bows().with(kind, (300.0, 220.0), (120, 100)), 30.0).both_factors()[1]
            .clone()
    };
    assert_eq!(
        [in_the(Wood), in_the(Marsh)],
        ["Hordes 2, In a wood 2, Bad going -2", "Hordes 2, Bad going -2"]
    );
}

#[test]
fn each_helper_takes_one_off_up_to_two() {
    let helpers = [(259.5, 300.0, 270), (340.5, 300.0, 270), (425.0, 245.0, 180)];
    for (count, expected) in [(1, -1), (2, -2), (3, -2)] {
        let line = helpers[..count].iter().fold(bows(), |line, &(x, y, degrees)| {
            line.halted("Help", Shooters, x, y).facing(degrees)
        });
        let line = line.house_rules(serde_json::json!({ "combat": { "range": 400 } }));
        let game = line.pursuer("Mob", Hordes, 300.0, 204.2).end_turn();
        assert_eq!(
            game.both_factors()[1],
            format!("Hordes 2, More shooters {expected}"),
            "{count}"
        );
        assert_eq!(game.roll(&[1, 6]).next_roll(), "Evalon rolls for PIPs");
    }
}

#[test]
fn fugitives_do_not_shoot_and_nobody_shoots_into_a_fight_or_from_one() {
    let fleeing = Scenario::new()
        .halted("Plug", Spears, 305.0, 700.0)
        .fugitive("Bows", Shooters, 305.0, 680.0);
    assert_eq!(
        fleeing.pursuer("Mob", Hordes, 305.0, 570.0).end_turn().next_roll(),
        "Evalon rolls for PIPs"
    );
    let into = bows().halted("Friend", Blades, 345.0, 280.0).faced_by("Mob", Hordes);
    assert_eq!(into.end_turn().next_roll(), "Friend fights Mob");
    let from = bows()
        .faced_by("Near", Troop::Warband)
        .halted("Lure", Spears, 360.0, 292.0)
        .pursuer("Mob", Hordes, 365.0, 200.0);
    assert_eq!(from.end_turn().next_roll(), "Bows fights Near");
}

#[test]
fn a_base_in_between_screens_the_target() {
    let game = bows()
        .halted("Screen", Spears, 300.0, 282.0)
        .pursuer("Mob", Hordes, 300.0, 180.0)
        .end_turn();
    assert!(game.centre("Mob").1 + 15.0 > 290.0 - 50.8);
    assert_eq!(game.next_roll(), "Evalon rolls for PIPs");
}
