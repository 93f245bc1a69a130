//! The referee's hands: he rolls, draws, and writes down every change to the board.

use std::collections::VecDeque;

use super::roll::die_question;
use super::{Answer, Modifiers, Outcome, Question, Roll, Seen, Step, Survey};
use crate::table::{
    Board, Card, Counter, Die, Entry, Fact, FigureId, Marker, Pile, Place, Point, Random, Side,
    Subject, Throw,
};

/// Where the dice come from.
#[derive(Debug)]
pub enum Dice {
    Seeded,
    /// A person's, with what he has thrown so far for this step.
    Own(VecDeque<Answer>),
}

/// Runs one step of a game on a scratch board, which is kept only if the step finishes.
#[derive(Debug)]
pub struct Referee<'a> {
    board: Board,
    facts: Vec<Fact>,
    random: Random,
    dice: Dice,
    survey: &'a Survey,
}

impl<'a> Referee<'a> {
    pub fn new(board: Board, random: Random, dice: Dice, survey: &'a Survey) -> Self {
        Self { board, facts: Vec::new(), random, dice, survey }
    }

    /// The board as it now is, what happened to it, and where the generator stands.
    pub fn finish(self) -> (Board, Vec<Fact>, u64) {
        (self.board, self.facts, self.random.position())
    }

    pub fn seen_by(&self, side: Side) -> Seen<'_> {
        Seen::new(&self.board, side, self.survey)
    }

    /// Makes a fact true at once.
    pub fn record(&mut self, fact: Fact) {
        let applied = self.board.apply(&fact);
        debug_assert_eq!(applied, Ok(()), "a rule stated an impossible fact: {fact:?}");
        if applied.is_ok() {
            self.facts.push(fact);
        }
    }

    pub fn note(&mut self, entry: Entry) {
        self.record(Fact::Noted(entry));
    }

    /// Adds to the latest log entry, such as the cards that its roll drew.
    pub fn amend(&mut self, change: impl FnOnce(&mut Entry)) {
        if let Some(Fact::Noted(entry)) = self.facts.iter_mut().rfind(|fact| fact.entry().is_some())
        {
            change(entry);
        }
    }

    pub fn mark(&mut self, subject: impl Into<Subject>, marker: Marker) {
        let subject = subject.into();
        if !self.board.has(subject, marker) {
            self.record(Fact::Marked(subject, marker));
        }
    }

    pub fn unmark(&mut self, subject: impl Into<Subject>, marker: Marker) {
        let subject = subject.into();
        if self.board.has(subject, marker) {
            self.record(Fact::Unmarked(subject, marker));
        }
    }

    pub fn set_count(&mut self, subject: impl Into<Subject>, counter: Counter, value: i16) {
        self.record(Fact::Counted(subject.into(), counter, value));
    }

    pub fn add_to_count(&mut self, subject: impl Into<Subject>, counter: Counter, change: i16) {
        let subject = subject.into();
        self.set_count(subject, counter, self.board.count(subject, counter).saturating_add(change));
    }

    /// Moves a figure, leaving him facing the way he was going.
    pub fn shift(&mut self, figure: FigureId, to: Place, path: Vec<Point>) {
        if let [.., before, end] = path[..]
            && before != end
        {
            self.record(Fact::Faced(figure, before.bearing_to(end)));
        }
        self.record(Fact::Moved { figure, to, path });
    }

    /// Turns one figure towards another, where both have somewhere to look from.
    pub fn face(&mut self, figure: FigureId, towards: FigureId) {
        let centre =
            |id: FigureId| Some(self.board.ground().centre(self.board.position(id.into())?));
        if let (Some(from), Some(to)) = (centre(figure), centre(towards))
            && from != to
        {
            self.record(Fact::Faced(figure, from.bearing_to(to)));
        }
    }

    /// Rolls on a table and logs it.
    pub fn roll<T: Outcome>(&mut self, roll: Roll<T>) -> Step<T> {
        let face = self.throw(roll.die, || roll.question())?;
        let outcome = roll.outcome(face);
        self.note(roll.logged(face));
        Ok(outcome)
    }

    /// Rolls for a total to set against an opponent's, and logs it.
    pub fn score(&mut self, die: Die, modifiers: &Modifiers, entry: Entry) -> Step<i32> {
        let total = |face: u8| i32::from(face) + modifiers.sum();
        let meaning = |face: u8| format!("total {}", total(face));
        let face = self.throw(die, || die_question(die, &entry, modifiers, meaning))?;
        self.note(Entry {
            throw: Some(Throw { die, face, high_favours: entry.side }),
            modifiers: modifiers.list(),
            working: format!("Total {}", total(face)),
            ..entry
        });
        Ok(total(face))
    }

    fn throw(&mut self, die: Die, question: impl FnOnce() -> Question) -> Step<u8> {
        let answer = match &mut self.dice {
            Dice::Seeded => Some(Answer::RollForMe),
            Dice::Own(thrown) => thrown.pop_front(),
        };
        // The generator moves on whoever throws, so the cards do not depend on whose dice are used.
        let seeded = self.random.below(die.0.into()) as u8 + 1;
        match answer {
            Some(Answer::RollForMe) => Ok(seeded),
            Some(Answer::Face(face)) if (1..=die.0).contains(&face) => Ok(face),
            _ => Err(question().into()),
        }
    }

    /// Takes up to `count` cards together, at random. The referee always keeps a secret pile.
    pub fn draw(&mut self, pile: Pile, count: usize) -> Vec<Card> {
        let mut left: Vec<Card> = self.board.cards(pile).collect();
        let drawn: Vec<Card> = (0..count.min(left.len()))
            .map(|_| left.remove(self.random.index(left.len())))
            .collect();
        self.take(pile, drawn.clone());
        drawn
    }

    /// Takes out particular cards, if the pile holds them.
    pub fn take(&mut self, pile: Pile, cards: Vec<Card>) {
        let held = |card: &Card| self.board.cards(pile).filter(|other| other == card).count();
        let wanted = |card: &Card| cards.iter().filter(|other| *other == card).count();
        if !cards.is_empty() && cards.iter().all(|card| held(card) >= wanted(card)) {
            self.record(Fact::Drew(pile, cards));
        }
    }

    pub fn stack(&mut self, pile: Pile, cards: Vec<Card>) {
        if !cards.is_empty() {
            self.record(Fact::Stacked(pile, cards));
        }
    }
}
