//! At a real table: what the app asks, and what it tells the player to do.

use sandtable::internal::games::rearguard::pieces::RALLIED;
use sandtable::internal::games::rearguard::pieces::Troop::{Baggage, Hordes, Knights, Spears};

use crate::playing::At;
use crate::scenario::{BLANKS, Scenario};

#[test]
fn a_turn_asks_who_crossed_and_who_fights_and_then_says_what_arrives_and_where() {
    let scenario = Scenario::new()
        .fugitive("Carts", Baggage, 0.0, 0.0)
        .fugitive("Spears", Spears, 0.0, 0.0)
        .pursuer("Mob", Hordes, 0.0, 0.0);
    let game = scenario.cards(&[[BLANKS[0], 12], BLANKS]).at_a_real_table().end_turn();
    let game = game
        .say("got over the bridge", &["Carts"])
        .say("Has a pursuer crossed", &["No"])
        .say("front to front", &["Spears"])
        .say("Spears fights Mob", &["Spears is uphill", "Mob is in bad going"]);
    assert_eq!(game.both_factors(), ["Spears 4, Uphill 1", "Hordes 2, Bad going -2"]);

    let game = game.roll(&[2, 5]).say("Mob must recoil 30 mm", &["No"]).roll(&[17, 3]);
    assert_eq!((game.is_destroyed("Mob"), game.score(), game.pips()), (true, 2, 3));
    assert!(
        game.instructions()
            .contains("Put Dark Behemoth on the north edge, 17 inches from its west end")
    );
}

#[test]
fn a_rally_asks_only_whether_he_is_near_enough() {
    let game = Scenario::new()
        .fugitive("Knights", Knights, 0.0, 0.0)
        .at_a_real_table()
        .play()
        .give(&[], "rally", At::Element("Knights"));
    let [near, far] =
        ["Yes", "No"].map(|answer| game.clone().say("Is Knights within 600 paces", &[answer]));
    assert_eq!(
        [(near.has("Knights", RALLIED), near.pips()), (far.has("Knights", RALLIED), far.pips())],
        [(true, 4), (false, 6)]
    );
}

#[test]
fn his_group_moves_for_one_pip_and_is_told_its_pace() {
    let game = Scenario::new().rallied("Spears", Spears, 0.0, 0.0).at_a_real_table().play();
    let game = game.give(&["Evalon"], "move", At::Nothing).say("Evalon’s group", &["Spears"]);
    assert_eq!(game.pips(), 5);
    assert!(
        game.instructions().contains("Move Evalon and Spears: up to 200 paces"),
        "{}",
        game.instructions()
    );
}
