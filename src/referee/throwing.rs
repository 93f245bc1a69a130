//! The referee's dice: his own, or the player's.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::roll::die_question;
use super::{Answer, Contest, Modifiers, Outcome, Question, Referee, Roll, Step};
use crate::board::{Entry, EntryKind, Throw};
use crate::chance::{Die, Formula, PlayingCard, Thrown};

/// Where one step's dice come from.
#[derive(Debug, Default)]
pub struct Dice {
    /// What the player has thrown for it so far.
    pub thrown: VecDeque<Answer>,
    /// Whether he is asked for the rest.
    pub are_his_own: bool,
    /// Whether he is asked only for those of an attack, until he leaves one of them to the app.
    pub are_only_for_combat: bool,
    /// The sections of the rule page whose rolls settle an attack.
    pub combat_rules: Vec<&'static str>,
    /// Whether he settles attacks by his own rules, with no roll at all.
    pub fights_it_out: bool,
    /// Whether he gave the order meaning to enter its outcome himself.
    pub is_settling: bool,
    /// Whether he is asked for now, because of an order that he gave so in an earlier step.
    pub are_handed_over: bool,
    /// Whether the last roll of an attack was left to the app.
    pub is_combat_left_to_the_app: bool,
    /// An answer for every open roll so far. Given as `thrown`, they bring the step to the same
    /// point again, whoever's dice are then in use.
    pub made: Vec<Answer>,
}

impl Dice {
    fn asks_for(&self, is_combat: bool) -> bool {
        let is_wanted = !self.are_only_for_combat || is_combat && !self.is_combat_left_to_the_app;
        self.are_handed_over || self.are_his_own && is_wanted
    }
}

/// How two opposed rolls were decided.
#[derive(Clone, Copy, Debug)]
pub enum Decided<T> {
    /// The attacker's total, and then the defender's.
    ByTotals([i32; 2]),
    ByHand(T),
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
        if !self.is_silent {
            self.note(Entry { fell, ..roll.logged(face) });
        }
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

    /// The referee's own dice, in the same way.
    pub fn throw_all(&mut self, formula: &Formula) -> Thrown {
        formula.throw(&mut self.random)
    }

    /// One of so many by lot, counting from zero, whoever's dice are in use. The rule logs it.
    pub fn draw_lots(&mut self, count: u32) -> u32 {
        self.random.below(count)
    }

    /// Rolls for each side and logs it. Gives the attacker's result, and the totals if it was rolled.
    pub fn contest(&mut self, contest: Contest) -> Step<(Ordering, Option<[i32; 2]>)> {
        let Contest { die, sides, rulings } = contest;
        let results = [Ordering::Greater, Ordering::Equal, Ordering::Less];
        Ok(match self.opposed_rolls(die, sides, results.into_iter().zip(rulings).collect())? {
            Decided::ByTotals(totals) => (totals[0].cmp(&totals[1]), Some(totals)),
            Decided::ByHand(outcome) => (outcome, None),
        })
    }

    /// A contest with more to it than who wins. `rulings` are the results that the player may
    /// enter, each with its words. Saves hold their positions.
    pub fn opposed_rolls<T: Copy>(
        &mut self,
        die: Die,
        [attack, defence]: [(Entry, Modifiers); 2],
        rulings: Vec<(T, String)>,
    ) -> Step<Decided<T>> {
        let (results, words): (Vec<_>, Vec<_>) = rulings.into_iter().unzip();
        if let Some(result) = self.ruling(|| results) {
            self.note(attack.0.kind(EntryKind::Overruling));
            return Ok(Decided::ByHand(result));
        }
        Ok(Decided::ByTotals([self.score(die, attack, &words)?, self.score(die, defence, &[])?]))
    }

    /// Whether the player means to enter the outcome of this order. A game that rolls for it in a
    /// later step must remember so, and then [`Referee::hand_over_the_dice`].
    pub fn is_settling(&self) -> bool {
        self.dice.is_settling
    }

    /// Whether to ask the player for the next rolls, whoever's dice are in use.
    pub fn hand_over_the_dice(&mut self, are_handed_over: bool) {
        self.dice.are_handed_over = are_handed_over;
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
        self.dice.made.extend(self.dice.thrown.pop_front());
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
        if entry.only_for.is_some() || self.is_silent {
            return Ok(seeded);
        }
        let is_combat = self.dice.combat_rules.contains(&entry.rule.as_str());
        let own = match self.dice.thrown.pop_front() {
            Some(Answer::Face(face)) if die.faces().contains(&face) => Some(face),
            None if self.dice.asks_for(is_combat) => {
                return Err(Question { is_combat, ..question() }.into());
            }
            _ => None,
        };
        self.dice.made.push(own.map_or(Answer::RollForMe, Answer::Face));
        if is_combat {
            self.dice.is_combat_left_to_the_app = own.is_none();
        }
        Ok(own.map_or(seeded, |face| (face, Vec::new())))
    }
}
