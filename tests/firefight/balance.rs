//! What whole games between default bots are like. `docs/games/firefight.md` has larger samples.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::Bot;

use crate::field::{SCENARIOS, standard};

/// In how many games each thing happened.
#[derive(Debug, Default)]
struct Tally {
    german_wins: u64,
    grenades: u64,
    assaults: u64,
    either: u64,
}

fn tally(option: (&str, &str), games: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 1..=games {
        let mut game = Game::start(standard(seed, &[option]), MatchId(1)).unwrap();
        while game.verdict().is_none() {
            game.play_bot(Bot::Default).unwrap();
        }
        let has = |words| game.log().any(|entry| entry.title.contains(words));
        let (has_grenades, has_an_assault) = (has("grenades at"), has("told to assault"));
        tally.german_wins += u64::from(game.verdict().unwrap().winner == Some(Side::Red));
        tally.grenades += u64::from(has_grenades);
        tally.assaults += u64::from(has_an_assault);
        tally.either += u64::from(has_grenades || has_an_assault);
    }
    tally
}

#[test]
fn a_third_of_fights_at_least_are_closed_with_grenades_or_an_assault() {
    for scenario in ["meeting", "attack", "centre"] {
        let tally = tally(("scenario", scenario), 18);
        assert!(
            tally.either >= 6 && tally.grenades > 1 && tally.assaults > 1,
            "{scenario}: {tally:?}"
        );
    }
}

#[test]
fn the_germans_mostly_win_in_the_open_and_close_country_narrows_the_gap() {
    let [open, bocage] = ["open", "bocage"].map(|it| tally(("terrain", it), 100).german_wins);
    // So few games cannot tell an even fight from a slight lead, but do tell it from a reversal.
    assert!(open > 50 && (42..open).contains(&bocage), "{open} and {bocage} of 100");
}

#[test]
#[ignore = "prints the figures of docs/games/firefight.md"]
fn measure_balance() {
    let scenarios = SCENARIOS.map(|scenario| ("scenario", scenario));
    for option in
        scenarios.into_iter().chain(["open", "bocage", "farmland"].map(|it| ("terrain", it)))
    {
        let is_the_articles_check = option.0 == "terrain" || option.1 == "meeting";
        let games = if is_the_articles_check { 1000 } else { 300 };
        println!("{option:?}, {games} games: {:?}", tally(option, games));
    }
}
