//! The ways in which a game can be played, and how to bring a game to each.

use std::path::{Path, PathBuf};

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::geometry::{HexKind, Table};
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{
    Bot, HouseRules, Next, Offer, OfferKind, Seats, Setting, Title,
};
use sandtable::internal::storage::*;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Situation {
    UnderWay,
    OwnDice,
    Umpired,
    TwoPlayers,
    ByLink,
    Watched,
    OwnTable,
    HouseRules,
    Finished,
    LaterWeek,
}

/// The name of a situation's files, and the option that a game must accept to be in it.
type Row = (Situation, &'static str, Option<(&'static str, &'static str)>);

const ROWS: [Row; 10] = [
    (Situation::UnderWay, "under-way", None),
    (Situation::OwnDice, "own-dice", None),
    (Situation::Umpired, "umpired", None),
    (Situation::TwoPlayers, "two-players", Some(("side", "both"))),
    (Situation::ByLink, "by-link", Some(("side", "by-link"))),
    (Situation::Watched, "watched", Some(("side", "neither"))),
    (Situation::OwnTable, "own-table", None),
    (Situation::HouseRules, "house-rules", None),
    (Situation::Finished, "finished", None),
    (Situation::LaterWeek, "later-week", Some(("weeks", "3"))),
];

/// Each is taken by the games that have it, to keep a finished game small.
const SHORT_GAME: [(&str, &str); 10] = [
    ("buildings", "3"),
    ("mission", "2"),
    ("turns", "2"),
    ("depth", "24"),
    ("german-infantry", "1"),
    ("german-light-tanks", "0"),
    ("german-heavy-tanks", "1"),
    ("british-infantry", "1"),
    ("british-light-tanks", "0"),
    ("british-heavy-tanks", "0"),
];

impl Situation {
    pub fn all_in(title: &'static Title) -> impl Iterator<Item = Self> {
        let accepts = move |(key, value)| Setup::standard(title, Seed(1)).set(key, value).is_ok();
        ROWS.into_iter().filter(move |row| row.2.is_none_or(accepts)).map(|row| row.0)
    }

    /// Its save, and its link to the position.
    pub fn files(self, folder: &Path) -> [PathBuf; 2] {
        let stem = folder.join(ROWS[self as usize].1);
        [stem.with_extension("json"), stem.with_extension("txt")]
    }

    pub fn describes(self, game: &Game) -> bool {
        let (setup, asks) = (game.setup(), game.question().map(|question| &question.kind));
        let is_so = match self {
            Self::UnderWay => setup.mode == Mode::Screen && !setup.has_own_dice,
            Self::OwnDice => setup.has_own_dice && matches!(asks, Some(QuestionKind::Roll(_))),
            Self::Umpired => matches!(asks, Some(QuestionKind::Table(_))),
            Self::TwoPlayers => game.seats() == Seats::Both,
            Self::ByLink => game.seats().is_by_link(),
            Self::Watched => game.seats() == Seats::Neither,
            Self::OwnTable => setup.table.is_some(),
            Self::HouseRules => !setup.house_rules.changes().is_empty(),
            Self::Finished => return game.verdict().is_some(),
            Self::LaterWeek => game.board().chapter().is_some_and(|week| week.name != "Week 1"),
        };
        is_so && game.verdict().is_none()
    }

    pub fn setup(self, title: &'static Title, seed: u64) -> Setup {
        let mut setup = Setup::standard(title, Seed(seed));
        let extra: &[_] = match self {
            Self::Finished => &SHORT_GAME,
            // A hidden defence, so that one player has secrets from the other.
            Self::ByLink => &[("scenario", "attack")],
            _ => &[("weeks", "2")],
        };
        for (key, value) in extra.iter().chain(&ROWS[self as usize].2) {
            setup.set(key, value).ok();
        }
        match self {
            Self::OwnDice => Setup { has_own_dice: true, ..setup },
            Self::Umpired => Setup { mode: Mode::Umpire, has_own_dice: true, ..setup },
            Self::OwnTable => Setup { table: Some(own_table(title)), ..setup },
            Self::HouseRules => Setup { house_rules: house_rules(title), ..setup },
            _ => setup,
        }
    }

    /// An early position, in the first seed that comes to one.
    pub fn played(self, title: &'static Title) -> Game {
        let play = |seed| {
            let mut game =
                Game::start(self.setup(title, seed), MatchId(0x5a0 + self as u64)).unwrap();
            let mut random = Random::new(Seed(seed), Stream::Scenery);
            while !self.is_reached(&game) && game.next() != Next::Over {
                let offers = game.offers(&[]);
                let ends = offers.iter().filter(|offer| offer.kind == OfferKind::EndGame);
                let early_end = ends.flat_map(Offer::orders).find(|end| game.check(end).is_ok());
                match early_end.filter(|_| self == Self::Finished && game.orders_given() >= 5) {
                    Some(end) => game.play(end).unwrap(),
                    None => move_on(&mut game, &mut random),
                }
            }
            self.is_reached(&game).then_some(game)
        };
        (1..20).find_map(play).unwrap_or_else(|| panic!("{} is never {self:?}", title.id))
    }

    fn is_reached(self, game: &Game) -> bool {
        // An open question is asked again on opening, so it must not hang on what a bot would do.
        let is_in_an_order = || {
            let save: Value = serde_json::from_str(&write_save(game)).unwrap();
            save["pending"]["job"].get("order").is_some()
        };
        let is_in_a_rule = game.next() == Next::Automatic && game.orders_given() >= 8;
        game.orders_given() >= 3
            && self.describes(game)
            && (self != Self::ByLink || game.awaits_the_other_player())
            && (game.question().is_none() || is_in_an_order() || is_in_a_rule)
    }
}

/// Answers the open question somehow, or has the bot give the next order.
pub fn move_on(game: &mut Game, random: &mut Random) {
    match (game.question(), game.next()) {
        (Some(question), _) => {
            let answer = match question.kind {
                QuestionKind::Roll(_) => Answer::RollForMe,
                _ => Answer::Picks(vec![random.index(question.choices.len())]),
            };
            assert!(question.accepts(&answer), "{question:?}");
            // The answer may show that the order was impossible after all.
            game.answer(answer).ok();
        }
        (None, Next::Over) => {}
        (None, _) => match game.suggest(Bot::Default) {
            Ok(order) => game.play(order).unwrap(),
            // The bot has a question of its own.
            Err(_) => game.play_bot(Bot::Default).unwrap(),
        },
    }
}

/// A table that no seed lays: with huts painted in, or with a building named and a piece gone.
pub fn own_table(title: &'static Title) -> Table {
    let mut table = Setup::standard(title, Seed(99)).generated_table();
    if let Some(map) = &mut table.hexes {
        let cleared: Vec<_> = map.all(HexKind::Jungle).step_by(9).collect();
        cleared.into_iter().for_each(|hex| map.paint(hex, HexKind::Hut));
        return table;
    }
    if let Some(building) = table.terrain.iter_mut().find(|piece| piece.is_building()) {
        building.name = "Zoë’s Mill".into();
    }
    let without = |piece| {
        let mut table = table.clone();
        table.terrain.remove(piece);
        title.rules.inspect_table(&table).is_ok().then_some(table)
    };
    (0..table.terrain.len()).rev().find_map(without).unwrap()
}

/// An added weapon, where the game has weapons, and some numbers at the top of their ranges.
pub fn house_rules(title: &Title) -> HouseRules {
    let mut rules = HouseRules::default();
    let weapons = title.rules.sheet(&rules).weapons.len();
    if weapons > 0 {
        rules.add_weapon(title, weapons, 1);
        rules.set(&format!("weapons.{weapons}.issued.0").as_str().into(), 1.into());
    }
    for knob in title.rules.sheet(&rules).knobs.iter().step_by(11) {
        let typed = match knob.setting {
            Setting::Whole { max, .. } => max.to_string(),
            Setting::Length { max, .. } => title.units.label(max),
            Setting::Name => "Zoë’s own".into(),
        };
        rules = rules.with(title, knob, &typed, title.units).unwrap_or(rules);
    }
    rules
}
