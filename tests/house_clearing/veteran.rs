//! The veteran, his judgement of the player's orders, and the danger shown for a move.

use sandtable::internal::board::{Card, Side};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::house_clearing::pieces::{BLANK, HIDING, LOADING, PILE, SET_ASIDE};
use sandtable::internal::rulebook::{Bot, Danger, Order, Rules, Script};

use crate::harness::staged;
use crate::playing::At::{self, House, Nothing, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, BUILDINGS, CHAPEL, COTTAGE, INN, Scenario, at, inside, standard};

const SQUAD: [&str; 4] = ["Hale", "Reed", "Novak", "Ortiz"];

fn danger(game: &Playing, verb: &'static str, to: At) -> Danger {
    game.preview(&["Hale"], verb, to).danger.unwrap()
}

#[track_caller]
fn assert_chance(danger: &Danger, expected: f64) {
    assert!((danger.chance.probability() - expected).abs() < 1e-6, "{danger:?}, not {expected}");
}

fn hint(game: &Playing) -> Order {
    game.0.suggest(Bot::Veteran).unwrap()
}

/// The squad is in the Inn, which has the only search left.
fn at_the_last_search() -> Scenario {
    let village = Scenario::without_a_spare().searched(INN, 2).men(&SQUAD, inside(INN));
    [BARN, COTTAGE, CHAPEL].into_iter().fold(village, |it, building| it.searched(building, 3))
}

/// What the look-ahead consults.
fn rules_of(game: &Game) -> Box<dyn Rules> {
    let (setup, save) = (game.setup(), staged(game, []));
    setup.title.rules.resume(&save["now"]["state"], &setup.house_rules).unwrap()
}

fn random() -> Random {
    Random::new(Seed(1), Stream::Bots)
}

/// So many guesses at the pile and the cards set aside.
fn deals(game: &Game, count: usize) -> Vec<[Vec<Card>; 2]> {
    let (rules, mut random) = (rules_of(game), random());
    let deal = |_| {
        let dealt = rules.deal(game.seen_by(Side::Blue), &mut random).piles;
        [PILE, SET_ASIDE].map(|pile| dealt.iter().find(|it| it.0 == pile).unwrap().1.clone())
    };
    (0..count).map(deal).collect()
}

#[test]
fn a_move_far_from_every_building_is_safe() {
    let game = Scenario::new().man("Hale", at(20.0, 100.0)).play();
    assert!(danger(&game, "move", Spot(25.0, 100.0)).chance.is_nil());
}

#[test]
fn danger_from_a_window() {
    let kurt = || Scenario::new().enemy("Kurt", inside(INN));
    let step_back = |scenario: Scenario| {
        danger(&scenario.man("Hale", at(30.0, 60.0)).play(), "move", Spot(29.0, 60.0))
    };
    // He fires on a 6+. He needs 7, +1 for the pace and +1 for the range, and 2 less suppresses.
    assert_eq!(step_back(kurt()).to_string(), "Risky: 20% to be hit by Kurt");
    assert_chance(&step_back(kurt().who_is(HIDING)), 0.4 * 0.4);
    assert_chance(&step_back(kurt().who_is(LOADING)), 0.0);
}

#[test]
fn danger_of_an_approach_counts_the_blanks_and_who_fires_first() {
    let game = Scenario::new().pile(1, 3).man("Hale", at(35.0, 60.0)).play();
    let danger = danger(&game, "move", Spot(42.0, 60.0));
    // The rifleman needs 8. Hale needs 11, so his 10 neutralizes and his 9 suppresses.
    let (enemy_first, hale_first) = (0.5, 0.8 * 0.5 + 0.1 * 0.3);
    assert_chance(&danger, 0.25 * (0.1 * enemy_first + 0.1 * hale_first));
    assert_eq!(danger.of, "to be hit by a hidden enemy");
}

#[test]
fn danger_of_going_in_to_a_known_enemy() {
    let scenario = Scenario::new().pile(0, 4).enemy("Kurt", inside(INN)).who_is(LOADING);
    let game = scenario.man("Hale", at(50.0, 60.0)).play();
    // Loading, he hides on 3 to 6. If not, he attacks on 1 or 2, at +2, and cannot fire.
    assert_chance(&danger(&game, "go-to", House(INN)), 0.6 * 0.2 * 0.64);
}

#[test]
fn a_deal_holds_just_the_cards_not_yet_drawn() {
    let mut game = Game::start(standard(3), MatchId(3)).unwrap();
    while game.board().figures().len() < 6 + 2 {
        game.play_bot(Bot::Default).unwrap();
    }
    let in_order = |cards: Vec<Card>| {
        let mut held = [0; 6];
        cards.into_iter().for_each(|card| held[usize::from(card.0)] += 1);
        held
    };
    let real = [PILE, SET_ASIDE].map(|pile| game.board().cards(pile).collect::<Vec<_>>());
    for deal in deals(&game, 20) {
        assert_eq!(deal[0].len(), real[0].len());
        assert_eq!(in_order(deal.concat()), in_order(real.concat()));
    }
}

#[test]
fn a_deal_sets_the_last_soldier_aside_as_often_as_is_likely() {
    let game = Scenario::new().in_doubt(70, 5).pile(0, 6).riflemen_set_aside(1).play();
    let deals = deals(&game.0, 1000);
    let all_blank = deals.iter().filter(|[pile, _]| pile.iter().all(|&it| it == BLANK)).count();
    assert!((650..750).contains(&all_blank), "{all_blank} in 1,000");
}

#[test]
fn his_doctrine_keeps_a_man_back_for_each_twelfth_of_the_pile_that_is_soldiers() {
    let searchers = |riflemen, blanks| {
        let squad = Scenario::without_a_spare().men(&SQUAD, inside(INN));
        let game = squad.pile(riflemen, blanks).play().0;
        let order =
            rules_of(&game).follow(game.seen_by(Side::Blue), Script::default(), &mut random());
        let order = order.unwrap();
        assert_eq!(order.verb.0, "search-until-contact");
        order.actors.len()
    };
    assert_eq!(searchers(3, 11), SQUAD.len() - 2);
    assert_eq!(searchers(1, 15), SQUAD.len());
}

#[test]
fn he_puts_off_the_last_search_while_it_is_a_gamble() {
    assert_eq!(hint(&at_the_last_search().in_doubt(60, 8).play()).verb.0, "patrol");
    assert_eq!(hint(&at_the_last_search().in_doubt(95, 8).play()).verb.0, "search");
}

#[test]
fn he_hunts_a_runner_down_before_the_last_search() {
    let fled = at_the_last_search().enemy("Kurt", inside(BARN)).who_fled_here(1, true);
    let game = fled.pile(1, 8).play();
    assert_eq!(hint(&game).target, game.target(House(BARN)));
}

#[test]
fn calling_it_clear_with_a_soldier_in_the_pile_is_faulted() {
    let village = BUILDINGS.into_iter().fold(Scenario::without_a_spare(), Scenario::entered);
    let game = village.men(&SQUAD, inside(INN)).pile(1, 8).play();
    let judgement = game.0.judge(Some(&game.order(&[], "call-clear", Nothing))).unwrap();
    let mistake = judgement.mistake.unwrap();
    assert!(mistake.cost > 0.7, "{mistake:?}");
    assert_eq!(mistake.better.verb.0, "search-until-contact");
}

#[test]
fn a_hasty_last_search_is_faulted() {
    let game = at_the_last_search().pile(1, 8).play();
    let judgement = game.0.judge(Some(&game.order(&SQUAD, "search", House(INN)))).unwrap();
    assert_eq!(judgement.mistake.unwrap().better.verb.0, "patrol");
}
