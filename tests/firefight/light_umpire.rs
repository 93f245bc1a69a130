//! The light umpire keeps the points and the records, and says what the enemy means to do.

use sandtable::internal::board::Side;
use sandtable::internal::chance::{Die, Random, Seed, Stream};
use sandtable::internal::games::firefight::pieces::{
    AT_OBJECTIVE, CARRYING, ESCAPED, FIGHTING, PRIMED, ROUTING, UNDER_FIRE,
};
use sandtable::internal::referee::{Answer, Manner, QuestionKind};
use sandtable::internal::rulebook::{Bot, Next};

use crate::field::*;
use crate::playing::Playing;

fn duel() -> Field {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "mg42", east(20.0));
    field.loader("Fritz", east(21.0)).with_the_light_umpire()
}

/// The app has the Germans, who act once Joe has spent a point.
fn against_the_app(field: Field) -> Playing {
    let mut game = field.option("side", "allies").points(6, 6).play();
    game.order("Joe", "aim", ());
    game
}

#[test]
fn the_app_throws_for_action_points() {
    let mut game = Playing::umpired("detail=light&side=both");
    game.order("", "ready", ()).order("", "ready", ());
    assert_eq!(game.0.question(), None);
    assert!(game.points().iter().all(|points| (2..=12).contains(points)));
}

#[test]
fn each_kind_of_move_is_one_order_at_its_price() {
    let prices = [("move-safely", 1), ("dive", 1), ("move-to-cover", 2), ("move-in-the-open", 3)];
    for (verb, price) in prices {
        let mut game = duel().play();
        game.order("Joe", verb, ());
        assert_eq!((game.points(), game.to_act()), ([12 - price, 0], Side::Blue));
        assert_eq!(game.told(), [""; 0], "he is not told to make his own move");
    }
    let shot_at = Field::new().ally("Joe", "garand", home()).who_is(UNDER_FIRE);
    shot_at.with_the_light_umpire().play().refuses(
        "Joe",
        "move-safely",
        (),
        "cannot make that move",
    );
    duel().points(2, 0).play().refuses("Joe", "move-in-the-open", (), "costs 3 AP");
}

#[test]
fn a_shot_is_one_screen_whose_dice_follow_its_switches() {
    let mut game = duel().points(0, 8).play();
    game.order("", "fire", "Joe");
    assert_eq!(game.switches(), ["Who", "Range", "Cover", "Bunched with him"]);
    let dice = |range| game.form(&[("Range", range)]).question().unwrap().kind.clone();
    // The article's MG42 has 7 dice up to 24 in, and 6 beyond.
    assert_eq!(
        [dice("To 24"), dice("Further")],
        [7, 6].map(|dice| QuestionKind::Roll(Die::Pool { dice, needs: 5 }))
    );
    game.fill_in(&[("Range", "To 24"), ("Cover", "Within 2")], Some(Answer::Face(3)));
    assert_eq!((game.dice(), game.points()), (2, [0, 6]));
}

#[test]
fn a_man_indoors_is_attacked_by_his_buildings_tile() {
    let field = Field::new().building(HOUSE, 5.0).ally("Joe", "garand", home());
    let field = field.german("Hans", "rifle", INSIDE).german("Karl", "rifle", INSIDE);
    let mut game = field.with_the_light_umpire().play();
    game.order("Joe", "fire", "House");
    assert_eq!(game.form(&[("At whom", "Karl")]).heading, "Joe fires at Karl");
    game.fill_in(&[], Some(Answer::Face(1)));
    assert_eq!(game.dice(), 3, "one die, and two for heavy cover");
}

#[test]
fn what_the_enemy_means_to_do_is_a_card() {
    let game = against_the_app(duel());
    let card = game.0.question().unwrap();
    assert_eq!(card.manner, Manner::Intention);
    assert_eq!(
        card.title,
        "The Germans fire at the closest, easiest target. If all else fails, Hans goes up to 6 in by cover towards the nearest enemy."
    );
    assert_eq!(
        game.choices(),
        [
            "Hans (MG42) has a shot",
            "Another man has a shot",
            "Safe move (1 AP)",
            "Move to cover (2 AP)",
            "Move in the open (3 AP)"
        ]
    );

    let mut fires = game.clone();
    fires.say("The Germans fire", &["Hans"]);
    assert_eq!(fires.form(&[]).heading, "Hans fires at Joe");

    let mut moves = game.clone();
    moves.say("The Germans fire", &["Move to cover"]);
    assert_eq!(moves.points(), [5, 4]);
    assert_eq!(
        moves.told(),
        ["Move Hans and Fritz up to 6 in by cover towards the nearest enemy, ending in cover."]
    );
}

#[test]
fn a_way_that_proves_impossible_costs_nothing_and_brings_the_card_back() {
    let mut game = against_the_app(duel());
    game.say("The Germans fire", &["Hans"]);
    game.fill_in(&[("Range", "To 24"), ("Cover", "Hedge")], None);
    assert!(game.has_logged("Joe is not spotted"));
    assert_eq!((game.points(), game.0.question().unwrap().manner), ([5, 6], Manner::Intention));
}

#[test]
fn the_app_tests_nerve_and_a_rout_is_directed() {
    // With five suppressions, only a 6 saves him.
    let field = Field::new().ally("Joe", "garand", home()).suppressed(5);
    let mut game = field.with_the_light_umpire().play();
    game.pass();
    assert!(game.has("Joe", ROUTING) && game.has_logged("routing on 6 or less"));
    assert_eq!(game.0.question().unwrap().manner, Manner::Intention);
    game.say("Joe is routing", &["He can run"]);
    assert_eq!(game.told(), ["Move Joe 6 in away from the enemy, by the safest way."]);
}

#[test]
fn the_centre_is_held_by_a_man_reported_there_until_he_moves_again() {
    let mut game = duel().option("scenario", "centre").play();
    game.order("Joe", "reach", ()).fill_in(&[("Move", "Move in the open")], None);
    assert_eq!(game.points(), [9, 0]);
    game.pass();
    assert!(game.has_logged("1 of 3 turns") && game.0.question().is_none());

    let mut game = duel().option("scenario", "centre").play();
    game.order("Joe", "reach", ()).fill_in(&[], None).order("Joe", "dive", ()).pass();
    assert!(!game.has_logged("hold the centre"));
}

#[test]
fn a_man_reported_at_the_far_edge_leaves_as_the_turn_ends() {
    let mut game = duel().option("scenario", "breakthrough").strength(2, 24).play();
    game.order("Joe", "reach", ()).fill_in(&[], None).pass();
    assert!(game.has("Joe", ESCAPED) && !game.has("Spare", ESCAPED));
    assert_eq!(game.told(), ["Take Joe off the table."]);
    duel().play().refuses("Joe", "reach", (), "no objective");
}

#[test]
fn hidden_men_are_found_when_the_player_reports_coming_near() {
    let mut game = Playing::umpired("detail=light&scenario=attack");
    game.order("", "ready", ());
    while game.0.question().is_some() {
        game.say("Anyone hidden", &["No"]);
    }
    let hidden = |game: &Playing| game.0.board().figures().iter().filter(|it| it.concealed).count();
    assert_eq!(hidden(&game), 6);
    let points = game.points();
    game.order("", "sighting", ());
    let everywhere = (0..game.choices().len()).collect();
    game.0.answer(Answer::Picks(everywhere)).unwrap();
    assert_eq!((hidden(&game), game.points()), (0, points));
}

#[test]
fn a_player_with_his_own_combat_rules_is_asked_only_who_is_down() {
    let field = duel().ally("Bill", "garand", home()).who_is(PRIMED);
    for (man, verb, left) in [("Joe", "fire", 10), ("Bill", "throw", 10)] {
        let mut game = field.clone().play();
        game.0.fight_it_out(true).unwrap();
        game.order(man, verb, "Hans").say("Who is down?", &["Hans"]);
        assert!(game.is_gone("Hans") && game.has_logged("Fritz takes over the gun"));
        assert_eq!((game.points(), game.has("Bill", PRIMED)), ([left, 0], verb == "fire"));
    }

    let mut game = duel().ally("Rock", "nco-smg", home()).play();
    game.0.fight_it_out(true).unwrap();
    game.order("Rock", "assault", "Hans").fill_in(&[], Some(Answer::Picks(vec![1])));
    assert!(game.is_gone("Rock") && game.has_logged("The fight is won by Hans"));
}

#[test]
fn by_his_own_rules_the_survivors_of_a_close_combat_may_part() {
    for (answer, is_fighting) in [("They fight on", true), ("They have parted", false)] {
        let mut game = duel().ally("Rock", "nco-smg", home()).play();
        game.0.fight_it_out(true).unwrap();
        game.order("Rock", "assault", "Hans").fill_in(&[], Answer::Picks(Vec::new()));
        game.say("Rock and Hans are still standing", &[answer]);
        assert_eq!(["Rock", "Hans"].map(|man| game.has(man, FIGHTING)), [is_fighting; 2]);
    }
}

#[test]
fn the_players_man_who_wins_a_house_is_told_to_go_inside() {
    let field = Field::new().building(HOUSE, 5.0).ally("Rock", "nco-smg", home());
    let mut game = field.german("Hans", "rifle", INSIDE).with_the_light_umpire().play();
    game.0.fight_it_out(true).unwrap();
    game.order("Rock", "assault", "Hans").say("Who is down?", &["Hans"]);
    assert!(game.told().contains(&"Put Rock in the House.".into()), "{:?}", game.told());
}

#[test]
fn a_bearer_who_drops_his_load_no_longer_counts_as_at_the_objective() {
    let field = duel().option("scenario", "wounded").german("Uffz", "nco-smg", east(20.0));
    let mut game = field.points(8, 6).play();
    game.0.fight_it_out(true).unwrap();
    game.order("Joe", "lift", "Ford").order("Joe", "reach", ()).fill_in(&[], None);
    assert!(game.has("Joe", AT_OBJECTIVE));
    game.order("Uffz", "assault", "Joe").fill_in(&[], None).order("", "stand", ());
    game.fill_in(&[], Answer::Picks(Vec::new())).say("still standing", &["They have parted"]);
    assert_eq!([CARRYING, AT_OBJECTIVE].map(|marker| game.has("Joe", marker)), [false; 2]);
}

#[test]
fn a_move_that_the_bot_orders_for_the_player_is_directed() {
    let mut game = duel().play();
    game.0.play_bot(Bot::Default).unwrap();
    let told = game.say("The Allies fire", &["Move to cover"]).told();
    assert_eq!(told, ["Move Joe up to 6 in by cover towards the nearest enemy, ending in cover."]);
}

#[test]
fn every_scenario_can_be_watched_to_its_end() {
    for scenario in SCENARIOS {
        let mut game =
            Playing::umpired(&format!("detail=light&side=neither&turns=6&scenario={scenario}"));
        let mut random = Random::new(Seed(1), Stream::Bots);
        for act in 0.. {
            assert!(act < 2000, "{scenario} is unfinished");
            let answer = match game.0.question() {
                _ if game.0.next() == Next::Over => break,
                None => {
                    game.0.play_bot(Bot::Default).unwrap();
                    continue;
                }
                Some(question) if matches!(question.kind, QuestionKind::Roll(_)) => {
                    Answer::RollForMe
                }
                Some(question) => {
                    assert!(question.title.chars().count() <= 155, "{}", question.title);
                    Answer::Picks(vec![random.index(question.choices.len())])
                }
            };
            game.0.answer(answer).unwrap();
        }
    }
}
