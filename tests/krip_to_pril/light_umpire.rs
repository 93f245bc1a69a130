//! The light umpire: the player moves and measures, and the app does the rest.

use sandtable::internal::games::TITLES;
use sandtable::internal::games::krip_to_pril::pieces::FIGHTING;
use sandtable::internal::referee::{Answer, Manner};
use sandtable::internal::rulebook::{Bot, Next};
use sandtable::internal::storage::{read_save, write_save};
use serde_json::json;

use crate::playing::{At, BRITISH, GERMANS, HIGH, LOW, Playing, total_of};
use crate::scenario::*;

const PRIL: At = At::Town(sandtable::internal::geometry::TerrainId(1));
const WHO_HOLDS: &str = "The bound ends. Which towns have a German unit in them, and no British?";
const WHO_FIRES: &str = "Which British units see an enemy in range? Infantry 15 in, Light tank 20 in, Heavy tank 25 in.";

/// No side is ever stopped, every order arrives and every morale check fails.
fn forces() -> Scenario {
    let certain =
        json!({ "stop_step": 0, "reaction": { "received": 100 }, "morale": { "pass": 0 } });
    let germans = Scenario::new().german("Tiger", HEAVY_TANK, 1.0, 1.0);
    let both = germans.british("Stuart", LIGHT_TANK, 1.0, 1.0).british("Able", INFANTRY, 1.0, 1.0);
    both.house_rules(certain)
}

fn choices(game: &Playing) -> Vec<&str> {
    assert_eq!(game.0.question().unwrap().manner, Manner::Intention);
    game.choices()
}

#[test]
fn a_general_move_is_one_tap_and_the_enemys_is_only_told() {
    let game = forces().commanding("germans").with_the_light_umpire().in_phase("general-move");
    let game = game.done();
    game.assert_logged("The Germans finish moving");
    assert_eq!(game.awaiting(), (3, 'c', GERMANS));
    assert_eq!(
        game.told(),
        [
            "Move Stuart up to 5 in towards the nearest town or wood. Stop once inside, or stay if inside."
        ]
    );
}

#[test]
fn a_shot_is_one_screen_whose_chance_follows_its_switches() {
    let game = forces().with_the_light_umpire().choosing_units();
    let game = game.give(&[], "fire", At::Unit("Stuart"));
    assert_eq!(total_of(&game.form(&[])), 80 - 10, "the best gun, at long range");
    assert_eq!(total_of(&game.form(&[("Range", "Up to 12.5 in")])), 80);
    let infantry = [("Who", "Reserve 1"), ("Range", "Up to 7.5 in"), ("In town or wood", "Yes")];
    assert_eq!(total_of(&game.form(&infantry)), 60 - 20 - 20);

    let game = game.submit(&infantry, Answer::Face(20)).roll(&[21]);
    assert_eq!((game.record("Stuart"), game.awaiting()), ([5, 10, 0], (3, 'c', GERMANS)));
    assert_eq!(
        game.ruling(&["Reserve 1"], "fire", At::Unit("Able")),
        "Reserve 1 has acted in this phase already"
    );
    let again = game.give(&[], "fire", At::Unit("Stuart"));
    assert_eq!(total_of(&again.form(&[])), 80 - 10 - 20, "it is still in cover");
}

#[test]
fn a_move_that_costs_points_is_one_tap_and_is_not_told_back() {
    let game = forces().points(8, 9).with_the_light_umpire().in_phase("active-reaction");
    let game = game.give(&[], "move", At::Nothing);
    assert_eq!((game.points(), game.awaiting()), (vec![5, 9], (3, 'f', GERMANS)));
    let game = game.give(&["Tiger"], "assault", At::Unit("Able"));
    assert_eq!((game.points(), game.awaiting()), (vec![2, 9], (3, 'f', BRITISH)));
    assert_eq!(game.told(), [""; 0]);
}

#[test]
fn the_app_throws_to_be_stopped_and_for_morale_and_tells_the_fall_back() {
    let rules = json!({ "stop_step": 100, "morale": { "pass": 0 } });
    let game = forces().worn_to(4, 10).house_rules(rules).with_the_light_umpire().choosing_units();
    let prompt = game.0.scene().prompt.text;
    assert!(prompt.contains("100%") && prompt.chars().count() <= 110, "{prompt}");
    let game = game.fire("Tiger", "Able").submit(&[], Answer::Face(LOW)).roll(&[LOW]);
    assert_eq!((game.record("Able"), game.awaiting()), ([3, 0, 1], (3, 'd', BRITISH)));
    assert!(game.told()[0].starts_with("Move Able 10 in straight away from the nearest enemy."));
}

#[test]
fn the_enemys_return_fire_is_one_card_and_a_screen_for_each_shot() {
    let card = "The British all fire back, each at the weakest unit that it can hit.";
    let game = forces().commanding("germans").with_the_light_umpire().choosing_units().done();
    assert_eq!(choices(&game), ["Some have a target…", "None has a target"]);
    let game = game.tick(card, &["Some have a target…"]).tick(WHO_FIRES, &["Stuart", "Able"]);
    assert_eq!(game.form(&[]).heading, "Stuart fires at Reserve 1, throw 1");
    let game = game.submit(&[("At, weakest first", "Tiger")], Answer::Face(LOW)).roll(&[LOW]);
    assert_eq!(game.form(&[]).heading, "Able fires at Tiger, throw 1");
    let game = game.submit(&[], Answer::Face(HIGH)).roll(&[HIGH]);
    assert_eq!((game.record("Tiger"), game.awaiting()), ([6, 20, 0], (4, 'b', GERMANS)));

    assert_eq!(choices(&game.done())[2], "As before: Stuart and Able");
}

#[test]
fn the_enemy_follows_up_a_worn_unit_and_would_sooner_assault_it() {
    let game = forces().worn_to(2, 0).commanding("british").on_bound(2).with_the_light_umpire();
    let game = game.in_phase("active-reaction").done();
    assert_eq!(
        game.told(),
        ["Move Reserve 1, Reserve 2 and Tiger up to 5 in towards the middle of Krip. \
          If within 15 in of Able, go towards it instead. Stay out of contact."]
    );
    let card = "The Germans assault Able if within 5 in, or else fire their best guns, \
                each at the weakest unit that it can hit.";
    let game = game.done().tick(card, &["One assaults Able…"]);
    let game = game.tick("The first of these that is within 5 in of Able assaults it.", &["Tiger"]);
    assert_eq!(game.told(), ["Move Tiger into contact with Able."]);
}

#[test]
fn the_enemys_artillery_is_one_card() {
    let game = forces().worn_to(3, 0).commanding("british").deck(&[GERMAN_ARTILLERY, BLANK]);
    let game = game.with_the_light_umpire().drawing_cards();
    assert_eq!(choices(&game)[0], "Able");
    let card = "German artillery shells the first of these that any German unit can see.";
    assert_eq!(game.tick(card, &["Stuart"]).roll(&[LOW, HIGH]).record("Stuart"), [5, 10, 0]);
}

fn end_the_bound(mut game: Playing) -> Playing {
    let bound = game.0.board().turn();
    while game.0.board().turn() == bound && game.0.question().is_none() {
        game = game.done();
    }
    game
}

#[test]
fn towns_are_asked_about_only_while_one_is_in_doubt() {
    let game = end_the_bound(forces().with_the_light_umpire().choosing_units());
    assert_eq!(game.awaiting(), (4, 'a', BRITISH));
    let game = end_the_bound(game.give(&[], "report-entry", At::Town(KRIP)));
    let game = game.tick(WHO_HOLDS, &["Krip"]);
    assert_eq!((game.times_logged("The Germans hold Krip"), game.awaiting().0), (1, 5));

    let lost = end_the_bound(game.clone().give(&[], "report-loss", At::Town(KRIP)));
    let lost = lost.tick(WHO_HOLDS, &[]);
    lost.assert_logged("The Germans no longer hold Krip");
    assert_eq!(end_the_bound(lost).awaiting().0, 7);

    // With one town left to take, it makes no difference whether its entry was reported.
    for game in [game.clone().give(&[], "report-entry", PRIL), game] {
        let won = end_the_bound(game).tick(WHO_HOLDS, &["Krip", "Pril"]);
        assert_eq!((won.0.next(), won.winner()), (Next::Over, Some(GERMANS)));
    }
}

#[test]
fn a_reload_makes_no_milestone_of_a_reported_entry() {
    let game = end_the_bound(forces().with_the_light_umpire().choosing_units());
    let game = game.give(&[], "report-entry", At::Town(KRIP));
    game.assert_logged("The Germans enter Krip");
    let reloaded = read_save(&write_save(&game.0), TITLES).unwrap();
    assert_eq!(Vec::from_iter(reloaded.log()), Vec::from_iter(game.0.log()));
}

#[test]
fn the_last_bound_asks_about_towns_though_none_was_reported() {
    let game = end_the_bound(forces().on_bound(20).with_the_light_umpire().choosing_units());
    assert_eq!(game.tick(WHO_HOLDS, &["Krip", "Pril"]).winner(), Some(GERMANS));
}

/// Plays on by the bots, on a table where nobody has a target, until the towns are asked about.
fn watch(mut game: Playing) -> Playing {
    for _ in 0..100 {
        match game.asks() {
            WHO_HOLDS => break,
            "nothing" => game.0.play_bot(Bot::Default).unwrap(),
            _ => game.0.answer(game.answer_to("", &["None"])).unwrap(),
        }
    }
    game
}

#[test]
fn two_bots_that_are_only_watched_can_end_the_battle_by_towns() {
    let game = watch(forces().commanding("neither").with_the_light_umpire().choosing_units());
    assert_eq!(game.0.board().turn(), 3);
    assert_eq!(game.tick(WHO_HOLDS, &["Krip", "Pril"]).winner(), Some(GERMANS));
}

#[test]
fn the_enemy_pays_for_no_move_to_a_post_where_it_may_be_already() {
    for scenario in [forces(), forces().worn_to(3, 0)] {
        let scenario = scenario.points(0, 12).on_bound(4).commanding("neither");
        let game = watch(scenario.with_the_light_umpire().choosing_units());
        assert_eq!((game.asks(), game.points()[1]), (WHO_HOLDS, 12));
        game.assert_logged("The British choose no more units");
        assert!(game.0.log().all(|it| it.side != Some(BRITISH) || it.rule != "moving"));
    }
}

#[test]
fn a_move_that_the_bot_orders_for_the_player_is_directed() {
    let mut game = forces().with_the_light_umpire().choosing_units();
    game.0.play_bot(Bot::Default).unwrap();
    game.0.answer(game.answer_to("fire their best guns", &["None"])).unwrap();
    assert!(game.told()[0].starts_with("Move Tiger up to 5 in towards the middle of Krip."));
}

#[test]
fn by_his_own_rules_the_survivors_of_an_assault_may_part() {
    let assault = forces().charging("Tiger").with_the_light_umpire().fighting_it_out();
    let game = assault.ending_the_bound().tick("Who is down?", &[]);
    let card = "Able and Tiger are still standing. What then?";
    for (answer, is_in_contact) in [("They fight on", true), ("They have parted", false)] {
        let game = game.clone().tick(card, &[answer]);
        assert_eq!(["Able", "Tiger"].map(|it| game.has(it, FIGHTING)), [is_in_contact; 2]);
    }
}

#[test]
fn one_who_fights_it_out_himself_says_only_who_is_down() {
    let own_rules = |scenario: Scenario| scenario.with_the_light_umpire().fighting_it_out();
    let shot = own_rules(forces()).choosing_units().fire("Tiger", "Able");
    let strike = own_rules(forces().deck(&[GERMAN_AIRCRAFT, BLANK])).drawing_cards();
    let strike = strike.give(&[], "strike", At::Unit("Able"));
    let assault = own_rules(forces().charging("Tiger")).ending_the_bound();
    for game in [shot, strike, assault] {
        let game = game.tick("Who is down?", &["Able"]);
        assert_eq!(game.told(), ["Take Able off the table."]);
        assert!(game.0.log().all(|entry| entry.throw.is_none() || entry.rule == "chosen-units"));
    }
}
