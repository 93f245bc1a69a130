//! Hints, lessons, and a veteran who thinks away from the screen.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::{TITLES, firefight};
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::{read_save, write_save};

use crate::player::*;

const AGAINST_A_VETERAN: &str = "krip-to-pril?seed=3&opponent=veteran";

/// What a worker would send back.
fn thought(player: &Player) -> Event {
    Event::Thought(request(&player.ui).unwrap(), player.ui.game().suggest(Bot::Veteran).ok())
}

fn take_a_hint(player: &mut Player) {
    let thought = thought(player.press("h"));
    player.send(thought);
}

fn until_he_thinks(player: &mut Player) {
    while request(&player.ui).is_none() {
        player.send(Event::Skip).send(Event::PlayForMe);
    }
}

#[test]
fn a_hint_lays_out_the_veterans_order_with_its_reason_and_gives_none() {
    for address in EVERY_GAME {
        Player::of(address).play_through(6, |player| {
            let (facts, order) = (player.facts(), player.ui.game().suggest(Bot::Veteran).unwrap());
            take_a_hint(player);
            let laid_out = player.ui.pinned().unwrap();
            assert!(laid_out.order.is_like(&order), "{address}");
            assert!(player.ui.notice().unwrap().contains(&*order.reason), "{address}");
            assert_eq!(under_the_pointer(&player.ui).ghosts.len(), laid_out.preview.routes.len());
            assert_eq!(player.facts(), facts, "{address}");
        });
    }
}

#[test]
fn a_hint_is_counted_once_for_a_position_and_no_undo_or_redo_takes_it_back() {
    let mut player = Player::of(VILLAGE);
    take_a_hint(&mut player);
    assert!(player.last.should_save);
    player.press("Escape h");
    assert!(player.ui.pinned().is_some() && request(&player.ui).is_none());
    assert_eq!(player.ui.game().hints(), 1);

    player.press("Enter u");
    take_a_hint(&mut player);
    player.press("r");
    let game = read_save(&player.save(), TITLES).unwrap();
    assert_eq!((game.orders_given(), game.hints()), (1, 2));
}

#[test]
fn a_hint_that_comes_too_late_is_dropped() {
    let mut player = Player::of(VILLAGE);
    let thought = thought(player.press("h"));
    player.press("b").send(thought);
    assert!(player.ui.pinned().is_none());
    assert_eq!(player.ui.game().hints(), 0);
}

#[test]
fn a_hint_does_not_replace_an_order_aimed_meanwhile_and_is_counted_only_once_seen() {
    let mut player = Player::of(VILLAGE);
    let thought = thought(player.press("h"));
    let own = player.press("n ArrowRight ArrowRight").ui.pinned().cloned().unwrap();
    player.send(thought);
    assert_eq!((player.ui.pinned(), player.ui.game().hints()), (Some(&own), 0));
    assert_ne!(player.press("h").ui.pinned(), Some(&own));
    assert_eq!(player.ui.game().hints(), 1);
}

#[test]
fn a_link_to_the_opponent_carries_no_hints() {
    let mut player = Player::of("firefight?seed=1&side=by-link");
    take_a_hint(&mut player);
    let player = player.until(|ui| ui.game().has_a_move_to_send());
    let sent = read_save(&write_save(&player.ui.game().as_sent()), TITLES).unwrap();
    assert_eq!((player.ui.game().hints(), sent.hints()), (1, 0));
}

#[test]
fn the_veterans_orders_are_told_as_they_come_and_none_is_lost() {
    let [mut watched, mut skipped] =
        [Speed::Normal, Speed::Instant].map(|speed| Player::of(AGAINST_A_VETERAN).at_speed(speed));
    let mut lines = 0;
    while watched.ui.game().orders_given() < 40 {
        for player in [&mut watched, &mut skipped] {
            player.send(Event::PlayForMe);
            while request(&player.ui).is_some() {
                assert!(player.ui.orders().offers.is_empty());
                let order = Event::Thought(request(&player.ui).unwrap(), None);
                player.send(order).send(Event::TimeUp);
            }
            while player.ui.playback().is_running() {
                player.send(Event::TimeUp);
            }
        }
        assert_eq!(watched.ui.playback().told, skipped.ui.playback().told);
        assert_eq!(watched.ui.tabletop().board, skipped.ui.tabletop().board);
        lines += watched.ui.playback().told.len();
    }
    assert!(lines > 20);
}

#[test]
fn an_undo_drops_what_the_veteran_was_thinking() {
    let mut player = Player::of(AGAINST_A_VETERAN);
    until_he_thinks(&mut player);
    assert_eq!(prompt(&player.ui).text, "The veteran is thinking…");
    let thought = thought(&player);
    let facts = player.press("u").facts();
    assert_eq!(player.send(thought).facts(), facts);
    assert!(request(&player.press("r").ui).is_some());
}

#[test]
fn the_card_that_a_lesson_asks_for_comes_first() {
    let mut player = Player::of(VILLAGE);
    let lesson_game = Game::start_lesson(&firefight::TITLE, MatchId(1)).unwrap();
    player.ui = Interaction::new(lesson_game, player.ui.tastes());
    player.send(Event::Close).press("e");
    let grouping = lesson(&player.ui).unwrap().order.unwrap();
    player.send(Event::Choose(grouping.actors.clone()));
    assert!(player.ui.cards().iter().any(|card| card.kind == OfferKind::Attack));
    assert_eq!(player.ui.cards()[0].order.verb, grouping.verb);
}

#[test]
fn show_me_lays_out_a_lessons_order_and_is_no_hint() {
    let mut player = Player::of(VILLAGE);
    player.ui =
        Interaction::new(Game::start_lesson(TITLES[0], MatchId(1)).unwrap(), player.ui.tastes());
    assert!(matches!(player.ui.sheet(), Some(Sheet::LessonBriefing)));
    player.send(Event::Close).send(Event::ShowMe).press("Enter");
    assert_eq!((lesson(&player.ui).unwrap().steps_done, player.ui.game().hints()), (1, 0));
    assert_eq!(lesson(&player.send(Event::LeaveTheLesson).ui), None);
}
