//! The bot's habits. Its win rates are measured with `sandtable simulate`.

use sandtable::internal::board::{FigureId, Side};
use sandtable::internal::games::kokoda::pieces::{CAUTIOUS, RESTING};
use sandtable::internal::geometry::HexKind;
use sandtable::internal::rulebook::{Bot, Order, Target};
use serde_json::json;

use crate::scenario::{OBJECTIVE, Scenario, hex, start};

fn suggestion(scenario: Scenario) -> Order {
    scenario.play().0.suggest(Bot::Default).unwrap()
}

fn having_moved(scenario: Scenario) -> Scenario {
    scenario.state("/phase/battle/card/moved", json!(true))
}

#[test]
fn it_shoots_the_weakest_and_saves_its_grenade_for_close_range() {
    let order = suggestion(having_moved(Scenario::duel((0, 2), (6, 2)).rated("Mori", 4)));
    assert_eq!((&*order.verb.0, &*order.reason), ("fire", "the weakest in sight"));
    assert!(matches!(order.target, Target::Figure(mori) if mori.0 == 3));
    assert_eq!(
        suggestion(having_moved(Scenario::duel((0, 2), (3, 2)).rated("Sato", 12))).verb.0,
        "grenade"
    );
}

#[test]
fn it_steps_onto_an_empty_objective() {
    let scenario =
        Scenario::duel((11, 4), (0, 0)).state("/phase/battle/card/attacked", json!(true));
    assert_eq!(suggestion(scenario).target, Target::Ground(hex(OBJECTIVE).centre()));
}

#[test]
fn a_defender_who_has_fired_takes_cover() {
    let scenario = Scenario::duel((0, 2), (13, 2)).japanese("Ito", OBJECTIVE);
    let scenario = scenario.state("/phase/battle/card", json!({ "man": 1, "attacked": true }));
    let game = scenario.paint(HexKind::Jungle, &[(13, 3)]).play().0;
    let order = game.suggest(Bot::Default).unwrap();
    let (Target::Ground(to), Some(map)) = (order.target, &game.board().table().hexes) else {
        panic!()
    };
    let to = map.hex_at(to).unwrap();
    assert!(map.gives_cover(to) || !map.sees(hex((0, 2)), to));
    assert_eq!(order.reason, "to take cover");
}

#[test]
fn it_holds_its_fire_to_keep_low_only_under_many_guns() {
    let facing = |guns: u8| {
        let scenario = Scenario::duel((0, 2), (9, 9)).marked("Kelly", CAUTIOUS).rated("Kelly", 5);
        let gun =
            |it: Scenario, row| it.japanese(&format!("J{row}"), (9, row)).armed("machine-gun");
        let friend = |it: Scenario, row| it.digger(&format!("A{row}"), (1, row));
        let scenario = (0..guns).fold((0..guns).fold(scenario, gun), friend);
        suggestion(having_moved(scenario)).verb.0
    };
    assert_eq!([facing(0), facing(5)], ["fire", "done"]);
}

#[test]
fn a_hopeless_attack_is_broken_off() {
    let with = |rating| {
        let scenario = Scenario::duel((0, 2), (6, 2)).fallen("Doyle").rated("Kelly", rating);
        suggestion(scenario).verb.0 == "break-off"
    };
    assert!(with(6) && !with(20));
}

#[test]
fn the_enemy_rests_its_own_tired_men() {
    let mut scenario = Scenario::camp(2, "outpost").rated("J3", 4).rated("J5", 9);
    scenario.setup.set("side", "australians").unwrap();
    let game = scenario.play().give("draw-squad");
    let resting = (0..14).filter(|number| game.has(&format!("J{number}"), RESTING));
    assert_eq!(resting.collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn a_worn_man_is_rested_from_a_full_deck_and_risked_from_a_thin_one() {
    let rests_him = |men: usize| {
        let camp = Scenario::camp(2, "outpost").rated("A0", 8);
        let order = suggestion((men..14).fold(camp, |camp, man| camp.rated(&format!("A{man}"), 0)));
        order.verb.0 == "rest" && order.actors == [FigureId(0)]
    };
    assert!(rests_him(14) && !rests_him(4));
}

#[test]
fn the_log_gives_a_reason_for_each_enemy_act() {
    let game = start(5, &[("mission", "3"), ("opening", "defend")]).until(|_| false);
    let acts = game.0.log().filter(|entry| {
        entry.side == Some(Side::Red) && ["moving", "shooting"].contains(&&*entry.rule)
    });
    let titles: Vec<&str> = acts.map(|entry| &*entry.title).collect();
    assert!(titles.len() > 30);
    for title in titles {
        assert!([", ", " to", " back "].iter().any(|why| title.contains(why)), "{title}");
    }
}

#[test]
fn nobody_is_saved_for_later_weeks_at_the_last_stand() {
    let worn_out = |attacker| {
        let camp = Scenario::camp(9, "headquarters").state("/space/attacker", json!(attacker));
        suggestion((0..14).fold(camp, |camp, man| camp.rated(&format!("A{man}"), 3)))
    };
    assert_eq!(worn_out("blue").verb.0, "rest");
    assert_eq!(worn_out("red").verb.0, "draw-squad");
}
