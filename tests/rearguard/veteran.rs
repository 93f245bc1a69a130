//! The veteran, his judgement of the player's orders, and the danger of a move.

use sandtable::internal::board::{Card, Pile, Side};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::referee::Referee;
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::At::{Element, Nothing, Spot};
use crate::playing::Playing;
use crate::scenario::{Scenario, standard, start};

/// "Rally Spears, to stand up to Hordes".
fn hint(game: &Playing) -> String {
    let order = game.0.suggest(Bot::Veteran).unwrap();
    format!("{}, {}", game.0.preview(&order).unwrap().title, order.reason)
}

#[test]
fn a_move_is_as_dangerous_as_the_fight_that_it_leads_to() {
    let danger = |troop: Troop, y| {
        let game = Scenario::evalon_at(300.0, 300.0).pursuer("It", troop, 300.0, 140.0).play();
        game.preview(&["Evalon"], "move", Spot(300.0, y)).danger.unwrap().to_string()
    };
    // At 6 against 5 he loses 10 throws of the 36, and ties on an odd total in 3.
    assert_eq!(danger(Hero, 220.0), "Risky: 36% to fall to It");
    // At 6 against 2 he cannot be doubled.
    assert_eq!(danger(Hordes, 220.0), "Safe: cannot fall to It");
    assert_eq!(danger(Hero, 400.0), "Safe: not attacked this turn");
}

#[test]
fn a_second_rank_shares_the_danger_of_the_first() {
    let scenario = Scenario::evalon_at(360.0, 420.0).halted("Front", Spears, 300.0, 300.0);
    let game =
        scenario.rallied("Rear", Spears, 300.0, 360.0).pursuer("It", Knights, 300.0, 230.0).play();
    // Knights ride down any Spears that they beat: 6 throws of the 36, at 3 against 5.
    let danger = game.preview(&["Rear"], "move", Spot(300.0, 318.0)).danger.unwrap();
    assert_eq!(danger.to_string(), "Risky: 17% to fall with Front");
}

#[test]
fn a_rally_shows_its_danger_too() {
    let scenario = Scenario::evalon_at(300.0, 420.0).fugitive("Spears", Spears, 300.0, 300.0);
    let game = scenario.pursuer("It", Knights, 300.0, 230.0).play();
    // Knights ride down any Spears that they beat: 10 throws of the 36, at 3 against 4.
    let danger = game.preview(&["Evalon"], "rally", Element("Spears")).danger.unwrap();
    assert_eq!(danger.to_string(), "Risky: 28% to fall to It");
}

#[test]
fn a_deal_holds_the_hearts_and_spades_that_are_still_to_come_in_a_new_order() {
    let (setup, mut random) = (standard(3), Random::new(Seed(3), Stream::Bots));
    let mut rules = setup.title.rules.start(&setup.options, &setup.house_rules).unwrap();
    let board = start(setup).starting_board().clone();
    let mut referee = Referee::silent(board, Random::new(Seed(3), Stream::Dice));
    loop {
        let seen = referee.seen_by(Side::Blue);
        match rules.next(seen.clone()) {
            Next::Automatic => rules.advance(&mut referee).unwrap(),
            _ if seen.turn() == 6 => break,
            _ => rules.obey(&rules.foil(seen, &mut random).unwrap(), &mut referee).unwrap(),
        }
    }
    let [one, another] = [(); 2].map(|()| rules.deal(referee.seen_by(Side::Blue), &mut random));
    assert_ne!(one, another);
    assert!(one.piles.iter().map(|(pile, _)| *pile).eq((7..=26).map(Pile)));

    // Cards 1 to 13 are the spades, and 14 to 26 the hearts.
    let live = |cards: Vec<Card>| -> Vec<_> {
        (1..=26).map(|live| cards.iter().filter(|card| card.0 == live).count()).collect()
    };
    let board = referee.finish().board;
    let real = live((1..=26).flat_map(|turn| board.cards(Pile(turn))).collect());
    assert!(real.contains(&0), "nobody has come yet");
    assert_eq!(live(one.piles.into_iter().flat_map(|(_, cards)| cards).collect()), real);
}

#[test]
fn he_fights_a_pursuer_while_it_has_its_back_to_the_edge() {
    let mut game = Scenario::evalon_at(300.0, 120.0).pursuer("It", Knights, 300.0, 15.0).play();
    while game.0.question().is_none() {
        game.0.play_bot(Bot::Veteran).unwrap();
    }
    assert_eq!(game.next_roll(), "Evalon fights It");
    // At 8 against 7 it would only have to recoil, if it had the room.
    game.roll(&[2, 3]).assert_logged("It cannot recoil, and is destroyed");
}

#[test]
fn he_saves_a_fugitive_that_is_out_of_command_by_moving_first() {
    let scenario = Scenario::evalon_at(60.0, 100.0).fugitive("Giant", Behemoth, 330.0, 100.0);
    let mut game = scenario.pursuer("It", Beasts, 390.0, 100.0).pips(3).play();
    assert!(hint(&game).ends_with("to come near enough to rally Giant"), "{}", hint(&game));
    game.0.play_bot(Bot::Veteran).unwrap();
    assert!(hint(&game).starts_with("Rally Giant"), "{}", hint(&game));
}

#[test]
fn leaving_an_army_that_could_still_win_is_a_mistake() {
    let waggon =
        |scenario: Scenario, n| scenario.fugitive("Carts", Baggage, 50.0 * f64::from(n), 450.0);
    let game = (1..=10).fold(Scenario::evalon_at(305.0, 640.0), waggon).play();
    let judgement = game.0.judge(Some(&game.order(&["Evalon"], "cross", Nothing))).unwrap();
    // His own 4 AP cannot win, so it costs all the chance that he had.
    let mistake = judgement.mistake.unwrap();
    assert!(judgement.chance > 0.2 && mistake.cost > 0.9 * judgement.chance, "{mistake:?}");
}
