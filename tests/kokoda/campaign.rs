//! Ratings, death, recovery, replacements and the track.

use sandtable::internal::board::{CardFace, Entry, Model, Side};
use sandtable::internal::games::kokoda::pieces::{DIED_IN_WEEK, WEEKS_OUT};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, start};

/// The total of an entry's cards, read from their labels.
fn spots(entry: &Entry) -> i16 {
    let value = |card: &CardFace| match card.label().trim_end_matches(['♠', '♥', '♦', '♣'])
    {
        "A" => 1,
        "J" => 11,
        "Q" => 12,
        "K" => 13,
        number => number.parse().unwrap(),
    };
    entry.cards.iter().map(value).sum()
}

#[test]
fn each_side_has_twelve_riflemen_and_two_crews_rated_on_three_cards() {
    let game = start(1, &[]);
    let figures = game.0.board().figures();
    for side in Side::BOTH {
        let count =
            |model| figures.iter().filter(|man| man.side == side && man.model == model).count();
        assert_eq!([Model::RIFLE, Model::MACHINE_GUN, Model::MORTAR].map(count), [12, 1, 1]);
    }
    for man in figures {
        let entry = game.entry(&format!("{} is rated", man.name)).unwrap();
        assert_eq!((entry.cards.len(), spots(entry)), (3, game.rating(&man.name)));
    }
}

#[test]
fn a_choice_of_arms_brings_in_the_other_weapons() {
    let game = start(1, &[("arms", "mixed")]);
    let roles: Vec<&str> = game.0.board().figures()[..5].iter().map(|man| &*man.role).collect();
    assert_eq!(roles, ["Revolver", "SMG", "SMG", "LMG", "Rifle"]);
}

/// Tom has fallen and Ted is down to 1.
fn after_a_battle() -> Playing {
    let scenario = Scenario::camp(1, "outpost").digger("Tom", (3, 3)).fallen("Tom");
    scenario.digger("Ted", (4, 4)).rated("Ted", 1).won_by("red").play().give("return")
}

#[test]
fn only_a_man_at_zero_rolls_and_any_double_kills_him() {
    for dice in (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second])) {
        let game = after_a_battle().roll(&dice);
        assert_eq!((game.figure("Tom").removed, game.asks()), (dice[0] == dice[1], "nothing"));
    }
}

#[test]
fn a_rating_carries_over_and_a_man_at_zero_stays_out_of_the_deck() {
    let game = after_a_battle().roll(&[1, 2]);
    assert_eq!([game.rating("Tom"), game.rating("Ted")], [0, 1]);
    assert!(game.briefing().contains("drawn from 15 men"), "{}", game.briefing());
    let roster = game.0.scene().roster;
    assert_eq!(
        roster.iter().find(|line| line.figure == game.figure("Ted").id).unwrap().chart,
        [20, 1]
    );
}

#[test]
fn a_man_out_of_the_line_recovers_a_card_for_three_weeks_running() {
    for weeks_out in 0..=3 {
        let scenario =
            Scenario::camp(5, "outpost").rated("A0", 2).count("A0", WEEKS_OUT.counter, weeks_out);
        let game = scenario.won_by("red").play().give("return");
        let entry = game.entry("A0 recovers");
        assert_eq!(entry.map(|entry| entry.cards.len()), (weeks_out < 3).then_some(1));
        assert_eq!(game.rating("A0"), 2 + entry.map_or(0, spots));
    }
}

#[test]
fn a_battle_starts_the_three_weeks_afresh() {
    let scenario =
        Scenario::camp(5, "outpost").digger("Tom", (3, 3)).count("Tom", WEEKS_OUT.counter, 3);
    let game = scenario.won_by("red").play().give("return");
    assert_eq!(game.0.board().count(game.figure("Tom").id, WEEKS_OUT.counter), 0);
}

#[test]
fn nobody_recovers_above_his_first_rating() {
    for seed in 1..5 {
        let scenario = Scenario::camp(5, "outpost").seeded(seed).rated("A0", 19).won_by("red");
        assert_eq!(scenario.play().give("return").rating("A0"), 20);
    }
}

#[test]
fn one_rifleman_a_week_joins_a_side_that_is_short_of_fourteen() {
    let dead =
        |scenario: Scenario, name: &str| scenario.fallen(name).count(name, DIED_IN_WEEK.counter, 1);
    let scenario = ["A0", "A12", "A13"].into_iter().fold(Scenario::camp(2, "outpost"), dead);
    let game = scenario.won_by("red").play().give("return");
    let newcomers: Vec<_> =
        game.0.board().figures()[28..].iter().map(|man| (man.side, man.model)).collect();
    assert_eq!(newcomers, [(Side::Blue, Model::RIFLE)]);
    assert!(game.briefing().contains("drawn from 12 men"));
}

fn after(week: u8, attacker: &str, mission: &str, winner: &str) -> Playing {
    Scenario::camp(week, mission)
        .state("/space/attacker", json!(attacker))
        .won_by(winner)
        .play()
        .give("return")
}

#[test]
fn a_victory_goes_on_a_space_and_a_failure_back_one_skipping_start() {
    // Spaces 0 to 4 are Japanese missions 5 to 1, and 5 to 9 Australian missions 1 to 5.
    let space = |attacker, mission, winner| {
        after(2, attacker, mission, winner).0.scene().briefing.unwrap().trail.unwrap().at
    };
    let missions = ["prisoner", "outpost", "crossing", "patrol", "headquarters"];
    for (number, mission) in (1..).zip(missions) {
        assert_eq!(space("blue", mission, "red"), 3 + number);
        assert_eq!(space("red", mission, "blue"), 6 - number);
        if number < 5 {
            assert_eq!(space("blue", mission, "blue"), 5 + number);
            assert_eq!(space("red", mission, "red"), 4 - number);
        }
    }
}

#[test]
fn the_campaign_ends_at_a_headquarters_or_after_week_thirteen() {
    let winner = |game: Playing| game.0.verdict().map(|verdict| verdict.winner);
    assert_eq!(winner(after(5, "red", "headquarters", "red")), Some(Side::Red));
    assert_eq!(winner(after(12, "blue", "crossing", "red")), None);
    assert_eq!(winner(after(13, "blue", "crossing", "red")), Some(Side::Blue));
    assert_eq!(winner(after(13, "blue", "prisoner", "red")), Some(Side::Red));
}

#[test]
fn the_player_attacks_first_whichever_side_he_takes() {
    assert!(
        start(1, &[])
            .briefing()
            .contains("the Australians at Isurava. Mission 1, take a prisoner. You must")
    );
    assert!(
        start(1, &[("side", "japanese")])
            .briefing()
            .contains("the Japanese at Myola. Mission 1, take a prisoner. You must")
    );
    assert!(start(1, &[("opening", "defend")]).briefing().contains("The Japanese must carry"));
}

#[test]
fn the_dead_are_on_the_roll_of_honour() {
    let scenario = Scenario::camp(13, "outpost").digger("Tom", (3, 3)).fallen("Tom").won_by("red");
    let verdict = scenario.play().give("return").roll(&[4, 4]).0.verdict().unwrap();
    assert_eq!((&*verdict.roll_of_honour[0].0, verdict.medals.len()), ("Tom", 0));
    assert!(verdict.roll_of_honour[0].1.starts_with("Rifle, died of wounds in week 13"));
}
