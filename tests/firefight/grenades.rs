//! Grenades and their supply.

use sandtable::internal::games::firefight::pieces::{PRIMED, STUNNED};
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home, south_of};
use crate::playing::Playing;

fn primed(row: &'static str) -> Field {
    Field::new().ally("Joe", row, home()).who_is(PRIMED)
}

#[test]
fn priming_costs_3_and_throwing_2_so_that_4_points_will_not_do_both() {
    let mut game =
        Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", east(3.0)).play();
    game.refuses("Joe", "throw", "Hans", "primed first");
    assert_eq!(game.order("Joe", "prime", ()).points(), [9, 0]);
    assert_eq!(game.order("Joe", "throw", "Hans").score(1).points(), [7, 0]);
}

#[test]
fn a_man_in_a_trench_has_his_ready() {
    let field = Field::new().with(TerrainKind::Trench, (10.0, 20.0), (1.4, 5.0)).ally(
        "Joe",
        "garand",
        home(),
    );
    assert_eq!(field.german("Hans", "rifle", east(3.0)).play().cost("Joe", "throw", "Hans"), 2);
}

#[test]
fn they_reach_4_inches_or_2_into_a_house() {
    let reaches = |field: Field| field.play().can("Joe", "throw", "Hans");
    let outdoors = |gap| primed("garand").german("Hans", "rifle", east(gap));
    let indoors = |gap| primed("garand").building(HOUSE, gap).german("Hans", "rifle", INSIDE);
    assert_eq!([4.0, 4.0 + HAIR].map(outdoors).map(reaches), [true, false]);
    assert_eq!([2.0, 2.0 + HAIR].map(indoors).map(reaches), [true, false]);
}

#[test]
fn a_6_kills_and_3_to_5_suppress() {
    for face in 1..=6 {
        let mut game = primed("garand").german("Hans", "rifle", east(3.0)).play();
        game.order("Joe", "throw", "Hans").score(face);
        let expected = (face == 6, (3..=5).contains(&face).into(), false);
        assert_eq!(
            (game.is_gone("Hans"), game.suppressions("Hans"), game.has("Hans", STUNNED)),
            expected
        );
    }
}

#[test]
fn everyone_in_a_house_is_caught_and_throws_a_die_fewer_for_the_rest_of_the_turn() {
    let field = primed("garand").building(HOUSE, 1.5).german("Hans", "smg", INSIDE);
    let mut game = field.german("Karl", "rifle", INSIDE).points(5, 4).play();
    game.order("Joe", "throw", "Hans").scores(&[1, 6]);
    assert!(game.is_gone("Karl"));
    assert_eq!(game.order("Hans", "fire", "Joe").dice(), 3);
    game.score(0).pass().pass().scores(&[2, 12]);
    assert_eq!(game.order("Hans", "fire", "Joe").dice(), 4);
}

#[test]
fn the_blast_reaches_1_inch_in_the_open_and_2_along_a_trench() {
    let is_caught = |field: Field, gap| {
        let field = field.german("Hans", "rifle", east(3.0)).german(
            "Karl",
            "rifle",
            south_of(east(3.0), gap),
        );
        field.play().order("Joe", "throw", "Hans").score(1).0.question().is_some()
    };
    let trench = || primed("garand").with(TerrainKind::Trench, (14.0, 21.0), (1.4, 8.0));
    assert_eq!([1.0, 1.0 + HAIR].map(|gap| is_caught(primed("garand"), gap)), [true, false]);
    assert_eq!([2.0, 2.0 + HAIR].map(|gap| is_caught(trench(), gap)), [true, false]);
}

/// Primes and throws, missing, for as long as he can. `supply` is what he rolls after each.
fn attacks(game: &mut Playing, man: &str, supply: &[u8]) -> usize {
    let mut thrown = 0;
    while game.can(man, "prime", ()) {
        game.order(man, "prime", ()).order(man, "throw", "Hans").score(1);
        game.scores(supply.get(thrown..=thrown).unwrap_or_default()).next_turn();
        thrown += 1;
    }
    thrown
}

#[test]
fn a_man_has_one_attack_assault_troops_two_and_a_gun_crew_none() {
    let supply =
        |field: Field| attacks(&mut field.german("Hans", "rifle", east(3.0)).play(), "Joe", &[]);
    let joe = |row| Field::new().ally("Joe", row, home());
    assert_eq!([supply(joe("garand")), supply(joe("assault-smg"))], [1, 2]);
    assert_eq!(supply(joe("mg42").loader("Loader", at(10.0, 18.0))), 0);
}

#[test]
fn by_the_supply_roll_a_1_ends_his_grenades_and_leaves_the_others_one_each() {
    let field = Field::new().option("grenades", "roll").german("Hans", "rifle", east(3.0));
    let mut game =
        field.ally("Joe", "assault-smg", home()).ally("Bill", "assault-smg", at(14.0, 23.5)).play();
    assert_eq!(attacks(&mut game, "Joe", &[2, 6, 4, 1]), 4);
    assert_eq!(attacks(&mut game, "Bill", &[]), 1);
}

#[test]
fn the_odds_shown_count_every_thrower() {
    let field = primed("nco-smg").ally("Bill", "garand", at(14.0, 23.0)).who_is(PRIMED);
    let mut game = field.german("Hans", "rifle", east(3.0)).play();
    let preview = game.order("Joe, Bill", "form-group", ()).preview("Joe, Bill", "throw", "Hans");
    // Of 36 throws, 11 hold a 6, and 4 hold nothing above a 2.
    let chances: Vec<_> =
        preview.forecast.unwrap().chances.iter().map(|c| c.chance.percent()).collect();
    assert_eq!(chances, [31, 58]);
}
