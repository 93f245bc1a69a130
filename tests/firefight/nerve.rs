//! Recovery, rout and surrender at the end of a turn.

use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{ROUTING, WOUNDED};

use crate::field::{Field, HAIR, at, east, home};

fn alone(row: &'static str, suppressions: i16) -> Field {
    Field::new()
        .german("Hans", "rifle", east(20.0))
        .ally("Joe", row, home())
        .suppressed(suppressions)
}

/// For the faces 1 to 6: `R` if he routs, `s` if he sheds a suppression, and `-` if neither.
fn results(field: Field) -> String {
    let game = field.play();
    let result = |face| match game.clone().pass().score(face) {
        after if after.has("Joe", ROUTING) => 'R',
        after if after.suppressions("Joe") < game.suppressions("Joe") => 's',
        _ => '-',
    };
    (1..=6).map(result).collect()
}

#[test]
fn a_private_routs_on_one_more_than_his_suppressions_and_sheds_on_two_more_than_that_or_a_6() {
    let found = [1, 2, 3, 4, 5].map(|suppressions| results(alone("garand", suppressions)));
    assert_eq!(found, ["RR-sss", "RRR-ss", "RRRR-s", "RRRRRs", "RRRRRs"]);
}

#[test]
fn a_light_wound_takes_1_from_the_roll() {
    assert_eq!(results(alone("garand", 1).who_is(WOUNDED)), "RRR-ss");
    assert_eq!(results(alone("garand", 3).who_is(WOUNDED)), "RRRRRs");
}

#[test]
fn a_leader_does_1_better_with_a_friend_within_4_inches_or_between_him_and_the_enemy() {
    let with_a_friend = |place| results(alone("nco-smg", 1).ally("Bill", "rifle", place));
    let behind = |gap: f64| at(10.0 - gap - 260.0 * HAIR, 20.0);
    assert_eq!(with_a_friend(behind(4.0)), "R-ssss");
    assert_eq!(with_a_friend(behind(4.0 + HAIR)), "RR-sss");
    assert_eq!(with_a_friend(east(10.0)), "R-ssss");
}

#[test]
fn each_natural_6_earns_another_roll_at_1_more_which_cannot_rout_him() {
    let left = |suppressions, faces: &[u8]| {
        let mut game = alone("garand", suppressions).play();
        assert_eq!(game.pass().scores(faces).die(), Die::BestTwo);
        assert!(!game.has("Joe", ROUTING));
        game.suppressions("Joe")
    };
    assert_eq!([left(3, &[6, 1]), left(3, &[6, 3]), left(3, &[6, 4])], [2, 2, 1]);
    assert_eq!([left(4, &[6, 6, 2]), left(4, &[6, 6, 3])], [2, 1]);
    assert_eq!(left(1, &[6]), 0);
}

#[test]
fn a_routing_man_runs_6_inches_from_the_enemy_and_then_off_the_table() {
    let mut game = alone("garand", 1).play();
    game.pass().score(1).roll_for_points();
    assert!((game.x("Joe") - 4.0).abs() < 0.1, "{}", game.x("Joe"));
    assert!(game.next_turn().is_gone("Joe") && game.has_logged("flees the field"));
}

#[test]
fn he_surrenders_if_an_enemy_is_under_6_inches_away_and_nearer_than_any_friend() {
    let surrenders = |gap, friend| {
        let field =
            Field::new().german("Hans", "rifle", east(gap)).ally("Bill", "rifle", at(10.0, friend));
        let mut game = field.ally("Joe", "garand", home()).suppressed(1).play();
        game.pass().score(1).is_gone("Joe") && game.has_logged("surrenders")
    };
    assert_eq!(
        [surrenders(6.0 - HAIR, 40.0), surrenders(6.0, 40.0), surrenders(5.0, 24.0)],
        [true, false, false]
    );
}

#[test]
fn he_surrenders_if_every_way_leads_nearer_the_enemy() {
    let ring = [("A", (18.0, 20.0)), ("B", (2.0, 20.0)), ("C", (10.0, 28.0)), ("D", (10.0, 12.0))];
    let field = ring
        .into_iter()
        .fold(Field::new(), |field, (name, (x, y))| field.german(name, "rifle", at(x, y)));
    assert!(
        field.ally("Joe", "garand", home()).suppressed(1).play().pass().score(1).is_gone("Joe")
    );
}
