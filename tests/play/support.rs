//! Choosing what to do about a building, under House Clearing's field rules.

use sandtable::internal::geometry::TerrainId;
use sandtable::internal::rulebook::{Order, Verb};

use crate::player::*;

/// With a man who could watch a building.
fn with_a_watcher() -> (Player, FigureId, TerrainId) {
    let watch = |ui: &Interaction| {
        let orders =
            ui.orders().offers.iter().filter(|it| it.verb.0 == "watch").flat_map(|it| it.orders());
        orders.into_iter().find(|order| order.actors.len() == 1 && ui.game().check(order).is_ok())
    };
    let player = Player::of("house-clearing?seed=4&rules=field").until(|ui| watch(ui).is_some());
    let order = watch(&player.ui).unwrap();
    let Target::Terrain(building) = order.target else { panic!() };
    (player, order.actors[0], building)
}

#[test]
fn a_building_offers_five_ways_by_mouse_or_finger_and_nothing_is_given_until_one_is_confirmed() {
    for pointer in [mouse, finger] {
        let (mut player, man, building) = with_a_watcher();
        let (before, centre) =
            (player.facts(), player.ui.game().board().table()[building].footprint.centre);
        player.send(Event::Choose(vec![man])).tap(pointer(centre));
        let ways: Vec<&str> = player.ui.modes().iter().map(|offer| offer.name).collect();
        assert_eq!(ways, ["Enter", "Storm", "Watch", "Cover", "Smoke"]);
        assert_eq!((player.ui.armed(), player.facts()), (Some(&Verb("go-to".into())), before));

        player.send(Event::Arm(Verb("watch".into())));
        assert_eq!(player.ui.modes().len(), 5, "he can still change his mind");
        player.tap(pointer(centre));
        assert!(player.ui.game().log().any(|entry| entry.title.contains(" watches ")));
    }
}

#[test]
fn the_field_rules_have_their_own_tips_which_wait_for_the_first_village() {
    let mut player = Player::of("house-clearing?seed=4&villages=2");
    assert_eq!(tip(&player.ui), None);
    player.send(Event::PlayForMe).send(Event::Choose(Vec::new()));
    assert!(tip(&player.ui).unwrap().starts_with("Each building shows its cards"));
}

#[test]
fn a_shortcut_to_a_building_asks_how_under_the_field_rules_and_otherwise_goes_at_once() {
    for (rules, goes) in [("field", false), ("printed", true)] {
        let mut player = Player::of(&format!("house-clearing?seed=4&rules={rules}"));
        let (before, shortcut) = (player.facts(), player.ui.destinations().remove(0));
        player.send(Event::MakeFor(shortcut));
        assert_eq!((player.facts() != before, player.ui.pinned().is_none()), (goes, goes));
    }
}

#[test]
fn another_way_of_attacking_can_be_put_first_without_giving_it() {
    let shared = |ui: &Interaction| {
        let attacks = &ui.orders().attacks;
        let on = |target| attacks.iter().filter(|it| it.order.target == target).count();
        attacks.iter().map(|it| it.order.target).find(|&target| on(target) == 3)
    };
    let mut player =
        Player::of("house-clearing?seed=4&mission=hold").until(|ui| shared(ui).is_some());
    let Some(Target::Figure(enemy)) = shared(&player.ui) else { panic!() };
    let (before, spot) = (player.facts(), player.ui.tabletop().spot(enemy).unwrap());
    player.tap(finger(spot));
    let last = player.ui.cards().pop().unwrap();
    player.send(Event::Weigh(last.clone()));
    assert_eq!((player.ui.pinned(), player.ui.cards().len()), (Some(&last), 3));
    assert_eq!(player.facts(), before);
}

#[test]
fn one_click_on_an_enemy_indoors_does_not_spend_the_call_on_him() {
    let lone_call = |ui: &Interaction| {
        let offers = ui.orders().offers.iter().filter(|it| it.verb.0 == "call-out");
        let mut calls = offers.flat_map(|it| it.orders()).flat_map(|order| {
            order
                .actors
                .clone()
                .into_iter()
                .map(move |man| Order { actors: vec![man], ..order.clone() })
        });
        let is_legal = |order: &Order| ui.game().check(order).is_ok();
        let can = |verb: &'static str, call: &Order| {
            is_legal(&Order { verb: Verb(verb.into()), ..call.clone() })
        };
        calls.find(|call| is_legal(call) && !can("fire", call) && !can("assault", call))
    };
    let has_stopped = |ui: &Interaction| lone_call(ui).is_some() || ui.game().verdict().is_some();
    let mut games = (1..20).map(|seed| {
        Player::of(&format!("house-clearing?seed={seed}&rules=field")).until(has_stopped)
    });
    let mut player = games.find(|player| !player.is_over()).unwrap();
    let call = lone_call(&player.ui).unwrap();
    let Target::Figure(enemy) = call.target else { panic!() };
    let (before, spot) = (player.facts(), player.spot(enemy));
    player.send(Event::Choose(call.actors)).tap(mouse(spot));
    assert_eq!((player.ui.cards().len(), player.facts()), (1, before));
    player.tap(mouse(spot));
    assert!(player.ui.game().log().any(|entry| entry.title.ends_with(" to surrender")));
}
