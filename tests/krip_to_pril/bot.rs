//! The bot's tactics, and how battles between bots come out.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::{BRITISH, GERMANS, LOW, Playing};
use crate::scenario::*;

fn advised(mut game: Playing) -> Playing {
    game.0.play_bot(Bot::Default).unwrap();
    game
}

/// The winner and the length of each of so many battles.
fn battles(count: u64, bots: [Bot; 2]) -> Vec<(Side, u16)> {
    let battle = |seed| {
        let mut game = Game::start(standard(seed, &[("side", "both")]), MatchId(1)).unwrap();
        while let Next::Decision(side) = game.next() {
            game.play_bot(bots[side as usize]).unwrap();
        }
        (game.verdict().unwrap().winner, game.board().turn())
    };
    (0..count).map(battle).collect()
}

#[test]
fn the_attacker_wins_35_to_65_percent_typically_in_8_to_20_bounds() {
    let battles = battles(200, [Bot::Default; 2]);
    let won = battles.iter().filter(|(winner, _)| *winner == GERMANS).count();
    let typical = battles.iter().filter(|(_, bounds)| (8..=20).contains(bounds)).count();
    assert!((70..=130).contains(&won) && typical >= 140, "{won} won, {typical} of typical length");
}

#[test]
fn the_default_bot_beats_random_play_from_either_side() {
    for (side, bots) in
        [(GERMANS, [Bot::Default, Bot::Random]), (BRITISH, [Bot::Random, Bot::Default])]
    {
        assert!(battles(40, bots).iter().filter(|(winner, _)| *winner == side).count() >= 34);
    }
}

#[test]
fn it_fires_its_best_gun_first_at_the_unit_that_is_already_hurt_and_says_why() {
    let game = Scenario::new()
        .german("Anton", INFANTRY, 22.0, 6.0)
        .german("Tiger", HEAVY_TANK, 25.0, 6.0)
        .british("Fresh", INFANTRY, 25.0, 15.0)
        .british("Hurt", INFANTRY, 28.0, 18.0)
        .worn_to(3, 10);
    let game = advised(game.choosing_units()).roll(&[LOW, LOW]);
    let shot = game.0.log().find(|entry| entry.clash.is_some()).unwrap();
    assert_eq!(shot.title, "Tiger fires at Hurt");
    assert_eq!(shot.working, "To keep up the fire on one unit");
}

#[test]
fn it_steps_into_a_town_to_fight_and_pulls_a_worn_unit_out_of_range() {
    let game = Scenario::new()
        .german("Puma", LIGHT_TANK, 13.0, 19.0)
        .german("Worn", INFANTRY, 25.0, 8.0)
        .worn_to(2, 0)
        .british("Able", INFANTRY, 25.0, 22.0);
    let game = advised(game.in_phase("general-move"));
    assert!(game.place("Puma").0 < 10.0 && game.place("Worn").1 < 4.0);
    game.assert_logged("Puma makes for cover: to fight from shelter");
    game.assert_logged("Worn pulls back: too worn to stay under fire");
}

#[test]
fn it_keeps_its_points_from_a_poor_shot_unless_they_would_be_wasted() {
    let poor_shot = Scenario::new().german("Anton", INFANTRY, 25.0, 6.0);
    let poor_shot = poor_shot.british("Churchill", HEAVY_TANK, 25.0, 20.0);
    let with = |points| advised(poor_shot.clone().points(points, 0).in_phase("active-reaction"));
    with(7).assert_logged("The Germans keep their reaction points: they are saving them");
    assert!(with(8).next_roll().starts_with("Anton is sent an order"));
}

#[test]
fn it_sends_a_tank_to_drive_infantry_out_of_a_town() {
    let game = Scenario::new().german("Puma", LIGHT_TANK, 6.0, 12.0);
    let game = advised(game.british("Able", INFANTRY, 6.0, 17.0).choosing_units());
    game.assert_logged("Puma charges Able: to drive it out of cover");
}

#[test]
fn it_sends_a_garrison_out_of_a_wood_to_the_town_that_needs_it() {
    let game = Scenario::without_reserves().german("Anton", INFANTRY, 6.0, 2.0);
    let game = game.british("Able", INFANTRY, 40.0, 30.0).on_bound(4).in_phase("general-move");
    advised(game).assert_logged("Able advances on Pril: somebody must hold it");
}
