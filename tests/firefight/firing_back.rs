//! Simultaneous actions by men who have just been hit, and grenades at men on the move.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Die;
use sandtable::internal::games::firefight::pieces::{FIGHTING, PRIMED, WOUNDED};
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::storage::write_save;

use crate::field::{Field, HOUSE, INSIDE, at, east, home};
use crate::playing::Playing;

const KILLED: u8 = 1;
const HURT: u8 = 3;
const PINNED: u8 = 4;

fn duel() -> Field {
    Field::new().ally("Joe", "garand", home()).german("Hans", "lmg", east(10.0))
}

/// Joe's shot gets through, with this wound roll, and the phase passes to the Germans.
fn hit(field: Field, wound_roll: u8) -> Playing {
    let mut game = field.points(8, 7).play();
    game.order("Joe", "fire", "Hans").scores(&[1, 0, wound_roll]);
    assert_eq!(game.to_act(), Side::Red);
    game
}

#[test]
fn a_man_killed_wounded_or_suppressed_fires_back_as_he_was_for_the_usual_cost() {
    for roll in [KILLED, HURT, PINNED] {
        let mut game = hit(duel(), roll);
        assert_eq!(game.preview("Hans", "fire", "Joe").button, "Fire back at Joe");
        assert_eq!(game.order("Hans", "fire", "Joe").die(), Die::Pool { dice: 5, needs: 5 });
        assert_eq!(game.score(0).points(), [6, 5]);
        assert!(game.has_logged("Hans fires back at Joe"));
        let harm = (game.is_gone("Hans"), game.has("Hans", WOUNDED), game.suppressions("Hans"));
        assert_eq!(harm, (roll == KILLED, roll == HURT, (roll == PINNED).into()));
    }
}

#[test]
fn he_has_one_such_action_and_then_suffers_his_harm() {
    let after_firing_back = |roll| {
        let mut game = duel().points(8, 7).play();
        game.order("Joe", "fire", "Hans").scores(&[1, 0, roll]);
        game.order("Hans", "fire", "Joe").score(0).pass();
        game
    };
    after_firing_back(KILLED).refuses("Hans", "fire", "Joe", "not one of your men");
    after_firing_back(PINNED).refuses("Hans", "fire", "Joe", "suppressed");
    let die = after_firing_back(HURT).order("Hans", "fire", "Joe").die();
    assert_eq!(die, Die::Pool { dice: 5, needs: 6 });
}

#[test]
fn the_chance_goes_with_his_sides_phase_and_is_not_had_by_a_man_already_suppressed() {
    let mut game = hit(duel(), PINNED);
    game.order("Reserve", "aim", ()).order("Joe", "aim", ());
    game.refuses("Hans", "fire", "Joe", "suppressed");
    hit(duel().suppressed(1), PINNED).refuses("Hans", "fire", "Joe", "suppressed");
}

#[test]
fn it_is_not_kept_for_the_next_turn() {
    let mut game = duel().points(2, 1).play();
    game.order("Joe", "fire", "Hans").scores(&[1, 0, KILLED]).pass().scores(&[2, 12]);
    game.refuses("Hans", "fire", "Joe", "not one of your men");
}

#[test]
fn fire_that_is_itself_an_answer_is_not_answered() {
    let mut game = hit(duel(), PINNED);
    game.order("Hans", "fire", "Joe").scores(&[1, 0, PINNED]);
    game.refuses("Joe", "fire", "Hans", "suppressed");
}

#[test]
fn a_man_hit_on_the_move_has_no_answer() {
    let wall = |field: Field, y| field.with(TerrainKind::HighWall, (14.0, y), (0.4, 4.0));
    let street = wall(wall(Field::new(), 17.0), 23.0).ally("Joe", "garand", at(10.0, 17.5));
    let mut game = street.german("Hans", "rifle", at(30.0, 20.0)).points(8, 6).play();
    game.order("Joe", "move", (10.0, 22.5)).order("Hans", "fire", "Joe").scores(&[1, 0, PINNED]);
    game.refuses("Joe", "fire", "Hans", "suppressed");
}

#[test]
fn a_man_just_wounded_may_still_dive_but_nobody_hit_may_charge_and_the_dead_lie_still() {
    let beside_a_house = || {
        let field = Field::new().building(HOUSE, 7.0).ally("Joe", "garand", home());
        field.german("Hans", "lmg", east(5.0))
    };
    assert_eq!(hit(beside_a_house(), HURT).cost("Hans", "move", "House"), 1);
    hit(beside_a_house(), HURT).refuses("Hans", "assault", "Joe", "wounded");
    hit(beside_a_house(), PINNED).refuses("Hans", "assault", "Joe", "suppressed");
    hit(beside_a_house(), KILLED).refuses("Hans", "move", "House", "dead");
}

#[test]
fn a_leader_just_suppressed_may_still_steady_a_man() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "nco-smg", east(10.0));
    let mut game = hit(field.german("Karl", "rifle", east(13.0)).suppressed(1), PINNED);
    assert_eq!(game.order("Hans", "unsuppress", "Karl").score(3).suppressions("Karl"), 0);
}

#[test]
fn a_dying_man_throws_grenades_only_if_they_were_primed() {
    let close = || Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", east(3.0));
    hit(close(), KILLED).refuses("Hans", "throw", "Joe", "primed first");
    let mut game = hit(close().who_is(PRIMED), KILLED);
    assert!(game.order("Hans", "throw", "Joe").score(6).is_gone("Joe"));
}

fn bombed_house() -> Field {
    let field = Field::new().building(HOUSE, 1.5).ally("Joe", "nco-smg", home()).who_is(PRIMED);
    field.german("Hans", "lmg", INSIDE)
}

#[test]
fn a_man_bombed_in_a_house_fires_back_stunned_but_not_at_a_charge_that_follows() {
    for face in [3, 6] {
        let mut game = bombed_house().points(5, 4).play();
        game.order("Joe", "throw", "Hans").score(face);
        assert_eq!(game.order("Hans", "fire", "Joe").dice(), 4);
    }
    let mut game = bombed_house().points(9, 4).play();
    game.order("Joe", "throw", "Hans").score(3).order("Joe", "assault", "Hans");
    game.refuses("Hans", "fire", "Joe", "suppressed");
}

#[test]
fn a_man_in_a_trench_meets_a_charge_with_grenades_that_spare_his_friends() {
    let field = Field::new().with(TerrainKind::Trench, (15.0, 20.5), (1.4, 4.0));
    let field = field.ally("Joe", "nco-smg", home()).german("Hans", "rifle", east(4.0));
    let mut game = field.german("Karl", "rifle", at(15.0, 21.1)).points(12, 4).play();
    game.order("Joe", "assault", "Hans").order("Hans", "throw", "Joe").score(3);
    assert_eq!((game.to_act(), game.points()), (Side::Blue, [9, 2]));
    assert!(game.suppressions("Joe") == 1 && !game.has("Hans", FIGHTING));
}

#[test]
fn grenades_catch_a_man_who_ran_past_and_stop_him_there() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", east(3.0));
    let mut game = field.who_is(PRIMED).points(8, 6).play();
    game.order("Joe", "move", (4.5, 20.0)).order("Hans", "throw", "Joe");
    assert_eq!(game.clone().score(2).place("Joe"), at(4.5, 20.0));
    assert_eq!(game.score(3).place("Joe"), home());
}

#[test]
fn the_chance_survives_a_reload_and_holds_at_a_real_table() {
    let saved = write_save(&hit(duel(), KILLED).0);
    assert!(Playing::open(&saved.parse().unwrap()).can("Hans", "fire", "Joe"));

    let mut game = duel().points(8, 7).at_a_real_table().play();
    game.order("Joe", "fire", "Hans").say("How far", &["To 12"]);
    game.say("What cover", &["None"]).say("bunched", &["No"]).scores(&[1, 0, KILLED]);
    assert!(game.has_logged("Mark where Hans fell"));
    game.order("Hans", "fire", "Joe").say("How far", &["To 12"]);
    assert_eq!(game.say("What cover", &["None"]).say("bunched", &["No"]).dice(), 5);
}

#[test]
fn a_loader_just_killed_still_serves_the_gun_for_one_burst() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "mg42", east(11.5));
    let mut game = field.loader("Fritz", east(10.0)).points(8, 7).play();
    game.order("Joe", "fire", "Fritz").scores(&[1, 0, KILLED]);
    let belt = game.order("Hans", "fire", "Joe").die();
    let alone = game.score(0).pass().order("Hans", "fire", "Joe").die();
    assert_eq!([belt, alone], [9, 5].map(|dice| Die::Pool { dice, needs: 5 }));
}
