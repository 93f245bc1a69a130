//! The ways in which a game can be played, and how to bring a game to each.

use std::path::{Path, PathBuf};

use sandtable::internal::board::{Bearer, FigureId, Pictured, Place, Side};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{HexKind, Table};
use sandtable::internal::referee::{Answer, Detail, QuestionKind};
use sandtable::internal::rulebook::{
    Bot, Change, HouseRules, Next, Offer, OfferKind, Opponent, Preset, Ruling, Seats, Setting,
    Title,
};
use sandtable::internal::storage::*;
use serde_json::Value;

use super::{free_table, pictures};
use crate::support::empty_shelf;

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
    LightUmpire,
    OwnCombat,
    Veteran,
    Lesson,
    Helped,
    Scenario,
    FieldRules,
    Tour,
    MarchedOn,
    Daily,
    TakenBack,
}

/// The name of a situation's files, the first format to have them, and the options that a game
/// must accept to be in it.
type Row = (Situation, &'static str, u32, Preset);

const ROWS: [Row; 21] = [
    (Situation::UnderWay, "under-way", 1, &[]),
    (Situation::OwnDice, "own-dice", 1, &[]),
    (Situation::Umpired, "umpired", 1, &[]),
    (Situation::TwoPlayers, "two-players", 1, &[("side", "both")]),
    (Situation::ByLink, "by-link", 1, &[("side", "by-link")]),
    (Situation::Watched, "watched", 1, &[("side", "neither")]),
    (Situation::OwnTable, "own-table", 1, &[]),
    (Situation::HouseRules, "house-rules", 1, &[]),
    (Situation::Finished, "finished", 1, &[]),
    (Situation::LaterWeek, "later-week", 1, &[("mission", "campaign"), ("weeks", "3")]),
    (Situation::LightUmpire, "light-umpire", 2, &[]),
    (Situation::OwnCombat, "own-combat", 2, &[]),
    (Situation::Veteran, "veteran", 2, &[("opponent", "veteran")]),
    (Situation::Lesson, "lesson", 2, &[]),
    (Situation::Helped, "helped", 2, &[]),
    (Situation::Scenario, "scenario", 2, &[]),
    (Situation::FieldRules, "field-rules", 2, &[("rules", "field"), ("mission", "officer")]),
    (Situation::Tour, "tour", 2, &[("villages", "3")]),
    (Situation::MarchedOn, "marched-on", 2, &[]),
    (Situation::Daily, "daily", 2, &[]),
    (Situation::TakenBack, "taken-back", 2, &[("buildings", "3")]),
];

/// Each is taken by the games that have it, to keep their samples small.
const SMALL: Preset = &[
    ("buildings", "3"),
    ("mission", "2"),
    ("terrain", "open"),
    ("allies", "officer-pistol,garand,lmg"),
    ("germans", "nco-smg,rifle,rifle"),
    ("depth", "24"),
    ("german-infantry", "1"),
    ("german-light-tanks", "0"),
    ("german-heavy-tanks", "1"),
    ("british-infantry", "1"),
    ("british-light-tanks", "0"),
    ("british-heavy-tanks", "0"),
];

pub const DAY: Date = Date { year: 2027, month: 3, day: 9 };
const DRAW: Score = Score {
    is_win: false,
    is_drawn: true,
    points: Some(12),
    turns: 9,
    losses: 2,
    enemy_losses: 3,
    rewinds: 1,
    hints: 2,
};
/// In bytes. A longer game goes on from its position, without its history.
const LONGEST_SAVE: usize = 32_000;
pub const FIRST_MAN: Bearer = Bearer::Figure(Side::Blue, 0);

impl Situation {
    pub fn all_in(title: &'static Title, format: u32) -> impl Iterator<Item = Self> {
        let accepts = move |options| Setup::standard(title, Seed(1)).set_all(options).is_ok();
        let rows = ROWS.into_iter().filter(move |row| row.2 <= format && accepts(row.3));
        rows.map(|row| row.0).filter(move |situation| match situation {
            Self::UnderWay | Self::Finished | Self::Scenario => true,
            Self::Lesson => title.rules.lesson().is_some(),
            Self::MarchedOn => title.campaign.is_some(),
            Self::Daily => !title.dailies.is_empty(),
            _ => title.enforces_rules,
        })
    }

    /// Its save, and its link to the position, unless a link would not be in the situation.
    pub fn files(self, folder: &Path) -> (PathBuf, Option<PathBuf>) {
        let stem = folder.join(ROWS[self as usize].1);
        let has_a_link = !matches!(self, Self::Lesson | Self::TakenBack);
        (stem.with_extension("json"), has_a_link.then(|| stem.with_extension("txt")))
    }

    pub fn describes(self, game: &Game) -> bool {
        let (setup, asks) = (game.setup(), game.question().map(|question| &question.kind));
        let asks_of_the_table = matches!(asks, Some(QuestionKind::Table(_)));
        let has_its_options = || {
            let mut wanted = setup.clone();
            wanted.set_all(ROWS[self as usize].3).is_ok() && wanted == *setup
        };
        let is_so = match self {
            Self::UnderWay => setup.mode == Mode::Screen && !setup.has_own_dice,
            Self::OwnDice => setup.has_own_dice && matches!(asks, Some(QuestionKind::Roll(_))),
            Self::Umpired => !setup.is_light() && asks_of_the_table,
            Self::TwoPlayers => game.seats() == Seats::Both,
            Self::ByLink => game.seats().is_by_link(),
            Self::Watched => game.seats() == Seats::Neither,
            Self::OwnTable => setup.table.is_some(),
            Self::HouseRules => !setup.house_rules.changes().is_empty(),
            Self::Finished => return game.verdict().is_some(),
            Self::LaterWeek => game.board().chapter().is_some_and(|week| week.name != "Week 1"),
            Self::LightUmpire => setup.is_light() && asks.is_some(),
            Self::OwnCombat => setup.fights_it_out && asks == Some(&QuestionKind::Casualties),
            Self::Veteran => {
                setup.opponent() == Some(Opponent::Veteran) && game.awaits_the_veteran()
            }
            Self::Lesson => game.is_a_lesson(),
            Self::Helped => game.hints() > 0 && game.rewinds() > 0,
            Self::Scenario => setup.scenario.is_some() && setup.pictures().len() == 2,
            Self::FieldRules => has_its_options(),
            Self::Tour => game.scene().whereabouts.is_some_and(|it| it.ends_with("2 of 3")),
            Self::MarchedOn => game.scene().whereabouts.is_some_and(|it| it.ends_with("2 of 5")),
            Self::TakenBack => setup.mode == Mode::Umpire && !game.instructions().is_empty(),
            Self::Daily => setup.seed == Seed(20_270_309),
        };
        is_so && game.verdict().is_none()
    }

    pub fn setup(self, title: &'static Title, seed: u64) -> Setup {
        let mut setup = small(title, seed);
        let extra: Preset = match self {
            Self::Finished => &[("turns", "2"), ("terrain", "bare")],
            // A hidden defence, so that one player has secrets from the other.
            Self::ByLink => &[("scenario", "attack")],
            Self::UnderWay => &[("terrain", "bare")],
            _ => &[],
        };
        for (key, value) in extra.iter().chain(ROWS[self as usize].3) {
            setup.set(key, value).ok();
        }
        let light = Setup { mode: Mode::Umpire, detail: Detail::Light, ..setup.clone() };
        match self {
            Self::OwnDice => Setup { has_own_dice: true, ..setup },
            Self::Umpired | Self::TakenBack => {
                Setup { mode: Mode::Umpire, has_own_dice: true, ..setup }
            }
            Self::LightUmpire => light,
            Self::OwnCombat => Setup { fights_it_out: true, ..light },
            Self::OwnTable | Self::LaterWeek => Setup { table: Some(own_table(title)), ..setup },
            Self::HouseRules => {
                Setup { house_rules: house_rules(title), to_beat: Some(DRAW), ..setup }
            }
            Self::Scenario => with_names(as_a_scenario(setup)),
            _ => setup,
        }
    }

    fn started(self, title: &'static Title, seed: u64) -> Game {
        let id = MatchId(0x5a0 + self as u64);
        let mut game = match self {
            Self::Lesson => Game::start_lesson(title, id).unwrap(),
            Self::Daily => empty_shelf().start_daily(title, DAY, id).unwrap(),
            Self::MarchedOn => Self::Finished.played(title).march_on(id).unwrap(),
            _ => Game::start(self.setup(title, seed), id).unwrap(),
        };
        if let Some(reply) = game.standing_replies().first() {
            game.leave_reply(&reply.id, true).unwrap();
        }
        game
    }

    /// An early position, in the first seed that comes to one.
    pub fn played(self, title: &'static Title) -> Game {
        if !title.enforces_rules {
            return free_table::played(self, self.started(title, 1));
        }
        let play = |seed| {
            let mut game = self.started(title, seed);
            let mut random = Random::new(Seed(seed), Stream::Scenery);
            while !self.is_reached(&game) && game.next() != Next::Over {
                if write_save(&game).len() > LONGEST_SAVE && game.question().is_none() {
                    game = read_save(&write_position(&game), TITLES).unwrap();
                }
                self.move_towards(&mut game, &mut random);
            }
            let reached = self.is_reached(&game).then(|| self.with_second_thoughts(game));
            reached.filter(|game| self.describes(game))
        };
        (1..20).find_map(play).unwrap_or_else(|| panic!("{} is never {self:?}", title.id))
    }

    fn move_towards(self, game: &mut Game, random: &mut Random) {
        let offers = game.offers(&[]);
        let last_of = |kind| {
            let offers = offers.iter().rev().filter(|offer| offer.kind == kind);
            offers.flat_map(Offer::orders).find(|order| game.check(order).is_ok())
        };
        // The last standing order hands a whole battle to the bot.
        let early_end = last_of(OfferKind::Standing).or_else(|| last_of(OfferKind::EndGame));
        let is_in_haste = matches!(self, Self::Finished | Self::Tour) && game.orders_given() >= 3;
        match early_end.filter(|_| is_in_haste).or_else(|| game.lesson()?.order) {
            Some(order) => game.play(order).unwrap(),
            None if self == Self::Helped => take_help(game),
            None => move_on(game, random),
        }
    }

    fn with_second_thoughts(self, mut game: Game) -> Game {
        match self {
            Self::OwnDice => {
                let figure = last_man(&game);
                game.overrule(Ruling { figure, change: Change::KnockOut }).unwrap();
            }
            Self::TakenBack => {
                game.tick_off_instructions();
                while game.orders_given() > 1 {
                    game.undo().unwrap();
                }
            }
            _ => {}
        }
        game
    }

    fn is_reached(self, game: &Game) -> bool {
        // An open question is asked again on opening, so it must not hang on what a bot would do.
        let is_in_an_order = || {
            let save: Value = serde_json::from_str(&write_save(game)).unwrap();
            save["pending"]["job"].get("order").is_some()
        };
        let is_in_a_rule = game.next() == Next::Automatic && game.orders_given() >= 8;
        let has_got_going = match self {
            Self::ByLink => game.awaits_the_other_player(),
            _ => game.orders_given() >= 3,
        };
        has_got_going
            && self.describes(game)
            && (game.question().is_none() || is_in_an_order() || is_in_a_rule)
    }
}

/// Answers the open question somehow, or gives the next order as a bot would.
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
        (None, _) if !game.setup().title.enforces_rules => free_table::move_on(game, random),
        (None, _) if game.awaits_the_veteran() => game.hear_the_veteran(None).unwrap(),
        (None, _) => match game.suggest(Bot::Default) {
            Ok(order) => game.play(order).unwrap(),
            // The bot has a question of its own.
            Err(_) => game.play_bot(Bot::Default).unwrap(),
        },
    }
}

/// An order by the bot, which is taken back until that has cost a rewind. Then a hint and a ruling.
fn take_help(game: &mut Game) {
    game.play_bot(Bot::Default).unwrap();
    let mut undone = game.clone();
    if game.rewinds() == 0 && undone.undo().is_ok() && undone.rewinds() > 0 {
        *game = undone;
        game.count_a_hint();
        game.rename("Zoë’s game").unwrap();
        let figure = last_man(game);
        for change in [Change::KnockOut, Change::BringBack] {
            game.overrule(Ruling { figure, change }).ok();
        }
    }
}

fn last_man(game: &Game) -> FigureId {
    let mut own = game.board().figures().iter().filter(|it| it.side == game.player());
    own.rfind(|it| !it.removed && it.place != Place::Away).unwrap().id
}

fn small(title: &'static Title, seed: u64) -> Setup {
    let mut setup = Setup::standard(title, Seed(seed));
    for (key, value) in SMALL {
        setup.set(key, value).ok();
    }
    setup
}

pub fn scenario_words() -> Scenario {
    let briefing = "Take the mill.\n\nHold it until dusk.".into();
    Scenario { title: "The mill".into(), author: "Zoë".into(), briefing }
}

/// With words, and on a table traced over a photo.
pub fn as_a_scenario(setup: Setup) -> Setup {
    let mut table = Table { picture: Some(pictures::photo().id()), ..own_table(setup.title) };
    table.terrain.iter_mut().step_by(2).for_each(|piece| piece.is_traced = true);
    Setup { table: Some(table), scenario: Some(scenario_words()), ..setup }
}

/// Where the game provides no figures, whoever is placed first.
pub fn first_man_of(setup: &Setup) -> Pictured {
    let game = Game::start(setup.clone(), MatchId(0)).unwrap();
    let first = game.board().figures().iter().find(|figure| figure.side == Side::Blue);
    Pictured { side: Side::Blue, rank: 0, uniform: first.map(|it| it.uniform).unwrap_or_default() }
}

fn with_names(mut setup: Setup) -> Setup {
    setup.names.give(Bearer::Force, "Baker Section").unwrap();
    setup.names.give(FIRST_MAN, "Zoë").unwrap();
    setup.names.give(Bearer::Figure(Side::Red, 1), "Otto").unwrap();
    setup.names.give_token(first_man_of(&setup), Some(pictures::token().id())).unwrap();
    setup
}

/// A table that no seed lays: with huts painted in, or with a building named and a piece gone.
pub fn own_table(title: &'static Title) -> Table {
    let mut table = small(title, 99).generated_table();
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
