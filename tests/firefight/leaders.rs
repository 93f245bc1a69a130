//! Command, quality rolls, groups and orders.

use sandtable::internal::board::Place;
use sandtable::internal::games::firefight::pieces::{
    ADVANCING, MOTIVATED, ROUTING, UNDER_FIRE, WOUNDED,
};
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home, south_of};

fn rock_and_joe(gap: f64) -> Field {
    Field::new().ally("Rock", "nco-smg", home()).ally("Joe", "garand", east(gap))
}

fn commands(field: Field) -> bool {
    field.play().can("Rock", "motivate", "Joe")
}

#[test]
fn command_reaches_4_inches_unseen_6_in_sight_and_9_in_sight_when_not_under_fire() {
    let unseen = |gap| rock_and_joe(gap).with(TerrainKind::HighWall, (12.0, 20.0), (0.4, 4.0));
    let shot_at = |gap| rock_and_joe(gap).who_is(UNDER_FIRE);
    assert_eq!([4.0, 4.0 + HAIR].map(unseen).map(commands), [true, false]);
    assert_eq!([6.0, 6.0 + HAIR].map(shot_at).map(commands), [true, false]);
    assert_eq!([9.0, 9.0 + HAIR].map(rock_and_joe).map(commands), [true, false]);
}

#[test]
fn a_quality_roll_must_beat_the_quality_with_1_added_within_2_inches() {
    for quality in 1..=4 {
        for (gap, needs) in [(2.0, quality), (2.0 + HAIR, quality + 1)] {
            let game = rock_and_joe(gap).option("allied-quality", &quality.to_string()).play();
            for face in 1..=6 {
                let mut game = game.clone();
                game.order("Rock", "motivate", "Joe").score(face);
                assert_eq!(game.has("Joe", MOTIVATED), face >= needs, "{quality}, {gap}, {face}");
                assert_eq!(game.points(), [11, 0]);
            }
        }
    }
}

#[test]
fn a_wounded_leader_rolls_at_1_less() {
    let field = Field::new().ally("Rock", "nco-smg", home()).who_is(WOUNDED);
    let game = field.ally("Joe", "garand", east(3.0)).play();
    let is_motivated =
        |face| game.clone().order("Rock", "motivate", "Joe").score(face).has("Joe", MOTIVATED);
    assert_eq!([3, 4].map(is_motivated), [false, true]);
}

#[test]
fn unsuppress_takes_off_one_marker_and_a_suppressed_leader_can_help_only_himself() {
    let mut game = rock_and_joe(3.0).suppressed(2).play();
    assert_eq!(game.order("Rock", "unsuppress", "Joe").score(2).suppressions("Joe"), 2);
    assert_eq!(game.order("Rock", "unsuppress", "Joe").score(3).suppressions("Joe"), 1);
    assert_eq!(game.points(), [10, 0]);

    let field = Field::new().ally("Rock", "nco-smg", home()).suppressed(1);
    let mut game = field.ally("Joe", "garand", east(1.0)).suppressed(1).play();
    game.refuses("Rock", "unsuppress", "Joe", "Rock is suppressed");
    assert_eq!(game.order("Rock", "unsuppress", "Rock").score(3).suppressions("Rock"), 0);
}

#[test]
fn a_rally_stops_a_routing_man_who_is_in_command() {
    let routing = |gap| rock_and_joe(gap).who_is(ROUTING).play();
    routing(10.0).refuses("Rock", "rally", "Joe", "out of Rock’s command");
    routing(5.0).refuses("Joe", "move", (20.0, 20.0), "routing");
    assert!(routing(5.0).order("Rock", "rally", "Joe").score(2).has("Joe", ROUTING));
    assert!(!routing(5.0).order("Rock", "rally", "Joe").score(3).has("Joe", ROUTING));
}

fn section() -> Field {
    let field = rock_and_joe(1.5).ally("Bill", "garand", south_of(home(), 1.5));
    field.ally("Kowal", "nco-carbine", at(10.0, 17.0)).german("Hans", "rifle", east(10.0))
}

const ALL: &str = "Rock, Joe, Bill, Kowal";

#[test]
fn a_group_costs_1_for_each_private_and_then_pays_once_until_the_turn_ends() {
    let mut game = section().play();
    game.refuses(ALL, "fire", "Hans", "Form a group first");
    assert_eq!(game.order(ALL, "form-group", ()).points(), [10, 0]);

    game.order(ALL, "fire", "Hans").scores(&[0; 4]);
    assert_eq!(game.points(), [8, 0]);
    let before = ["Rock", "Joe", "Bill", "Kowal"].map(|man| game.place(man));
    assert_eq!(game.order(ALL, "move", (5.0, 20.0)).points(), [5, 0]);
    assert!(ALL.split(", ").zip(before).all(|(man, was): (_, Place)| game.place(man) != was));

    game.next_turn().refuses(ALL, "fire", "Hans", "Form a group first");
}

#[test]
fn a_group_needs_a_leader_and_men_in_his_command() {
    section().play().refuses("Joe, Bill", "form-group", (), "needs an NCO");
    rock_and_joe(10.0).play().refuses("Rock, Joe", "form-group", (), "out of Rock’s command");
}

#[test]
fn men_of_a_group_whose_target_has_fallen_turn_to_the_next() {
    let mut game = section().german("Karl", "rifle", at(22.0, 26.0)).play();
    game.order("Rock, Joe", "form-group", ()).order("Rock, Joe", "fire", "Hans").scores(&[1, 0, 1]);
    assert!(game.is_gone("Hans"));
    assert_eq!(game.0.question().unwrap().detail, "Joe fires at Karl");
}

#[test]
fn orders_to_clear_a_place_keep_a_man_in_command_on_the_way_there() {
    let field = Field::new().with(HOUSE, (40.0, 20.0), (4.0, 4.0)).ally("Rock", "nco-smg", home());
    let mut game = field.ally("Joe", "garand", east(8.0)).play();
    assert_eq!(
        game.clone().order("Joe", "move", (24.0, 20.0)).cost("Joe", "move", (29.0, 20.0)),
        3
    );

    assert_eq!(game.order("Joe", "clear", "House").points(), [11, 0]);
    game.order("Joe", "move", (24.0, 20.0));
    assert_eq!(game.cost("Joe", "move", (29.0, 20.0)), 1);
    assert_eq!(game.cost("Joe", "move", (22.0, 25.0)), 3);
    game.order("Joe", "move", (29.0, 20.0))
        .order("Joe", "move", (34.0, 20.0))
        .order("Joe", "move", "House");
    assert_eq!(game.place("Joe"), INSIDE);
    assert!(!game.has("Joe", ADVANCING));
}

#[test]
fn each_leader_has_a_quality_of_his_own() {
    let game = section().option("allied-quality", "1,4").play();
    let needs = |leader| game.preview(leader, "motivate", "Bill").forecast.unwrap().headline;
    assert_eq!([needs("Rock"), needs("Kowal")], ["needs 1+", "needs 5+"]);
}

#[test]
fn leaders_group_free_and_keep_the_phase() {
    let mut game = section().points(5, 5).play();
    assert_eq!(game.order("Rock, Kowal", "form-group", ()).points(), [5, 5]);
    game.refuses("Kowal, Rock", "form-group", (), "nobody more");
}

#[test]
fn a_leader_named_alone_gathers_the_men_listed_after_him_first() {
    let field = Field::new().ally("Boone", "nco-smg", at(10.0, 14.0));
    let field =
        field.ally("Diaz", "garand", at(10.0, 17.0)).ally("Kowal", "nco-smg", at(10.0, 20.0));
    let mut game = field.ally("Nash", "garand", at(10.0, 23.0)).points(3, 0).play();
    game.order("Kowal", "form-group", ());
    assert!(game.has_logged("Kowal groups Nash"));
}
