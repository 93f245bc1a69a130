//! Clauses into sentences. The narrator remembers what he has said, so as not to repeat himself.

use super::clause::{Clause, Form, Link, News};
use crate::account::{Account, Incident};
use crate::board::{AttackKind, Blow, FigureId, Phrase, Subject};
use crate::geometry::TerrainId;
use crate::report::wear::{those_who_hurt, worn_down_by};
use crate::rulebook::{Mention, Title};
use crate::words::{agreeing, in_words, listed};

/// A longer list of figures who have been rallied or have got away is counted, not named.
const MOST_NAMES: usize = 3;

pub struct Narrator<'a> {
    pub title: &'static Title,
    pub account: &'a Account,
    introduced: Vec<FigureId>,
    last_place: Option<TerrainId>,
    blows_told: usize,
    losses_explained: usize,
}

impl<'a> Narrator<'a> {
    pub fn new(title: &'static Title, account: &'a Account) -> Self {
        Self {
            title,
            account,
            introduced: Vec::new(),
            last_place: None,
            blows_told: 0,
            losses_explained: 0,
        }
    }

    /// A new paragraph cannot say "there" of a place in the last.
    pub fn begin_a_paragraph(&mut self) {
        self.last_place = None;
    }

    pub fn name(&mut self, subject: impl Into<Subject>) -> String {
        let board = &self.account.board;
        match subject.into() {
            Subject::Terrain(id) => {
                self.last_place = Some(id);
                board.table().get(id).map(|piece| piece.title()).unwrap_or_default()
            }
            Subject::Figure(id) => {
                let is_new = !self.introduced.contains(&id);
                self.introduced.extend(is_new.then_some(id));
                let mention = if is_new { Mention::First } else { Mention::Later };
                (self.title.accounting.name_of)(&board[id], mention)
            }
        }
    }

    /// The one figure who put down most of the enemy in some incidents, if that was two or more.
    pub fn best_tally(&self, incidents: &[Incident]) -> Option<(FigureId, usize)> {
        let figures = self.account.board.figures().iter();
        let tallies: Vec<_> = figures
            .map(|figure| (figure.id, self.account.tally_in(incidents, figure.id)))
            .collect();
        let best = *tallies.iter().max_by_key(|(_, tally)| *tally)?;
        let is_alone = tallies.iter().filter(|(_, tally)| *tally == best.1).count() == 1;
        (is_alone && best.1 > 1).then_some(best)
    }

    /// Has a clause about one figure's loss say whose attacks led to it, in a game that tells so.
    pub fn give_the_cause(&self, clause: &mut Clause, earlier: &[Incident]) {
        let (&Form::Befalls(verb, None), &[Subject::Figure(figure)]) =
            (&clause.form, &clause.subjects[..])
        else {
            return;
        };
        if clause.news != News::Harm || self.title.accounting.worn_down.is_none() {
            return;
        }
        let attackers = those_who_hurt(figure, earlier);
        if !attackers.is_empty() {
            clause.form = Form::WornDown(verb, attackers);
        }
    }

    /// One clause, or two that belong together, without a capital or a full stop.
    pub fn sentence(&mut self, first: &Clause, second: Option<&Clause>) -> String {
        let opening = self.in_full(first);
        let Some(second) = second else { return opening };
        let is_a_setback =
            first.favours.zip(second.favours).is_some_and(|(one, other)| one != other);
        let joint = if is_a_setback { "but" } else { "and" };
        let later = if second.turns.start() > first.turns.end() { "later " } else { "" };
        let rest = match (second.link_to(first), &second.form) {
            (Some(Link::SameTopic), _) => format!("{later}{}", self.predicate(second)),
            (Some(Link::SameVictim), _) => {
                let who = self.title.accounting.who;
                return format!("{opening}, {who} {later}{}", self.predicate(second));
            }
            (Some(Link::TopicIsStruck), &Form::Strikes(by, blow, kind)) => {
                let (by, how) = (self.name(by), self.manner(kind));
                let when = if later.is_empty() { "then " } else { later };
                format!("is {when}{} by {by}{how}{}", blow.done, self.place(second))
            }
            _ => format!("{later}{}", self.in_full(second)),
        };
        format!("{opening}, {joint} {rest}")
    }

    fn in_full(&mut self, clause: &Clause) -> String {
        let subject = match (&clause.form, clause.actor()) {
            (Form::Said(words), _) => return words.clone(),
            (_, Some(actor)) => self.name(actor),
            _ => self.subjects(clause),
        };
        let Form::WornDown(Phrase(one, many), attackers) = &clause.form else {
            return format!("{subject} {}", self.predicate(clause));
        };
        let verb = agreeing(clause.subjects.len(), one, many);
        let cause = worn_down_by(attackers, self.title, &self.account.board);
        self.losses_explained += 1;
        match self.losses_explained % 2 {
            1 => format!("{subject}, {cause}, {verb}"),
            _ => format!("{subject} {verb} after being {cause}"),
        }
    }

    fn predicate(&mut self, clause: &Clause) -> String {
        let agreed = |Phrase(one, many): Phrase| agreeing(clause.subjects.len(), one, many);
        let words = match &clause.form {
            &Form::Strikes(_, blow, kind) => {
                format!("{} {}{}", self.vary(blow), self.subjects(clause), self.manner(kind))
            }
            Form::Does(_, verb) => format!("{verb} {}", self.subjects(clause)),
            Form::Befalls(verb, None) | Form::WornDown(verb, _) => agreed(*verb).into(),
            Form::Befalls(verb, Some(cause)) => format!("{} {cause}", agreed(*verb)),
            Form::Said(words) => words.clone(),
        };
        words + &self.place(clause)
    }

    fn subjects(&mut self, clause: &Clause) -> String {
        let (count, [one, many]) = (clause.subjects.len(), self.title.accounting.figure);
        let are_figures = matches!(clause.subjects.first(), Some(Subject::Figure(_)));
        if count > MOST_NAMES
            && are_figures
            && clause.news != News::Harm
            && clause.favours.is_some()
        {
            return in_words(count, one, many);
        }
        listed(
            &clause.subjects.iter().map(|&subject| self.name(subject)).collect::<Vec<_>>(),
            "and",
        )
    }

    fn vary(&mut self, blow: Blow) -> &'static str {
        self.blows_told += 1;
        blow.does.iter().cycle().nth(self.blows_told - 1).copied().unwrap_or_default()
    }

    fn manner(&self, kind: AttackKind) -> String {
        let manner = match kind {
            AttackKind::Shot => None,
            AttackKind::Grenade => Some("with a grenade"),
            AttackKind::HandToHand => self.title.accounting.close_combat,
        };
        manner.map(|manner| format!(" {manner}")).unwrap_or_default()
    }

    /// " in the Barn", unless that is where the story already is.
    fn place(&mut self, clause: &Clause) -> String {
        match clause.place {
            Some(place) if self.last_place != Some(place) => format!(" in {}", self.name(place)),
            // A figure who turns up must do so somewhere.
            Some(_) if clause.favours.is_none() => " there".into(),
            _ => String::new(),
        }
    }
}
