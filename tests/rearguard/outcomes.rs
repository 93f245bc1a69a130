//! What every type suffers from every other, when beaten and when doubled.

use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::geometry::TerrainKind::Marsh;
use sandtable::internal::named::Named;
use sandtable::internal::rulebook::HouseRules;
use serde_json::Value;

use crate::playing::At;
use crate::scenario::{Scenario, depth};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Result {
    Recoils,
    Flees,
    Leaves,
    Destroyed,
}

const MOUNTED: &[Troop] = &[Hero, Riders, Knights, Behemoth, Beasts];

/// Each type, with those that destroy it by merely beating it in good going, and in bad.
const DESTROYED_BY: [(Troop, &[Troop], &[Troop]); 14] = [
    (Hero, &[Hero], &[Hero]),
    (Blades, &[Warband], &[Warband]),
    (Spears, &[Warband, Knights], &[Warband]),
    (Shooters, MOUNTED, MOUNTED),
    (Riders, &[], Troop::ALL),
    (Knights, &[Behemoth], Troop::ALL),
    (Flyers, &[], &[]),
    (Behemoth, &[], &[]),
    (Cleric, &[Warband, Knights], &[Warband]),
    (Hordes, &[Warband, Knights], &[Warband]),
    (Beasts, MOUNTED, MOUNTED),
    (Warband, &[Behemoth, Knights], &[Behemoth]),
    (Dragon, &[Hero], &[Hero]),
    (Baggage, Troop::ALL, Troop::ALL),
];

/// Every factor is 3 and the going takes nothing off, so that the dice alone set the totals.
fn level_field() -> Value {
    let mut rules = HouseRules::default();
    for row in 0..Troop::ALL.len() {
        rules.set(&format!("troops.{row}.against_foot").as_str().into(), 3.into());
        rules.set(&format!("troops.{row}.against_others").as_str().into(), 3.into());
    }
    rules.set(&"combat.bad_going".into(), 0.into());
    rules.0
}

/// The loser is the pursuer. Its total is 4, and the winner's is 3 more than `face`.
fn result(field: &Scenario, loser: Troop, winner: Troop, face: u8) -> Result {
    let game = field.clone().halted("Winner", winner, 300.0, 400.0).faced_by("Loser", loser).play();
    let before = game.centre("Loser").1;
    let game = game.end_turn().roll(&[face, 1]);
    match () {
        () if game.is_destroyed("Loser") => Result::Destroyed,
        () if game.is_away("Loser") => Result::Leaves,
        () if (before - game.centre("Loser").1 - depth(loser)).abs() < 0.2 => Result::Recoils,
        () if before - game.centre("Loser").1 > 150.0 => Result::Flees,
        () => panic!("{loser:?} beaten by {winner:?}: {:#?}", game.story()),
    }
}

#[test]
fn one_short_of_doubled_each_type_suffers_as_its_row_says() {
    let good = Scenario::new().house_rules(level_field());
    let bad = good.clone().with(Marsh, (300.0, 380.0), (160, 160));
    for (loser, in_good_going, in_bad_going) in DESTROYED_BY {
        for (field, killers, is_bad_going) in
            [(&good, in_good_going, false), (&bad, in_bad_going, true)]
        {
            for &winner in Troop::ALL {
                let printed = as_printed(printed_row(loser), winner, is_bad_going);
                let expected = match (loser, winner) {
                    _ if killers.contains(&winner) => Result::Destroyed,
                    (Behemoth, Dragon) => Result::Flees,
                    (Dragon, _) => Result::Leaves,
                    _ => Result::Recoils,
                };
                assert_eq!(printed, expected, "the rule page, for {loser:?} beaten by {winner:?}");
                assert_eq!(
                    result(field, loser, winner, 4),
                    expected,
                    "{loser:?} beaten by {winner:?}"
                );
            }
        }
    }
}

/// What a row of the rule page's table says of a loser that has not charged.
fn as_printed(row: &str, winner: Troop, is_bad_going: bool) -> Result {
    let applies = |clause: &&str| {
        let named = Troop::ALL.iter().filter(|troop| clause.contains(troop.name()));
        let by: Vec<_> =
            if clause.contains("mounted") { MOUNTED.iter().collect() } else { named.collect() };
        (by.is_empty() || by.contains(&&winner))
            && !clause.contains(if is_bad_going { "in good going" } else { "in bad going" })
            && !clause.contains("just charged")
    };
    match row.split(", ").find(applies) {
        None | Some("Always recoils") => Result::Recoils,
        Some(clause) if clause.contains("flies away") => Result::Leaves,
        Some(clause) if clause.starts_with("Flees") => Result::Flees,
        Some(_) => Result::Destroyed,
    }
}

/// The row for one type, in the table of what becomes of those who are beaten.
fn printed_row(loser: Troop) -> &'static str {
    let page = include_str!("../../src/games/rearguard/rules.md");
    let (_, table) = page.split_once("| Beaten, but not doubled |").unwrap();
    let start = format!("> | {} | ", loser.name());
    table.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix(" |")).unwrap()
}

#[test]
fn doubled_is_destroyed_except_that_flyers_flee_from_those_who_cannot_reach_them() {
    let field = Scenario::new().house_rules(level_field());
    for &loser in Troop::ALL {
        for &winner in Troop::ALL {
            let escapes = loser == Flyers && ![Hero, Shooters, Flyers, Dragon].contains(&winner);
            let expected = if escapes { Result::Flees } else { Result::Destroyed };
            assert_eq!(
                result(&field, loser, winner, 5),
                expected,
                "{loser:?} doubled by {winner:?}"
            );
        }
    }
}

#[test]
fn knights_are_destroyed_by_shooters_only_in_the_turn_that_they_charge_them() {
    let facing_off = || {
        Scenario::new()
            .rallied("Bows", Shooters, 300.0, 300.0)
            .pursuer("Lances", Knights, 300.0, 220.0)
            .play()
    };
    let charged = facing_off().give(&["Bows"], "halt", At::Nothing).end_turn();
    assert!(charged.clone().roll(&[2, 2]).is_destroyed("Lances"));

    let second_round = charged.roll(&[1, 2, 6]).give(&["Bows"], "halt", At::Nothing).end_turn();
    let were_charged = facing_off().give(&["Bows"], "charge", At::Element("Lances")).end_turn();
    for game in [second_round, were_charged] {
        assert!(game.roll(&[2, 2]).story().iter().any(|line| line.ends_with("Lances recoils")));
    }
}

#[test]
fn knights_that_line_up_beside_a_friend_have_charged_the_shooters_in_front_of_them() {
    let line = Scenario::new()
        .halted("Spears", Spears, 25.0, 297.5)
        .faced_by("Mob", Hordes)
        .halted("Bows", Shooters, 65.5, 300.0);
    // They are nearest to the Spears, whose flanks are the table's edge and the Shooters.
    let game = line.pursuer("Lances", Knights, 40.0, 235.0).end_turn();
    let game = game.roll(&[1, 3]);
    assert_eq!(game.next_roll(), "Bows fights Lances");
    assert!(game.roll(&[2, 2]).is_destroyed("Lances"));
}
