//! How a bot does against `default`: `strength [GAME [BOT [GAMES [FIRST SEED]]]]`.
//!
//! Where both sides have decisions each set-up is played twice, with the sides swapped, so that
//! `default` would win exactly half. Otherwise `default` plays the same games as the baseline.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::lab::Rate;
use sandtable::internal::rulebook::{Bot, Next, Title, Verdict};

struct Outcome {
    /// The value of the option that is varied.
    variety: &'static str,
    side: Side,
    verdict: Verdict,
    thinking: Vec<Duration>,
}

/// The option that is varied from seed to seed, and its values.
fn varieties(title: &Title) -> (&'static str, &'static [&'static str]) {
    match title.id {
        "firefight" => {
            ("scenario", &["meeting", "attack", "centre", "breakthrough", "wounded", "officer"])
        }
        "kokoda" => ("mission", &["1", "2", "3", "4", "5"]),
        "krip-to-pril" => ("terrain", &["article", "farmland", "wooded"]),
        "rearguard" => ("layout", &["classic"]),
        _ => ("buildings", &["6"]),
    }
}

pub fn measure(arguments: &[String]) {
    let argument = |place: usize| arguments.get(place).map(String::as_str);
    let number = |place, usual| argument(place).map_or(usual, |it| it.parse().expect("a number"));
    let (games, first_seed) = (number(2, 400), number(3, 1));
    for &title in TITLES
        .iter()
        .filter(|title| !title.bots.is_empty())
        .filter(|title| argument(0).is_none_or(|id| id == title.id))
    {
        let name = argument(1).unwrap_or("veteran");
        let bot = *title.bots.iter().find(|bot| bot.name() == name).expect("one of its bots");
        if title.bots.contains(&Bot::Recruit) {
            let seats = |seed| Side::BOTH.map(|side| (seed, side));
            let seats: Vec<_> = (first_seed..first_seed + games / 2).flat_map(seats).collect();
            report_duels(title, bot, &play_all(title, bot, &seats));
        } else {
            let seats: Vec<_> =
                (first_seed..first_seed + games).map(|it| (it, Side::Blue)).collect();
            for bot in [Bot::Default, bot] {
                report(&format!("{}, {}", title.id, bot.name()), &play_all(title, bot, &seats));
            }
        }
    }
}

fn play_all(title: &'static Title, bot: Bot, seats: &[(u64, Side)]) -> Vec<Outcome> {
    seats.par_iter().map(|&(seed, side)| play(title, bot, seed, side)).collect()
}

fn play(title: &'static Title, bot: Bot, seed: u64, side: Side) -> Outcome {
    let (mut setup, (key, values)) = (Setup::standard(title, Seed(seed)), varieties(title));
    let variety = values[seed as usize % values.len()];
    setup.set(key, variety).unwrap();
    if title.bots.contains(&Bot::Recruit) {
        setup.set("side", "both").unwrap();
    }
    let (mut game, mut thinking) = (Game::start(setup, MatchId(seed)).unwrap(), Vec::new());
    while let Next::Decision(decider) = game.next() {
        let began = Instant::now();
        let order = game.suggest(if decider == side { bot } else { Bot::Default }).unwrap();
        thinking.extend((decider == side).then(|| began.elapsed()));
        game.play(order).unwrap();
    }
    Outcome { variety, side, verdict: game.verdict().unwrap(), thinking }
}

fn wins<'a>(outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> Rate {
    Rate::of(
        outcomes.clone().filter(|it| it.verdict.winner == Some(it.side)).count(),
        outcomes.count(),
    )
}

fn report_duels(title: &Title, bot: Bot, outcomes: &[Outcome]) {
    report(&format!("{}, {}", title.id, bot.name()), outcomes);
    for side in Side::BOTH {
        let as_this_side = outcomes.iter().filter(|it| it.side == side);
        println!("  as {}: {}", title.side(side).id, wins(as_this_side));
    }
    for &variety in varieties(title).1 {
        println!("  {variety}: {}", wins(outcomes.iter().filter(|it| it.variety == variety)));
    }
}

fn report(heading: &str, outcomes: &[Outcome]) {
    println!("{heading}: wins {} of {} games", wins(outcomes.iter()), outcomes.len());
    let mut scores: Vec<u16> = outcomes.iter().filter_map(|it| it.verdict.points).collect();
    scores.sort();
    if !scores.is_empty() {
        // The ranks between which a median lies, 19 times in 20.
        let (middle, spread) = (scores.len() / 2, (scores.len() as f64).sqrt() * 0.98);
        let at = |rank: f64| scores[(rank as usize).min(scores.len() - 1)];
        let (low, high) = (at(middle as f64 - spread), at(middle as f64 + spread));
        let mean = scores.iter().copied().map(f64::from).sum::<f64>() / scores.len() as f64;
        println!("  median score {} ({low}–{high}), mean {mean:.1}", scores[middle]);
    }
    let mut times: Vec<Duration> = outcomes.iter().flat_map(|it| it.thinking.clone()).collect();
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  an order takes a median of {median:.1?}, and at most {slowest:.1?}");
}
