//! Moves, what they cost, and Advance.

use sandtable::internal::games::firefight::pieces::{UNDER_FIRE, WOUNDED};
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home, south_of};

/// Joe, in plain view of Hans, with a hedge 5 inches to his east.
fn watched() -> Field {
    let field = Field::new().with(TerrainKind::Hedge, (15.0, 20.0), (0.5, 4.0));
    field.german("Hans", "rifle", at(30.0, 20.0)).ally("Joe", "garand", home())
}

#[test]
fn a_move_costs_2_if_it_ends_in_cover_and_3_in_the_open() {
    let game = watched().play();
    assert_eq!(game.cost("Joe", "move", (14.0, 20.0)), 2);
    assert_eq!(game.cost("Joe", "move", (10.0, 24.0)), 3);
}

#[test]
fn a_move_goes_6_inches_and_no_further() {
    let mut game = watched().play();
    assert_eq!(game.clone().order("Joe", "move", (4.0, 20.0)).place("Joe"), at(4.0, 20.0));
    let went = 10.0 - game.order("Joe", "move", (1.0, 20.0)).x("Joe");
    assert!((5.95..=6.0).contains(&went), "{went}");
}

#[test]
fn a_dive_costs_1_and_reaches_2_inches() {
    let cost = |gap| {
        let field = Field::new().building(HOUSE, gap).german("Hans", "rifle", at(10.0, 40.0));
        field.ally("Joe", "garand", home()).play().cost("Joe", "move", "House")
    };
    assert_eq!([cost(2.0), cost(2.0 + HAIR)], [1, 2]);
}

#[test]
fn a_dive_needs_an_enemy_noticed_or_a_leader_and_a_man_unwounded() {
    let alone = Field::new().building(HOUSE, 1.0).ally("Joe", "garand", home());
    let cost = |field: Field| field.play().cost("Joe", "move", "House");
    assert_eq!(cost(alone.clone()), 2);
    assert_eq!(cost(alone.clone().who_is(UNDER_FIRE)), 1);
    assert_eq!(cost(alone.who_is(UNDER_FIRE).who_is(WOUNDED)), 2);
}

#[test]
fn a_suppressed_man_can_dive_and_do_nothing_else() {
    let field = Field::new().building(HOUSE, 1.0).german("Hans", "rifle", at(10.0, 26.0));
    let mut game = field.ally("Joe", "garand", home()).suppressed(1).play();
    game.refuses("Joe", "move", (6.0, 20.0), "can only dive");
    for verb in ["fire", "assault", "throw", "aim", "prime"] {
        game.refuses("Joe", verb, "Hans", "suppressed");
    }
    assert_eq!(game.order("Joe", "move", "House").place("Joe"), INSIDE);
}

#[test]
fn a_safe_move_costs_1_for_a_man_in_command_not_under_fire_and_never_seen() {
    let screened = Field::new().with(TerrainKind::HighWall, (13.0, 20.0), (0.4, 6.0));
    let screened = screened.german("Hans", "rifle", at(30.0, 20.0));
    let led = screened.clone().ally("Rock", "nco-smg", at(7.0, 20.0)).ally("Joe", "garand", home());
    let cost = |field: Field, to| field.play().cost("Joe", "move", to);

    assert_eq!(cost(led.clone(), (10.0, 22.5)), 1);
    assert_eq!(cost(led.clone(), (10.0, 25.5)), 3, "he comes into view");
    assert_eq!(cost(led.who_is(UNDER_FIRE), (10.0, 22.5)), 3);
    assert_eq!(cost(screened.ally("Joe", "garand", home()), (10.0, 22.5)), 3, "no leader");
}

#[test]
fn a_building_that_the_enemy_holds_cannot_be_walked_into() {
    let field = Field::new().building(HOUSE, 3.0).german("Hans", "rifle", INSIDE);
    field.ally("Joe", "garand", home()).play().refuses("Joe", "move", "House", "takes an assault");
}

#[test]
fn a_weapon_team_moves_as_one_and_stays_together() {
    let field = Field::new().ally("Gunner", "mg42", home()).loader("Loader", south_of(home(), 1.5));
    let mut game = field.german("Hans", "rifle", east(16.0)).play();
    game.order("Gunner", "move", (15.0, 20.0));
    assert_eq!(game.points(), [9, 0]);
    assert_eq!(game.order("Gunner", "fire", "Hans").dice(), 9);
}

fn first_turn() -> Field {
    let field = Field::new().building(HOUSE, 4.0).ally("Joe", "garand", home());
    field.ally("Bill", "garand", at(10.0, 30.0)).on_turn(1)
}

#[test]
fn advance_takes_everyone_6_inches_forward_and_into_buildings_for_2_points() {
    let mut game = first_turn().play();
    game.order("Joe, Bill", "advance", ());
    assert_eq!((game.place("Joe"), game.place("Bill")), (INSIDE, at(16.0, 30.0)));
    assert_eq!(game.points(), [10, 0]);
}

#[test]
fn advance_is_only_the_first_action_of_the_first_turn() {
    assert!(!first_turn().on_turn(2).play().can("Joe, Bill", "advance", ()));
    assert!(!first_turn().play().order("Joe", "aim", ()).can("Joe, Bill", "advance", ()));
}

#[test]
fn by_an_option_advance_lasts_until_an_enemy_is_in_sight() {
    let field =
        Field::new().option("advance", "on").with(TerrainKind::HighWall, (20.0, 14.0), (0.4, 10.0));
    let mut game =
        field.ally("Joe", "garand", home()).german("Hans", "rifle", at(22.0, 10.0)).play();
    game.order("Joe", "advance", ()).order("Joe", "advance", ());
    game.refuses("Joe", "advance", (), "has passed");
}

#[test]
fn a_suppressed_gunner_dives_without_his_loader() {
    let field = Field::new().building(HOUSE, 1.0).ally("Gunner", "mg42", home()).suppressed(1);
    let mut game = field.loader("Loader", south_of(home(), 1.0)).play();
    game.order("Gunner", "move", "House");
    assert_eq!([game.place("Gunner"), game.place("Loader")], [INSIDE, south_of(home(), 1.0)]);
}
