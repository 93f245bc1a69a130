//! What each of House Clearing's field orders is worth: `field-rules [BOT [GAMES [FIRST SEED]]]`.
//!
//! The bot plays the same seeds with every order, and then with each forbidden by a house rule.

use rayon::prelude::*;
use sandtable::internal::board::Side;
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::Setup;
use sandtable::internal::games::house_clearing::TITLE;
use sandtable::internal::lab::{Played, Rate, Trial};
use sandtable::internal::rulebook::Bot;

const USUAL_GAMES: u32 = 400;

/// Each order, and the number that forbids it when it is 0.
const ORDERS: [(&str, &str); 5] = [
    ("Storm", "field.storm_searches"),
    ("Watch", "field.watch_cards"),
    ("Cover", "field.cover_shots"),
    ("Smoke", "field.smoke"),
    ("Call out", "field.calls"),
];

pub fn measure(arguments: &[String]) {
    let argument = |place: usize| arguments.get(place).map(String::as_str);
    let number = |place, usual| argument(place).map_or(usual, |it| it.parse().expect("a number"));
    let name = argument(0).unwrap_or("veteran");
    let bot = *TITLE.bots.iter().find(|bot| bot.name() == name).expect("one of its bots");
    let mut setup = Setup::standard(&TITLE, Seed(number(2, 1).into()));
    setup.set("rules", "field").unwrap();
    let wins = |setup: &Setup, bot| -> Vec<bool> {
        let trial = Trial { setup: setup.clone(), bots: [bot; 2] };
        let is_won = |game| Played::of(&trial.game(game).unwrap()).winner == Some(Side::Blue);
        (0..number(1, USUAL_GAMES)).into_par_iter().map(is_won).collect()
    };
    let baseline = wins(&setup, bot);
    for games in samples(&baseline) {
        println!("{name}: wins {} of {games} games", rate(&baseline[..games]));
    }
    for other in [Bot::Default, Bot::Huddle].into_iter().filter(|&other| other != bot) {
        compare(other.name(), &wins(&setup, other), &baseline);
    }
    for (order, key) in ORDERS {
        let mut without = setup.clone();
        without.house_rules.set(&key.into(), 0.into());
        compare(&format!("{name} without {order}"), &wins(&without, bot), &baseline);
    }
}

/// A longer run also gives its first games, which are the usual sample.
fn samples(wins: &[bool]) -> impl Iterator<Item = usize> {
    Some(USUAL_GAMES as usize).filter(|&usual| usual < wins.len()).into_iter().chain([wins.len()])
}

fn rate(wins: &[bool]) -> Rate {
    Rate::of(wins.iter().filter(|&&is_won| is_won).count(), wins.len())
}

/// Seed for seed, with a 95% interval.
fn compare(heading: &str, wins: &[bool], baseline: &[bool]) {
    for games in samples(wins) {
        let gaps = baseline.iter().zip(&wins[..games]).map(|(&a, &b)| f64::from(a) - f64::from(b));
        let count = games as f64;
        let mean = gaps.clone().sum::<f64>() / count;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let (points, error) = (mean * 100.0, (variance / count).sqrt() * 196.0);
        println!(
            "{heading}: {} of {games}, {points:.1} ± {error:.1} points fewer",
            rate(&wins[..games])
        );
    }
}
