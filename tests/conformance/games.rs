//! The games that every test plays, and what a player can see of one.

use std::fmt;

use sandtable::internal::games::TITLES;
use sandtable::internal::record::{Bot, Game, MatchId, Setup};
use sandtable::internal::referee::Step;
use sandtable::internal::rules::{
    Next, Offer, OptionKind, OptionSpec, Order, Preview, Scene, Title,
};
use sandtable::internal::table::{Entry, Figure, Seed};

/// A game still going after this many orders is unfinished.
const MOST_ORDERS: usize = 3000;

/// A set-up, and the bot that plays it.
#[derive(Clone)]
pub struct Case {
    pub setup: Setup,
    pub bot: Bot,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Setup { title, seed, options, .. } = &self.setup;
        write!(f, "{}, seed {seed}, {} bot, {options:?}", title.id, self.bot.name())
    }
}

/// So many cases for each game, working through its options one at a time with each bot.
pub fn cases(each: usize) -> impl Iterator<Item = Case> {
    TITLES.iter().flat_map(move |&title| {
        let changes = title
            .options
            .iter()
            .flat_map(|spec| unusual_values(spec).into_iter().map(|value| Some((spec.key, value))));
        let changes: Vec<_> = [None].into_iter().chain(changes).collect();
        (0..each).map(move |n| case(title, n, &changes[n / 2 % changes.len()]))
    })
}

fn case(title: &'static Title, number: usize, change: &Option<(&str, String)>) -> Case {
    let bot = Bot::ALL[number % 2];
    let mut setup = Setup::standard(title, Seed(number as u64));
    if let Some((key, value)) = change {
        setup.set(key, value).unwrap();
    }
    if bot == Bot::Random {
        title.turn_limit.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    }
    Case { setup, bot }
}

fn unusual_values(spec: &OptionSpec) -> Vec<String> {
    let mut values: Vec<String> = match spec.kind {
        OptionKind::Number { min, max } => vec![min.to_string(), max.to_string()],
        OptionKind::Switch => vec!["on".into(), "off".into()],
        OptionKind::OneOf(choices) => choices.iter().map(|(value, _)| value.to_string()).collect(),
        OptionKind::SomeOf(choices) | OptionKind::PerFigure(choices) => {
            let all: Vec<&str> = choices.iter().map(|(value, _)| *value).collect();
            vec![all.join(","), all[all.len() - 1].into()]
        }
    };
    values.retain(|value| value != spec.default);
    values
}

impl Case {
    pub fn start(&self) -> Game {
        Game::start(self.setup.clone(), MatchId(1)).unwrap_or_else(|bad| panic!("{self}: {bad}"))
    }

    /// The bot's next order, or none once the game is over.
    pub fn order(&self, game: &Game) -> Option<Order> {
        assert!(game.orders_given() < MOST_ORDERS, "{self} is unfinished");
        (game.next() != Next::Over)
            .then(|| game.suggest(self.bot).unwrap_or_else(|stop| panic!("{self}: {stop:?}")))
    }

    /// Plays to the end, showing the game before and after each order.
    pub fn play(&self, mut watch: impl FnMut(&Game, &Order, &Game)) -> Game {
        let mut game = self.start();
        while let Some(order) = self.order(&game) {
            let before = game.clone();
            game.play(order.clone()).unwrap_or_else(|refusal| panic!("{self}: {refusal}"));
            watch(&before, &order, &game);
        }
        game
    }
}

pub fn reloaded(game: &Game) -> Game {
    Game::from_json(&game.to_json()).unwrap()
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
