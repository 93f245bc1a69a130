//! The box, the questions and the forms of a real table.

#![allow(dead_code, reason = "several games' tests compile this file, and none uses all of it")]

use sandtable::internal::engine::{Draft, Form, sentences};
use sandtable::internal::referee::{Answer, Question};

use crate::harness::Playing;

/// A switch's label, and its choice. Several choices have " + " between them.
pub type Setting<'a> = (&'a str, &'a str);

pub fn labels_of(question: &Question) -> Vec<&str> {
    question.choices.iter().map(|choice| &*choice.label).collect()
}

/// The choice that is these words, or else begins with them, or else has them in it.
#[track_caller]
pub fn pick(question: &Question, words: &str) -> usize {
    let labels = labels_of(question);
    let found = labels.iter().position(|label| *label == words);
    let found = found.or_else(|| labels.iter().position(|label| label.starts_with(words)));
    let found = found.or_else(|| labels.iter().position(|label| label.contains(words)));
    found.unwrap_or_else(|| panic!("{words} is not among {labels:?} for “{}”", question.title))
}

#[track_caller]
pub fn picks(question: &Question, choices: &[&str]) -> Answer {
    Answer::Picks(choices.iter().map(|words| pick(question, words)).collect())
}

impl Playing {
    /// What the box says to do to the miniatures.
    pub fn told(&self) -> Vec<String> {
        sentences(&self.0.instructions(), self.0.board())
    }

    /// The open question, or "nothing".
    pub fn asks(&self) -> &str {
        self.0.question().map_or("nothing", |question| &question.title)
    }

    #[track_caller]
    pub fn choices(&self) -> Vec<&str> {
        labels_of(self.0.question().expect("nothing is asked"))
    }

    /// Checks that the open question has some words in it, and picks some of its choices.
    #[track_caller]
    pub fn answer_to(&self, asked: &str, choices: &[&str]) -> Answer {
        let question = self.0.question().expect("nothing is asked");
        assert!(question.title.contains(asked), "{}", question.title);
        let answer = picks(question, choices);
        assert!(question.accepts(&answer), "{choices:?} does not answer {}", question.title);
        answer
    }

    /// The open form, with some of its switches set.
    #[track_caller]
    pub fn form(&self, settings: &[Setting]) -> Form {
        let mut draft = Draft::new();
        for &(label, choices) in settings {
            let switches = self.0.form(&draft).expect("no form is open").switches;
            let question = &switches.iter().find(|it| it.label == label).expect(label).question;
            let picks = choices.split(" + ").map(|words| pick(question, words)).collect();
            draft.push((question.query().unwrap().clone(), picks));
        }
        self.0.form(&draft).expect("no form is open")
    }

    #[track_caller]
    pub fn switches(&self) -> Vec<&'static str> {
        self.form(&[]).switches.iter().map(|switch| switch.label).collect()
    }

    /// Sends the form in, with any answer to its roll.
    #[track_caller]
    pub fn fill_in(&mut self, settings: &[Setting], last: impl Into<Option<Answer>>) -> &mut Self {
        self.0.answer(self.form(settings).answer(last.into())).unwrap();
        self
    }

    /// The same, for tests that pass the game along by value.
    #[track_caller]
    pub fn submit(mut self, settings: &[Setting], last: impl Into<Option<Answer>>) -> Self {
        self.fill_in(settings, last);
        self
    }
}
