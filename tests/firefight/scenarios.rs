//! How each scenario is won.

use sandtable::internal::board::{Place, Side};
use sandtable::internal::games::firefight::pieces::{ESCAPED, ROUTING};
use sandtable::internal::rulebook::{Change, Ruling};

use crate::field::{Field, HAIR, at, east, home};
use crate::playing::Playing;

const ALLIES: Option<Side> = Some(Side::Blue);
const GERMANS: Option<Side> = Some(Side::Red);

fn rule(game: &mut Playing, name: &str, change: Change) -> Option<Side> {
    game.0.overrule(Ruling { figure: game.id(name), change }).unwrap();
    game.winner()
}

fn six_allies(scenario: &str) -> Field {
    let field = Field::new().option("scenario", scenario).ally("Rock", "nco-smg", home());
    let names = ["A", "B", "C", "D", "E"].into_iter().zip([2.0, 4.0, 6.0, 8.0, 10.0]);
    names.fold(field, |field, (name, y)| field.ally(name, "rifle", at(10.0, y)))
}

#[test]
fn a_side_is_beaten_when_two_thirds_are_dead_taken_or_routing() {
    let mut game = six_allies("meeting").strength(6, 24).play();
    let losses = [
        ("A", Change::KnockOut),
        ("B", Change::KnockOut),
        ("C", Change::KnockOut),
        ("D", Change::Set(ROUTING)),
    ];
    assert_eq!(
        losses.map(|(man, change)| rule(&mut game, man, change)),
        [None, None, None, GERMANS]
    );
}

#[test]
fn at_the_turn_limit_the_smaller_share_of_losses_wins_an_encounter_and_a_defender_wins_the_rest() {
    let at_the_limit = |scenario, loser| {
        let field = six_allies(scenario).german("Lt", "officer-pistol", east(30.0)).german(
            "Hans",
            "rifle",
            east(40.0),
        );
        let mut game = field.option("turns", "3").play();
        rule(&mut game, loser, Change::KnockOut);
        assert_eq!(game.next_turn().winner(), None);
        game.next_turn().winner()
    };
    assert_eq!([at_the_limit("meeting", "Hans"), at_the_limit("meeting", "A")], [ALLIES, GERMANS]);
    assert_eq!(at_the_limit("officer", "Hans"), GERMANS);
}

#[test]
fn fifteen_turns_in_which_nothing_happens_end_the_game() {
    let is_over = |turn| six_allies("meeting").on_turn(turn).play().pass().winner().is_some();
    assert_eq!([14, 15].map(is_over), [false, true]);
}

#[test]
fn the_centre_must_be_held_alone_for_three_turns_running() {
    let holding =
        |gap: f64| six_allies("centre").ally("Joe", "rifle", at(36.0, 24.0 - gap - 130.0 * HAIR));
    let after_each = |field: Field| {
        let mut game = field.play();
        [(); 3].map(|()| game.next_turn().winner())
    };
    assert_eq!(after_each(holding(4.0)), [None, None, ALLIES]);
    assert_eq!(after_each(holding(4.0 + HAIR)), [None; 3]);
    assert_eq!(after_each(holding(4.0).german("Hans", "rifle", at(38.0, 24.0))), [None; 3]);
}

#[test]
fn a_breakthrough_takes_half_the_squad_and_a_leader() {
    let mut game = six_allies("breakthrough").strength(6, 24).play();
    for (man, y) in [("A", 2.0), ("B", 4.0), ("C", 6.0)] {
        rule(&mut game, man, Change::Move(at(68.0, y)));
    }
    rule(&mut game, "Rock", Change::Move(at(68.0 - HAIR, 20.0)));
    assert_eq!((game.next_turn().winner(), game.place("A")), (None, Place::Away));
    assert_eq!(rule(&mut game.clone(), "Rock", Change::KnockOut), GERMANS);
    assert_eq!(game.order("Rock", "move", (70.0, 20.0)).next_turn().winner(), ALLIES);
}

#[test]
fn both_casualties_must_be_carried_home() {
    let mut game = six_allies("wounded").play();
    for (casualty, bearer, y) in [("Ford", "A", 2.0), ("Gibbs", "E", 10.0)] {
        assert_eq!(game.winner(), None);
        game.refuses(bearer, "lift", casualty, "Too far");
        rule(&mut game, casualty, Change::Move(at(12.0, y)));
        game.order(bearer, "lift", casualty).refuses(bearer, "aim", (), "carrying");
        assert!(game.order(bearer, "move", (1.0, y)).x(bearer) >= 6.0, "a bearer moves 4 inches");
        assert!(game.order(bearer, "move", (1.0, y)).next_turn().has(casualty, ESCAPED));
    }
    assert_eq!(game.winner(), ALLIES);
}

#[test]
fn a_bearer_who_is_killed_drops_his_load_and_a_fifth_loss_fails_the_rescue() {
    let mut game = six_allies("wounded").play();
    rule(&mut game, "Ford", Change::Move(at(12.0, 2.0)));
    game.order("A", "lift", "Ford");
    let winners = ["A", "B", "C", "D", "E"].map(|man| rule(&mut game, man, Change::KnockOut));
    assert_eq!(winners, [None, None, None, None, GERMANS]);
    assert!((game.x("Ford") - 10.0).abs() < 1.2, "he lies beside his bearer");
}

#[test]
fn getting_the_officer_wins_at_once_unless_he_flees_first() {
    let field = six_allies("officer").german("Hans", "rifle", east(20.0)).german(
        "Lt",
        "officer-pistol",
        at(69.0, 20.0),
    );
    let mut game = field.clone().play();
    assert_eq!(["Hans", "Lt"].map(|man| rule(&mut game, man, Change::KnockOut)), [None, ALLIES]);
    assert_eq!(field.who_is(ROUTING).play().pass().winner(), GERMANS);
}
