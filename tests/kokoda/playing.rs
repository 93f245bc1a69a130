//! The words in which this game's tests give orders and read the position back.

use sandtable::internal::board::{Entry, Figure, Place, Side};
use sandtable::internal::games::kokoda::pieces::RATING;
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
        self.0.answer(self.answer_to("", &[answer])).unwrap();
        self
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
