//! Ratings, death, recovery, replacements and the track.

use sandtable::internal::board::{CardFace, Entry, Figure, Model, Side};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::kokoda::pieces::{DIED_IN_WEEK, FIRST_RATING, WEEKS_OUT};
use sandtable::internal::rulebook::{Bot, HouseRules};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup, start};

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

/// Week 5 is over. The first so many Australians died in week 2, and A0 was first rated 6.
fn having_lost(men: usize) -> Scenario {
    let dead =
        |camp: Scenario, name: String| camp.fallen(&name).count(&name, DIED_IN_WEEK.counter, 2);
    let camp = Scenario::camp(5, "outpost").count("A0", FIRST_RATING.counter, 6);
    (0..men).map(|man| format!("A{man}")).fold(camp, dead).won_by("red")
}

fn newcomers(game: &Playing) -> Vec<&Figure> {
    let figures = game.0.board().figures().iter();
    figures.filter(|man| game.entry(&format!("{} comes up", man.name)).is_some()).collect()
}

#[test]
fn one_rifleman_a_week_comes_only_to_a_deck_of_fewer_than_eight() {
    for (lost, expected) in [(1, 0), (6, 0), (7, 1), (10, 1)] {
        let game = having_lost(lost).play().give("return");
        let men: Vec<_> = newcomers(&game).iter().map(|man| (man.side, man.model)).collect();
        assert_eq!(men, vec![(Side::Blue, Model::RIFLE); expected], "{lost} lost");
        assert!(game.briefing().contains(&format!("drawn from {} men", 14 - lost + expected)));
    }
}

#[test]
fn a_replacement_is_rated_on_one_card_and_never_above_the_weakest_man_lost() {
    let mut capped = 0;
    for seed in 1..=12 {
        let game = having_lost(7).seeded(seed).play().give("return");
        let (man, entry) = (newcomers(&game)[0], game.entry("comes up").unwrap());
        let ratings = [game.rating(&man.name), game.0.board().get(man.id, FIRST_RATING)];
        assert_eq!((entry.cards.len(), ratings), (1, [spots(entry).min(6); 2]));
        capped += usize::from(spots(entry) > 6);
    }
    assert!((1..12).contains(&capped));
}

#[test]
fn a_death_in_a_deck_of_eight_brings_nobody_sooner_or_stronger_than_the_man_himself() {
    let tom =
        having_lost(7).digger("Tom", (3, 3)).count("Tom", FIRST_RATING.counter, 3).fallen("Tom");
    // Tom's is the eighth card.
    let lives = tom.clone().play().give("return").roll(&[1, 2]);
    let dies = tom.play().give("return").roll(&[2, 2]);
    for game in [&lives, &dies] {
        assert!(newcomers(game).is_empty() && game.briefing().contains("drawn from 7 men"));
    }
    let a_week_on = |game: Playing| {
        let game = game.give("draw-squad").give("draw-squad").roll(&[9, 9]);
        ["set-out", "set-out", "begin", "begin", "break-off", "return"]
            .into_iter()
            .fold(game, Playing::give)
    };
    let (lives, dies) = (a_week_on(lives), a_week_on(dies));
    assert!(newcomers(&lives).is_empty() && lives.rating("Tom") > 0);
    assert!(dies.0.board().get(newcomers(&dies)[0].id, FIRST_RATING) <= 3);
}

#[test]
fn a_small_platoon_that_has_lost_nobody_gets_nobody() {
    let mut setup = setup(1, &[]);
    setup.house_rules = HouseRules(json!({ "squad": { "riflemen": 4 } }));
    assert_eq!(Game::start(setup, MatchId(1)).unwrap().board().figures().len(), 12);
}

#[test]
fn a_campaign_can_be_ended_once_losing_every_week_left_would_not_change_the_winner() {
    let missions = ["prisoner", "outpost", "crossing", "patrol", "headquarters"];
    // From mission 1 one defeat crosses the middle, and from mission 5 it takes five.
    for (mission, first_week) in missions.into_iter().zip([14, 13, 12, 11, 10]) {
        for week in 8..=13 {
            let game = Scenario::camp(week, mission).play();
            let is_offered = game.0.offers(&[]).iter().any(|it| it.verb.0 == "end-campaign");
            let is_allowed = game.ruling("end-campaign") == "allowed";
            assert_eq!([is_offered, is_allowed], [week >= first_week; 2], "{mission}, week {week}");
        }
    }
    let game = Scenario::camp(12, "crossing").state("/space/attacker", json!("red")).play();
    assert_ne!(game.0.suggest(Bot::Default).unwrap().verb.0, "end-campaign");
    let verdict = game.give("end-campaign").0.verdict().unwrap();
    assert_eq!(verdict.winner, Some(Side::Red));
    assert_eq!(verdict.reason, "With 2 weeks left, the front at Menari is too far to push back.");
}

#[test]
fn one_victory_is_not_called_victories() {
    let scenario = Scenario::camp(13, "outpost").state("/wins", json!([1, 2])).won_by("red");
    let tallies = scenario.play().give("return").0.verdict().unwrap().tallies;
    let read: Vec<_> = tallies[..2].iter().map(|(name, count)| format!("{count} {name}")).collect();
    assert_eq!(read, ["1 Australian victory", "2 Japanese victories"]);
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
    let winner = |game: Playing| game.0.verdict().and_then(|verdict| verdict.winner);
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
