use std::cmp::Ordering::{Equal, Greater, Less};

use sandtable::internal::board::FigureId;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::rulebook::{Change, HouseRules, Ruling};
use sandtable::internal::storage::*;
use serde_json::json;

use crate::links::manglings;
use crate::support::*;

const TO_BEAT: Score = Score {
    is_win: true,
    is_drawn: false,
    turns: 34,
    losses: 1,
    enemy_losses: 6,
    rewinds: 0,
    hints: 0,
    points: None,
};

#[test]
fn a_challenge_on_a_generated_table_is_a_plain_address() {
    let setup = Setup { to_beat: Some(TO_BEAT), ..setup(7, &[("difficulty", "easy")]) };
    let link = setup_link(&setup, BASE);
    // The check is from Python's `zlib.adler32`.
    let address = "house-clearing?check=421a1338&seed=7&difficulty=easy&beat=won-34-1-6-0";
    assert_eq!(link, format!("{BASE}#/new/{address}"));
    assert_eq!(challenge_in(&link), setup);
}

#[test]
fn a_challenge_with_every_option_changed_is_still_short() {
    let weapons = "sniper,pistol,rifle,sniper,lmg,smg,pistol,pistol,rifle,sniper,\
        rifle,lmg,sniper,sniper,smg,rifle,pistol,lmg,rifle,pistol";
    let options = [
        ("buildings", "10"),
        ("difficulty", "very-easy"),
        ("reinforced", "on"),
        ("clock", "on"),
        ("entry", "west,north,east,south"),
        ("weapons", weapons),
        ("hand-to-hand", "entrenching-tool"),
    ];
    let setup = Setup { to_beat: Some(TO_BEAT), ..setup(u64::MAX, &options) };
    let link = setup_link(&setup, BASE);
    println!("longest challenge link: {}", link.len());
    assert!(link.len() <= 300, "{}", link.len());
    assert_eq!(challenge_in(&link), setup);
}

#[test]
fn a_challenge_carries_the_players_table_and_house_rules() {
    let house_rules = HouseRules(json!({ "search": { "allowed": 2 } }));
    for setup in [on_own_table("Mill"), Setup { house_rules, ..setup(4, &[("clock", "on")]) }] {
        let link = setup_link(&setup, BASE);
        assert!(link.contains("#/g/"));
        assert_eq!(challenge_in(&link), setup);
    }
}

#[test]
fn the_same_orders_in_a_challenge_come_out_even() {
    let mut original = started(1);
    finish_by_hand(&mut original);
    assert_eq!(original.comparison(), None);
    let challenge = challenge_in(&challenge_link(&original, BASE, original.score()));
    let attempt = Game::start(challenge, MatchId(77)).unwrap();
    assert_eq!(attempt.comparison(), None);

    let mut attempt = read_save(&write_save(&attempt), TITLES).unwrap();
    finish_by_hand(&mut attempt);
    assert!(attempt.facts().eq(original.facts()));
    assert_eq!(attempt.comparison().unwrap().headline(), "Honours even.");
}

#[test]
fn help_that_a_score_does_not_tell_of_leaves_no_result_to_beat() {
    let to_beat = |help: fn(&mut Game)| {
        let mut game = started(1);
        help(&mut game);
        finish_by_hand(&mut game);
        challenge_of(&game, game.score()).to_beat
    };
    assert_eq!(to_beat(|game| game.count_a_hint()).unwrap().help(), ["1 hint"]);
    assert_eq!(to_beat(enter_one_throw), None);
    assert_eq!(to_beat(|game| play_on(game, 1)), None);
    assert_eq!(to_beat(|game| *game = game_in(&position_link(game, BASE))), None);
    let knock_out = |game: &mut Game| {
        game.overrule(Ruling { figure: FigureId(0), change: Change::KnockOut }).unwrap();
    };
    assert_eq!(to_beat(knock_out), None);

    let mut for_two = Setup::new("firefight", Seed(1), TITLES).unwrap();
    for_two.set("side", "both").unwrap();
    for setup in [for_two, Setup { mode: Mode::Umpire, ..setup(1, &[]) }] {
        let game = Game::start(setup, MatchId(1)).unwrap();
        assert_eq!(challenge_of(&game, Some(TO_BEAT)).to_beat, None);
    }
}

#[test]
fn results_rank_by_outcome_and_then_by_cost() {
    let defeat = Score {
        is_win: false,
        is_drawn: false,
        turns: 10,
        losses: 3,
        enemy_losses: 2,
        rewinds: 0,
        hints: 0,
        points: None,
    };
    let cases = [
        (Score { turns: 99, losses: 5, ..TO_BEAT }, defeat, Greater),
        (Score { turns: 99, losses: 0, ..TO_BEAT }, TO_BEAT, Greater),
        (Score { turns: 33, ..TO_BEAT }, TO_BEAT, Greater),
        (Score { rewinds: 1, ..TO_BEAT }, TO_BEAT, Less),
        (Score { hints: 1, ..TO_BEAT }, TO_BEAT, Less),
        (Score { enemy_losses: 3, losses: 6, ..defeat }, defeat, Greater),
        (Score { turns: 1, ..defeat }, defeat, Equal),
    ];
    for (ours, theirs, standing) in cases {
        let between = |ours, theirs| Comparison { ours, theirs, is_across_rules: false }.standing();
        assert_eq!(between(ours, theirs), standing, "{ours:?}");
        assert_eq!(between(theirs, ours), standing.reverse());
    }
}

#[test]
fn a_result_from_the_first_release_is_not_compared_however_it_arrives() {
    let old_game = include_str!("../samples/format-1/house-clearing/finished.json");
    let old_game = read_save(old_game, TITLES).unwrap();
    let links = [
        include_str!("../samples/format-1/house-clearing/challenge.txt"),
        include_str!("../samples/format-1/house-clearing/own-challenge.txt"),
        &challenge_link(&old_game, BASE, old_game.score()),
    ];
    let passed_on = links.map(|link| challenge_in(&setup_link(&challenge_in(link), BASE)));
    let games = passed_on.map(|setup| Game::start(setup, MatchId(1)).unwrap());
    let old_save = edited(&started(1), |save| {
        (save["sandtable"], save["to_beat"]) = (json!(1), json!(TO_BEAT));
    });
    for game in games.into_iter().chain([read_save(&old_save, TITLES).unwrap()]) {
        let mut game = read_save(&write_save(&game), TITLES).unwrap();
        assert!(game.setup().to_beat_in_words().unwrap().contains("earlier rules"));
        finish_by_hand(&mut game);
        let comparison = game.comparison().unwrap();
        assert_eq!(comparison.headline(), "This challenge was set under earlier rules.");
        assert_eq!(comparison.standing(), Equal);
        assert!(!challenge_of(&game, game.score()).to_beat_is_old);
    }
}

#[test]
fn an_address_opens_however_it_is_pasted() {
    let with_options = setup(1234567, &[("entry", "north,east"), ("buildings", "10")]);
    let to_beat = Setup { to_beat: Some(TO_BEAT), to_beat_is_old: true, ..with_options };
    for setup in [setup(1234567, &[]), to_beat] {
        for text in
            [setup_link(&setup, BASE), unchecked(&setup)].iter().flat_map(|link| manglings(link))
        {
            assert_eq!(challenge_in(&text), setup, "{text}");
        }
    }
}

/// As the first release wrote it.
#[test]
fn an_address_opens_from_a_windows_shortcut() {
    let setup = setup(7, &[("buildings", "4")]);
    let [checked, typed] =
        [setup_link(&setup, BASE), format!("{BASE}#/new/house-clearing?seed=7&buildings=4")];
    for link in [checked, typed] {
        let file = format!("[InternetShortcut]\r\nURL={link}\r\nIDList=\r\nHotKey=0\r\n");
        assert_eq!(challenge_in(&file), setup);
    }
}

#[test]
fn a_wrong_option_on_a_line_of_its_own_is_not_dropped() {
    let address = "#/new/house-clearing?seed=7&difficulty=dire";
    for at in address.find('&').unwrap()..address.len() {
        let wrapped = format!("{}\n{}", &address[..at], &address[at..]);
        assert!(Shared::read(&wrapped, TITLES).is_err(), "{wrapped}");
    }
}

fn unchecked(setup: &Setup) -> String {
    format!("{BASE}#/new/{}", editable_address(&Setup { to_beat_is_old: false, ..setup.clone() }))
}

#[test]
fn a_written_challenge_that_is_cut_anywhere_starts_no_other_game() {
    for title in TITLES {
        let to_beat = Some(Score { points: Some(44), hints: 3, ..TO_BEAT });
        let setup = Setup { to_beat, has_own_dice: true, ..Setup::standard(title, Seed(1234567)) };
        let (link, address) = (setup_link(&setup, BASE), write_address(&setup));
        for length in 1..link.len() {
            let message = Shared::read(&link[..length], TITLES).unwrap_err().to_string();
            assert!(message.contains("incomplete"), "{}: {message}", &link[..length]);
        }
        // In the address bar, a game's id alone asks for any game of it.
        for length in title.id.len() + "?c".len()..address.len() {
            let cut = &address[..length];
            assert_eq!(read_address(cut, Seed(0), TITLES), Err(BadAddress::Incomplete), "{cut}");
        }
    }
}

#[test]
fn a_check_notices_a_change_but_allows_additions() {
    let address = write_address(&setup(42, &[]));
    let read = |address: &str| read_address(address, Seed(0), TITLES);
    assert_eq!(read(&address.replace("seed=42", "seed=24")), Err(BadAddress::Incomplete));
    assert_eq!(read(&format!("{address}&clock=on")), Ok(setup(42, &[("clock", "on")])));
    assert_eq!(read(&address.to_uppercase()), Ok(setup(42, &[])));
    let followed_by_a_number = format!("#/new/{address}\n7 of us have tried it");
    assert_eq!(challenge_in(&followed_by_a_number), setup(42, &[]));
}

#[test]
fn trackers_and_a_full_stop_are_ignored_whether_pasted_or_opened() {
    let setup = setup(42, &[("entry", "north,east")]);
    let endings = [".", ").", "&utm_source=x", "?utm_source=x&utm_medium=", "&fbclid=Iw-A_1."];
    for address in [write_address(&setup), editable_address(&setup)] {
        let in_front = address.replace('?', "?utm_campaign=a+b&");
        for text in endings.map(|ending| format!("{address}{ending}")).into_iter().chain([in_front])
        {
            assert_eq!(read_address(&text, Seed(0), TITLES).as_ref(), Ok(&setup), "{text}");
            assert_eq!(challenge_in(&format!("{BASE}#/new/{text}")), setup, "{text}");
        }
    }
}

#[test]
fn an_address_may_be_typed_in_any_case_and_with_any_spelling_of_a_number() {
    let typed = "House%20Clearing?SEED=1+000&Buildings=4.0&Hand_To_Hand=Rifle+Butt&Weapons=_10&BEAT=Won-34-1-6-0";
    let options = [("buildings", "4"), ("hand-to-hand", "rifle-butt"), ("weapons", "smg,rifle")];
    let expected = Setup { to_beat: Some(TO_BEAT), to_beat_is_old: true, ..setup(1000, &options) };
    assert_eq!(read_address(typed, Seed(0), TITLES), Ok(expected));
}

#[test]
fn an_unchecked_address_cut_short_says_so_unless_what_is_left_is_an_address_too() {
    let options = [("buildings", "10"), ("clock", "on"), ("difficulty", "easy")];
    let link = unchecked(&Setup { to_beat: Some(TO_BEAT), ..setup(42, &options) });
    let whole_in_themselves = ["seed=4", "seed=42", "=10", "=on", "=easy"];
    for length in 1..link.len() {
        let cut = &link[..length];
        if !whole_in_themselves.iter().any(|end| cut.ends_with(end)) {
            let message = Shared::read(cut, TITLES).unwrap_err().to_string();
            assert!(message.contains("incomplete"), "{cut}: {message}");
        }
    }
}

#[test]
fn a_wrong_address_is_not_mistaken_for_a_cut_one() {
    for (address, expected) in [
        ("naval?seed=1", "no game “naval”"),
        ("house-clearing?seed=1.5", "a seed is a whole number"),
        ("house-clearing?seed=1&buildings=99", "from 3 to 10"),
        ("house-clearing?seed=1\n&buildings=99", "from 3 to 10"),
        ("house-clearing?seed=1,000", "the seed “1,000” could mean 1000 or 1"),
        ("house-clearing?seed=1&buildings=4,000", "option “buildings”: “4,000” could mean"),
        ("house-clearing?seed=1&entry=west,up,east", "not “up”"),
        ("house-clearing?seed=1&generator=2", "newer Sandtable"),
    ] {
        let message = Shared::read(&format!("#/new/{address}"), TITLES).unwrap_err().to_string();
        assert!(message.contains(expected), "{address}: {message}");
    }
}
