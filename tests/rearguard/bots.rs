//! The bots, and the balance that they measure.

use sandtable::internal::games::rearguard::pieces::Troop::*;
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::Playing;
use crate::scenario::{Scenario, standard, start};

/// The median score and the median number of turns.
fn medians(bot: Bot) -> [u16; 2] {
    let (mut scores, mut turns) = (Vec::new(), Vec::new());
    for seed in 0..41 {
        let mut game = start(standard(seed));
        while game.next() != Next::Over {
            assert!(game.board().turn() < 80, "seed {seed} is unfinished");
            game.play_bot(bot).unwrap();
        }
        scores.push(game.verdict().unwrap().points.unwrap());
        turns.push(game.board().turn());
    }
    [scores, turns].map(|mut figures| *figures.select_nth_unstable(20).1)
}

#[test]
fn games_take_12_to_30_turns_and_the_default_bot_saves_a_quarter_more_than_the_idle_one() {
    let [[played, played_turns], [idled, idle_turns]] = [Bot::Default, Bot::Idle].map(medians);
    assert!(played * 4 >= idled * 5, "{played} against {idled}");
    assert!(
        [played_turns, idle_turns].iter().all(|turns| (12..=30).contains(turns)),
        "{played_turns} and {idle_turns}"
    );
}

/// The verb of every order in a few games.
fn verbs(bot: Bot) -> Vec<String> {
    let mut verbs = Vec::new();
    for seed in 0..4 {
        let mut game = start(standard(seed));
        while game.next() != Next::Over {
            let order = game.suggest(bot).unwrap();
            verbs.push(order.verb.0.to_string());
            game.play(order).unwrap();
        }
    }
    verbs
}

#[test]
fn the_idle_bot_spends_no_pip_but_to_leave() {
    let mut verbs = verbs(Bot::Idle);
    verbs.retain(|verb| !["deploy", "begin", "end-turn", "cross"].contains(&verb.as_str()));
    // A fight may have driven him out of reach of the bridge.
    assert!(verbs.len() <= 4 && verbs.iter().all(|verb| verb == "move-alone"), "{verbs:?}");
}

#[test]
fn the_default_bot_rallies_halts_and_charges() {
    let verbs = verbs(Bot::Default);
    assert!(
        ["rally", "halt", "charge"].iter().all(|wanted| verbs.iter().any(|verb| verb == wanted))
    );
}

#[test]
fn the_default_bot_takes_on_beasts_that_threaten_the_baggage_but_shuns_a_duel() {
    let against = |troop| {
        Scenario::evalon_at(220.0, 170.0)
            .fugitive("Carts", Baggage, 305.0, 240.0)
            .fugitive("More", Baggage, 305.0, 290.0)
            .pursuer("It", troop, 305.0, 180.0)
            .play()
    };
    let [beasts, hero] = [Beasts, Hero].map(|troop| {
        let mut game = against(troop);
        while game.0.question().is_none() {
            game.0.play_bot(Bot::Default).unwrap();
        }
        game.next_roll() == "Evalon fights It"
    });
    assert_eq!((beasts, hero), (true, false));
}

#[test]
fn it_leaves_when_nobody_else_can() {
    let scenario = Scenario::evalon_at(305.0, 640.0).cards(&[]).pursuer("It", Riders, 305.0, 500.0);
    assert_eq!(scenario.play().0.suggest(Bot::Default).unwrap().verb.0, "cross");
}

#[test]
fn it_breaks_off_before_evalon_is_surrounded_but_not_from_a_fight_that_he_is_winning() {
    let verb = |scenario: Scenario| {
        let game = scenario.fugitive("Carts", Baggage, 450.0, 300.0).pips(1).play();
        game.0.suggest(Bot::Default).unwrap().verb.0
    };
    let fighting = |troop| Scenario::evalon_at(300.0, 300.0).locked_with("It", troop);
    let overlapped =
        fighting(Behemoth).pursuer("A", Hordes, 259.5, 264.5).pursuer("B", Hordes, 340.5, 264.5);
    assert_eq!([verb(overlapped), verb(fighting(Beasts))], ["break-off", "end-turn"]);
}

#[test]
fn it_charges_through_its_own_foot() {
    let evalon = Scenario::evalon_at(305.0, 375.0).fugitive("Carts", Baggage, 450.0, 250.0);
    let line = (-3..=3)
        .fold(evalon, |line, n| line.halted("Spears", Spears, 305.0 + 40.5 * f64::from(n), 330.0));
    let game = line.pursuer("It", Beasts, 305.0, 220.0).pips(1).play();
    let preview = game.0.preview(&game.0.suggest(Bot::Default).unwrap()).unwrap();
    assert_eq!(preview.button, "Charge It");
    assert!(preview.details.contains(&"Passes through Spears".into()), "{:?}", preview.details);
}

#[test]
fn in_whole_games_it_breaks_off_and_rallies_baggage_now_and_then() {
    let (mut breaks, mut waggons) = (0, 0);
    for seed in 1..=16 {
        let mut game = Playing(start(standard(seed)));
        while game.0.next() != Next::Over {
            game.0.play_bot(Bot::Default).unwrap();
        }
        breaks += game.times_logged("breaks off");
        waggons += game.times_logged("to hold up the pursuit");
    }
    assert!(breaks > 0 && (1..=16).contains(&waggons), "{breaks} and {waggons}");
}
