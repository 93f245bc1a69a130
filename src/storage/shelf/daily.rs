//! The game of the day: the same for everyone on a date, with one try that counts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Shelf, Store, StoreFull};
use crate::board::Standing;
use crate::chance::Seed;
use crate::engine::{BadSetup, Game, MatchId, Setup};
use crate::is_default;
use crate::rulebook::Title;
use crate::storage::document::write_document;
use crate::words::{capitalised, counted};

/// Followed by a date.
pub const DAILY: &str = "sandtable.daily.";

/// A day of the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

/// "2027-01-31".
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Date {
    /// Its digits are the seed, and the day of the month picks the set-up.
    pub fn setup(self, title: &'static Title) -> Result<Setup, BadSetup> {
        let seed = u64::from(self.year) * 10_000 + u64::from(self.month * 100 + self.day);
        let mut setup = Setup::standard(title, Seed(seed));
        let options = title.dailies.iter().cycle().nth(self.day as usize);
        setup.set_all(options.copied().unwrap_or_default())?;
        Ok(setup)
    }
}

/// The try that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyTry {
    pub id: MatchId,
    /// "Village of 2027-01-31".
    heading: String,
    /// For a chat, as the game first ended. No undo changes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub result: Option<String>,
}

impl<S: Store> Shelf<S> {
    pub fn daily_try(&self, date: Date) -> Option<DailyTry> {
        self.read_daily(&format!("{DAILY}{date}"))
    }

    /// Starts a date's try, unless it has had one.
    pub fn start_daily(
        &self,
        title: &'static Title,
        date: Date,
        id: MatchId,
    ) -> Result<Game, BadSetup> {
        let mut game = Game::start(self.with_names(date.setup(title)?), id)?;
        let heading = format!("{} of {date}", capitalised(title.words.table));
        game.rename(&heading).ok();
        if self.daily_try(date).is_none() {
            let counted = DailyTry { id, heading, result: None };
            self.store.set(&format!("{DAILY}{date}"), &write_document(&counted)).ok();
        }
        Ok(game)
    }

    /// The result to paste, if this game was some day's try and has ended.
    pub fn daily_result(&self, game: &Game) -> Option<String> {
        self.try_that_is(game)?.1.result
    }

    pub(super) fn enter_daily_result(&self, game: &Game) -> Result<(), StoreFull> {
        let unentered = game.score().and_then(|_| self.try_that_is(game));
        let Some((key, counted)) = unentered.filter(|(_, it)| it.result.is_none()) else {
            return Ok(());
        };
        let result = for_a_chat(&counted.heading, game);
        self.store.set(&key, &write_document(&DailyTry { result, ..counted }))
    }

    fn try_that_is(&self, game: &Game) -> Option<(String, DailyTry)> {
        let mut keys = self.keys(DAILY).into_iter().rev();
        keys.find_map(|key| {
            Some((key.clone(), self.read_daily(&key).filter(|it| it.id == game.id())?))
        })
    }

    fn read_daily(&self, key: &str) -> Option<DailyTry> {
        serde_json::from_str(&self.store.get(key)?).ok()
    }
}

/// It owns up to any help, and gives away nothing of the game.
fn for_a_chat(heading: &str, game: &Game) -> Option<String> {
    let (title, board) = (game.setup().title, game.board());
    let his = board.figures().iter().filter(|figure| figure.side == game.player());
    let square = |figure| match (title.accounting.casualties.fate)(board, figure).standing {
        Standing::Lost => '🟥',
        Standing::Fighting | Standing::Out => '🟩',
    };
    let mut lines = vec![
        format!("Sandtable: {heading}"),
        capitalised(&game.score()?.in_words(title)),
        his.map(square).collect(),
    ];
    let helps = [
        (game.orders_by_hand_and_by_bot().1, "order by the bot", "orders by the bot"),
        (game.rulings_known_to(game.player().into()), "ruling by hand", "rulings by hand"),
    ];
    let had = helps.into_iter().filter(|&(count, ..)| count > 0);
    lines.extend(had.map(|(count, one, many)| counted(count, one, many)));
    lines.extend(game.has_entered_throws().then(|| "With my own dice".into()));
    Some(lines.join("\n"))
}
