//! The light umpire: the player plays his cards on the table, and the app keeps the records.

use sandtable::internal::board::{Model, Side};
use sandtable::internal::games::kokoda::pieces::{CARRYING, CAUTIOUS, EXPOSED, GRENADES_THROWN};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::Bot;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::Scenario;

const ANY: &str = "Turn 3 cards: how many are J, Q or K?";
const RED: &str = "Turn 3 cards: how many are a red J, Q or K?";

/// Only Doyle has cards left, so his is the next.
fn duel() -> Scenario {
    Scenario::duel((0, 2), (6, 2)).cards("Doyle", 2).with_the_light_umpire()
}

fn sato_attacking(scenario: Scenario) -> Playing {
    scenario.state("/space/attacker", json!("red")).with_sato_to_act().play()
}

fn has_passed(game: &Playing) -> bool {
    game.0.question().is_none() && game.prompt().starts_with("Doyle’s card")
}

#[test]
fn a_card_with_no_attack_is_one_tap_and_the_pace_changes_the_records() {
    for (order, rating, is_low) in
        [("done", 20, true), ("move-normally", 20, false), ("move-fast", 19, false)]
    {
        let game = duel().play().give(&format!("Kelly {order}"));
        assert!(has_passed(&game) && game.told().is_empty(), "{order}");
        assert_eq!((game.rating("Kelly"), game.has("Kelly", CAUTIOUS)), (rating, is_low));
    }
}

#[test]
fn an_attack_is_one_screen_that_settles_the_card() {
    let game = duel().play().give("Kelly report-attack Sato");
    let form = game.form(&[]);
    assert_eq!(form.heading, "Kelly fires at Sato");
    assert_eq!(game.switches(), ["With", "Move", "Target"]);
    assert_eq!(form.question().unwrap().title, ANY);
    assert_eq!(game.form(&[("Target", "jungle")]).question().unwrap().title, RED);

    let hit = game.clone().submit(&[("Move", "Run")], Answer::Face(1)).roll(&[4]);
    assert_eq!((hit.rating("Kelly"), hit.rating("Sato")), (19, 16));
    assert!(has_passed(&hit) && hit.told().is_empty() && !hit.has("Kelly", CAUTIOUS));

    let thrown = game.clone().submit(&[("With", "Grenade")], Answer::Face(0));
    assert_eq!((thrown.rating("Kelly"), thrown.rating("Sato")), (20, 18));
    assert_eq!(thrown.0.board().get(thrown.id("Kelly"), GRENADES_THROWN), 1);

    let lost = game.submit(&[("With", "Hand to hand")], Answer::Face(1)).roll(&[2, 5]);
    assert_eq!((lost.rating("Kelly"), lost.rating("Sato")), (13, 20));
}

#[test]
fn the_app_remembers_who_is_keeping_low() {
    let game = duel().marked("Sato", CAUTIOUS).play().give("Kelly report-attack Sato");
    assert_eq!(game.switches(), ["With", "Move"]);
    assert_eq!(game.form(&[]).question().unwrap().title, RED);
}

#[test]
fn a_tank_that_fires_on_the_move_exposes_its_crew_only_if_it_hurries() {
    let scenario = duel().model("Kelly", Model::LIGHT_TANK).arm("Kelly", "machine-gun");
    let game = scenario.play().give("Kelly report-attack Sato");
    let is_exposed =
        |pace| game.clone().submit(&[("Move", pace)], Answer::Face(0)).has("Kelly", EXPOSED);
    assert_eq!(["Up to 2", "Move 3", "Run 4"].map(is_exposed), [false, true, true]);
}

#[test]
fn an_enemy_card_is_an_intention_and_one_tap_if_he_has_no_target() {
    let game = sato_attacking(duel());
    assert_eq!(
        game.asks(),
        "Sato will attack the weakest in sight, and move up to 3 hexes towards the outpost."
    );
    assert_eq!(
        game.choices(),
        ["Can reach the outpost", "Has a target now", "Has one after moving", "Has no target"]
    );
    let game = game.say("no target");
    assert!(has_passed(&game));
    assert!(game.told()[0].starts_with("Move Sato up to 3 hexes towards the outpost."));

    let defender = duel().arm("Sato", "smg").with_sato_to_act().play();
    let holds = "Sato will stay put, and attack the weakest in sight within 10 hexes.";
    assert_eq!(defender.asks(), holds);
    let defender = defender.say("no target");
    assert!(defender.has("Sato", CAUTIOUS) && defender.told().is_empty());
}

#[test]
fn an_enemy_moves_before_or_after_his_shot_and_picks_his_weapon_by_the_range() {
    let game = sato_attacking(duel().rated("Kelly", 5));
    let (now, later) = (game.clone().say("now"), game.say("after moving"));
    assert_eq!((now.told().len(), later.told().len()), (0, 1));
    let heading = |settings: &[_]| now.form(settings).heading;
    assert_eq!(now.switches(), ["Weakest seen", "Range", "Target"]);
    assert_eq!(heading(&[]), "Sato fires at Kelly, the weakest in sight");
    assert!(heading(&[("Range", "Within 3")]).starts_with("Sato throws a grenade at Kelly"));
    assert!(heading(&[("Range", "Next hex")]).starts_with("Sato goes for Kelly hand to hand"));

    let [now, later] =
        [now, later].map(|it| it.submit(&[("Weakest seen", "Doyle")], Answer::Face(0)));
    assert_eq!((now.told().len(), later.told().len()), (1, 0));
    assert!([now, later].iter().all(|it| has_passed(it) && it.rating("Doyle") == 19));
}

#[test]
fn a_move_that_the_bot_orders_for_the_player_is_directed() {
    let mut game = duel().play();
    game.0.play_bot(Bot::Default).unwrap();
    let told = game.say("no target").told();
    assert!(told[0].starts_with("Move Kelly up to 3 hexes towards the outpost."), "{told:?}");
}

#[test]
fn the_prompt_asks_for_an_arrival_before_anything_that_would_end_the_card() {
    let advice = |game: &Playing| game.0.scene().prompt.text;
    let game = duel().play();
    assert_eq!(
        advice(&game),
        "If Kelly reaches the outpost, say so first. Then tap whom he attacks, or else his pace."
    );
    let game = game.give("Kelly report-arrival");
    assert!(advice(&game).starts_with("Play Kelly’s card."));
    assert!(to_the_stop(game.give("Kelly move-normally")).asks().starts_with("STOP, with Kelly"));

    let raid = Scenario::raid().fallen("Sato").cards("Kelly", 1).with_the_light_umpire().play();
    assert!(advice(&raid).contains("or else that he reaches a fallen enemy"));
    let escort = raid.give("Kelly report-arrival").submit(&[], None);
    assert_eq!(
        advice(&escort),
        "If Kelly reaches the west edge, say so first. If not, tap his pace."
    );
}

/// Passes cards until the turn ends, or something is asked.
fn to_the_stop(mut game: Playing) -> Playing {
    let turn = game.0.board().turn();
    while game.0.question().is_none() && game.0.board().turn() == turn {
        game = game.give("done");
    }
    game
}

#[test]
fn a_stop_asks_about_the_objective_only_while_an_attacker_is_said_to_be_on_it() {
    assert_eq!(to_the_stop(duel().play()).asks(), "nothing");

    let game = to_the_stop(duel().play().give("Kelly report-arrival"));
    assert_eq!(
        game.asks(),
        "STOP, with Kelly on the outpost. Do the attackers outnumber the defenders within 2 hexes of it?"
    );
    assert!(game.clone().say("They do").prompt().ends_with("The Australians take the outpost."));
    assert!(to_the_stop(game.clone().say("They do not")).asks().starts_with("STOP"));
    assert_eq!(to_the_stop(game.say("has left")).asks(), "nothing");
}

#[test]
fn an_enemy_who_reaches_the_objective_is_asked_about_at_the_stop_unless_he_falls() {
    let game = sato_attacking(duel().rated("Sato", 1)).say("Can reach").say("no target");
    assert!(game.told()[0].starts_with("Move Sato up to 3 hexes to reach the outpost."));
    let game = to_the_stop(game);
    assert!(game.asks().starts_with("STOP, with Sato on the outpost"));
    let game =
        game.say("They do not").give("Doyle report-attack Sato").submit(&[], Answer::Face(0));
    assert_eq!(to_the_stop(game).asks(), "nothing");
}

#[test]
fn a_man_who_fells_an_enemy_may_seize_him_and_later_bring_him_in() {
    let raid = Scenario::raid().rated("Sato", 1).cards("Kelly", 1).with_the_light_umpire();
    let game = raid.play().give("Kelly report-attack Sato").submit(&[], Answer::Face(0));
    assert_eq!(game.preview("Kelly report-arrival").button, "Kelly reaches a fallen enemy");
    let game = game.give("Kelly report-arrival").submit(&[("Move", "Run")], None);
    assert!(game.has("Kelly", CARRYING) && game.rating("Kelly") == 19 && game.told().is_empty());
    assert_eq!(game.preview("Kelly report-arrival").button, "Kelly reaches the west edge");
    let prompt = game.give("Kelly report-arrival").prompt();
    assert_eq!(prompt, "Battle won: The Australians bring Sato in as a prisoner.");
}

#[test]
fn an_enemy_seizes_a_fallen_man_and_both_are_moved_home() {
    let raid = Scenario::raid().fallen("Doyle").cards("Sato", 2).with_the_light_umpire();
    let game = sato_attacking(raid).say("Can reach a fallen enemy");
    assert_eq!(game.choices(), ["Has a target now", "Has no target"]);
    let game = game.say("no target");
    assert_eq!(game.choices(), ["Can reach the west edge", "Falls short"]);
    assert_eq!(game.clone().say("Falls short").told()[1], "Move Doyle along with Sato.");
    let prompt = game.say("Can reach").prompt();
    assert_eq!(prompt, "Battle lost: The Japanese bring Doyle in as a prisoner.");
}

#[test]
fn by_his_own_rules_both_men_may_fall_and_the_battle_ends_once() {
    let mut scenario = duel().fallen("Mori").state("/terms/weeks", json!(1));
    scenario.setup.fights_it_out = true;
    let mut game = scenario.play().give("Kelly report-attack Sato");
    assert_eq!(game.switches(), ["With", "Move"], "cover is for his rules to judge");
    let form = game.form(&[("With", "Hand to hand")]);
    assert_eq!(form.question().unwrap().title, "Who is down?");
    game.0.answer(form.answer(Some(Answer::Picks(vec![0, 1])))).unwrap();
    assert_eq!(game.told(), ["Lay Sato and Kelly down."]);
    assert_eq!((game.winner(), game.times_logged("nobody left standing")), (Some(Side::Blue), 1));
}
