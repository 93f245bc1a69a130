//! Two players, none, and a real table.

use sandtable::internal::referee::{Answer, QuestionKind};

use crate::player::*;

#[test]
fn a_screen_that_one_player_has_turned_round_faces_him_whenever_he_is_to_move() {
    let mut player = Player::of("firefight?seed=1&side=both");
    let first = player.ui.game().player();
    player.send(Event::TurnRound);
    let mut turns = [0; 2];
    player.play_through(30, |player| {
        let is_his = player.ui.game().player() == first;
        assert_eq!(player.ui.is_upside_down(), is_his);
        turns[usize::from(is_his)] += 1;
    });
    assert!(turns.iter().all(|&count| count > 0));
}

#[test]
fn nothing_can_be_done_behind_the_hand_over_screen() {
    let mut player = Player::of("firefight?seed=2&scenario=attack&side=both");
    assert!(player.ui.is_changing_hands());
    let save = player.save();
    player.press("b e u n f").send(Event::PlayForMe);
    assert_eq!((player.save(), player.ui.is_changing_hands()), (save, true));
    assert!(!player.send(Event::TakeSeat).ui.is_changing_hands());
}

#[test]
fn the_bots_play_on_while_they_are_watched_and_stop_for_a_tap_or_a_sheet() {
    for stop in [Event::Pointer(Input::Tap(finger(at(9.0, 9.0)))), Event::Open(Sheet::Menu)] {
        let mut player = Player::of("krip-to-pril?seed=3&side=neither").at_speed(Speed::Normal);
        player.send(Event::ToggleWatching);
        while player.ui.game().orders_given() < 6 {
            assert!(player.last.wait.is_some(), "nothing would wake it");
            player.send(Event::TimeUp);
        }
        let facts = player.send(stop).facts();
        assert!(!player.ui.is_watching());
        assert_eq!(player.send(Event::TimeUp).facts(), facts);
    }
}

#[test]
fn by_link_a_move_that_is_undone_and_redone_is_sent_as_it_would_have_been() {
    let mut player =
        Player::of("firefight?seed=1&side=by-link").until(|ui| ui.game().has_a_move_to_send());
    let without_revision = |player: &Player| {
        let mut save: serde_json::Value = serde_json::from_str(&player.save()).unwrap();
        assert!(save.as_object_mut().unwrap().remove("revision").is_some());
        save
    };
    let before = without_revision(&player);
    assert_ne!(without_revision(player.press("u")), before);
    assert_eq!(without_revision(player.press("r")), before);
    assert!(player.ui.game().has_a_move_to_send());
}

#[test]
fn at_a_real_table_an_enemys_tile_gives_the_first_attack_offered_and_jobs_keep_their_cards() {
    let (mut tiles, mut jobs) = (0, 0);
    for address in ["kokoda?seed=2&mission=2&mode=umpire", "firefight?seed=1&mode=umpire"] {
        let mut player = Player::of(address);
        for _ in 0..200 {
            if let Some(question) = player.ui.game().question() {
                let is_a_roll = matches!(question.kind, QuestionKind::Roll(_));
                player.send(Event::Answer(if is_a_roll {
                    Answer::RollForMe
                } else {
                    Answer::Picks(vec![0])
                }));
                continue;
            }
            player.press("n");
            let listed = all_orders(player.ui.game(), player.ui.orders()).legal;
            if listed.iter().any(|it| it.kind == OfferKind::Task) {
                assert!(player.ui.cards().iter().any(|it| it.kind == OfferKind::Task), "{address}");
                jobs += 1;
            }
            let attacks =
                player.ui.orders().offers.iter().filter(|it| it.kind == OfferKind::Attack);
            let mut orders =
                attacks.flat_map(|offer| offer.targets().iter().map(move |&at| (offer, at)));
            if let Some(first) =
                orders.find_map(|(offer, at)| consider(player.ui.game(), offer, at).ok())
            {
                assert_eq!(player.ui.cards()[0].order, first.order, "{address}");
                let mut by_card = (**player.ui.game()).clone();
                by_card.play(first.order.clone()).ok();
                player.send(Event::Tile(first.order.target));
                assert_eq!(player.ui.game().question(), by_card.question(), "{address}");
                tiles += 1;
            } else {
                player.send(Event::PlayForMe);
            }
        }
    }
    assert!(tiles > 5 && jobs > 0, "{tiles} {jobs}");
}
