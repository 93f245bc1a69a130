//! The player's answers: giving them, and taking one back.

use serde::{Deserialize, Serialize};

use super::history::damaged;
use super::journal::Opening;
use super::stepping::{Job, Pending};
use super::{Game, Undone};
use crate::board::Entry;
use crate::is_default;
use crate::referee::{Answer, Measurement, QuestionKind, Refusal, Survey};

/// The last decision and every answer since, which may span several turns. To take one answer
/// back, the game returns to the decision and is given all the others again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    pub job: Job,
    /// How many pages the journal had when the decision was made.
    pub pages_before: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub measured_before: Vec<Measurement>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub answers: Vec<Answer>,
}

impl Game {
    /// If the answer makes the order impossible, the refusal says why and the answer still stands.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        let Some(asking) = self.asking.take_if(|asking| asking.question.accepts(&answer)) else {
            return Err(Refusal::from("that does not answer the question"));
        };
        self.touch();
        self.trail.iter_mut().for_each(|trail| trail.answers.push(answer.clone()));

        let (question, mut pending) = (asking.question, asking.pending);
        match (question.kind, answer.picks(), &mut self.survey) {
            (QuestionKind::Table(query), Some(picks), Survey::Person(said)) => {
                let is_for_all = matches!(answer, Answer::PicksForAll(_));
                let also_for = if is_for_all { question.party } else { Vec::new() };
                said.push(Measurement { query, picks: picks.to_vec(), also_for });
            }
            _ => pending.throws.push(answer),
        }
        self.run(pending)
    }

    /// Changes whose dice are thrown from now on, for an open question too.
    pub fn use_own_dice(&mut self, are_his_own: bool) -> Result<(), Refusal> {
        self.setup.has_own_dice = are_his_own;
        // The same answers would no longer meet the same questions.
        self.trail = None;
        self.touch();
        self.asking.take().map_or(Ok(()), |asking| self.run(asking.pending))
    }

    pub(crate) fn trail_for(&self, job: Job) -> Trail {
        Trail {
            job,
            pages_before: self.journal.pages.len(),
            measured_before: self.survey.said().to_vec(),
            answers: Vec::new(),
        }
    }

    pub(crate) fn has_an_answer_to_take_back(&self) -> bool {
        self.trail.as_ref().is_some_and(|trail| !trail.answers.is_empty())
    }

    pub(crate) fn take_back_an_answer(&mut self) -> Result<Undone, Refusal> {
        let Some(mut trail) = self.trail.clone() else { return Ok(Undone::Freely) };
        let had_seen = self.secrets_shown();
        let was_seeded = trail.answers.pop() == Some(Answer::RollForMe);

        if trail.pages_before < self.journal.pages.len() {
            self.return_to(trail.pages_before).map_err(damaged)?;
        }
        if self.journal.pages.is_empty() {
            self.open_page(Opening::Start);
        }
        if let Survey::Person(said) = &mut self.survey {
            said.clone_from(&trail.measured_before);
        }
        let (answers, job) = (std::mem::take(&mut trail.answers), trail.job.clone());
        (self.asking, self.trail) = (None, Some(trail));
        self.touch();
        if job == Job::Automatic && !self.runs_by_itself() {
            return Ok(Undone::Freely);
        }
        self.run(Pending::new(job))?;
        answers.into_iter().try_for_each(|answer| self.answer(answer))?;

        let is_rewind = was_seeded || self.secrets_shown() < had_seen;
        self.rewinds = self.rewinds.saturating_add(is_rewind.into());
        Ok(if is_rewind { Undone::AsARewind } else { Undone::Freely })
    }

    /// How many times the player has been shown what he did not say himself.
    fn secrets_shown(&self) -> usize {
        let is_ours = |entry: &&Entry| {
            !entry.cards.is_empty() || entry.throw.is_some() && !self.setup.has_own_dice
        };
        self.log().filter(is_ours).count()
    }
}
