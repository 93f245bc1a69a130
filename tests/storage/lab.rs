//! The lab's arithmetic.

use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;
use sandtable::internal::lab::{Findings, Played, Rate, Trial};

use crate::support::setup;

/// From Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table I.
#[test]
fn intervals_are_wilsons() {
    let published = [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0.0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ];
    for (wins, games, low, high) in published {
        let rate = Rate::of(wins, games);
        assert!((rate.low - low).abs() < 0.0001 && (rate.high - high).abs() < 0.0001, "{rate:?}");
    }
    assert_eq!(Rate::of(81, 263).to_string(), "31% (26–37%)");
}

#[test]
fn a_histogram_holds_every_game_once() {
    let game = |turns| Played {
        seed: Seed(0),
        winner: Some(Side::Red),
        turns,
        orders: 0,
        losses: [0, 0],
        points: None,
    };
    let findings = Findings([0, 2, 3, 24, 24].map(game).into());
    let bars = findings.histogram(&|game| game.turns, 24);
    assert_eq!(bars.iter().map(|bar| bar.games).collect::<Vec<_>>(), [2, 1, 0, 0, 0, 0, 0, 0, 2]);
    assert_eq!((bars[8].values.clone(), findings.median(&|game| game.turns)), (24..=26, 3));
}

#[test]
fn a_trial_keeps_the_table_and_changes_the_dice() {
    let setup = setup(5, &[("buildings", "3")]);
    let [first, second] = [0, 1].map(|number| Trial::on_this_table(&setup).game(number).unwrap());
    assert!(
        *first.board().table() == setup.generated_table()
            && first.board().table() == second.board().table()
    );
    assert!(!first.facts().eq(second.facts()));
    assert_eq!(Trial::standard(&setup).game(0).unwrap().board().table().buildings().count(), 6);
}
