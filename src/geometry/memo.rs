//! Answers that are costly to work out, and asked for again and again.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// It starts afresh when it is full, so a long game takes no more memory than a short one.
#[derive(Debug)]
pub(super) struct Memo<Question, Answer> {
    answers: Mutex<HashMap<Question, Answer>>,
    most: usize,
}

impl<Question: Eq + Hash, Answer: Clone> Memo<Question, Answer> {
    pub fn of_at_most(most: usize) -> Self {
        Self { answers: Mutex::default(), most }
    }

    pub fn answer(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        if let Some(known) = self.answers().get(&question) {
            return known.clone();
        }
        let answer = work_out();
        let mut answers = self.answers();
        if answers.len() >= self.most {
            answers.clear();
        }
        answers.insert(question, answer.clone());
        answer
    }

    fn answers(&self) -> MutexGuard<'_, HashMap<Question, Answer>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
