use sandtable::internal::engine::MatchId;
use sandtable::internal::games::TITLES;
use sandtable::internal::referee::Answer;
use sandtable::internal::storage::{MemoryStore, Shelf};

use crate::player::*;

#[test]
fn redo_brings_back_each_order_as_it_fell_and_the_game_goes_on_as_it_would_have() {
    for address in EVERY_GAME {
        let (mut player, mut unbroken) = (Player::of(address), Player::of(address));
        let mut course = vec![player.facts()];
        course.extend((0..8).map(|_| player.press("b").facts()));
        assert!(!player.ui.can_redo());
        for earlier in course.iter().rev().skip(1) {
            assert_eq!(&player.press("u").facts(), earlier, "{address}");
        }
        assert!(player.ui.game().rewinds() > 0);
        for later in &course[1..] {
            assert_eq!(&player.press("r").facts(), later, "{address}");
            assert!(player.last.should_save);
        }
        assert_eq!((player.ui.can_redo(), player.ui.game().rewinds()), (false, 0));
        assert_eq!(player.press("b b").facts(), unbroken.press("b b b b b b b b b b").facts());
    }
}

#[test]
fn redo_does_not_ask_again_for_the_players_own_dice() {
    let mut player = Player::of("house-clearing?seed=1&dice=own");
    while player.ui.game().orders_given() < 3 || player.ui.game().question().is_some() {
        let is_asked = player.ui.game().question().is_some();
        player.send(if is_asked { Event::Answer(Answer::Face(1)) } else { Event::PlayForMe });
    }
    let rolled = player.facts();
    let undos = (0..)
        .take_while(|_| player.ui.game().can_undo() && player.press("u").last.should_save)
        .count();
    assert!(undos > 1 && player.facts().len() < rolled.len(), "{undos}");
    player.press(&vec!["r"; undos].join(" "));
    assert_eq!((player.facts(), player.ui.game().question()), (rolled, None));
}

#[test]
fn a_new_order_ends_redoing_and_keeps_the_rewind() {
    let mut player = Player::of(EVERY_GAME[2]).until(has_targets(1));
    player.press("f u n Escape");
    assert!(player.ui.can_redo(), "choosing is no order");
    player.press("b");
    assert_eq!((player.ui.can_redo(), player.ui.game().rewinds()), (false, 1));
}

#[test]
fn what_is_saved_after_a_long_redo_opens_whole() {
    let (shelf, mut player) =
        (Shelf::new(MemoryStore::default(), TITLES), Player::of("kokoda?seed=11"));
    let mut last_seen = shelf.last_seen(MatchId(1));
    for key in [["b"; 60], ["u"; 60], ["r"; 60]].concat() {
        if player.press(key).last.should_save {
            shelf.autosave(player.ui.game_to_save(), &mut last_seen, MatchId(2), 0).unwrap();
        }
    }
    let opened = shelf.open(MatchId(1)).unwrap().unwrap();
    assert_eq!(opened.orders_given(), 60);
    assert_eq!(Vec::from_iter(opened.facts().cloned()), player.facts());
}

#[test]
fn after_an_undo_nothing_is_left_of_an_enemy_who_has_not_been_found_yet() {
    let enemies = |ui: &Interaction| {
        ui.tabletop().board.known_figures().filter(|it| it.side == Side::Red).count()
    };
    let mut player = Player::of(VILLAGE).until(|ui| enemies(ui) > 0);
    assert!(!player.ui.playback().told.is_empty());
    player.press("u");
    assert_eq!((enemies(&player.ui), player.ui.playback().told.len()), (0, 0));
    assert!(player.ui.notice().unwrap().contains("will fall the same way again"));
}
