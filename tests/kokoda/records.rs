//! Links, the report, and the kept save.

use sandtable::internal::record::Game;

use crate::playing::Playing;
use crate::scenario::start;

#[test]
fn every_position_of_a_long_campaign_fits_a_link() {
    let (mut longest, mut went_the_distance) = (0, false);
    for seed in 1..=4 {
        start(seed, &[]).until(|game| {
            if game.0.orders_given().is_multiple_of(25) {
                longest =
                    longest.max(game.0.position_link("https://example.github.io/sandtable/").len());
                went_the_distance |= game.0.scene().progress[0].starts_with("Week 13");
            }
            false
        });
    }
    assert!(went_the_distance);
    assert!(longest <= 2000, "{longest} characters");
}

#[test]
fn the_kept_save_opens_and_plays_on() {
    let game = Playing(Game::from_json(include_str!("../samples/kokoda.json")).unwrap());
    assert_eq!(game.0.scene().progress[0], "Week 2, turn 3 of 14");
    assert!(game.until(|_| false).0.verdict().is_some());
}
