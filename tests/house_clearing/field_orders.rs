//! The field rules' orders. Expected values are the rule page's.

use sandtable::internal::games::house_clearing::pieces::{
    ACTED, COVERING, HIDING, LOADING, NEUTRALIZED, PRISONER, RUNNING, Trait,
};
use sandtable::internal::geometry::TerrainKind;
use serde_json::json;

use crate::playing::At::{Him, House, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, CHAPEL, INN, Scenario, at, inside};

/// Every card is a rifleman, and the Inn has three of them.
fn village() -> Scenario {
    Scenario::new().on_a_mission("clear").pile(6, 0).cards(INN, 3).cards(CHAPEL, 3)
}

#[test]
fn cover_and_pace_change_the_roll_for_coming_near() {
    let adds = |village: Scenario, verb| {
        let game =
            village.man("Hale", at(36.0, 60.0)).play().give(&["Hale"], verb, Spot(42.0, 60.0));
        assert_eq!(game.next_roll(), "Hale is near the Inn");
        game.total()
    };
    assert_eq!(adds(village(), "move-cautiously"), 0);
    assert_eq!(adds(village(), "move-normally"), -2);
    assert_eq!(adds(village().strip(TerrainKind::Hedge, 44.5, 60.0), "move-normally"), 2);
}

#[test]
fn a_careful_entry_adds_two_and_the_point_man_makes_it() {
    let pair = village().man("Hale", at(50.0, 58.0)).man("Reed", at(50.0, 62.0));
    let pair = pair.whose_trait_is(Trait::Scout).play();
    let entry = |men: &[&str]| pair.clone().give(men, "go-to", House(INN)).roll(&[5]);
    assert_eq!(entry(&["Hale", "Reed"]).next_roll_and_total(), ("Hale enters the Inn", 2));
    assert_eq!(entry(&["Reed", "Hale"]).next_roll_and_total(), ("Reed enters the Inn", 4));
}

#[test]
fn a_storm_goes_a_full_move_and_searches_at_once_at_a_price() {
    // They are 16.7 cm from the wall, and a careful entry reaches 10.
    let pair = village().man("Hale", at(36.0, 58.0)).man("Reed", at(36.0, 62.0)).play();
    let careful = pair.clone().give(&["Hale"], "go-to", House(INN)).roll(&[5]);
    assert_ne!(careful.figure("Hale").place, inside(INN));

    let game = pair.give(&["Hale", "Reed"], "storm", House(INN)).roll(&[5]);
    assert_eq!(game.next_roll_and_total(), ("Hale enters the Inn", -2));
    let game = game.roll(&[5, 5]);
    assert_eq!(game.next_roll_and_total(), ("Hale and Reed search the Inn", 1));
    assert_eq!(game.roll(&[7]).next_roll_and_total(), ("Rifleman A is found by Hale", -2));
}

#[test]
fn only_a_storm_goes_from_one_building_into_the_next_in_a_turn() {
    let shed = crate::scenario::SHED;
    let game = village().with_a_shed_by_the_inn().man("Hale", inside(shed)).play();
    let after = |verb, rolls: &[u8]| game.clone().give(&["Hale"], verb, House(INN)).roll(rolls);
    assert_eq!(after("storm", &[5, 5, 1]).figure("Hale").place, inside(INN));
    assert_ne!(after("go-to", &[5]).figure("Hale").place, inside(INN));
}

#[test]
fn watching_turns_up_one_card_and_one_more_for_cover_or_keen_eyes() {
    let watched = |village: Scenario| village.play().give(&["Hale"], "watch", House(INN));
    let hale = || village().man("Hale", at(30.0, 60.0));
    let hedged = || hale().strip(TerrainKind::Hedge, 32.5, 60.0);
    let left = [hedged(), hedged().whose_trait_is(Trait::KeenEyed)];
    assert_eq!(left.map(|it| watched(it).cards_in(INN)), [1, 0]);

    let unseen = watched(hedged());
    assert!(unseen.has("Rifleman A", HIDING) && unseen.has("Hale", ACTED));
    assert_eq!(unseen.next_roll(), "nothing");
    assert_eq!(
        unseen.end_turn().ruling(&["Hale"], "watch", House(INN)),
        "The Inn has been watched already"
    );

    let seen = watched(hale());
    assert_eq!((seen.next_roll(), seen.cards_in(INN)), ("Rifleman A fires at Hale", 2));
}

#[test]
fn a_watcher_must_see_the_building_from_within_thirty_centimetres() {
    let ruling = |village: Scenario, x| {
        village.man("Hale", at(x, 60.0)).play().ruling(&["Hale"], "watch", House(INN))
    };
    assert_eq!(ruling(village(), 22.7), "allowed");
    assert_eq!(ruling(village(), 22.6), "Too far: Hale must be within 30 cm");
    assert_eq!(
        ruling(village().strip(TerrainKind::HighWall, 40.0, 60.0), 30.0),
        "Hale cannot see the Inn"
    );
}

/// Ortiz covers the Inn from 28 cm, with an LMG.
fn covered(village: Scenario) -> Playing {
    let game = village.man("Ortiz", at(25.0, 60.0)).armed("lmg", "rifle-butt").play();
    game.give(&["Ortiz"], "cover", House(INN))
}

#[test]
fn a_covering_man_fires_before_an_enemy_at_a_window_and_with_nothing_added() {
    let game = covered(village().man("Hale", at(36.0, 64.0)));
    let game = game.give(&["Hale"], "move-cautiously", Spot(42.0, 64.0)).roll(&[1]);
    assert_eq!(game.next_roll_and_total(), ("Ortiz has him covered, and fires at Rifleman A", 4));
    assert_eq!(game.clone().roll(&[3]).next_roll(), "nothing", "neutralized, he cannot fire");
    assert_eq!(game.roll(&[1]).next_roll(), "Rifleman A fires at Hale");
}

#[test]
fn a_covering_man_cuts_off_one_runner_a_turn() {
    let game = covered(village().man("Hale", inside(INN))).give(&["Hale"], "search", House(INN));
    let game = game.roll(&[10, 6, 4]);
    assert_eq!(game.health("Rifleman A"), "out of action");
    assert!(game.roll(&[6]).has("Rifleman B", RUNNING));
}

#[test]
fn cover_lasts_from_turn_to_turn_until_he_moves() {
    let game = covered(village()).end_turn();
    assert!(game.has("Ortiz", COVERING));
    assert!(!game.give(&["Ortiz"], "move", Spot(20.0, 60.0)).has("Ortiz", COVERING));
}

#[test]
fn one_man_covers_a_building_and_from_within_thirty_centimetres() {
    let game = covered(village().man("Hale", at(25.0, 64.0)).man("Reed", at(22.6, 57.0)));
    assert_eq!(game.ruling(&["Reed"], "cover", House(INN)), "Too far: Reed must be within 30 cm");
    let game = game.give(&["Hale"], "cover", House(INN));
    assert_eq!(["Hale", "Ortiz"].map(|man| game.has(man, COVERING)), [true, false]);
}

#[test]
fn a_covering_man_cuts_off_a_runner_who_makes_for_his_building() {
    let kurt = village().enemy("Kurt", at(45.0, 64.0)).who_is_running();
    let game = covered(kurt).end_turn();
    assert_eq!(game.next_roll(), "Ortiz has him covered, and fires at Kurt");
    assert!(game.clone().roll(&[3]).has("Kurt", RUNNING), "neutralized, he stays at the wall");
    assert_eq!(game.roll(&[1]).figure("Kurt").place, inside(INN));
}

#[test]
fn smoke_takes_no_action_stops_the_rolls_and_chokes_whoever_is_found() {
    let game = village().man("Hale", at(36.0, 60.0)).play().give(&["Hale"], "smoke", House(INN));
    let game = game.give(&["Hale"], "storm", House(INN));
    assert_eq!(game.next_roll(), "Hale searches the Inn");
    let game = game.roll(&[8]);
    assert_eq!((game.total(), game.health("Rifleman A")), (4 - 2, "suppressed"));
}

#[test]
fn smoke_lasts_until_the_end_of_next_turn_and_runs_out() {
    let kurt = village().enemy("Kurt", inside(INN)).man("Hale", at(36.0, 60.0));
    let last_one = kurt.stored("field", json!({ "mission": "clear", "dusk": 10, "smoke": 1 }));
    let game = last_one.play().give(&["Hale"], "smoke", House(INN));
    assert_eq!(game.ruling(&["Hale"], "smoke", House(CHAPEL)), "There is no smoke left");
    let game = game.end_turn();
    assert_eq!(game.ruling(&["Hale"], "fire", Him("Kurt")), "The Inn is full of smoke");
    assert_eq!(game.end_turn().ruling(&["Hale"], "fire", Him("Kurt")), "allowed");
}

fn with_kurt_hiding() -> Scenario {
    let kurt = Scenario::new().on_a_mission("clear").pile(3, 0).cards(INN, 1).cards(CHAPEL, 2);
    kurt.enemy("Kurt", inside(INN)).who_fled_here(1, true).man("Hale", at(42.0, 64.0))
}

#[test]
fn a_call_is_answered_on_seven_or_more_by_the_whole_building() {
    // The Inn's one card takes 1 off.
    let called =
        |face| with_kurt_hiding().play().give(&["Hale"], "call-out", Him("Kurt")).roll(&[face]);
    assert_eq!(called(3).next_roll(), "Kurt fires at Hale");
    for face in [4, 7] {
        let game = called(face).end_turn();
        assert_eq!(
            game.ruling(&["Hale"], "call-out", Him("Kurt")),
            "Kurt has had his chance to give up"
        );
    }
    let game = called(8);
    assert!(game.has("Kurt", PRISONER) && game.has("Rifleman B", PRISONER));
    game.assert_logged("Rifleman B gives up too");
    assert_eq!(game.cards_in(INN), 0);
    assert!(game.distance_from("Kurt", 42.0, 64.0) < 5.0);
}

#[test]
fn a_covering_man_smoke_and_a_linguist_add_to_a_call_and_a_card_takes_off() {
    let game = covered(with_kurt_hiding().whose_trait_is(Trait::Linguist));
    let game = game.give(&["Hale"], "smoke", House(INN)).give(&["Hale"], "call-out", Him("Kurt"));
    let [covering, suppressed, choking, linguist, card] = [1, 2, 2, 2, -1];
    assert_eq!(game.total(), covering + suppressed + choking + linguist + card);
}

#[test]
fn a_call_that_could_not_succeed_is_refused() {
    let crowded = village().cards(INN, 4).cards(CHAPEL, 2).enemy("Kurt", inside(INN));
    let game = crowded.who_fled_here(1, true).man("Hale", at(42.0, 64.0)).play();
    assert_eq!(
        game.ruling(&["Hale"], "call-out", Him("Kurt")),
        "Kurt has too many behind him to give up"
    );
}

#[test]
fn searches_for_a_man_who_has_been_seen_add_up_as_any_others_do() {
    let village = Scenario::new().on_a_mission("clear").cards(CHAPEL, 4).man("Hale", inside(INN));
    let game = village.enemy("Kurt", inside(INN)).who_fled_here(1, true).play();
    let search = |game: Playing| game.give(&["Hale"], "search", House(INN));
    assert_eq!(search(search(game).roll(&[1]).end_turn()).total(), 2);
}

#[test]
fn the_turn_waits_for_a_covering_man_only_while_he_has_an_enemy_before_him() {
    let turns_gone_when_hale_has_moved = |village: Scenario| {
        let game = covered(village.man("Hale", at(10.0, 100.0))).end_turn();
        let turn = game.turn();
        game.give(&["Hale"], "move", Spot(10.0, 105.0)).turn() - turn
    };
    let quiet = || Scenario::without_a_spare().on_a_mission("clear").cards(INN, 4);
    assert_eq!(turns_gone_when_hale_has_moved(quiet()), 1);
    let kurt = quiet().enemy("Kurt", inside(INN)).who_is(NEUTRALIZED);
    assert_eq!(turns_gone_when_hale_has_moved(kurt), 0);
}

#[test]
fn the_other_traits_add_what_the_rule_page_says() {
    let hale = |his| village().man("Hale", inside(INN)).whose_trait_is(his);
    let against_kurt = |his, verb| {
        let game = hale(his).enemy("Kurt", inside(INN)).play();
        game.give(&["Hale"], verb, Him("Kurt")).total()
    };
    assert_eq!(hale(Trait::Ferret).play().give(&["Hale"], "search", House(INN)).total(), 2);
    assert_eq!(against_kurt(Trait::CrackShot, "fire"), 7 - 1);
    assert_eq!(against_kurt(Trait::Brawler, "assault"), 3 + 2 + 2);
}

#[test]
fn one_teams_contact_does_not_stop_another() {
    let teams = village().man("Hale", inside(INN)).man("Reed", at(120.0, 110.0)).play();
    let game = teams.give(&["Reed"], "go-to", House(BARN));
    let game = game.give(&["Hale"], "search-until-contact", House(INN)).roll(&[8, 2, 1]);
    let status = |name| {
        game.0.scene().roster.into_iter().find(|it| it.figure == game.id(name)).unwrap().status
    };
    assert_eq!([status("Hale"), status("Reed")], ["Acted", "To the Barn"]);
}

#[test]
fn a_house_rule_of_nought_forbids_each_new_order() {
    let knobs = [
        ("storm_searches", "storm"),
        ("watch_cards", "watch"),
        ("cover_shots", "cover"),
        ("smoke", "smoke"),
        ("calls", "call-out"),
    ];
    for (knob, verb) in knobs {
        let aim = if verb == "call-out" { Him("Kurt") } else { House(INN) };
        assert_eq!(with_kurt_hiding().play().ruling(&["Hale"], verb, aim), "allowed");
        let game = with_kurt_hiding().house_rules(json!({ "field": { knob: 0 } })).play();
        assert_eq!(game.ruling(&["Hale"], verb, aim), "That order is not in use in this game");
    }
}

#[test]
fn the_danger_of_running_up_counts_the_harsher_roll_and_the_covering_man() {
    let danger = |game: Playing| {
        game.preview(&["Hale"], "move-normally", Spot(42.0, 64.0))
            .danger
            .unwrap()
            .chance
            .probability()
    };
    // The enemy is first on 1 to 3. He needs 9, and 7 suppresses. The LMG silences him on 3 or more.
    let one_rifleman =
        || Scenario::without_a_spare().on_a_mission("clear").pile(1, 0).cards(INN, 1);
    let hale = || one_rifleman().man("Hale", at(36.0, 64.0));
    assert!((danger(hale().play()) - 0.3 * 0.4).abs() < 1e-6);
    assert!((danger(covered(hale())) - 0.3 * 0.4 * 0.2).abs() < 1e-6);
}

#[test]
fn a_watcher_is_warned_of_an_enemy_at_a_window_unless_he_is_reloading() {
    let kurt = || village().man("Hale", at(36.0, 60.0)).enemy("Kurt", inside(INN));
    let is_warned = |village: Scenario| {
        let details = village.play().preview(&["Hale"], "watch", House(INN)).details;
        details.contains(&"Kurt may then fire at him".into())
    };
    assert_eq!([is_warned(kurt()), is_warned(kurt().who_is(LOADING))], [true, false]);
}

#[test]
fn guards_are_not_logged_as_moving_at_normal_pace() {
    let pair = || village().man("Hale", at(10.0, 100.0)).man("Reed", at(10.0, 105.0));
    let is_said_to_run = |village: Scenario| {
        let game = village.play().give(&["Hale", "Reed"], "go-to", House(BARN));
        game.0.log().any(|entry| entry.working == "Normal pace")
    };
    let guards = pair().enemy("Kurt", at(7.0, 100.0)).held_by("Hale");
    let guards = guards.enemy("Otto", at(7.0, 105.0)).held_by("Reed");
    assert_eq!([is_said_to_run(pair()), is_said_to_run(guards)], [true, false]);
}

#[test]
fn a_storm_promises_a_search_only_where_one_will_follow() {
    let hale = || village().man("Hale", at(36.0, 60.0));
    let promise = |game: Playing| game.preview(&["Hale"], "storm", House(INN)).details.pop();
    let searched = hale().man("Reed", inside(INN)).play().give(&["Reed"], "search", House(INN));
    let games = [hale().play(), searched.roll(&[1]), hale().enemy("Kurt", inside(INN)).play()];
    let ends = ["searching at once", "to search next turn", "to face the enemy"];
    assert_eq!(games.map(promise), ends.map(|end| Some(format!("A quick entry, {end}"))));
}

#[test]
fn a_wanted_officer_takes_two_off_a_call() {
    let total = |mission| {
        let village = Scenario::new().on_a_mission(mission).cards(CHAPEL, 2);
        let kurt = village.enemy("Kurt", inside(INN)).armed("pistol", "pistol");
        let game = kurt.who_fled_here(1, true).man("Hale", at(42.0, 64.0)).play();
        game.give(&["Hale"], "call-out", Him("Kurt")).total()
    };
    assert_eq!([total("clear"), total("officer")], [0, -2]);
}

#[test]
fn a_prisoner_with_nobody_at_hand_is_guarded_from_ten_centimetres() {
    let is_held_from = |village: Scenario, y| {
        let kurt = village.enemy("Kurt", at(10.0, 90.0)).who_is(PRISONER);
        kurt.man("Hale", at(10.0, y)).play().end_turn().has("Kurt", PRISONER)
    };
    assert_eq!([is_held_from(village(), 99.0), is_held_from(village(), 105.0)], [true, false]);
    assert!(!is_held_from(Scenario::new(), 99.0), "the printed game needs a man at hand");
}
