//! The veteran and his judgement, the recruit's mistakes, and the danger in a move.

use sandtable::internal::board::Model;
use sandtable::internal::games::kokoda::pieces::CARRYING;
use sandtable::internal::geometry::HexKind;
use sandtable::internal::rulebook::{Bot, OfferKind, Order, Target, Verb};
use serde_json::json;

use crate::scenario::{OBJECTIVE, Scenario, hex, start};

fn danger(scenario: Scenario, order: &str) -> String {
    scenario.play().preview(order).danger.unwrap().to_string()
}

fn order_of(bot: Bot, scenario: Scenario) -> Order {
    scenario.play().0.suggest(bot).unwrap()
}

fn chance(scenario: Scenario) -> f64 {
    scenario.play().0.judge(None).unwrap().chance
}

/// Kelly's card is the last before STOP, and nobody is near the outpost but him.
fn last_card(kelly: (u8, u8)) -> Scenario {
    Scenario::duel(kelly, (2, 0)).state("/phase/battle/turned", json!([1, 1, 2, 2, 3, 3, 0, 0]))
}

#[test]
fn danger_is_the_chance_of_a_hit_if_all_who_can_fire_do() {
    let duel = || Scenario::duel((0, 2), (8, 2));
    // A rifle misses 38 times in 85, or 759 times in 1,105 against cover.
    assert_eq!(danger(duel(), "Kelly move 3,2"), "High risk: 80% to be hit if both fire");
    assert_eq!(danger(duel(), "Kelly move 2,2"), "High risk: 53% to be hit if both fire");
    let in_jungle = duel().fallen("Mori").paint(HexKind::Jungle, &[(3, 2)]);
    assert_eq!(danger(in_jungle, "Kelly move 3,2"), "Risky: 31% to be hit if Sato fires");
}

#[test]
fn there_is_no_danger_out_of_sight_or_from_a_weapon_that_can_do_no_harm() {
    let duel = || Scenario::duel((0, 2), (8, 2));
    let hidden = duel().paint(HexKind::Jungle, &Vec::from_iter((0..10).map(|row| (5, row))));
    assert_eq!(danger(hidden, "Kelly move 3,2"), "Safe: out of sight, until they move");
    let tank = || duel().model("Kelly", Model::LIGHT_TANK);
    assert_eq!(danger(tank(), "Kelly move 2,2"), "Safe: seen, but nobody has a shot");
    assert_eq!(danger(tank(), "Kelly move 3,2"), "High risk: 80% to be hit if both fire");
}

#[test]
fn a_deal_holds_only_the_cards_that_have_not_been_turned() {
    // Any shot would fell him, so he wins for certain only if STOP must come next.
    let frail = || last_card(OBJECTIVE).rated("Kelly", 1);
    assert_eq!(chance(frail()), 1.0);
    assert!(chance(frail().state("/phase/battle/turned", json!([2, 2, 0, 0]))) < 0.7);
}

#[test]
fn walking_away_from_an_empty_objective_is_faulted() {
    let beside_it = last_card((11, 4)).state("/phase/battle/card/attacked", json!(true));
    let game = beside_it.play();
    let move_to =
        |at| Order::new(Verb("move".into()), &[game.id("Kelly")], Target::Ground(hex(at).centre()));
    let mistake = game.0.judge(Some(&move_to((8, 4)))).unwrap().mistake.unwrap();
    assert!(mistake.better.is_like(&move_to(OBJECTIVE)));
    assert!(mistake.cost > 0.1);
    assert_eq!(game.0.judge(Some(&move_to(OBJECTIVE))).unwrap().mistake, None);
}

#[test]
fn a_campaign_is_valued_by_the_battle_in_hand() {
    let duel = || Scenario::duel((0, 2), (8, 2));
    assert_eq!([chance(duel().won_by("blue")), chance(duel().won_by("red"))], [1.0, 0.0]);
    assert!((chance(Scenario::camp(2, "headquarters")) - 0.41).abs() < 1e-9);
}

#[test]
fn the_veteran_carries_a_prisoner_home() {
    let raid = Scenario::battle("prisoner").digger("Kelly", (3, 2)).japanese("Sato", (3, 2));
    let raid = raid.japanese("Mori", (16, 9)).fallen("Sato").marked("Kelly", CARRYING);
    let order = order_of(Bot::Veteran, raid.state("/phase/battle/escorts", json!([[0, 1]])));
    let Target::Ground(to) = order.target else { panic!("{order:?}") };
    assert_eq!(to.x, hex((0, 0)).centre().x);
}

#[test]
fn the_veteran_breaks_off_a_lost_battle_unless_it_is_the_last() {
    let lost = || Scenario::duel((0, 2), (6, 2)).fallen("Doyle").rated("Kelly", 6);
    assert_eq!(order_of(Bot::Veteran, lost()).verb.0, "break-off");
    assert_ne!(order_of(Bot::Veteran, lost().state("/week", json!(13))).verb.0, "break-off");
}

#[test]
fn the_veteran_places_each_man_at_most_once() {
    for mission in ["1", "3"] {
        let mut game = start(4, &[("mission", mission), ("side", "both")]).0;
        let (mut placed, mut beginnings) = (Vec::new(), 0);
        while beginnings < 2 {
            let order = game.suggest(Bot::Veteran).unwrap();
            assert!(order.actors.iter().all(|man| !placed.contains(man)));
            placed.extend(order.actors.clone());
            beginnings += usize::from(order.verb.0 == "begin");
            game.play(order).unwrap();
        }
        assert!(!placed.is_empty());
    }
}

#[test]
fn a_recruit_fires_at_the_nearest_and_not_the_weakest() {
    let duel = Scenario::duel((0, 2), (6, 2)).rated("Mori", 1);
    let game = duel.state("/phase/battle/card/moved", json!(true)).play();
    let targets = [Bot::Recruit, Bot::Veteran].map(|bot| game.0.suggest(bot).unwrap().target);
    assert_eq!(targets, ["Sato", "Mori"].map(|name| Target::Figure(game.id(name))));
}

#[test]
fn a_recruit_rests_nobody() {
    let camp = || Scenario::camp(2, "outpost").rated("A0", 4);
    assert_eq!(order_of(Bot::Recruit, camp()).verb.0, "draw-squad");
    assert_eq!(order_of(Bot::Veteran, camp()).verb.0, "rest");
}

#[test]
fn an_attacker_who_has_not_set_off_by_the_twelfth_turn_of_fourteen_is_losing() {
    let mut game = start(3, &[("mission", "2"), ("opponent", "recruit")]).0;
    let opening = game.judge(None).unwrap().chance;
    while game.board().turn() < 12 {
        let stay = game.offers(&[]).into_iter().find(|it| it.kind == OfferKind::EndTurn).unwrap();
        game.play(stay.at(Target::None)).unwrap();
    }
    assert!(opening > 0.5 && game.judge(None).unwrap().chance < 0.2);
}
