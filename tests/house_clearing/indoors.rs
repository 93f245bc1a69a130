//! The second table of Section 2: an enemy in the room.

use crate::playing::At::{Him, House};
use crate::scenario::{BARN, INN, Scenario, at, inside};
use sandtable::internal::games::house_clearing::pieces::{
    HIDING, NEUTRALIZED, PRISONER, RUNNING, SUPPRESSED, SURRENDERED,
};

fn face_to_face() -> Scenario {
    Scenario::new().man("Hale", inside(INN)).enemy("Kurt", inside(INN))
}

#[test]
fn indoor_table() {
    let after = |face| face_to_face().begin_turn().roll(&[face]);
    assert_eq!(after(2).next_roll(), "Kurt goes for Hale");
    for face in [3, 7] {
        assert_eq!(after(face).next_roll_and_total(), ("Kurt fires at Hale", 7 + 1));
        assert_eq!(after(face).roll(&[1]).next_roll(), "nothing");
    }
    assert!(after(8).has("Kurt", RUNNING) && after(9).has("Kurt", RUNNING));
    assert!(after(10).has("Kurt", PRISONER));
}

#[test]
fn indoor_modifiers() {
    let room = inside(INN);
    let cases = [
        ("alone", face_to_face(), 0),
        ("two more friends", face_to_face().men(&["Reed", "Novak"], room), 2),
        ("a suppressed friend", face_to_face().man("Reed", room).who_is(SUPPRESSED), 0),
        ("a neutralized friend", face_to_face().man("Reed", room).who_is(NEUTRALIZED), 0),
        ("a guard", face_to_face().man("Reed", room).enemy("Otto", room).held_by("Reed"), 0),
        ("he is suppressed", face_to_face().who_is(SUPPRESSED), 2),
        ("two surrendered", face_to_face().counted(INN, SURRENDERED, 2), 2),
        ("an enemy down", face_to_face().enemy("Otto", room).who_fell(), 1),
        ("a friend down", face_to_face().man("Reed", room).who_fell(), -2),
        ("a friend down elsewhere", face_to_face().man("Reed", inside(BARN)).who_fell(), 0),
    ];
    for (case, scenario, adds) in cases {
        let game = scenario.begin_turn();
        assert_eq!(game.next_roll_and_total(), ("Kurt faces Hale in the Inn", adds), "{case}");
    }
}

#[test]
fn a_friend_who_has_fought_this_turn_is_busy() {
    let game = face_to_face().enemy("Otto", inside(INN)).man("Reed", inside(INN)).begin_turn();
    assert_eq!(game.total(), 1);
    // Kurt attacks Hale and loses, which counts for Otto as a comrade lost.
    assert_eq!(game.roll(&[1, 1, 10]).next_roll_and_total(), ("Otto faces Reed in the Inn", 1));
}

#[test]
fn a_neutralized_enemy_surrenders_without_a_roll() {
    let game = face_to_face().who_is(NEUTRALIZED).begin_turn();
    assert!(game.has("Kurt", PRISONER) && game.next_roll() == "nothing");

    let game = Scenario::new().enemy("Kurt", inside(INN)).who_is(NEUTRALIZED);
    let game = game.man("Hale", at(50.0, 60.0)).play();
    assert_eq!(game.ruling(&["Hale"], "fire", Him("Kurt")), "allowed");
    assert!(game.give(&["Hale"], "go-to", House(INN)).roll(&[5]).has("Kurt", PRISONER));
}

#[test]
fn each_enemy_in_view_tests_once_as_men_come_in() {
    let game = Scenario::new().enemy("Kurt", inside(INN)).who_has_rolled_for([3, 4]);
    let game = game.enemy("Otto", inside(INN)).who_has_rolled_for([3, 4]);
    let game = game.man("Hale", at(50.0, 58.0)).man("Reed", at(50.0, 62.0)).play();
    let game = game.give(&["Hale"], "go-to", House(INN)).roll(&[5]);
    assert_eq!(game.next_roll(), "Kurt faces Hale in the Inn");
    let game = game.roll(&[5, 1]);
    assert_eq!(game.next_roll(), "Otto faces Hale in the Inn");
    let game = game.roll(&[5, 1, 5]).give(&["Reed"], "go-to", House(INN));
    assert_eq!(game.next_roll(), "Reed enters the Inn");
}

#[test]
fn a_hidden_enemy_does_not_test() {
    assert_eq!(face_to_face().who_is(HIDING).begin_turn().next_roll(), "nothing");
}
