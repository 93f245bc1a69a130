//! What the player at a real table has said about it.

use serde::{Deserialize, Serialize};

use super::query::{Anchor, Query, Topic};
use super::{Measurer, Question, QuestionKind, Step, Wording};
use crate::board::{Board, FigureId};
use crate::is_default;

/// A table question and its answer, as positions in its list of choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub query: Query,
    pub picks: Vec<usize>,
    /// Others for whom it stands until the step is over.
    #[serde(default, skip_serializing_if = "is_default")]
    also_for: Vec<FigureId>,
    /// As it was put. Format 1 kept neither.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: Vec<String>,
    /// It no longer holds, though the app knows of nothing that has moved.
    #[serde(rename = "spent", default, skip_serializing_if = "is_default")]
    is_spent: bool,
}

impl Measurement {
    /// `is_for_all` makes it stand for the question's party too.
    pub fn new(query: Query, question: &Question, picks: &[usize], is_for_all: bool) -> Self {
        Self {
            query,
            picks: picks.to_vec(),
            also_for: if is_for_all { question.party.clone() } else { Vec::new() },
            title: question.title.clone(),
            choices: question.choices.iter().map(|choice| choice.label.clone()).collect(),
            is_spent: false,
        }
    }

    /// The same answer, of another figure where he now stands.
    fn about(&self, figure: FigureId, board: &Board) -> Self {
        let title = format!("{} The same for {}.", self.title, board[figure].name);
        let mut copy = Self { title, ..self.clone() };
        if let Some(anchor) = copy.query.about.first_mut() {
            *anchor = Anchor::Figure(figure, board.moves_made(figure));
        }
        copy
    }

    fn answers(&self, query: &Query) -> bool {
        let is_shared = query.figure().is_some_and(|figure| self.also_for.contains(&figure));
        !self.is_spent && (self.query == *query || is_shared && self.query.is_like(query))
    }

    fn holds_on(&self, board: &Board) -> bool {
        !self.is_spent && self.query.is_current(board)
    }

    /// Where its picks are among other choices, if they are all still there.
    fn picks_among(&self, choices: &[String]) -> Option<Vec<usize>> {
        let place =
            |&pick: &usize| choices.iter().position(|it| self.choices.get(pick) == Some(it));
        self.picks.iter().map(place).collect()
    }
}

/// Anything that is not among them is put to the player as a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measurements(Vec<Measurement>);

impl Measurements {
    /// So many outdated answers are kept, to be offered again.
    const MEMORY: usize = 16;

    pub fn add(&mut self, measurement: Measurement) {
        self.0.push(measurement);
    }

    /// The last word on each question that still holds, latest first.
    pub fn holding(&self, board: &Board) -> Vec<&Measurement> {
        let mut holding: Vec<&Measurement> = Vec::new();
        for said in self.0.iter().rev().filter(|said| said.holds_on(board)) {
            if holding.iter().all(|later| later.query != said.query) {
                holding.push(said);
            }
        }
        holding
    }

    /// Gives a question another answer, or forgets it. Says whether that could be done.
    pub fn revise(&mut self, query: &Query, picks: Option<&[usize]>) -> bool {
        let Some(said) = self.0.iter_mut().rfind(|said| said.query == *query) else { return false };
        match picks {
            Some(picks) if query.accepts(picks, said.choices.len()) => said.picks = picks.to_vec(),
            Some(_) => return false,
            None => self.0.retain(|said| said.query != *query),
        }
        true
    }

    /// Forgets those that are kept only to be offered again, but for any `open` question.
    pub fn forget_outdated(&mut self, board: &Board, open: Option<&Question>) {
        let is_offered = |said: &Measurement| open.is_some_and(|it| it.title == said.title);
        self.0.retain(|said| is_offered(said) || !said.is_spent && !said.query.is_outdated(board));
    }

    /// For a table on which figures move without the app's knowing.
    pub fn spend(&mut self) {
        self.0.iter_mut().for_each(|said| said.is_spent = true);
    }

    /// After a step, files each answer that stood for a group under those who moved on the
    /// strength of it, and forgets what can no longer hold.
    pub fn tidy(&mut self, before: &Board, board: &Board) {
        let said = &mut self.0;
        let has_moved = |&man: &FigureId| {
            before.figure(man).is_some() && before.moves_made(man) < board.moves_made(man)
        };
        let mut shared = Vec::new();
        for measurement in said.iter_mut() {
            let movers = std::mem::take(&mut measurement.also_for).into_iter().filter(has_moved);
            let is_about_where_they_end = matches!(measurement.query.topic, Topic::Near(_));
            shared.extend(
                movers.filter(|_| is_about_where_they_end).map(|man| measurement.about(man, board)),
            );
        }
        // They go first, since what was said of a man himself has the last word.
        said.splice(..0, shared);

        let recent = said.split_off(said.len().saturating_sub(Self::MEMORY));
        said.retain(|measurement| measurement.holds_on(board));
        said.extend(recent);
    }
}

impl Measurer for Measurements {
    fn is_at_a_real_table(&self) -> bool {
        true
    }

    fn answer(
        &self,
        query: Query,
        party: &[FigureId],
        _: &mut dyn FnMut() -> Vec<usize>,
        wording: &mut dyn FnMut() -> Wording,
    ) -> Step<Vec<usize>> {
        let Wording { title, choices, manner } = wording();
        let fits = |picks: &[usize]| query.accepts(picks, choices.len());
        if let Some(said) = self.0.iter().rfind(|said| said.answers(&query) && fits(&said.picks)) {
            return Ok(said.picks.clone());
        }
        // Only what he would know for the same question may show him his last answer.
        let last = self.0.iter().rfind(|said| said.title == title);
        let last_picks = last.and_then(|said| said.picks_among(&choices)).filter(|it| fits(it));
        let party = party.iter().copied().skip_while(|&man| Some(man) != query.figure());
        let party = party.skip(1).collect();
        let choices = choices.into_iter().map(Into::into).collect();
        let question = Question::new(QuestionKind::Table(query), title, choices);
        Err(Question { last_picks, party, manner, ..question }.into())
    }
}
