//! The roll for points, and the passing of the phase.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Die;

use crate::field::{Field, east, home};

fn two_men() -> Field {
    Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", east(8.0))
}

#[test]
fn the_odds_of_the_roll_are_those_of_the_best_two_of_three_dice() {
    let mut ways = [0; 13];
    for throw in 0..216 {
        let mut dice = [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1];
        dice.sort();
        ways[dice[1] + dice[2]] += 1;
    }
    let die = two_men().play().pass().die();
    assert_eq!(
        die.ways(),
        (2..=12).map(|total| (total, ways[usize::from(total)])).collect::<Vec<_>>()
    );
}

#[test]
fn a_side_goes_on_only_while_it_has_more_points() {
    for (germans, next) in [(4, Side::Blue), (5, Side::Red), (6, Side::Red)] {
        let mut game = two_men().points(7, germans).play();
        assert_eq!(
            game.order("Joe", "fire", "Hans").score(0).to_act(),
            next,
            "5 against {germans}"
        );
    }
}

#[test]
fn the_turn_ends_when_both_have_spent_or_given_up_everything() {
    let mut game = two_men().points(5, 2).play();
    assert_eq!((game.pass().points(), game.to_act()), ([0, 2], Side::Red));
    game.order("Hans", "fire", "Joe").score(0);
    assert_eq!((game.0.board().turn(), game.die()), (3, Die::BestTwo));
}

#[test]
fn an_action_that_costs_more_than_is_left_is_refused() {
    two_men().points(1, 0).play().refuses("Joe", "fire", "Hans", "costs 2 AP");
}

#[test]
fn level_rolls_are_thrown_again_in_an_encounter() {
    let mut game = two_men().play();
    game.pass().scores(&[8, 8, 5, 9]);
    assert_eq!((game.points(), game.to_act()), ([5, 9], Side::Red));
}

#[test]
fn a_defender_chooses_who_starts_after_level_rolls() {
    let mut game = two_men().option("scenario", "officer").play();
    assert_eq!(game.pass().scores(&[8, 8]).to_act(), Side::Red);
    assert_eq!(game.clone().order("", "go-first", ()).to_act(), Side::Red);
    assert_eq!(game.order("", "go-second", ()).to_act(), Side::Blue);
    assert_eq!(game.points(), [8, 8]);
}

#[test]
fn a_side_cannot_give_orders_to_the_enemy() {
    two_men().play().refuses("Hans", "aim", (), "not one of your men");
}

#[test]
fn a_man_fires_at_most_twice_a_turn_wherever_he_moves_and_a_team_counts_as_one() {
    let field = Field::new().ally("Joe", "mg42", home()).loader("Loader", east(1.0));
    let mut game = field.german("Hans", "rifle", east(16.0)).play();
    game.order("Joe", "fire", "Hans").score(0).order("Loader", "fire", "Hans").score(0);
    game.order("Joe", "move", (12.0, 20.0));
    for man in ["Joe", "Loader"] {
        game.refuses(man, "fire", "Hans", "fired all he can");
    }
    assert!(game.next_turn().can("Joe", "fire", "Hans"));
}
