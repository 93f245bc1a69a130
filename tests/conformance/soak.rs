//! Thousands of games of each title, which is too many for every run. `./dev soak` plays them.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rayon::prelude::*;
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, Mode};
use sandtable::internal::referee::Detail;
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{Bot, Next, OPPONENT, Opponent, Seats, Title};

use crate::games::{Case, limit_the_turns, numbered_case, reloaded, shown, titles};
use crate::mixing::{any_rules, any_setup};
use crate::play::play_through;
use crate::{miniatures, night_patrol, saving, seats};

/// An umpired game that takes more orders and answers than this is unfinished.
const MOST_ACTS: usize = 100_000;

/// One way of playing.
struct Trial {
    name: &'static str,
    /// How many games it has in a soak of a thousand.
    share: usize,
    /// Nothing, for a game that cannot be played so.
    case: fn(&'static Title, usize) -> Option<Case>,
    play: fn(&Case) -> Game,
}

const TRIALS: [Trial; 9] = [
    Trial {
        name: "one-option",
        share: 1000,
        case: |title, number| Some(numbered_case(title, number)),
        play: play_through,
    },
    Trial { name: "mixed", share: 1000, case: with_any_bot, play: play_through },
    Trial { name: "house-rules", share: 200, case: under_house_rules, play: play_through },
    Trial { name: "veteran", share: 20, case: with_the_veteran, play: play_through },
    Trial { name: "own-dice", share: 100, case: with_any_bot, play: saving::play_with_own_dice },
    Trial {
        name: "hot-seat",
        share: 100,
        case: |title, number| seated(with_any_bot(title, number)?, Seats::Both),
        play: play_through,
    },
    Trial {
        name: "by-link",
        share: 100,
        case: |title, number| seated(with_any_bot(title, number)?, Seats::ByLink(None)),
        play: |case| seats::play_by_link(case, usize::MAX).0,
    },
    Trial {
        name: "full-umpire",
        share: 100,
        case: |title, number| umpired(title, number, Detail::Full),
        play: at_a_real_table,
    },
    Trial {
        name: "light-umpire",
        share: 100,
        case: |title, number| umpired(title, number, Detail::Light),
        play: at_a_real_table,
    },
];

/// Several options at once, for one device, and with each bot but the veteran in turn.
fn with_any_bot(title: &'static Title, number: usize) -> Option<Case> {
    let mut random = Random::new(Seed(number as u64), Stream::Layout);
    let bots = Vec::from_iter(title.bots.iter().filter(|&&bot| bot != Bot::Veteran));
    let mut setup = any_setup(title, &mut random);
    while setup.opponent() == Some(Opponent::Veteran)
        || Seats::of(title, &setup.options).is_by_link()
    {
        setup = any_setup(title, &mut random);
    }
    if random.chance(90) {
        setup.set("weeks", "2").ok();
    }
    limit_the_turns(&mut setup);
    Some(Case { setup, bot: *bots[number % bots.len()] })
}

fn under_house_rules(title: &'static Title, number: usize) -> Option<Case> {
    let mut case = with_any_bot(title, number)?;
    case.setup.house_rules = any_rules(title, &mut Random::new(case.setup.seed, Stream::Scenery));
    Some(case)
}

/// He plays the other side where he can, and the player's in every other game.
fn with_the_veteran(title: &'static Title, number: usize) -> Option<Case> {
    let mut case = with_any_bot(title, number)?;
    case.setup.set("weeks", "2").ok();
    case.setup.set(OPPONENT.spec.key, "veteran").ok();
    if number.is_multiple_of(2) || case.setup.opponent().is_none() {
        case.bot = Bot::Veteran;
    }
    Some(case)
}

fn seated(mut case: Case, seats: Seats) -> Option<Case> {
    seats.take(case.setup.title, &mut case.setup.options);
    (Seats::of(case.setup.title, &case.setup.options) == seats).then_some(case)
}

fn umpired(title: &'static Title, number: usize, detail: Detail) -> Option<Case> {
    let mut case = with_any_bot(title, number)?;
    let setup = &mut case.setup;
    (setup.mode, setup.detail, setup.has_own_dice) = (Mode::Umpire, detail, true);
    setup.fights_it_out = setup.is_light() && number.is_multiple_of(3);
    Some(case)
}

/// Once with undos, rulings and a model table, and once straight to the end.
fn at_a_real_table(case: &Case) -> Game {
    let random = || Random::new(case.setup.seed, Stream::Bots);
    miniatures::play_through(case, random());
    let (mut game, mut random) = (case.start(), random());
    for _ in 0..MOST_ACTS {
        if game.next() == Next::Over {
            return game;
        }
        game.tick_off_instructions();
        miniatures::play_on(&mut game, case, &mut random);
    }
    panic!("{case} is unfinished");
}

fn setting(name: &str, default: usize) -> usize {
    env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}

/// Gives how many games it had, and how many of those failed.
fn hold(trial: &Trial, title: &'static Title) -> (usize, usize) {
    let numbers = setting("FIRST", 0)..(setting("GAMES", 10_000) * trial.share).div_ceil(1000);
    let cases = numbers.filter_map(|number| Some((number, (trial.case)(title, number)?)));
    let (cases, began) = (Vec::from_iter(cases), Instant::now());
    let orders_in = |(number, case): &(usize, Case)| {
        let orders = catch_unwind(AssertUnwindSafe(|| {
            let game = (trial.play)(case);
            assert_eq!(shown(&reloaded(&game)), shown(&game));
            Report::of(&game).to_markdown();
            game.orders_given()
        }));
        orders.inspect_err(|_| eprintln!("failed: {} {number}, {case}", trial.name)).ok()
    };
    let finished: Vec<usize> = cases.par_iter().filter_map(orders_in).collect();
    if let Some(longest) = finished.iter().max() {
        println!(
            "{}, {}: {} of {} games finished, in {} orders and {} s; the longest took {longest}",
            title.id,
            trial.name,
            finished.len(),
            cases.len(),
            finished.iter().sum::<usize>(),
            began.elapsed().as_secs(),
        );
    }
    (cases.len(), cases.len() - finished.len())
}

#[test]
#[ignore = "takes about an hour"]
fn no_game_panics_or_lacks_an_order_or_goes_on_for_ever() {
    let only = env::var("TRIAL").ok();
    let (mut games, mut failures) = (0, 0);
    for title in titles().filter(|&title| title != &night_patrol::TITLE) {
        for trial in TRIALS.iter().filter(|it| only.as_ref().is_none_or(|name| name == it.name)) {
            let (played, failed) = hold(trial, title);
            (games, failures) = (games + played, failures + failed);
        }
    }
    assert!(games > 0, "no game was played");
    assert_eq!(failures, 0);
}
