//! The bot's tactics, and how battles between bots come out.

use sandtable::internal::rulebook::Bot;

use crate::census::{Census, battle};
use crate::playing::{BRITISH, GERMANS, LOW, Playing};
use crate::scenario::*;

fn advised(mut game: Playing) -> Playing {
    game.0.play_bot(Bot::Default).unwrap();
    game
}

#[test]
fn battles_on_every_terrain_are_even_and_close_fought_and_every_ending_occurs() {
    // A hundred of each, so that a count is also a percentage.
    let censuses = ["article", "farmland", "wooded"].map(|terrain| Census::of(100, terrain));
    for census in &censuses {
        let count = |name| census.count(name);
        let claims = [
            (35..=65).contains(&count("German wins")),
            count("lasted 8 to 20 bounds") >= 90,
            count("battles with an assault") >= 70 && count("British charges") >= 50,
            count("Pril entered") >= 25,
            count("orders to Heavy tank") * 2 < count("orders to"),
            count("lost to morale") == 0 && count("lost to markers") * 2 < count("lost to"),
        ];
        assert_eq!(claims, [true; 6], "{census:?}");
    }
    for ending in ["German losses", "British losses", "towns", "clock"] {
        let count = |census: &Census| census.count(&format!("ended by {ending}"));
        assert!(censuses.iter().map(count).sum::<usize>() >= 5, "{ending}");
    }
}

#[test]
fn the_default_bot_beats_random_play_from_either_side() {
    for (side, bots) in
        [(GERMANS, [Bot::Default, Bot::Random]), (BRITISH, [Bot::Random, Bot::Default])]
    {
        let is_won =
            |&seed: &u64| battle(seed, "article", bots).verdict().unwrap().winner == Some(side);
        assert!((0..40).filter(is_won).count() >= 34);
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
fn it_steps_into_a_town_to_defend_and_pulls_a_worn_unit_out_of_range() {
    let game = Scenario::new()
        .british("Stuart", LIGHT_TANK, 13.0, 19.0)
        .british("Worn", INFANTRY, 25.0, 22.0)
        .worn_to(2, 0)
        .german("Anton", INFANTRY, 25.0, 8.0);
    let game = advised(game.on_bound(4).in_phase("general-move"));
    assert!(game.place("Stuart").0 < 10.0 && game.place("Worn").1 > 26.0);
    game.assert_logged("Stuart makes for cover: to fight from shelter");
    game.assert_logged("Worn pulls back: too worn to stay in the fight");
}

#[test]
fn the_germans_follow_up_a_worn_enemy_and_close_with_it() {
    let after = |y| {
        let game = Scenario::new().german("Puma", LIGHT_TANK, 25.0, 10.0);
        advised(game.british("Able", INFANTRY, 25.0, y).worn_to(1, 0).in_phase("general-move"))
    };
    assert_eq!(after(24.0).place("Puma"), (25.0, 15.0));
    after(24.0).assert_logged("Puma follows up Able: to finish it off");
    after(16.0).assert_logged("Puma charges Able: to finish it off");
}

#[test]
fn a_british_unit_holds_its_wood_until_it_is_hurt_and_then_regroups_on_pril() {
    let with = |levels| {
        let game = Scenario::new().german("Tiger", HEAVY_TANK, 22.0, 30.0);
        let game = game.british("Stuart", LIGHT_TANK, 40.0, 30.0).worn_to(levels, 0);
        advised(game.in_phase("vehicles"))
    };
    assert_eq!(with(5).place("Stuart"), (40.0, 30.0));
    with(4).assert_logged("Stuart regroups on Pril: to fight on from there");
}

#[test]
fn the_british_counter_attack_only_where_it_pays() {
    let charges = |model, levels| {
        let game = Scenario::new().german("Enemy", model, 25.0, 12.0).worn_to(levels, 0);
        let game = game.british("Stuart", LIGHT_TANK, 25.0, 17.0).in_phase("vehicles");
        advised(game).times_logged("Stuart charges Enemy")
    };
    assert_eq!([charges(INFANTRY, 1), charges(HEAVY_TANK, 6)], [1, 0]);
}

#[test]
fn a_worn_tank_drives_away_from_infantry() {
    let game = Scenario::new().british("Stuart", LIGHT_TANK, 25.0, 18.0).worn_to(1, 0);
    let game = game.german("Anton", INFANTRY, 25.0, 18.0 - DEPTH).charging("Stuart");
    advised(game.in_phase("vehicles")).assert_logged("Stuart drives out of contact with Anton");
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
