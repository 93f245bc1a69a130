//! The games that every test plays, and what a player can see of one.

use std::fmt;
use std::sync::LazyLock;

use sandtable::internal::board::{Entry, Fact, Figure};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games;
use sandtable::internal::referee::Step;
use sandtable::internal::rulebook::{
    Bot, Next, OPPONENT, Offer, OptionKind, OptionSpec, Order, Preview, Scene, Title,
};
use sandtable::internal::storage::{MemoryStore, Shelf, read_save, write_save};

use crate::night_patrol;

/// A game still going after this many orders or turns is unfinished.
const MOST_ORDERS: usize = 10_000;
const MOST_TURNS: u16 = 1000;

/// The games that must conform. Saves, links and shelves are read against this list.
pub static TITLES: LazyLock<Vec<&Title>> =
    LazyLock::new(|| [games::TITLES, &[&night_patrol::TITLE]].concat());

/// A set-up, and the bot that plays it.
#[derive(Clone)]
pub struct Case {
    pub setup: Setup,
    pub bot: Bot,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Setup { title, seed, options, .. } = &self.setup;
        write!(f, "{}, seed {seed}, {} bot, {options:?}", title.id, self.bot.name())?;
        write!(f, ", house rules {}", self.setup.house_rules.0)
    }
}

/// Every game that a bot can play, or the one that `GAME` names.
pub fn titles() -> impl Iterator<Item = &'static Title> {
    let only = std::env::var("GAME").ok();
    TITLES
        .iter()
        .copied()
        .filter(|title| !title.bots.is_empty())
        .filter(move |title| only.as_ref().is_none_or(|id| id == title.id))
}

/// One game alone may have none of the cases that a test must meet among them all.
pub fn is_one_game() -> bool {
    std::env::var("GAME").is_ok()
}

/// About how many of the quickest games take as long as one of these.
fn heft(title: &Title) -> usize {
    match title.id {
        "house-clearing" | "night-patrol" => 1,
        "kokoda" => 12,
        _ => 5,
    }
}

/// The standard game, and then each unusual value of each option. The opponents have tests of
/// their own.
fn changes(title: &Title) -> Vec<Option<(&'static str, String)>> {
    let changes = title
        .options
        .iter()
        .filter(|&spec| *spec != OPPONENT.spec)
        .flat_map(|spec| unusual_values(spec).into_iter().map(|value| Some((spec.key, value))));
    [None].into_iter().chain(changes).collect()
}

/// So many cases of a quick game and fewer of a long one, working through its options one at a
/// time with each bot.
pub fn cases(each: usize) -> impl Iterator<Item = Case> {
    titles().flat_map(move |title| {
        let count = each.div_ceil(heft(title)).max(each.min(2));
        (0..count).map(move |number| numbered_case(title, number))
    })
}

/// The default bot plays the even numbers, and the random bot the odd ones.
pub fn numbered_case(title: &'static Title, number: usize) -> Case {
    let changes = changes(title);
    shortened(case(title, number, &changes[number / 2 % changes.len()]))
}

/// A whole campaign is played only in [`every_option`].
fn shortened(mut case: Case) -> Case {
    if case.setup.options.written().iter().all(|(key, _)| key != "weeks") {
        case.setup.set("weeks", "2").ok();
    }
    case
}

/// One case for each unusual value of each option, with the bots in turn.
pub fn every_option() -> impl Iterator<Item = Case> {
    titles().flat_map(|title| {
        changes(title)
            .into_iter()
            .enumerate()
            .map(move |(n, change)| case(title, 1000 + n, &change))
    })
}

/// Costly checks look at the opening of a game, and then at a decision now and then.
pub fn is_sampled(game: &Game) -> bool {
    let orders = game.orders_given();
    orders < 40 || orders.is_multiple_of(orders.next_power_of_two() / 8)
}

fn case(title: &'static Title, number: usize, change: &Option<(&str, String)>) -> Case {
    let bot = Bot::USUAL[number % 2];
    let mut setup = Setup::standard(title, Seed(number as u64));
    if let Some((key, value)) = change {
        setup.set(key, value).unwrap();
    }
    if bot == Bot::Random {
        limit_the_turns(&mut setup);
    }
    Case { setup, bot }
}

/// Random play may never end a game that has an optional turn limit and goes without it.
pub fn limit_the_turns(setup: &mut Setup) {
    match setup.title.id {
        "house-clearing" => setup.set("clock", "on").unwrap(),
        "firefight" => setup.set("turns", "8").unwrap(),
        _ => {}
    }
}

fn unusual_values(spec: &OptionSpec) -> Vec<String> {
    let mut values: Vec<String> = match spec.kind {
        OptionKind::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
        OptionKind::Switch => vec!["on".into(), "off".into()],
        _ if spec.is_a_list() => vec![spec.ids().join(","), spec.ids().pop().unwrap().into()],
        _ => spec.ids().into_iter().map(Into::into).collect(),
    };
    values.retain(|value| *value != spec.default_text());
    values
}

impl Case {
    pub fn start(&self) -> Game {
        Game::start(self.setup.clone(), MatchId(1)).unwrap_or_else(|bad| panic!("{self}: {bad}"))
    }

    /// The bot's next order, or none once the game is over.
    pub fn order(&self, game: &Game) -> Option<Order> {
        assert!(
            game.orders_given() < MOST_ORDERS && game.board().turn() < MOST_TURNS,
            "{self} is unfinished"
        );
        (game.next() != Next::Over)
            .then(|| game.suggest(self.bot).unwrap_or_else(|stop| panic!("{self}: {stop:?}")))
    }

    /// The same with a person on each side, where a game allows it.
    pub fn for_two(&self) -> Self {
        let mut case = self.clone();
        case.setup.set("side", "both").ok();
        case
    }

    /// Plays to the end, showing the game before and after each sampled order.
    pub fn sample(&self, mut watch: impl FnMut(&Game, &Order, &Game)) -> Game {
        self.play(|before, order, after| {
            if is_sampled(before) {
                watch(before, order, after);
            }
        })
    }

    /// Plays to the end, showing the game before and after each order.
    pub fn play(&self, mut watch: impl FnMut(&Game, &Order, &Game)) -> Game {
        let mut game = self.start();
        game.wait_for_the_veteran().unwrap_or_else(|refusal| panic!("{self}: {refusal}"));
        while let Some(order) = self.order(&game) {
            let before = game.clone();
            game.play(order.clone()).unwrap_or_else(|refusal| panic!("{self}: {refusal}"));
            game.wait_for_the_veteran().unwrap_or_else(|refusal| panic!("{self}: {refusal}"));
            watch(&before, &order, &game);
        }
        game
    }
}

/// The facts, less each die of a throw of several, which the app does not know of a player's own.
pub fn totals_only(game: &Game) -> impl Iterator<Item = Fact> {
    game.facts().cloned().map(|fact| match fact {
        Fact::Noted(entry) => Fact::Noted(Entry { fell: Vec::new(), ..entry }),
        other => other,
    })
}

pub fn empty_shelf() -> Shelf<MemoryStore> {
    Shelf::new(MemoryStore::default(), &TITLES)
}

pub fn reloaded(game: &Game) -> Game {
    read_save(&write_save(game), &TITLES).unwrap()
}

/// What is on the screen before the player touches anything.
#[derive(Debug, PartialEq)]
pub struct Shown {
    scene: Scene,
    figures: Vec<Figure>,
    log: Vec<Entry>,
    offers: Vec<Offer>,
}

pub fn shown(game: &Game) -> Shown {
    Shown {
        scene: game.scene(),
        figures: game.seen_by(game.player()).figures().cloned().collect(),
        log: game.log().cloned().collect(),
        offers: game.offers(&[]),
    }
}

/// Every order on offer whose target can be listed, legal or not.
pub fn listed_orders(game: &Game) -> Vec<Order> {
    game.offers(&[]).iter().flat_map(Offer::orders).collect()
}

pub fn previews(game: &Game) -> Vec<Step<Preview>> {
    listed_orders(game).iter().map(|order| game.preview(order)).collect()
}
