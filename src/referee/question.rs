//! The two ways a rule can stop short: with a question for a person, or with a refusal.

use serde::{Deserialize, Serialize};

use super::{Manner, Query, Refusal};
use crate::board::{FigureId, Modifier};
use crate::chance::Die;

/// What every rule returns.
pub type Step<T> = Result<T, Stop>;

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Ask(Box<Question>),
    Refused(Refusal),
}

pub fn refuse<T>(reason: impl Into<Refusal>) -> Step<T> {
    Err(Stop::Refused(reason.into()))
}

/// Catches a refusal, for a rule that carries on without it. A question still stops the rule.
pub fn unless_refused<T>(step: Step<T>) -> Step<Result<T, Refusal>> {
    match step {
        Ok(value) => Ok(Ok(value)),
        Err(Stop::Refused(refusal)) => Ok(Err(refusal)),
        Err(question) => Err(question),
    }
}

/// The first of some candidates that `check` does not refuse.
pub fn first_allowed<T, Plan>(
    candidates: impl IntoIterator<Item = T>,
    check: impl Fn(&T) -> Step<Plan>,
) -> Step<Option<T>> {
    for candidate in candidates {
        if unless_refused(check(&candidate))?.is_ok() {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}

/// Something that only the person at the table can say.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub kind: QuestionKind,
    pub title: String,
    pub detail: String,
    pub modifiers: Vec<Modifier>,
    pub choices: Vec<Choice>,
    /// Results that the player may enter instead of rolling, having settled it by other rules.
    pub rulings: Vec<String>,
    /// "Needs 9", for a roll that has a score to beat.
    pub needs: String,
    /// Whether it settles an attack, or some part of one.
    pub is_combat: bool,
    pub manner: Manner,
    /// What he said the last time that he was asked the same.
    pub last_picks: Option<Vec<usize>>,
    /// The rest of a group on the move, for whom the same answer may stand.
    pub party: Vec<FigureId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum QuestionKind {
    /// Which face came up. The choices are the faces in order.
    Roll(Die),
    /// A fact about a real table.
    Table(Query),
    /// Which of the choices are down, after a fight under the player's own rules.
    Casualties,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// What it would lead to, where that is known.
    pub meaning: String,
}

impl From<String> for Choice {
    fn from(label: String) -> Self {
        Self { label, meaning: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Face(u8),
    RollForMe,
    /// Positions in the list of choices.
    Picks(Vec<usize>),
    /// The same, and for the question's party too.
    PicksForAll(Vec<usize>),
    /// A position in the list of rulings.
    Ruled(usize),
    /// For the open question and those that follow it, given on one screen.
    Together(Vec<Answer>),
    /// Nobody gives this. It keeps the place of an attack that was left to the game's rules.
    ByTheRules,
}

impl Answer {
    /// What was said about the table, if that is what this answers.
    pub fn picks(&self) -> Option<&[usize]> {
        match self {
            Self::Picks(picks) | Self::PicksForAll(picks) => Some(picks),
            _ => None,
        }
    }

    /// One for each question that it answers.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Together(parts) => parts,
            single => std::slice::from_ref(single),
        }
    }
}

impl Question {
    pub(super) fn new(kind: QuestionKind, title: String, choices: Vec<Choice>) -> Self {
        Self {
            kind,
            title,
            detail: String::new(),
            modifiers: Vec::new(),
            choices,
            rulings: Vec::new(),
            needs: String::new(),
            is_combat: false,
            manner: Manner::Alone,
            last_picks: None,
            party: Vec::new(),
        }
    }

    pub fn query(&self) -> Option<&Query> {
        if let QuestionKind::Table(query) = &self.kind { Some(query) } else { None }
    }

    /// Whether the answer is any number of the choices, and not exactly one.
    pub fn takes_several(&self) -> bool {
        self.kind == QuestionKind::Casualties || self.query().is_some_and(Query::takes_several)
    }

    /// Of several answers together, this judges the first.
    pub fn accepts(&self, answer: &Answer) -> bool {
        let Some(answer) = answer.parts().first() else { return false };
        match (&self.kind, answer) {
            (QuestionKind::Roll(die), Answer::Face(face)) => die.faces().contains(face),
            (QuestionKind::Roll(_), Answer::RollForMe) => true,
            (QuestionKind::Roll(_), Answer::Ruled(ruling)) => *ruling < self.rulings.len(),
            (QuestionKind::Roll(_), _) => false,
            (QuestionKind::Casualties, _) => {
                answer.picks().is_some_and(|picks| picks.iter().all(|&it| it < self.choices.len()))
            }
            (QuestionKind::Table(query), _) => {
                answer.picks().is_some_and(|picks| query.accepts(picks, self.choices.len()))
            }
        }
    }
}

impl From<Question> for Stop {
    fn from(question: Question) -> Self {
        Self::Ask(Box::new(question))
    }
}
