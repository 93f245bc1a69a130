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
        (0..number(1, 400)).into_par_iter().map(is_won).collect()
    };
    let baseline = wins(&setup, bot);
    println!("{name}: wins {} of {} games", rate(&baseline), baseline.len());
    for other in [Bot::Default, Bot::Huddle].into_iter().filter(|&other| other != bot) {
        compare(other.name(), &wins(&setup, other), &baseline);
    }
    for (order, key) in ORDERS {
        let mut without = setup.clone();
        without.house_rules.set(&key.into(), 0.into());
        compare(&format!("{name} without {order}"), &wins(&without, bot), &baseline);
    }
}

fn rate(wins: &[bool]) -> Rate {
    Rate::of(wins.iter().filter(|&&is_won| is_won).count(), wins.len())
}

/// Seed for seed, with a 95% interval.
fn compare(heading: &str, wins: &[bool], baseline: &[bool]) {
    let gaps = baseline.iter().zip(wins).map(|(&a, &b)| f64::from(a) - f64::from(b));
    let games = wins.len() as f64;
    let mean = gaps.clone().sum::<f64>() / games;
    let error = (gaps.map(|gap| (gap - mean).powi(2)).sum::<f64>() / (games - 1.0) / games).sqrt();
    println!("{heading}: {}, {:.1} ± {:.1} points fewer", rate(wins), mean * 100.0, error * 196.0);
}
