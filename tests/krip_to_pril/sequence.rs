//! The order of the phases, the stop chances and the reaction points.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Block, HouseRules};

use crate::playing::{At, BRITISH, GERMANS, HIGH, LOW, Playing};
use crate::scenario::*;

const FILE: [&str; 6] = ["One", "Two", "Three", "Four", "Five", "Six"];

fn six_germans() -> Scenario {
    (0..).zip(FILE).fold(Scenario::new(), |scenario, (file, name)| {
        scenario.german(name, INFANTRY, 15.0 + f64::from(file) * 3.0, 2.0)
    })
}

fn step(game: Playing, name: &str) -> Playing {
    let (x, _) = game.place(name);
    game.give(&[name], "move", At::Spot(x, 7.0))
}

#[test]
fn the_sides_interleave_and_then_change_places() {
    let mut game = Scenario::new()
        .german("Tiger", HEAVY_TANK, 25.0, 10.0)
        .british("Stuart", LIGHT_TANK, 25.0, 20.0)
        .points(6, 6)
        .in_phase("general-move");
    for (bound, active, other) in [(3, GERMANS, BRITISH), (4, BRITISH, GERMANS)] {
        let phases = ['a', 'b', 'c', 'd', 'f', 'f'].into_iter().zip([active, other].repeat(3));
        for (phase, side) in phases {
            assert_eq!(game.awaiting(), (bound, phase, side));
            game = game.done();
        }
    }
}

#[test]
fn a_phase_in_which_nobody_can_act_is_passed_over() {
    let game = Scenario::new().points(2, 2).in_phase("general-move").done();
    assert_eq!(game.awaiting(), (3, 'c', GERMANS));
    assert_eq!(game.done().awaiting(), (4, 'a', BRITISH));
}

#[test]
fn one_to_five_units_act_with_the_chances_of_the_rulings() {
    let mut game = six_germans().choosing_units();
    let mut reached = vec![100.0];
    for name in &FILE[..4] {
        game = step(game, name);
        let goes_on = |&throw: &u8| game.clone().roll(&[throw]).awaiting() == (3, 'c', GERMANS);
        let throws: Vec<u8> = (1..=100).filter(goes_on).collect();
        assert_eq!(usize::from(throws[0]), 101 - throws.len(), "it is low throws that stop a side");
        reached.push(reached[reached.len() - 1] * throws.len() as f64 / 100.0);
        game = game.roll(&[HIGH]);
    }
    assert_eq!(reached, [100.0, 80.0, 48.0, 19.2, 3.84]);
    assert_eq!(step(game, "Five").awaiting(), (4, 'a', BRITISH));
}

#[test]
fn the_rule_page_prints_the_same_chances() {
    let page = standard(1, &[]).title.rule_page(&HouseRules::default()).unwrap();
    let section = page.sections.iter().find(|section| section.id == "chosen-units").unwrap();
    let Block::Table { rows, .. } = &section.blocks[1] else { panic!("{section:?}") };
    let chances: Vec<_> = rows.iter().map(|row| row[1].as_str()).collect();
    assert_eq!(chances, ["100%", "80%", "48%", "19.2%", "3.84%"]);
}

#[test]
fn a_chosen_unit_acts_once_and_alone() {
    let game = step(six_germans().choosing_units(), "One").roll(&[HIGH]);
    let ruling = |units| game.ruling(units, "move", At::Spot(20.0, 9.0));
    assert_eq!(ruling(&["One"]), "One has acted in this phase already");
    assert_eq!(ruling(&["Two", "Three"]), "In this phase an order goes to one unit");
    assert_eq!(ruling(&["Reserve 3"]), "It is for the Germans to act");
}

#[test]
fn an_order_costs_three_points_whether_or_not_it_arrives_on_eighty_or_less() {
    let sent = step(six_germans().points(7, 0).in_phase("active-reaction"), "One");
    let (received, lost) = (sent.clone().roll(&[80]), sent.roll(&[81]));
    assert_eq!((received.place("One"), received.points()), ((15.0, 7.0), vec![4, 0]));
    assert_eq!((lost.place("One"), lost.points()), ((15.0, 2.0), vec![4, 0]));
}

#[test]
fn a_unit_carries_out_one_reaction_order_but_a_lost_one_may_be_sent_again() {
    for phase in ["active-reaction", "passive-reaction"] {
        let bound = if phase == "active-reaction" { 3 } else { 4 };
        let game = six_germans().british("Able", INFANTRY, 15.0, 12.0).on_bound(bound);
        let lost = step(game.points(12, 0).in_phase(phase), "One").roll(&[HIGH]);
        let game = step(lost, "One").roll(&[LOW]);
        assert_eq!((game.place("One"), game.points()), ((15.0, 7.0), vec![6, 0]));

        let able = At::Unit("Able");
        for (verb, at) in [("move", At::Spot(15.0, 4.0)), ("fire", able), ("assault", able)] {
            let refusal = "One has had its order: a unit carries out one in this phase";
            assert_eq!(game.ruling(&["One"], verb, at), refusal);
        }
        assert_eq!(game.flags("One"), [false, false]);
        assert_eq!(game.ruling(&["Two"], "fire", able), "allowed");
    }
}

#[test]
fn a_chosen_unit_may_have_a_reaction_order_too_and_the_phase_ends_when_all_have_had_one() {
    let game = Scenario::without_reserves().german("One", INFANTRY, 15.0, 2.0);
    let game =
        step(game.british("Able", INFANTRY, 55.0, 34.0).points(12, 0).choosing_units(), "One");
    assert_eq!(game.awaiting(), (3, 'f', GERMANS));
    let game = game.give(&["One"], "move", At::Spot(15.0, 12.0)).roll(&[LOW]);
    assert_eq!((game.place("One"), game.awaiting()), ((15.0, 12.0), (4, 'a', BRITISH)));
}

#[test]
fn each_side_starts_with_ten_points_and_gains_five_a_bound_up_to_twelve() {
    let first = Playing(Game::start(standard(1, &[]), MatchId(1)).unwrap());
    assert_eq!((first.awaiting(), first.points()), ((1, 'a', GERMANS), vec![10, 10]));
    assert_eq!(Scenario::new().points(0, 6).ending_the_bound().points(), [5, 11]);
    assert_eq!(Scenario::new().points(7, 8).ending_the_bound().points(), [12, 12]);
}
