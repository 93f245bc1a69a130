//! Close assault and close combat.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{
    FIGHTING, MOTIVATED, PRIMED, STUNNED, WOUNDED,
};
use sandtable::internal::geometry::TerrainKind;

use crate::field::{Field, HAIR, HOUSE, INSIDE, at, east, home, south_of};
use crate::playing::Playing;

fn joe(row: &'static str) -> Field {
    Field::new().ally("Joe", row, home())
}

fn charging(field: Field) -> Playing {
    let mut game = field.play();
    game.order("Joe", "assault", "Hans");
    game
}

fn hans_in(kind: TerrainKind) -> Field {
    joe("assault-smg").building(kind, 4.0).german("Hans", "rifle", INSIDE)
}

#[test]
fn an_assault_costs_3_reaches_6_inches_and_is_beyond_a_wounded_man() {
    let game = |gap| joe("garand").german("Hans", "rifle", east(gap)).play();
    assert_eq!(game(6.0).cost("Joe", "assault", "Hans"), 3);
    game(6.0 + HAIR).refuses("Joe", "assault", "Hans", "Too far");
    let wounded = joe("garand").who_is(WOUNDED).german("Hans", "rifle", east(3.0));
    wounded.play().refuses("Joe", "assault", "Hans", "wounded");
}

#[test]
fn a_private_needs_a_quality_roll_and_leaders_and_assault_troops_do_not() {
    let charge = |row| charging(joe(row).german("Hans", "rifle", east(4.0)));
    let mut game = charge("garand");
    assert_eq!(game.clone().score(3).dice(), 2);
    assert_eq!((game.score(2).place("Joe"), game.points()), (home(), [9, 0]));
    for row in ["assault-garand", "nco-garand", "officer-pistol"] {
        assert_eq!(charge(row).dice(), 2, "{row}");
    }
}

#[test]
fn each_weapon_has_its_close_combat_dice() {
    let table =
        [("lmg", 2), ("smg", 5), ("carbine", 4), ("garand", 3), ("rifle", 2), ("pistol", 3)];
    for (weapon, dice) in table {
        assert_eq!(
            charging(joe("nco-smg").german("Hans", weapon, east(4.0))).dice(),
            dice,
            "{weapon}"
        );
    }
}

#[test]
fn the_attacker_has_1_saving_die_and_the_defender_1_more_in_hard_cover_or_2_dug_in() {
    let saves = |field: Field| {
        let mut game = charging(field);
        [game.score(1).dice(), game.scores(&[1, 1]).dice()]
    };
    let outdoors = |kind, x, width| {
        joe("assault-smg").with(kind, (x, 20.0), (width, 4.0)).german("Hans", "rifle", east(4.0))
    };
    assert_eq!(saves(outdoors(TerrainKind::Hedge, 14.0, 0.4)), [1, 1]);
    assert_eq!(saves(outdoors(TerrainKind::Wall, 14.0, 0.4)), [1, 2]);
    assert_eq!(saves(outdoors(TerrainKind::Trench, 15.0, 1.4)), [1, 3]);
    assert_eq!([HOUSE, TerrainKind::Pillbox].map(hans_in).map(saves), [[1, 2], [1, 3]]);
}

#[test]
fn a_man_who_is_killed_still_strikes_so_both_can_die() {
    let mut game = charging(hans_in(HOUSE));
    game.scores(&[1, 0, 1]).throw(&[5, 1, 1, 1, 1]).scores(&[0, 2]);
    assert!(game.is_gone("Joe") && game.is_gone("Hans"));
}

#[test]
fn a_suppressed_defender_saves_but_does_not_strike_and_is_then_taken() {
    let mut game = charging(hans_in(HOUSE).suppressed(1));
    game.throw(&[5, 1, 1, 1, 1]).throw(&[5, 1]);
    assert!(game.is_gone("Hans") && game.has_logged("Hans taken prisoner"));
    assert_eq!((game.place("Joe"), game.has("Joe", FIGHTING)), (INSIDE, false));
}

#[test]
fn a_fit_defender_beats_a_wounded_attacker() {
    let mut game = charging(hans_in(HOUSE));
    assert!(game.scores(&[1, 0, 3, 0]).is_gone("Joe") && !game.is_gone("Hans"));
}

#[test]
fn an_undecided_fight_holds_both_men_and_goes_on_round_after_round_when_the_turn_ends() {
    let mut game = charging(hans_in(HOUSE).ally("Bill", "garand", at(10.0, 26.0)));
    game.scores(&[0, 0]).refuses("Joe", "move", (5.0, 20.0), "close combat");
    game.refuses("Bill", "fire", "Hans", "close combat");
    game.pass().scores(&[0, 0, 0, 0, 0, 1, 0, 1]);
    assert_eq!((game.is_gone("Hans"), game.die()), (true, Die::BestTwo));
}

#[test]
fn cover_lapses_after_a_round_that_the_attackers_win_but_never_in_a_pillbox() {
    let saves_in_round_two = |kind, first_round: &[u8]| {
        let mut game = charging(hans_in(kind).german("Karl", "rifle", INSIDE));
        game.scores(first_round).pass();
        while game.0.question().unwrap().detail != "Joe strikes at Hans" {
            game.score(0);
        }
        game.score(1).dice()
    };
    // Hans misses, Joe wounds him or does not, and Karl misses.
    assert_eq!(saves_in_round_two(HOUSE, &[0, 1, 0, 3, 0]), 1);
    assert_eq!(saves_in_round_two(HOUSE, &[0, 0, 0]), 2);
    assert_eq!(saves_in_round_two(TerrainKind::Pillbox, &[0, 1, 0, 3, 0]), 3);
}

#[test]
fn a_man_left_over_rolls_for_his_opponent() {
    let field = Field::new().building(HOUSE, 4.0).ally("Joe", "nco-smg", home());
    let field = field.ally("Bill", "assault-smg", south_of(home(), 0.2));
    let mut game = ["Hans", "Karl", "Otto"]
        .into_iter()
        .fold(field, |f, name| f.german(name, "rifle", INSIDE))
        .play();
    game.order("Joe, Bill", "form-group", ()).order("Joe, Bill", "assault", "Hans");
    assert_eq!(game.die(), Die::sided(2));
    assert_eq!(game.scores(&[2, 0, 0, 0, 0]).0.question().unwrap().detail, "Otto strikes at Bill");
}

#[test]
fn a_charge_can_be_met_by_fire_and_a_man_who_is_hit_drops_out() {
    let mut game = charging(hans_in(HOUSE).points(12, 4));
    assert_eq!(game.to_act(), Side::Red);
    game.refuses("Hans", "aim", (), "cannot be done now");
    game.order("Hans", "fire", "Joe");
    assert_eq!(game.clone().score(0).0.question().unwrap().detail, "Hans strikes at Joe");

    game.scores(&[1, 0, 3]);
    assert_eq!((game.to_act(), game.points()), (Side::Blue, [9, 2]));
    assert!(!game.has("Hans", FIGHTING));
}

#[test]
fn a_man_who_routs_in_a_fight_surrenders() {
    let mut game = charging(hans_in(HOUSE).german("Karl", "rifle", INSIDE).suppressed(1));
    assert!(game.scores(&[0, 0]).pass().score(1).is_gone("Karl") && game.has_logged("surrenders"));
}

#[test]
fn a_charger_who_is_hit_by_spray_drops_out_too() {
    let field = Field::new().ally("Joe", "nco-smg", home());
    let field =
        field.ally("Bill", "assault-smg", south_of(home(), 0.2)).german("Hans", "smg", east(4.0));
    let mut game = field.points(12, 2).play();
    game.order("Joe, Bill", "form-group", ()).order("Joe, Bill", "assault", "Hans");
    game.order("Hans", "fire", "Joe").scores(&[1, 0, 3, 0]).scores(&[0, 0]);
    assert!(game.has("Joe", FIGHTING) && !game.has("Bill", FIGHTING));
}

#[test]
fn a_stunned_man_strikes_with_a_die_fewer() {
    assert_eq!(charging(hans_in(HOUSE).who_is(STUNNED)).dice(), 1);
}

#[test]
fn nobody_walks_into_a_building_that_is_being_fought_for() {
    let mut game = charging(hans_in(HOUSE).german("Karl", "rifle", at(22.0, 20.0)).points(4, 1));
    game.scores(&[0, 0]).refuses("Karl", "move", "House", "takes an assault");
}

/// The chances that the first round takes the Germans, or the Americans, by playing every throw.
fn by_every_throw(game: &Playing, sides: [&[&str]; 2]) -> [f64; 2] {
    if game.0.question().is_none() {
        let has_won = |name: &&str| game.has_logged("The fight is won") && !game.is_gone(name);
        return sides.map(|men| f64::from(men.iter().any(has_won)));
    }
    let (die, mut chances) = (game.die(), [0.0; 2]);
    for (face, ways) in die.ways() {
        for (sum, part) in chances.iter_mut().zip(by_every_throw(game.clone().score(face), sides)) {
            *sum += part * f64::from(ways) / f64::from(die.total_ways());
        }
    }
    chances
}

#[test]
fn the_odds_of_an_assault_are_those_of_every_way_the_dice_could_fall() {
    let one_on_one = joe("rifle").german("Hans", "rifle", east(4.0));
    let motivated = joe("rifle").who_is(MOTIVATED).german("Hans", "rifle", east(4.0));
    for field in [one_on_one, motivated] {
        let mut game = field.play();
        let shown = game.preview("Joe", "assault", "Hans").forecast.unwrap().chances;
        let counted = by_every_throw(game.order("Joe", "assault", "Hans"), [&["Joe"], &["Hans"]]);
        for (name, counted) in ["win", "lose"].into_iter().zip(counted) {
            let shown = shown.iter().find(|odds| odds.name == name).unwrap().chance;
            assert!((shown.probability() - counted).abs() < 1e-6, "{name}: {shown}, {counted}");
        }
    }
}

#[test]
fn of_fire_a_grenade_and_an_assault_the_sensible_one_is_worth_most() {
    let best = |field: Field| {
        let game = field.play();
        let worth = |&verb: &_| game.preview("Joe", verb, "Hans").forecast.unwrap().worth();
        ["fire", "throw", "assault"].into_iter().max_by_key(worth).unwrap()
    };
    let against =
        |row, weapon| joe(row).who_is(PRIMED).building(HOUSE, 2.0).german("Hans", weapon, INSIDE);
    assert_eq!(best(against("garand", "smg")), "throw");
    assert_eq!(best(against("garand", "smg").suppressed(1)), "assault");
    assert_eq!(best(joe("nco-smg").who_is(PRIMED).german("Hans", "smg", east(3.0))), "fire");
}
