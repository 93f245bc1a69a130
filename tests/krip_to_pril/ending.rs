//! Winning and losing.

use crate::playing::{BRITISH, GERMANS, LOW};
use crate::scenario::*;

/// So many units of a side, of which the first few are lost and the last is about to be.
fn failing(side: &str, units: u8, lost: u8) -> Scenario {
    let add = if side == "german" { Scenario::german } else { Scenario::british };
    let other = if side == "german" { Scenario::british } else { Scenario::german };
    let mut scenario = other(Scenario::without_reserves(), "Enemy", INFANTRY, 58.0, 34.0);
    for unit in 0..units {
        scenario = add(scenario, "Unit", INFANTRY, 14.0 + f64::from(unit) * 3.0, 12.0);
        scenario = if unit < lost { scenario.lost() } else { scenario };
    }
    scenario.worn_to(1, 25).with_markers(1)
}

#[test]
fn a_side_is_beaten_by_losing_more_than_half_its_units() {
    let winner =
        |side, units, lost| failing(side, units, lost).ending_the_bound().roll(&[LOW]).winner();
    assert_eq!([winner("german", 8, 3), winner("german", 8, 4)], [None, Some(BRITISH)]);
    assert_eq!([winner("british", 7, 2), winner("british", 7, 3)], [None, Some(GERMANS)]);
}

#[test]
fn if_both_are_beaten_at_once_the_attack_has_failed() {
    let game = Scenario::without_reserves().british("Able", INFANTRY, 25.0, 18.0).worn_to(1, 25);
    let game = game.german("Anton", INFANTRY, 25.0, 18.0 - DEPTH).worn_to(1, 25).charging("Able");
    assert_eq!(game.ending_the_bound().roll(&[90, 10]).winner(), Some(BRITISH));
}

#[test]
fn the_germans_win_by_being_alone_in_both_towns_at_the_end_of_a_bound() {
    let in_krip = Scenario::new().german("Anton", INFANTRY, 6.0, 19.0);
    let in_both = in_krip.clone().german("Berta", INFANTRY, 52.0, 17.0);
    assert_eq!(in_krip.ending_the_bound().winner(), None);
    assert_eq!(in_both.clone().in_phase("general-move").done().winner(), None);
    assert_eq!(in_both.clone().ending_the_bound().winner(), Some(GERMANS));
    assert_eq!(in_both.clone().on_bound(20).ending_the_bound().winner(), Some(GERMANS));
    assert_eq!(in_both.british("Baker", INFANTRY, 57.0, 22.0).ending_the_bound().winner(), None);
}

#[test]
fn the_british_win_by_lasting_twenty_bounds() {
    let winner = |bound| Scenario::new().on_bound(bound).ending_the_bound().winner();
    assert_eq!([winner(19), winner(20)], [None, Some(BRITISH)]);
}
