//! An attack on one screen. The rule is rehearsed with an answer supposed for each of its
//! questions, so the screen has just the switches that the rule reads, and the roll that they make.

use super::Game;
use super::stepping::Asking;
use crate::board::{EntryKind, Fact, Subject, Viewer};
use crate::referee::{Answer, Manner, Query, Question, Start, Stop};
use crate::words::{capitalised, listed};

const MOST_SWITCHES: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// "Hale fires at Rifleman A".
    pub heading: String,
    /// The first is the open question.
    pub switches: Vec<Switch>,
    pub sequel: Sequel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub label: &'static str,
    pub question: Question,
    pub picks: Vec<usize>,
}

/// What comes of the switches as they stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    /// The attack's first roll, or who is down.
    Question(Box<Question>),
    /// No roll, and why not, where that is known.
    Nothing(String),
}

/// The switches that the player has set.
pub type Draft = Vec<(Query, Vec<usize>)>;

impl Form {
    pub fn question(&self) -> Option<&Question> {
        if let Sequel::Question(question) = &self.sequel { Some(question) } else { None }
    }

    /// The switches as they stand, and then any answer to its question.
    pub fn answer(&self, last: Option<Answer>) -> Answer {
        let switches = self.switches.iter().map(|switch| Answer::Picks(switch.picks.clone()));
        Answer::Together(switches.chain(last).collect())
    }
}

impl Switch {
    fn of(question: Question, draft: &Draft) -> Option<Self> {
        let Manner::Switch(label, start) = question.manner else { return None };
        let set = draft.iter().rfind(|(query, _)| question.query() == Some(query));
        let (last, usual) = match start {
            Start::At(pick) => (None, pick),
            Start::AtLastAnswerOr(pick) => (question.last_picks.clone(), pick),
            Start::Including(pick) => {
                let others = question.last_picks.iter().flatten().filter(|&&it| it != pick);
                (Some(others.copied().chain([pick]).collect()), pick)
            }
        };
        let usual = if question.takes_several() { Vec::new() } else { vec![usual] };
        let mut likeliest =
            set.map(|(_, picks)| picks.clone()).into_iter().chain(last).chain([usual]);
        let picks = likeliest.find(|picks| question.accepts(&Answer::Picks(picks.clone())))?;
        Some(Self { label, question, picks })
    }

    /// Whether it belongs to the same attack as some others.
    fn goes_with(&self, others: &[Self]) -> bool {
        let queries = others.iter().filter_map(|other| other.question.query());
        let concerned: Vec<Subject> = queries.flat_map(Query::subjects).collect();
        let ends = self.question.query().and_then(Query::line).unwrap_or_default();
        let is_another_line =
            others.iter().any(|it| it.question.query().and_then(Query::line).is_some())
                && ends.iter().any(|end| !concerned.contains(end));
        others.len() < MOST_SWITCHES
            && others.iter().all(|other| other.label != self.label)
            && !is_another_line
    }
}

impl Game {
    /// Nothing if the open question is better put alone. That does not depend on the draft.
    pub fn form(&self, draft: &Draft) -> Option<Form> {
        let untouched = self.look_ahead(&Draft::new())?;
        let is_worth_a_form =
            self.setup.is_light() || untouched.switches.len() > 1 || untouched.question().is_some();
        match draft.is_empty() {
            _ if !is_worth_a_form => None,
            true => Some(untouched),
            false => self.look_ahead(draft),
        }
    }

    fn look_ahead(&self, draft: &Draft) -> Option<Form> {
        let asking = self.asking.as_ref()?;
        let mut next = Switch::of(asking.question.clone(), draft)?;
        let (mut trial, mut pending, mut switches) =
            (self.clone(), asking.pending.clone(), Vec::new());
        let sequel = loop {
            trial.file(&next.question, &Answer::Picks(next.picks.clone()), &mut pending);
            switches.push(next);
            let rehearsal = trial.rehearse(&pending, Asking::ForEveryRoll);
            pending.catch_up(rehearsal.findings.throws);
            let since = rehearsal.findings.facts.get(asking.facts.len()..).unwrap_or_default();
            let question = match rehearsal.outcome {
                Err(Stop::Refused(refusal)) => break Sequel::Nothing(refusal.to_string()),
                // To look any further would give a secret away.
                Err(Stop::Ask(question)) if !since.iter().any(Fact::is_roll_or_reveal) => question,
                _ => break Sequel::Nothing(self.upshot(since)),
            };
            // Whatever follows an attack that came to no roll belongs to the next.
            let is_over = since.iter().any(|fact| matches!(fact, Fact::Attacked(_)));
            if question.is_combat && !is_over {
                break Sequel::Question(question);
            }
            match Switch::of(*question, draft).filter(|it| !is_over && it.goes_with(&switches)) {
                Some(switch) => next = switch,
                None => break Sequel::Nothing(self.upshot(since)),
            }
        };
        let heading = match &sequel {
            Sequel::Question(question) => question.detail.clone(),
            Sequel::Nothing(_) => self.heading_of(&switches),
        };
        Some(Form { heading, switches, sequel })
    }

    /// What the log would say of an attack that came to no roll.
    fn upshot(&self, facts: &[Fact]) -> String {
        let open = facts.iter().take_while(|fact| !fact.is_roll_or_reveal());
        let combat = self.rules.combat_rules();
        let mut entries = open.filter_map(Fact::entry).filter(|entry| {
            entry.kind == EntryKind::Event
                && combat.contains(&entry.rule.as_str())
                && Viewer::from(self.player()).may_read(entry)
        });
        let ending = entries.find(|entry| !entry.result.is_empty());
        ending.map(|entry| format!("{}: {}", entry.title, entry.result)).unwrap_or_default()
    }

    fn heading_of(&self, switches: &[Switch]) -> String {
        let seen = self.seen_as_shown(self.player().into());
        match switches.iter().find_map(|switch| switch.question.query()?.line()) {
            Some(ends) => {
                let names: Vec<String> = ends.into_iter().map(|end| seen.name(end)).collect();
                capitalised(&listed(&names, "and"))
            }
            None => switches.first().map(|it| it.question.title.clone()).unwrap_or_default(),
        }
    }
}
