use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{Bot, Next};
use sandtable::internal::storage::*;

use crate::support::*;

fn wrapped(link: &str, width: usize, line_break: &str) -> String {
    let lines = link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

/// The link as mail, chat and forums hand it on.
pub fn manglings(link: &str) -> Vec<String> {
    let encoded = utf8_percent_encode(link, NON_ALPHANUMERIC).to_string();
    let mut texts = vec![
        format!("  {link}\n"),
        format!("<{link}>"),
        format!("({link})"),
        format!("[url={link}]my game[/url]"),
        format!("[{}…]({link})", &link[..BASE.len() + 12]),
        format!("“{link}”"),
        format!("{link}."),
        format!("{link}&utm_source=x"),
        format!("Game #2: try {link} and tell me how it goes."),
        format!("Try {link}, if you dare!"),
        format!("Try this:\n{link}\nThanks\nSam"),
        link[BASE.len()..].to_owned(),
        link.replace('&', "&amp;"),
        utf8_percent_encode(&encoded, NON_ALPHANUMERIC).to_string(),
    ];
    // Between them, these widths break a line inside the route, the seed and an escape.
    for width in 44..80 {
        texts.push(wrapped(link, width, "\r\n"));
        texts.push(format!("Sam wrote:\n> > {}\n> > Good luck", wrapped(link, width, "\n> > ")));
        texts.push(wrapped(&encoded, width, "\n"));
    }
    texts.push(encoded);
    texts
}

#[test]
fn a_position_fits_a_chat_message_at_every_decision_of_the_largest_games() {
    let largest = [("buildings", "10"), ("difficulty", "very-easy"), ("clock", "on")];
    let mut longest = 0;
    // The random bot scatters the men, which is the hardest position to compress.
    for (seed, bot) in (u64::MAX - 20..).zip([Bot::Default, Bot::Random].repeat(5)) {
        let setup = Setup { to_beat: finished().score(), ..setup(seed, &largest) };
        let mut game = Game::start(setup, MatchId(0x9e37_79b9_7f4a_7c15)).unwrap();
        game.rename("Zoë’s big push, Saturday 14 June, take 2").unwrap();
        for _ in 0..600 {
            longest = longest.max(position_link(&game, BASE).len());
            if game.next() == Next::Over {
                break;
            }
            game.play_bot(bot).unwrap();
        }
    }
    println!("longest position link: {longest}");
    assert!(longest <= 2000, "{longest}");
}

#[test]
fn a_position_carries_on_exactly_as_the_game_would_have() {
    let mut game = under_way(5);
    let Ok(Shared::Position(mut sent)) = Shared::read(&position_link(&game, BASE), TITLES) else {
        panic!()
    };
    assert_eq!((sent.id(), sent.revision()), (game.id(), game.revision()));
    assert_eq!(sent.log().count(), 0);
    for _ in 0..12 {
        assert_same_position(&game, &sent);
        play_on(&mut game, 1);
        play_on(&mut sent, 1);
    }
    assert_same_position(&game, &read_save(&write_save(&sent), TITLES).unwrap());
}

#[test]
fn a_position_on_a_real_table_keeps_its_open_question() {
    let real = Setup { mode: Mode::Umpire, has_own_dice: true, ..setup(3, &[]) };
    let mut game = Game::start(real, MatchId(3)).unwrap();
    for _ in 0..80 {
        assert_same_position(&game, &game_in(&position_link(&game, BASE)));
        match game.question().map(|question| &question.kind) {
            Some(QuestionKind::Table(_)) => game.answer(Answer::Picks(vec![0])).unwrap(),
            Some(_) => game.answer(Answer::RollForMe).unwrap(),
            None => play_on(&mut game, 1),
        }
    }
}

#[test]
fn a_whole_game_arrives_whole() {
    let game = finished();
    let link = whole_game_link(&game, "https://example.org/play/#/g/old").unwrap();
    assert!(link.starts_with("https://example.org/play/#/g/") && !link.contains("/old"));
    let Ok(Shared::WholeGame(sent)) = Shared::read(&link, TITLES) else { panic!() };
    assert_eq!(write_save(&sent), write_save(&game));
}

#[test]
fn a_game_too_long_for_a_link_is_not_offered_as_one() {
    let mut noise = Random::new(Seed(1), Stream::Dice);
    // 30,000 bytes of entropy cannot be written in 30,000 characters of base64.
    let title: String = (0..60_000).map(|_| format!("{:x}", noise.below(16))).collect();
    let save = edited(&started(1), |save| {
        let facts = save["pages"][0]["facts"].as_array_mut().unwrap();
        facts.insert(0, serde_json::json!({ "noted": { "title": title } }));
    });
    assert_eq!(whole_game_link(&read_save(&save, TITLES).unwrap(), BASE), Err(TooLongForALink));
}

#[test]
fn a_table_that_the_seed_no_longer_lays_travels_in_full() {
    let save = edited(&started(1), |save| save["table"]["terrain"][0]["name"] = "Old Mill".into());
    let game = read_save(&save, TITLES).unwrap();
    assert_same_position(&game, &game_in(&position_link(&game, BASE)));
}

#[test]
fn a_packed_link_opens_however_it_is_pasted() {
    let game = under_way(3);
    let link = position_link(&game, BASE);
    // A one-line box turns line breaks into spaces.
    let flattened = wrapped(&link, 72, " > ");
    for text in manglings(&link).into_iter().chain([flattened]) {
        assert_same_position(&game, &game_in(&text));
    }
}

#[test]
fn a_packed_link_cut_at_any_point_says_that_it_is_incomplete() {
    let own_table = setup_link(&on_own_table("Mill"), BASE);
    for link in [position_link(&under_way(3), BASE), own_table] {
        // The two letters that may follow a final `_` or `-` hold nothing.
        let spare = if link.ends_with("_AA") || link.ends_with("-AA") { 2 } else { 0 };
        for length in 1..link.len() - spare {
            let message = Shared::read(&link[..length], TITLES).unwrap_err().to_string();
            assert!(message.contains("incomplete"), "cut at {length}: {message}");
        }
        let in_a_sentence = format!("Try {} and tell me.", &link[..link.len() / 2]);
        assert_eq!(Shared::read(&in_a_sentence, TITLES).unwrap_err(), BadLink::Incomplete);
    }
}

#[test]
fn no_link_ends_in_what_a_chat_app_would_drop() {
    let mut lengthened = 0;
    for text in (0..3000).map(|number| "game ".repeat(number % 7) + &number.to_string()) {
        let packed = pack(&text);
        assert!(packed.ends_with(|last: char| last.is_ascii_alphanumeric()), "{packed}");
        assert!(URL_SAFE_NO_PAD.decode(&packed).is_ok(), "{packed}");
        assert_eq!(unpack(&packed), Ok(text));
        lengthened += usize::from(packed.ends_with("_AA"));
    }
    assert!(lengthened > 0);
}

#[test]
fn nothing_is_inflated_past_eight_megabytes() {
    let mut document = write_save(&started(1)).into_bytes();
    document.resize(8 << 20, b' ');
    assert!(Shared::read(&link_to(&document), TITLES).is_ok());

    document.resize(16 << 20, b' ');
    let bomb = link_to(&document);
    // Were the rest inflated, the missing end would be the complaint.
    let cut_bomb = &bomb[..bomb.len() - 20];
    for text in [&bomb, cut_bomb, &"x".repeat((8 << 20) + 1)] {
        assert_eq!(Shared::read(text, TITLES).unwrap_err(), BadLink::Save(BadSave::TooLarge));
    }
}

#[test]
fn a_sound_link_to_something_else_says_what_is_wrong() {
    let fault = |document: &str| Shared::read(&link_to(document.as_bytes()), TITLES).unwrap_err();
    assert_eq!(fault("hello"), BadLink::Save(BadSave::NotASave));
    assert_eq!(fault(r#"{"sandtable":7}"#), BadLink::Save(BadSave::Newer(7)));
    let bare_table = r#"{"sandtable":1,"challenge":"house-clearing?seed=1",
        "table":{"width":9000,"depth":6000,"terrain":[]}}"#;
    assert!(matches!(fault(bare_table), BadLink::Save(BadSave::Impossible(_))));
    assert_eq!(Shared::read("no link here", TITLES).unwrap_err(), BadLink::NotALink);
}
