//! A game played by name, with the dice called out. Each game's tests add their own words to it.

#![allow(dead_code, reason = "every game's tests compile this file, and none uses all of it")]

use sandtable::internal::board::{Fact, Figure, FigureId, Marker, Side};
use sandtable::internal::engine::Game;
use sandtable::internal::games::TITLES;
use sandtable::internal::referee::{Answer, Stop};
use sandtable::internal::rulebook::Order;
use sandtable::internal::storage::{read_save, write_save};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Playing(pub Game);

/// A game's save with its history gone, and these facts on the table instead.
pub fn staged(game: &Game, facts: impl IntoIterator<Item = Fact>) -> Value {
    let mut save: Value = serde_json::from_str(&write_save(game)).unwrap();
    save["start"] = json!(facts.into_iter().collect::<Vec<_>>());
    save["pages"] = json!([]);
    save.as_object_mut().unwrap().remove("trail");
    save
}

impl Playing {
    #[track_caller]
    pub fn open(save: &Value) -> Self {
        Self(read_save(&save.to_string(), TITLES).unwrap())
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> &Figure {
        self.0.board().figures().iter().find(|figure| *figure.name == *name).expect(name)
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> FigureId {
        self.figure(name).id
    }

    pub fn has(&self, name: &str, marker: Marker) -> bool {
        self.0.board().has(self.id(name), marker)
    }

    /// Why an order would be refused, or "allowed".
    pub fn ruling_on(&self, order: &Order) -> String {
        match self.0.check(order) {
            Ok(()) => "allowed".into(),
            Err(Stop::Refused(refusal)) => refusal.to_string(),
            Err(question) => panic!("{question:?}"),
        }
    }

    /// For a pool of dice or a hand of cards, a face is how many of them count.
    #[track_caller]
    pub fn roll(mut self, faces: &[u8]) -> Self {
        for &face in faces {
            assert!(self.0.question().is_some(), "no roll is wanted: {:#?}", self.story());
            self.0.answer(Answer::Face(face)).unwrap();
        }
        self
    }

    /// What the next die is for, or "nothing".
    pub fn next_roll(&self) -> &str {
        self.0.question().map_or("nothing", |question| &question.detail)
    }

    /// The next roll's modifiers, added up. For a shot, that is the score or the chance needed.
    #[track_caller]
    pub fn total(&self) -> i32 {
        self.0.question().expect("no roll is wanted").modifiers.iter().map(|m| m.value).sum()
    }

    /// Each line of a figure's whole record, as "Move: 20 cm".
    pub fn profile(&self, name: &str) -> Vec<String> {
        let lines = self.0.profile(self.id(name)).into_iter();
        lines.map(|(name, words)| format!("{name}: {words}")).collect()
    }

    /// Whether the roster shows a figure as ready, and as able to move.
    #[track_caller]
    pub fn flags(&self, name: &str) -> [bool; 2] {
        let line = self.0.scene().roster.into_iter().find(|line| line.figure == self.id(name));
        line.map(|line| [line.is_ready, line.can_move]).expect(name)
    }

    pub fn winner(&self) -> Option<Side> {
        self.0.verdict().and_then(|verdict| verdict.winner)
    }

    pub fn story(&self) -> Vec<String> {
        self.0.log().map(|entry| format!("{}: {}", entry.title, entry.result)).collect()
    }

    pub fn times_logged(&self, words: &str) -> usize {
        self.story().iter().filter(|line| line.contains(words)).count()
    }

    #[track_caller]
    pub fn assert_logged(&self, words: &str) {
        assert!(self.times_logged(words) > 0, "“{words}” is not in {:#?}", self.story());
    }
}
