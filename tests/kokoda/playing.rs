//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::{Entry, Figure, Place, Side};
use sandtable::internal::engine::{Draft, Form, sentences};
use sandtable::internal::games::kokoda::pieces::RATING;
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Bot, Order, Preview, Target, Verb};

pub use crate::harness::Playing;
use crate::scenario::{At, hex};

/// An order, as "Kelly fire Sato", "Kelly move 3,4" or "draw-squad".
fn parse(game: &Playing, words: &str) -> Order {
    let (men, verb, target) = match words.split(' ').collect::<Vec<_>>()[..] {
        [verb] => (None, verb, None),
        [men, verb] => (Some(men), verb, None),
        [men, verb, target] => (Some(men), verb, Some(target)),
        _ => panic!("{words}"),
    };
    let target = target.map_or(Target::None, |target| match target.split_once(',') {
        Some((column, row)) => {
            Target::Ground(hex((column.parse().unwrap(), row.parse().unwrap())).centre())
        }
        None => Target::Figure(game.figure(target).id),
    });
    let men: Vec<_> =
        men.iter().flat_map(|men| men.split('+')).map(|name| game.figure(name).id).collect();
    Order::new(Verb(verb.to_owned().into()), &men, target)
}

impl Playing {
    #[track_caller]
    pub fn give(mut self, order: &str) -> Self {
        self.0.play(parse(&self, order)).unwrap();
        self
    }

    #[track_caller]
    pub fn preview(&self, order: &str) -> Preview {
        self.0.preview(&parse(self, order)).unwrap()
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling(&self, order: &str) -> String {
        self.ruling_on(&parse(self, order))
    }

    /// Answers a question about a real table with the choice that says so.
    #[track_caller]
    pub fn say(mut self, answer: &str) -> Self {
        let question = self.0.question().unwrap();
        let pick = question.choices.iter().position(|choice| choice.label == answer);
        let pick =
            pick.or(question.choices.iter().position(|choice| choice.label.contains(answer)));
        let pick = pick.unwrap_or_else(|| panic!("{question:?}"));
        self.0.answer(Answer::Picks(vec![pick])).unwrap();
        self
    }

    /// The yellow box.
    pub fn told(&self) -> Vec<String> {
        sentences(&self.0.instructions(), self.0.board())
    }

    pub fn choices(&self) -> Vec<&str> {
        self.0.question().unwrap().choices.iter().map(|choice| &*choice.label).collect()
    }

    /// The open form, with each named switch set to the choice that says so.
    #[track_caller]
    pub fn form(&self, settings: &[(&str, &str)]) -> Form {
        let mut draft = Draft::new();
        for &(label, choice) in settings {
            let switches = self.0.form(&draft).unwrap().switches;
            let question = &switches.iter().find(|it| it.label == label).expect(label).question;
            let pick = question.choices.iter().position(|it| it.label.contains(choice));
            draft.push((question.query().unwrap().clone(), vec![pick.expect(choice)]));
        }
        self.0.form(&draft).unwrap()
    }

    /// Submits the form, with a face for its roll if it has one.
    #[track_caller]
    pub fn submit(mut self, settings: &[(&str, &str)], face: Option<u8>) -> Self {
        self.0.answer(self.form(settings).answer(face.map(Answer::Face))).unwrap();
        self
    }

    /// The open question, or "nothing".
    pub fn asks(&self) -> &str {
        self.0.question().map_or("nothing", |question| &question.title)
    }

    /// Has the default bot play until something holds, or the game is over.
    pub fn until(mut self, mut holds: impl FnMut(&Self) -> bool) -> Self {
        while !holds(&self) && self.0.verdict().is_none() {
            self.0.play_bot(Bot::Default).unwrap();
        }
        self
    }

    pub fn rating(&self, name: &str) -> i16 {
        self.0.board().count(self.id(name), RATING)
    }

    pub fn is_at(&self, name: &str, at: At) -> bool {
        self.figure(name).place == Place::At(hex(at).centre())
    }

    pub fn on_the_table(&self, side: Side) -> Vec<&Figure> {
        let figures = self.0.board().figures().iter();
        figures.filter(|figure| figure.side == side && figure.place != Place::Away).collect()
    }

    pub fn prompt(&self) -> String {
        let prompt = self.0.scene().prompt;
        format!("{}: {}", prompt.heading, prompt.text)
    }

    /// The latest entry whose title holds these words.
    pub fn entry(&self, words: &str) -> Option<&Entry> {
        self.0.log().rev().find(|entry| entry.title.contains(words))
    }

    pub fn briefing(&self) -> String {
        let briefing = self.0.scene().briefing.unwrap();
        format!("{}. {}", briefing.heading, briefing.paragraphs.join(" "))
    }
}
