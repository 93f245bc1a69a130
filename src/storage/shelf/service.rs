//! The service record: one line for each match that the player has finished, which outlives its save.

use serde::{Deserialize, Serialize};

use super::{Shelf, Store, StoreFull};
use crate::engine::{Game, MatchId, Score, Setup};
use crate::is_default;
use crate::rulebook::{Opponent, Seats, Title};
use crate::storage::document::{FORMAT, write_document};
use crate::storage::migration::judge_line;
use crate::words::uncapitalised;

pub const RESULT: &str = "sandtable.result.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServiceLine {
    /// The format that it is in. The first did not say.
    #[serde(default)]
    sandtable: u32,
    pub id: MatchId,
    /// The id of its rules.
    pub game: String,
    pub heading: String,
    /// Milliseconds since 1970.
    pub finished_at: u64,
    /// The verdict's headline.
    pub result: String,
    pub score: Score,
    pub medals: Vec<String>,
    /// Where the app played a side that has decisions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opponent: Option<Opponent>,
    /// Its options and house rules, where they were not standard. Scores compare only within these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: String,
    /// The orders that the player gave himself.
    #[serde(default)]
    pub orders: usize,
    /// Those that he left to the bot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub orders_by_bot: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rulings: usize,
    /// "Week 5", for a campaign, which that measures better than its turns do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_chapter: Option<String>,
    /// Set where an old line's count of losses was wrong, and its game is no longer there to count again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub losses_unknown: bool,
    /// Set on a defeat that the player has taken back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub afterwards: Option<Afterwards>,
}

/// What has become of a game since its defeat, which stays in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Afterwards {
    Undone,
    Won,
}

impl ServiceLine {
    /// Whether the result is the player's own: he gave at least half of the orders, and did not
    /// settle the game by rulings alone.
    pub fn was_commanded(&self) -> bool {
        self.orders >= self.orders_by_bot && (self.orders > 0 || self.rulings == 0)
    }

    fn counts_as_a_defeat(&self) -> bool {
        !self.score.is_win && self.was_commanded()
    }

    /// "won in 34 turns, with 1 loss to the enemy’s 6".
    pub fn score_in_words(&self, title: &Title) -> String {
        let turns = || title.words.turns(self.score.turns.into());
        let when = self.last_chapter.as_deref().map_or_else(turns, uncapitalised);
        let cost = if self.losses_unknown { String::new() } else { self.score.cost() };
        self.score.in_brief(&when) + &cost
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServiceRecord {
    /// The latest is first.
    pub lines: Vec<ServiceLine>,
}

impl ServiceRecord {
    /// The lines that count towards totals, medals and best scores.
    pub fn commanded(&self) -> impl DoubleEndedIterator<Item = &ServiceLine> {
        self.lines.iter().filter(|line| line.was_commanded())
    }

    pub fn line_for(&self, game: &Game) -> Option<&ServiceLine> {
        self.lines.iter().find(|line| line.id == game.id())
    }

    pub fn wins(&self) -> usize {
        self.commanded().filter(|line| line.score.is_win).count()
    }

    /// The most points in any other match of the same game on the same terms.
    pub fn best_besides(&self, game: &Game) -> Option<u16> {
        let (title, terms) = (game.setup().title, terms(game.setup()));
        let alike = self.commanded().filter(|line| line.game == title.id && line.terms == terms);
        alike.filter(|line| line.id != game.id()).filter_map(|line| line.score.points).max()
    }

    /// Each medal with how often it was won, in the order first won.
    pub fn medals(&self) -> Vec<(&str, usize)> {
        let mut tally: Vec<(&str, usize)> = Vec::new();
        for medal in self.commanded().rev().flat_map(|line| &line.medals) {
            match tally.iter_mut().find(|(name, _)| name == medal) {
                Some((_, count)) => *count += 1,
                None => tally.push((medal, 1)),
            }
        }
        tally
    }
}

impl<S: Store> Shelf<S> {
    pub fn service_record(&self) -> ServiceRecord {
        let mut lines: Vec<ServiceLine> = Vec::new();
        for line in self.keys(RESULT).iter().filter_map(|key| self.service_line(key)) {
            let at = lines.partition_point(|other| other.finished_at > line.finished_at);
            lines.insert(at, line);
        }
        ServiceRecord { lines }
    }

    /// `shelved` is the score of the save that this game is about to replace.
    pub(super) fn enter_result(
        &self,
        game: &Game,
        shelved: Option<Score>,
        now: u64,
    ) -> Result<(), StoreFull> {
        // A result that the player has only declared is no part of his record.
        let verdict = game.verdict().filter(|_| game.setup().title.enforces_rules);
        let key = format!("{RESULT}{}", game.id());
        let (Some(verdict), Some(score)) = (verdict, game.score()) else {
            let was_just_undone = shelved.is_some() && game.score().is_none();
            return if was_just_undone { self.take_back_result(&key) } else { Ok(()) };
        };
        if matches!(game.seats(), Seats::Both | Seats::Neither) {
            return Ok(());
        }
        let earlier = self.service_line(&key);
        let finished_at = match &earlier {
            Some(line) if line.score == score => line.finished_at,
            // It was over when it was adopted, so the result is someone else's or a copy.
            None if shelved.is_some() => return Ok(()),
            _ => now,
        };
        let (orders, orders_by_bot) = game.orders_by_hand_and_by_bot();
        let line = ServiceLine {
            sandtable: FORMAT,
            orders,
            orders_by_bot,
            rulings: game.rulings_known_to(game.player().into()),
            last_chapter: last_chapter(game),
            losses_unknown: false,
            afterwards: None,
            id: game.id(),
            game: game.setup().title.id.into(),
            heading: game.heading().into(),
            finished_at,
            result: verdict.headline,
            score,
            terms: terms(game.setup()),
            opponent: game.setup().opponent(),
            medals: verdict.medals.into_iter().map(|medal| medal.name).collect(),
        };
        let line = match earlier.filter(ServiceLine::counts_as_a_defeat) {
            Some(defeat) if !line.counts_as_a_defeat() => {
                let afterwards = if score.is_win { Afterwards::Won } else { Afterwards::Undone };
                ServiceLine { afterwards: Some(afterwards), ..defeat }
            }
            _ => line,
        };
        self.store.set(&key, &write_document(&line))
    }

    /// A victory goes with its medals, but no undo gets rid of a defeat.
    fn take_back_result(&self, key: &str) -> Result<(), StoreFull> {
        let Some(defeat) = self.service_line(key).filter(ServiceLine::counts_as_a_defeat) else {
            self.store.remove(key);
            return Ok(());
        };
        let line = ServiceLine { afterwards: Some(Afterwards::Undone), ..defeat };
        self.store.set(key, &write_document(&line))
    }

    fn service_line(&self, key: &str) -> Option<ServiceLine> {
        let line: ServiceLine = serde_json::from_str(&self.store.get(key)?).ok()?;
        if line.sandtable > 1 { Some(line) } else { self.upgrade(key, line) }
    }

    /// Puts a line of format 1 right, from its game if that is still here. It is stored again so
    /// that the game is opened only once.
    fn upgrade(&self, key: &str, mut line: ServiceLine) -> Option<ServiceLine> {
        let faults = Some(judge_line(&line.game, &line.terms)).filter(|it| !it.is_nobodys)?;
        if faults.has_false_medals {
            line.medals.clear();
        }
        if faults.has_false_losses {
            let game = self.open(line.id).and_then(Result::ok);
            let score = game.as_ref().and_then(Game::score);
            line.last_chapter = game.as_ref().and_then(last_chapter);
            (line.score, line.losses_unknown) = (score.unwrap_or(line.score), score.is_none());
        }
        line.sandtable = FORMAT;
        if !line.losses_unknown {
            self.store.set(key, &write_document(&line)).ok();
        }
        Some(line)
    }
}

fn terms(setup: &Setup) -> String {
    let terms = (&setup.options, &setup.house_rules, setup.table.is_some());
    if terms == (&Default::default(), &Default::default(), false) {
        String::new()
    } else {
        write_document(&terms)
    }
}

fn last_chapter(game: &Game) -> Option<String> {
    game.board().chapter().map(|chapter| chapter.name.clone())
}
