//! The referee's dice: his own, or the player's.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::roll::die_question;
use super::{Answer, Contest, Modifiers, Outcome, Question, Referee, Roll, Step};
use crate::board::{Entry, EntryKind, Throw};
use crate::chance::{Die, PlayingCard};

/// Where one step's dice come from.
#[derive(Debug, Default)]
pub struct Dice {
    /// What the player has thrown for it so far.
    pub thrown: VecDeque<Answer>,
    /// Whether he is asked for the rest.
    pub are_his_own: bool,
}

impl Referee<'_> {
    /// Rolls on a table and logs it.
    pub fn roll<T: Outcome>(&mut self, roll: Roll<T>) -> Step<T> {
        if roll.entry.only_for.is_none()
            && let Some(outcome) = self.ruling(|| roll.results())
        {
            self.note(roll.ruled(outcome));
            return Ok(outcome);
        }
        let (face, fell) = self.cast(roll.die, &roll.entry, || roll.question())?;
        let outcome = roll.outcome(face);
        self.note(Entry { fell, ..roll.logged(face) });
        Ok(outcome)
    }

    /// Throws for a plain number and logs it, high being good for the entry's side.
    /// `meaning` says what a face leads to, on the player's buttons and in the log.
    pub fn throw(
        &mut self,
        die: Die,
        entry: Entry,
        modifiers: &Modifiers,
        meaning: &dyn Fn(u8) -> String,
    ) -> Step<u8> {
        let (face, fell) =
            self.cast(die, &entry, || die_question(die, &entry, modifiers, meaning))?;
        self.note(Entry {
            throw: Some(Throw { die, face, high_favours: entry.side }),
            fell,
            modifiers: modifiers.list(),
            result: meaning(face),
            ..entry
        });
        Ok(face)
    }

    /// Cards from the referee's own shuffled pack, whoever's dice are in use. The rule logs them.
    pub fn deal(&mut self, count: u8) -> Vec<PlayingCard> {
        PlayingCard::deal(count, &mut self.random)
    }

    /// One of so many by lot, counting from zero, whoever's dice are in use. The rule logs it.
    pub fn draw_lots(&mut self, count: u32) -> u32 {
        self.random.below(count)
    }

    /// Rolls for each side and logs it. Gives the attacker's result, and the totals if it was rolled.
    pub fn contest(&mut self, contest: Contest) -> Step<(Ordering, Option<[i32; 2]>)> {
        let Contest { die, sides: [attack, defence], rulings } = contest;
        if let Some(outcome) =
            self.ruling(|| vec![Ordering::Greater, Ordering::Equal, Ordering::Less])
        {
            self.note(attack.0.kind(EntryKind::Overruling));
            return Ok((outcome, None));
        }
        let attack = self.score(die, attack, &rulings)?;
        let defence = self.score(die, defence, &[])?;
        Ok((attack.cmp(&defence), Some([attack, defence])))
    }

    fn score(
        &mut self,
        die: Die,
        (entry, modifiers): (Entry, Modifiers),
        rulings: &[String],
    ) -> Step<i32> {
        let total = |face: u8| i32::from(face) + modifiers.sum();
        let meaning = |face: u8| format!("total {}", total(face));
        let question = || Question {
            rulings: rulings.to_vec(),
            ..die_question(die, &entry, &modifiers, meaning)
        };
        let (face, fell) = self.cast(die, &entry, question)?;
        self.note(Entry {
            throw: Some(Throw { die, face, high_favours: entry.side }),
            fell,
            modifiers: modifiers.list(),
            working: format!("Total {}", total(face)),
            ..entry
        });
        Ok(total(face))
    }

    /// The result that the player has entered in place of the next roll, if he has.
    fn ruling<T: Copy>(&mut self, results: impl FnOnce() -> Vec<T>) -> Option<T> {
        let &Answer::Ruled(ruling) = self.dice.thrown.front()? else { return None };
        self.dice.thrown.pop_front();
        results().get(ruling).copied()
    }

    fn cast(
        &mut self,
        die: Die,
        entry: &Entry,
        question: impl FnOnce() -> Question,
    ) -> Step<(u8, Vec<u8>)> {
        // The generator moves on whoever throws, so the cards do not depend on whose dice are used.
        let seeded = die.throw(&mut self.random);
        // To ask for a secret roll would give the secret away.
        if entry.only_for.is_some() {
            return Ok(seeded);
        }
        match self.dice.thrown.pop_front() {
            Some(Answer::Face(face)) if die.faces().contains(&face) => Ok((face, Vec::new())),
            None if self.dice.are_his_own => Err(question().into()),
            _ => Ok(seeded),
        }
    }
}
