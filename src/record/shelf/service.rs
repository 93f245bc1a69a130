//! The service record: one line for each finished match, which outlives its save.

use serde::{Deserialize, Serialize};

use super::{Shelf, Store, StoreFull};
use crate::record::document::write_document;
use crate::record::{Game, MatchId, Score, Setup};
use crate::table::is_default;

pub const RESULT: &str = "sandtable.result.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServiceLine {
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
    /// Its options and house rules, where they were not standard. Scores compare only within these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServiceRecord {
    /// The latest is first.
    pub lines: Vec<ServiceLine>,
}

impl ServiceRecord {
    pub fn wins(&self) -> usize {
        self.lines.iter().filter(|line| line.score.is_win).count()
    }

    /// The most points in any other match of the same game on the same terms.
    pub fn best_besides(&self, game: &Game) -> Option<u16> {
        let (title, terms) = (game.setup().title, terms(game.setup()));
        let alike = self.lines.iter().filter(|line| line.game == title.id && line.terms == terms);
        alike.filter(|line| line.id != game.id()).filter_map(|line| line.score.points).max()
    }

    /// Each medal with how often it was won, in the order first won.
    pub fn medals(&self) -> Vec<(&str, usize)> {
        let mut tally: Vec<(&str, usize)> = Vec::new();
        for medal in self.lines.iter().rev().flat_map(|line| &line.medals) {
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
        let (Some(verdict), Some(score)) = (game.verdict(), game.score()) else {
            return Ok(());
        };
        let key = format!("{RESULT}{}", game.id());
        let finished_at = match self.service_line(&key) {
            Some(line) if line.score == score => line.finished_at,
            // It was over when it was adopted, so the result is someone else's or a copy.
            None if shelved == Some(score) => return Ok(()),
            _ => now,
        };
        let line = ServiceLine {
            id: game.id(),
            game: game.setup().title.id.into(),
            heading: game.heading().into(),
            finished_at,
            result: verdict.headline,
            score,
            terms: terms(game.setup()),
            medals: verdict.medals.into_iter().map(|medal| medal.name).collect(),
        };
        self.0.set(&key, &write_document(&line))
    }

    fn service_line(&self, key: &str) -> Option<ServiceLine> {
        serde_json::from_str(&self.0.get(key)?).ok()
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
