//! Sight, spotting, the closest and easiest target, and fire at a man on the move.

use sandtable::internal::board::Side;
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home};

fn hans_indoors(gap: f64) -> Field {
    Field::new().building(HOUSE, gap).german("Hans", "rifle", INSIDE).ally("Joe", "garand", home())
}

#[test]
fn nobody_fires_through_a_building() {
    let field = Field::new().building(HOUSE, 2.0).ally("Joe", "garand", home());
    field.german("Hans", "rifle", east(10.0)).play().refuses("Joe", "fire", "Hans", "out of sight");
}

#[test]
fn a_man_lying_in_cover_cannot_be_shot_from_beyond_12_inches() {
    assert!(hans_indoors(12.0).play().can("Joe", "fire", "Hans"));
    hans_indoors(12.0 + HAIR).play().refuses("Joe", "fire", "Hans", "not spotted");
}

#[test]
fn he_can_by_one_who_saw_him_go_in_or_by_the_group_of_a_leader_who_did() {
    let field = Field::new().building(HOUSE, 16.0).german("Hans", "rifle", at(25.0, 23.0));
    let field = field.ally("Joe", "garand", home()).ally("Rock", "nco-carbine", at(10.0, 23.0));
    let mut game = field.points(0, 2).play();
    game.order("Hans", "move", "House").roll_for_points().next_turn();
    assert!(game.can("Joe", "fire", "Hans"));

    game.order("Joe", "move", (9.0, 20.0)).refuses("Joe", "fire", "Hans", "not spotted");
    assert!(game.clone().order("Rock, Joe", "form-group", ()).can("Joe", "fire", "Hans"));
    assert!(game.order("Joe", "cover", "House").can("Joe", "fire", "Hans"));
}

#[test]
fn he_can_by_one_who_saw_him_fire_but_not_by_one_who_comes_up_afterwards() {
    let mut game = hans_indoors(16.0).points(0, 2).play();
    game.order("Hans", "fire", "Joe").score(0).roll_for_points();
    assert!(game.can("Joe", "fire", "Hans"));
    game.order("Joe", "move", (9.0, 20.0)).refuses("Joe", "fire", "Hans", "not spotted");
}

#[test]
fn he_can_to_support_friends_who_are_to_clear_the_place() {
    let field = hans_indoors(16.0).ally("Rock", "nco-smg", at(10.0, 23.0));
    let field = field.ally("Bill", "garand", at(10.0, 26.0)).german("Near", "rifle", at(10.0, 9.0));
    let mut game = field.play();
    game.clone().order("Joe", "cover", "House").refuses("Joe", "fire", "Hans", "not spotted");
    assert!(game.order("Bill", "clear", "House").can("Joe", "fire", "Hans"), "and before Near");
    game.refuses("Bill", "fire", "Hans", "not spotted");
}

#[test]
fn he_can_after_a_burst_or_three_single_shots_from_friends() {
    let with_a_friend = |row| hans_indoors(16.0).ally("Bill", row, at(20.0, 24.0)).play();
    assert!(with_a_friend("smg").order("Bill", "fire", "Hans").score(0).can("Joe", "fire", "Hans"));
    let mut game = hans_indoors(16.0)
        .ally("Bill", "rifle", at(20.0, 24.0))
        .ally("Tom", "rifle", at(20.0, 16.0))
        .play();
    let after_each = ["Bill", "Bill", "Tom"]
        .map(|man| game.order(man, "fire", "Hans").score(0).can("Joe", "fire", "Hans"));
    assert_eq!(after_each, [false, false, true]);
}

fn two_targets() -> Field {
    let field = Field::new().ally("Joe", "garand", home()).german("Near", "rifle", east(8.0));
    field.german("Far", "rifle", at(10.0, 31.0))
}

#[test]
fn a_man_must_fire_at_the_nearer_target_unless_the_further_is_easier() {
    two_targets().play().refuses("Joe", "fire", "Far", "Near comes first");
    let game = two_targets().with(TerrainKind::Wall, (18.0, 20.0), (0.3, 4.0)).play();
    assert!(game.can("Joe", "fire", "Far") && game.can("Joe", "fire", "Near"));
}

#[test]
fn directed_fire_may_take_any_target() {
    let led = || two_targets().ally("Rock", "nco-smg", at(7.0, 20.0)).play();
    assert!(led().order("Rock, Joe", "form-group", ()).can("Joe", "fire", "Far"));
    assert!(led().order("Joe", "cover", "Far").can("Joe", "fire", "Far"));
}

/// Joe can run from behind one high wall to behind another, across a gap that Hans covers.
fn street() -> Field {
    let wall = |field: Field, y| field.with(TerrainKind::HighWall, (14.0, y), (0.4, 4.0));
    let field = wall(wall(Field::new(), 17.0), 23.0);
    field.ally("Joe", "garand", at(10.0, 17.5)).german("Hans", "rifle", at(30.0, 20.0)).points(8, 6)
}

#[test]
fn a_man_who_crosses_a_gap_can_be_shot_in_it_and_stops_there_if_he_is_hit() {
    let mut game = street().play();
    game.order("Joe", "move", (10.0, 22.5)).order("Hans", "fire", "Joe");
    assert_eq!(game.clone().scores(&[1, 1]).place("Joe"), at(10.0, 22.5));

    game.scores(&[1, 0, 5]);
    let (joe, hans) = (game.id("Joe"), game.id("Hans"));
    assert_ne!(game.place("Joe"), at(10.0, 22.5));
    assert!(game.suppressions("Joe") == 1 && game.0.seen_by(Side::Red).sees(hans, joe) == Ok(true));
}

#[test]
fn the_chance_is_gone_once_his_side_has_the_phase_again() {
    let mut game = street().points(8, 5).play();
    game.order("Joe", "move", (10.0, 22.5)).order("Hans", "aim", ()).order("Joe", "aim", ());
    assert_eq!(game.to_act(), Side::Red);
    game.refuses("Hans", "fire", "Joe", "out of sight");
}

#[test]
fn moving_over_4_inches_across_the_line_of_fire_adds_a_saving_die() {
    let saves = |to| {
        let field = Field::new().ally("Joe", "garand", at(10.0, 18.0)).german(
            "Hans",
            "rifle",
            at(30.0, 20.0),
        );
        field
            .points(8, 6)
            .play()
            .order("Joe", "move", to)
            .order("Hans", "fire", "Joe")
            .score(1)
            .dice()
    };
    assert_eq!([(10.0, 22.0), (10.0, 22.0 + HAIR), (15.5, 18.0)].map(saves), [1, 2, 1]);
}
