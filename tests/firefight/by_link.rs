//! A match by link survives what its players do, and shows neither the other's side.

use std::fs;

use sandtable::internal::board::{EntryKind, FigureId, Side, Viewer};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Arrival, Game, MatchId, Setup, Undone};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::firefight::pieces::{AIMING, WOUNDED};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Bot, Change, Next, OfferKind, ReplyId, Ruling, Target};
use sandtable::internal::storage::{
    Import, Shared, challenge_link, move_link, pack, position_link, read_save, unpack,
    whole_game_link, write_save,
};
use serde_json::{Value, json};

use crate::devices::{BASE, Device, finish_the_move, game_in, read};
use crate::field::{Field, east, home, standard};
use crate::playing::Playing;
use sandtable::internal::report::Report;

const ALLIES: Side = Side::Blue;
const GERMANS: Side = Side::Red;

fn starting(side: &str) -> Device {
    Device::starting(standard(2, &[("scenario", "attack"), ("side", side)]))
}

/// Both players have made a move, and it is the first one's again.
fn under_way() -> (Device, Device) {
    let (host, guest) = (starting("germans-by-link"), Device::default());
    guest.open(&host.make_a_move());
    host.open(&guest.make_a_move());
    (host, guest)
}

/// A move that the bot would not make.
fn give_up_the_points(device: &Device) -> String {
    device.change(|game| {
        let end = game.offers(&[]).into_iter().find(|offer| offer.kind == OfferKind::EndTurn);
        game.play(end.unwrap().at(Target::None)).unwrap();
    });
    device.make_a_move()
}

fn take_the_move_back(device: &Device) {
    device.change(|game| {
        assert!(game.can_undo());
        while game.can_undo() {
            game.undo().unwrap();
        }
    });
}

fn document_in(link: &str) -> Value {
    serde_json::from_str(&unpack(link.split_once("#/g/").unwrap().1).unwrap()).unwrap()
}

fn link_to(document: &Value) -> String {
    format!("#/g/{}", pack(&document.to_string()))
}

fn rewinds_in_the_log(device: &Device) -> usize {
    device.game().log().filter(|entry| entry.title.contains("took back")).count()
}

#[test]
fn the_starter_has_the_side_that_he_chose_and_his_guest_the_other() {
    for (option, side, must_wait) in [
        ("allies-by-link", ALLIES, true),
        ("germans-by-link", GERMANS, false),
        ("by-link", GERMANS, false),
    ] {
        let (host, guest) = (starting(option), Device::default());
        let game = host.game();
        assert_eq!((game.player(), game.has_a_move_to_send()), (side, must_wait), "{option}");
        assert!(!game.has_opponent_joined());

        guest.open(&move_link(&game, BASE));
        guest.agrees_with(&host);
        assert!(guest.game().has_opponent_joined());
        let (first, second) = if must_wait { (&guest, &host) } else { (&host, &guest) };
        second.open(&first.make_a_move());
        first.open(&second.make_a_move());
        host.agrees_with(&guest);
    }
}

#[test]
fn every_link_and_file_opens_on_the_opponents_side_and_an_export_on_the_players_own() {
    let mut game = starting("germans-by-link").game();
    game.rename("Ambush in the barn").unwrap();
    let untouched = game.board().as_facts();
    game.play_bot(Bot::Default).unwrap();
    let half_deployed = game.clone();
    assert_ne!(half_deployed.board().as_facts(), untouched);
    finish_the_move(&mut game);

    for (game, sent_board) in [(&half_deployed, untouched), (&game, game.board().as_facts())] {
        let whole = whole_game_link(game, BASE).unwrap();
        for text in
            [move_link(game, BASE), position_link(game, BASE), whole, write_save(&game.as_sent())]
        {
            // Pasting a link, or importing a file, makes a link of it again.
            let sent = game_in(&read(&text).link(""));
            assert_eq!((sent.player(), sent.name()), (ALLIES, None));
            assert!(sent.is_from_the_opponent() && !sent.can_undo());
            assert_eq!(sent.board().as_facts(), sent_board);
            assert!(sent.board().figures().iter().any(|man| !Viewer::from(ALLIES).knows(man)));
            assert_eq!(game_in(&position_link(&sent, BASE)).player(), ALLIES);
        }
        let Ok(Import::Save(own)) = Import::read(&write_save(game), TITLES) else { panic!() };
        assert_eq!((own.player(), own.name()), (GERMANS, Some("Ambush in the barn")));
    }
}

#[test]
fn names_and_dice_are_each_players_own() {
    let (host, guest) = under_way();
    host.change(|game| game.use_own_dice(true)).unwrap();
    for round in 0..6 {
        let link = host.make_a_move();
        for name in ["Mine", "All mine", "Still mine"] {
            host.change(|game| game.rename(name)).unwrap();
        }
        assert_eq!(move_link(&host.game(), BASE), link);
        guest.change(|game| game.rename(&format!("Round {round}"))).unwrap();
        guest.open(&link);
        host.open(&guest.make_a_move());
        host.agrees_with(&guest);
    }
    let own = |device: &Device| {
        let game = device.game();
        (game.heading().to_owned(), game.setup().has_own_dice)
    };
    assert_eq!([own(&host), own(&guest)], [("Still mine".into(), true), ("Round 5".into(), false)]);
}

#[test]
fn an_opponent_waits_for_the_first_throw_of_the_players_own_dice() {
    let mut setup = standard(1, &[("side", "allies-by-link")]);
    setup.has_own_dice = true;
    let (host, guest) = (Device::starting(setup), Device::default());
    guest.open(&move_link(&host.game(), BASE));
    host.open(&guest.make_a_move());
    host.change(|game| game.play_bot(Bot::Default)).unwrap();
    assert!(host.game().question().is_some());
    assert!(guest.game().awaits_the_other_player());

    host.change(|game| [4, 9].map(|points| game.answer(Answer::Face(points)).unwrap()));
    guest.open(&move_link(&host.game(), BASE));
    assert_eq!(guest.game().next(), Next::Decision(GERMANS));
    host.open(&guest.make_a_move());
    host.agrees_with(&guest);
}

#[test]
fn a_resent_link_is_old_and_a_players_own_is_his_own() {
    let (host, guest) = under_way();
    let link = host.make_a_move();
    assert!(matches!(host.arrival(&link), Arrival::Own));
    guest.open(&link);
    assert!(matches!(guest.arrival(&link), Arrival::Old));
    host.open(&guest.make_a_move());
    guest.open(&host.make_a_move());
    assert!(matches!(guest.arrival(&link), Arrival::Old));
    assert!(matches!(host.arrival(&link), Arrival::Own));
}

#[test]
fn the_answer_to_a_move_that_was_taken_back_puts_it_back() {
    for has_made_another in [false, true] {
        let (host, guest) = under_way();
        guest.open(&host.make_a_move());
        take_the_move_back(&host);
        if has_made_another {
            give_up_the_points(&host);
        }
        let answer = guest.make_a_move();
        assert!(matches!(host.arrival(&answer), Arrival::Restores(_)));
        host.open(&answer);
        guest.open(&host.make_a_move());
        host.agrees_with(&guest);
    }
}

#[test]
fn a_defeat_goes_from_the_record_if_the_last_move_is_taken_back() {
    let mut game = starting("germans-by-link").game();
    let mut open = game.clone();
    // Whoever is to move takes the match up, so that every order is given by hand.
    while let Next::Decision(side) = game.next() {
        game = game.taken_up_by(side);
        open = game.clone();
        game.play(game.suggest(Bot::Default).unwrap()).unwrap();
    }
    let loser = game.verdict().unwrap().winner.unwrap().opponent();
    let device = Device::holding(open.taken_up_by(loser));
    let id = device.game().id();
    let defeats_after = |game: &Game| {
        device.0.keep(&game.taken_up_by(loser).copy(id), device.0.revision(id), 0).unwrap();
        device.0.service_record().commanded().filter(|line| !line.score.is_win).count()
    };
    assert_eq!([defeats_after(&game), defeats_after(&open)], [1, 0]);
}

#[test]
fn a_second_move_replaces_the_first_which_is_then_old() {
    let (host, guest) = under_way();
    let first = host.make_a_move();
    take_the_move_back(&host);
    let second = give_up_the_points(&host);

    guest.open(&first);
    assert!(matches!(guest.arrival(&second), Arrival::Replaces(_)));
    guest.open(&second);
    guest.agrees_with(&host);
    assert!(matches!(guest.arrival(&first), Arrival::Old));
}

#[test]
fn links_that_cross_leave_one_game_even_if_both_players_give_way() {
    let (host, guest) = under_way();
    guest.open(&host.make_a_move());
    let answer = guest.make_a_move();
    take_the_move_back(&host);
    guest.open(&give_up_the_points(&host));
    host.open(&answer);

    guest.open(&host.make_a_move());
    guest.agrees_with(&host);
}

#[test]
fn an_attacker_who_uncovers_a_man_and_undoes_is_reported_once() {
    let field = Field::new().option("scenario", "attack").option("side", "by-link");
    let field = field.ally("Joe", "garand", home()).german("Hans", "rifle", east(14.0));
    let mut save: Value = serde_json::from_str(&write_save(&field.points(6, 5).play().0)).unwrap();
    let hans = save["start"].as_array_mut().unwrap().iter_mut();
    hans.filter(|fact| fact["placed"]["name"] == "Hans")
        .for_each(|fact| fact["placed"]["concealed"] = true.into());
    save["holder"] = json!(ALLIES);
    let mut attacker = Playing(read_save(&save.to_string(), TITLES).unwrap());
    let defender = Device::default();
    defender.open(&move_link(&attacker.0, BASE));

    attacker.order("Joe", "move", (10.0, 25.0));
    assert_eq!(attacker.0.undo(), Ok(Undone::Freely));
    attacker.order("Joe", "move", (15.0, 20.0));
    assert!(!attacker.0.board()[attacker.id("Hans")].concealed);
    assert_eq!(attacker.0.undo(), Ok(Undone::AsARewind));
    attacker.order("Joe", "move", (5.0, 20.0));

    defender.open(&move_link(&attacker.0, BASE));
    assert_eq!((defender.game().opponents_rewinds(), rewinds_in_the_log(&defender)), (1, 1));
    let attacker = Device::holding(attacker.0);
    attacker.open(&defender.make_a_move());
    defender.open(&attacker.make_a_move());
    assert_eq!([rewinds_in_the_log(&attacker), rewinds_in_the_log(&defender)], [0, 1]);
}

#[test]
fn taking_back_a_throw_of_ones_own_dice_is_reported() {
    let field = Field::new().option("side", "allies-by-link").ally("Joe", "garand", home());
    let mut playing = field.german("Hans", "rifle", east(5.0)).points(6, 5).play();
    playing.order("Joe", "fire", "Hans");
    assert_eq!(playing.0.undo(), Ok(Undone::Freely));
    playing.order("Joe", "fire", "Hans").score(0);
    assert_eq!(playing.0.undo(), Ok(Undone::AsARewind));
    playing.score(0);

    let defender = Device::default();
    defender.open(&move_link(&playing.0, BASE));
    assert_eq!(rewinds_in_the_log(&defender), 1);
}

#[test]
fn the_last_move_is_sent_and_ends_the_other_copy() {
    let host = Device::starting(standard(3, &[("turns", "1"), ("side", "by-link")]));
    let mut devices = [host, Device::default()];
    while devices[0].game().next() != Next::Over {
        devices[1].open(&devices[0].make_a_move());
        devices.swap(0, 1);
    }
    let [receiver, sender] = devices.map(|device| device.game());
    assert_eq!(receiver.verdict().unwrap().winner, sender.verdict().unwrap().winner);
    assert!(sender.has_a_move_to_send() && !receiver.has_a_move_to_send());
    assert!(!receiver.can_undo());
}

/// A link that holds only orders, with the devices of its sender and of its recipient.
fn a_long_move(has_own_dice: bool) -> (String, Device, Device) {
    let (host, guest) = (starting("allies-by-link"), Device::default());
    guest.open(&host.make_a_move());
    guest.change(|game| game.leave_reply(&ReplyId::new("hold"), true)).unwrap();
    host.open(&guest.make_a_move());
    host.change(|game| game.use_own_dice(has_own_dice)).unwrap();
    guest.open(&host.make_a_move());
    host.open(&guest.make_a_move());
    host.make_a_move();

    // So long an address leaves no room for the position.
    let link = move_link(&host.game(), &format!("{BASE}{}", "x".repeat(1000)));
    assert!(matches!(read(&link), Shared::Move(_)));
    (link, host, guest)
}

#[test]
fn a_move_of_orders_alone_gives_the_same_log_whoever_threw_the_dice() {
    for has_own_dice in [false, true] {
        let (link, sender, recipient) = a_long_move(has_own_dice);
        let before = recipient.game().log().count();
        recipient.open(&link);
        recipient.agrees_with(&sender);
        let (sent, received) = (sender.game(), recipient.game());
        let news = received.log().count() - before;
        assert!(news > 2 && received.log().rev().take(news).eq(sent.log().rev().take(news)));
        assert!(matches!(recipient.arrival(&link), Arrival::Old));
        assert!(matches!(sender.arrival(&link), Arrival::Own));
    }
}

#[test]
fn orders_that_play_out_differently_are_refused_and_the_position_link_serves() {
    let (link, sender, recipient) = a_long_move(false);
    let mut document = document_in(&link);
    document["played"].as_array_mut().unwrap().remove(0);
    assert!(matches!(recipient.arrival(&link_to(&document)), Arrival::Unplayable));
    document["until"]["steps"] = u32::MAX.into();
    assert!(matches!(recipient.arrival(&link_to(&document)), Arrival::Unplayable));

    recipient.open(&position_link(&sender.game(), BASE));
    recipient.agrees_with(&sender);
}

#[test]
fn a_player_who_has_lost_his_copy_gets_it_back_from_the_position_link() {
    for is_his_move in [true, false] {
        let (host, guest) = under_way();
        guest.change(|game| game.leave_reply(&ReplyId::new("charge"), true)).unwrap();
        host.open(&move_link(&guest.game(), BASE));
        if is_his_move {
            host.make_a_move();
        }
        let found = Device::default();
        found.open(&position_link(&host.game(), BASE));
        assert!(found.game().has_left(&ReplyId::new("charge")));
        if !is_his_move {
            found.open(&host.make_a_move());
        }
        host.open(&found.make_a_move());
        host.agrees_with(&found);
    }
}

#[test]
fn a_device_that_has_missed_moves_catches_up_from_the_whole_game_or_an_export() {
    let (host, guest) = under_way();
    let [laptop, tablet] = [(); 2].map(|()| Device::holding(host.game()));
    for _ in 0..2 {
        guest.open(&host.make_a_move());
        host.open(&guest.make_a_move());
    }
    assert!(matches!(laptop.arrival(&position_link(&guest.game(), BASE)), Arrival::Skips(_)));
    laptop.open(&whole_game_link(&guest.game(), BASE).unwrap());
    laptop.agrees_with(&guest);
    tablet.open(&Shared::WholeGame(host.game()).link(""));
    tablet.agrees_with(&guest);
}

#[test]
fn a_reply_finds_the_copy_that_its_move_was_made_in() {
    let (host, guest) = under_way();
    let mut copy = host.game().copy(MatchId(7));
    finish_the_move(&mut copy);
    guest.open(&move_link(&copy, BASE));
    host.0.adopt(&mut copy, MatchId(8), 0).unwrap();

    let (kept, arrival) = host.0.receive(&read(&guest.make_a_move())).unwrap();
    assert!(kept.id() == MatchId(7) && matches!(arrival, Arrival::FollowsOn(_)));
}

#[test]
fn another_game_under_the_same_id_is_not_taken_for_the_match() {
    let other = Device::starting(standard(2, &[("scenario", "centre"), ("side", "by-link")]));
    assert!(under_way().0.0.receive(&read(&other.make_a_move())).is_none());
}

#[test]
fn a_player_cannot_overrule_a_position_that_his_opponent_is_answering() {
    let (host, _) = under_way();
    let ruling = Ruling { figure: FigureId(0), change: Change::Set(AIMING) };
    assert_eq!(host.game().overrule(ruling), Ok(()));
    host.make_a_move();
    assert!(host.game().overrule(ruling).unwrap_err().to_string().contains("for your opponent"));
}

#[test]
fn a_match_at_two_real_tables_follows_on() {
    let field = Field::new().option("side", "allies-by-link").at_a_real_table();
    let field = field.ally("Joe", "garand", home()).german("Hans", "rifle", east(9.0));
    let mut allies = field.points(6, 5).play();
    let germans = Device::default();
    germans.open(&move_link(&allies.0, BASE));
    allies.order("Joe", "move", ()).say("Which is it?", &["Ending in the open"]);
    germans.open(&move_link(&allies.0, BASE));

    let (sent, received) = (&allies.0, germans.game());
    assert_eq!(received.next(), Next::Decision(GERMANS));
    let joe = allies.id("Joe");
    assert_eq!(received.board().moves_made(joe), sent.board().moves_made(joe));
    assert!(received.setup().has_own_dice);
}

fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/format-1/firefight");
    fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[test]
fn a_match_begun_in_format_1_goes_on_and_takes_a_reply_in_format_1() {
    let host = Device::holding(read_save(&sample("by-link.json"), TITLES).unwrap());
    let guest = Device::default();
    assert!(!game_in(&sample("by-link.txt")).is_from_the_opponent());
    guest.open(&sample("by-link.txt"));
    guest.agrees_with(&host);
    assert!(matches!(guest.arrival(&sample("by-link.txt")), Arrival::Old));

    guest.make_a_move();
    let mut reply = document_in(&position_link(&guest.game(), BASE));
    reply.as_object_mut().unwrap().retain(|key, _| !["match", "sent", "by_link"].contains(&&**key));
    reply["sandtable"] = 1.into();
    host.open(&link_to(&reply));
    host.agrees_with(&guest);
    guest.open(&host.make_a_move());
    host.agrees_with(&guest);
}

#[test]
fn a_file_in_format_1_opens_on_the_side_that_its_reader_says_is_his() {
    let file = game_in(&sample("by-link.json"));
    assert!(!file.is_from_the_opponent());
    for side in Side::BOTH {
        assert_eq!(file.taken_up_by(side).player(), side);
    }
    let (host, guest) = (Device::holding(file.clone()), Device::holding(file.taken_up_by(ALLIES)));
    host.open(&guest.make_a_move());
    host.agrees_with(&guest);
}

#[test]
fn a_copy_made_from_a_position_gets_its_history_from_the_whole_game() {
    let (host, guest) = under_way();
    guest.open(&host.make_a_move());
    host.open(&guest.make_a_move());
    let found = Device::default();
    found.open(&host.make_a_move());
    assert!(!found.game().starting_board().figures().is_empty());

    let whole = whole_game_link(&host.game(), BASE).unwrap();
    assert!(matches!(found.arrival(&whole), Arrival::History(_)));
    found.open(&whole);
    assert_eq!(Report::of(&found.game()).story, Report::of(&host.game()).story);
    assert!(matches!(found.arrival(&whole), Arrival::Old));
    host.open(&found.make_a_move());
    host.agrees_with(&found);
}

#[test]
fn each_player_has_his_own_side_in_a_challenge_and_neither_can_fork_the_match() {
    let (host, guest) = under_way();
    for game in [host.game(), guest.game()] {
        let side = game.setup().title.side(game.player()).id;
        assert!(challenge_link(&game, BASE, None).contains(&format!("side={side}-by-link")));
        assert!(!Report::of(&game).to_markdown().contains("You play"));
    }
    let game = host.game();
    let turn = *game.replay(game.audience()).turns().last().unwrap();
    assert!(game.carry_on_from(turn, MatchId(9)).unwrap_err().to_string().contains("by link"));
}

#[test]
fn a_ruling_says_whose_it_is_and_names_no_hidden_man() {
    let mut setup = Setup::new("firefight", Seed(2), TITLES).unwrap();
    setup.set("scenario", "attack").and_then(|()| setup.set("side", "germans-by-link")).unwrap();
    let host = Device::starting(setup);

    let early = Device::default();
    early.open(&position_link(&host.game(), BASE));
    assert!(early.game().awaits_the_other_player() && !early.game().has_a_move_to_send());

    let [hidden, ally] = ["Brandt", "Diaz"].map(|name| {
        host.game().board().figures().iter().find(|man| &*man.name == name).unwrap().id
    });
    for figure in [hidden, ally] {
        let ruling = Ruling { figure, change: Change::Set(WOUNDED) };
        host.change(|game| game.overrule(ruling)).unwrap();
    }
    early.open(&host.make_a_move());
    let game = early.game();
    let rulings: Vec<_> = game.log().filter(|it| it.kind == EntryKind::Overruling).collect();
    let [ruling] = rulings[..] else { panic!("{rulings:?}") };
    assert!(ruling.title.starts_with("Diaz") && ruling.result == "ruled by the Germans");
}
