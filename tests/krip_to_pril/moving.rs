//! The general move, and where a stand can go.

use sandtable::internal::board::Board;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::geometry::{Length, Position};
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::{At, Playing};
use crate::scenario::*;

fn column() -> Playing {
    Scenario::new()
        .german("Rear", INFANTRY, 25.0, 4.0)
        .german("Front", LIGHT_TANK, 25.0, 7.0)
        .in_phase("general-move")
}

#[test]
fn a_move_goes_five_inches_at_most_and_stays_on_the_table() {
    let after = |x, y| column().give(&["Front"], "move", At::Spot(x, y)).place("Front");
    assert_eq!(
        [after(28.0, 11.0), after(55.0, 7.0), after(27.0, 7.0)],
        [(28.0, 11.0), (30.0, 7.0), (27.0, 7.0)]
    );
    assert_eq!(column().give(&["Rear"], "move", At::Spot(25.0, -9.0)).place("Rear"), (25.0, 1.3));
}

#[test]
fn a_force_keeps_its_formation_and_any_unit_can_then_be_adjusted_from_where_it_began() {
    let game = column().give(&["Rear", "Front"], "move", At::Spot(25.0, 7.0));
    assert_eq!([game.place("Rear"), game.place("Front")], [(25.0, 7.0), (25.0, 10.0)]);
    let game = game.give(&["Front"], "move", At::Spot(25.0, 30.0));
    assert_eq!(game.place("Front"), (25.0, 12.0));
    assert_eq!(game.give(&["Front"], "move", At::Spot(2.0, 7.0)).place("Front"), (20.0, 7.0));
}

#[test]
fn a_force_sent_to_a_town_closes_on_its_middle() {
    let game =
        Scenario::new().german("North", INFANTRY, 6.0, 4.0).german("East", INFANTRY, 26.0, 19.0);
    let game = game.in_phase("general-move").give(&["North", "East"], "move", At::Town(KRIP));
    assert_eq!([game.place("North"), game.place("East")], [(6.0, 9.0), (21.0, 19.0)]);
}

#[test]
fn only_tanks_move_in_the_other_sides_bound() {
    let game = Scenario::new().british("Able", INFANTRY, 25.0, 20.0);
    let game = game.british("Stuart", LIGHT_TANK, 28.0, 20.0).in_phase("vehicles");
    assert!(game.ruling(&["Able"], "move", At::Spot(25.0, 15.0)).contains("only tanks"));
    let game = game.give(&["Stuart", "Able"], "move", At::Spot(28.0, 15.0));
    assert_eq!([game.place("Able"), game.place("Stuart")], [(25.0, 20.0), (28.0, 15.0)]);
}

#[test]
fn a_move_passes_through_a_friend_but_not_through_the_enemy() {
    let mover = Scenario::new().german("Mover", INFANTRY, 25.0, 10.0);
    let beyond = |scenario: Scenario| {
        let game = scenario.in_phase("general-move");
        game.give(&["Mover"], "move", At::Spot(25.0, 15.0)).place("Mover")
    };
    assert_eq!(beyond(mover.clone().german("Friend", INFANTRY, 25.0, 12.4)), (25.0, 15.0));
    let (x, y) = beyond(mover.british("Enemy", INFANTRY, 25.0, 12.4));
    assert!(y < 14.0 && (x - 25.0).abs() > 1.7, "{x} {y}");
}

fn assert_no_overlap(board: &Board) {
    let units = board.figures().iter().filter(|unit| !unit.removed);
    let stands = units.map(|unit| match unit.position() {
        Some(Position::Stand(stand)) => (&unit.name, stand.grown(Length::mm(-1)).rectangle()),
        other => panic!("{other:?}"),
    });
    let stands: Vec<_> = stands.collect();
    for (at, (name, stand)) in stands.iter().enumerate() {
        assert!(stand.corners().iter().all(|&corner| board.table().holds(corner, Length::ZERO)));
        assert!(stands[..at].iter().all(|(_, other)| !stand.overlaps(other)), "{name}");
    }
}

#[test]
fn stands_never_overlap_or_overhang_even_in_the_largest_battle() {
    let forces = [("infantry", "8"), ("light-tanks", "4"), ("heavy-tanks", "3")];
    for (seed, bot) in (0..8).zip([Bot::Default, Bot::Random].into_iter().cycle()) {
        let mut setup = standard(seed, &[("side", "both")]);
        for (kind, most) in forces {
            setup.set(&format!("german-{kind}"), most).unwrap();
            setup.set(&format!("british-{kind}"), most).unwrap();
        }
        let mut game = Game::start(setup, MatchId(1)).unwrap();
        while game.next() != Next::Over {
            assert_no_overlap(game.board());
            game.play_bot(bot).unwrap();
        }
    }
}
