use std::cmp::Ordering::{Equal, Greater, Less};

use sandtable::internal::record::*;
use sandtable::internal::rules::HouseRules;
use serde_json::json;

use crate::links::manglings;
use crate::support::*;

const TO_BEAT: Score =
    Score { is_win: true, turns: 34, losses: 1, enemy_losses: 6, rewinds: 0, points: None };

#[test]
fn a_challenge_on_a_generated_table_is_a_plain_address() {
    let setup = Setup { to_beat: Some(TO_BEAT), ..setup(7, &[("difficulty", "easy")]) };
    let link = setup.link(BASE);
    assert_eq!(
        link,
        format!("{BASE}#/new/house-clearing?seed=7&difficulty=easy&beat=won-34-1-6-0")
    );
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
    let link = setup.link(BASE);
    println!("longest challenge link: {}", link.len());
    assert!(link.len() <= 300, "{}", link.len());
    assert_eq!(challenge_in(&link), setup);
}

#[test]
fn a_challenge_carries_the_players_table_and_house_rules() {
    let house_rules = HouseRules(json!({ "search": { "allowed": 2 } }));
    for setup in [on_own_table("Mill"), Setup { house_rules, ..setup(4, &[("clock", "on")]) }] {
        let link = setup.link(BASE);
        assert!(link.contains("#/g/"));
        assert_eq!(challenge_in(&link), setup);
    }
}

#[test]
fn the_same_orders_in_a_challenge_come_out_even() {
    let original = finished();
    assert_eq!(original.comparison(), None);
    let challenge = challenge_in(&original.challenge_link(BASE, original.score()));
    let attempt = Game::start(challenge, MatchId(77)).unwrap();
    assert_eq!(attempt.comparison(), None);

    let mut attempt = Game::from_json(&attempt.to_json()).unwrap();
    play_on(&mut attempt, 200);
    assert!(attempt.facts().eq(original.facts()));
    assert_eq!(attempt.comparison().unwrap().headline(), "Honours even.");
}

#[test]
fn results_rank_by_outcome_and_then_by_cost() {
    let defeat =
        Score { is_win: false, turns: 10, losses: 3, enemy_losses: 2, rewinds: 0, points: None };
    let cases = [
        (Score { turns: 99, losses: 5, ..TO_BEAT }, defeat, Greater),
        (Score { turns: 99, losses: 0, ..TO_BEAT }, TO_BEAT, Greater),
        (Score { turns: 33, ..TO_BEAT }, TO_BEAT, Greater),
        (Score { rewinds: 1, ..TO_BEAT }, TO_BEAT, Less),
        (Score { enemy_losses: 3, losses: 6, ..defeat }, defeat, Greater),
        (Score { turns: 1, ..defeat }, defeat, Equal),
    ];
    for (ours, theirs, standing) in cases {
        assert_eq!(Comparison { ours, theirs }.standing(), standing, "{ours}");
        assert_eq!(Comparison { ours: theirs, theirs: ours }.standing(), standing.reverse());
    }
}

#[test]
fn an_address_opens_however_it_is_pasted() {
    let with_options = setup(1234567, &[("entry", "north,east"), ("buildings", "10")]);
    for setup in [setup(1234567, &[]), Setup { to_beat: Some(TO_BEAT), ..with_options }] {
        for text in manglings(&setup.link(BASE)) {
            assert_eq!(challenge_in(&text), setup, "{text}");
        }
    }
}

#[test]
fn an_address_cut_short_says_so_unless_what_is_left_is_an_address_too() {
    let options = [("buildings", "10"), ("clock", "on"), ("difficulty", "easy")];
    let link = Setup { to_beat: Some(TO_BEAT), ..setup(42, &options) }.link(BASE);
    let whole_in_themselves = ["seed=4", "seed=42", "=10", "=on", "=easy"];
    for length in 1..link.len() {
        let cut = &link[..length];
        if !whole_in_themselves.iter().any(|end| cut.ends_with(end)) {
            let message = Shared::read(cut).unwrap_err().to_string();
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
        ("house-clearing?seed=1&generator=2", "newer Sandtable"),
    ] {
        let message = Shared::read(&format!("#/new/{address}")).unwrap_err().to_string();
        assert!(message.contains(expected), "{address}: {message}");
    }
}
