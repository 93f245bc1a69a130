//! One thing to tell, before it is put into words. Clauses of the same form are merged, so that
//! three kills by one man take one clause.

use std::ops::RangeInclusive;

use crate::account::{FateMet, Happening, Incident};
use crate::board::{
    AttackKind, Attacker, Blow, Board, EntryKind, FigureId, Phrase, Side, Standing, Subject,
};
use crate::geometry::TerrainId;
use crate::rulebook::Highlight;

/// A clause merges with none further back than this, so a long story costs no more for each clause.
const FURTHEST_BACK: usize = 40;

#[derive(Clone, Debug)]
pub struct Clause {
    pub form: Form,
    /// Whom or what it is done to, or whom it befalls.
    pub subjects: Vec<Subject>,
    pub place: Option<TerrainId>,
    /// The side that it is good news for.
    pub favours: Option<Side>,
    pub turns: RangeInclusive<u16>,
    pub news: News,
}

/// What a clause means for its subjects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// They have come to harm, and so are each named.
    Harm,
    /// They have left the fight unharmed.
    Departure,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// "Brandt kills Lopez and Gray".
    Strikes(FigureId, Blow, AttackKind),
    /// "Reed leads the way into the Barn".
    Does(FigureId, &'static str),
    /// "Kowal and Gray rout", or "Fritz is lost to artillery".
    Befalls(Phrase, Option<String>),
    /// "Emil, mauled by Stuart and Churchill, is lost".
    WornDown(Phrase, Vec<FigureId>),
    Said(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// "Rifleman A is found, and surrenders".
    SameTopic,
    /// "Kowal kills Lang, but is then killed by Maier".
    TopicIsStruck,
    /// "Eckert wounds Kowal, who routs".
    SameVictim,
}

impl Clause {
    /// Nothing, for an incident that is not worth telling by itself.
    pub fn of(incident: &Incident, board: &Board) -> Option<Self> {
        let side = |figure: FigureId| board[figure].side;
        let clause = |form, subjects, favours| Self {
            form,
            subjects,
            place: None,
            favours,
            turns: incident.when.turn.max(1)..=incident.when.turn.max(1),
            news: News::Other,
        };
        Some(match &incident.what {
            Happening::Attack(_) => return None,
            Happening::Fate(met) => {
                let news = match (met.fate.standing, met.fate.inflicted) {
                    (Standing::Lost, _) | (_, Some(_)) => News::Harm,
                    (Standing::Out, _) => News::Departure,
                    (Standing::Fighting, _) => News::Other,
                };
                let his = side(met.figure);
                let favours = if news == News::Harm { his.opponent() } else { his };
                Self {
                    place: met.building,
                    news,
                    ..clause(Form::of(met)?, vec![met.figure.into()], Some(favours))
                }
            }
            &Happening::Highlight(Highlight::Did { actor, verb, object }) => {
                clause(Form::Does(actor, verb), vec![object], Some(side(actor)))
            }
            &Happening::Highlight(Highlight::Befell { figure, verb, place }) => {
                Self { place, ..clause(Form::Befalls(verb, None), vec![figure.into()], None) }
            }
            Happening::Milestone(entry) => {
                let words = match (entry.kind, &incident.when.chapter) {
                    // A campaign is too long for more than each battle's outcome.
                    (EntryKind::Progress, Some(_)) => return None,
                    (EntryKind::Progress, None) => format!("{} ({})", entry.title, entry.result),
                    _ => entry.title.clone(),
                };
                clause(Form::Said(words), Vec::new(), None)
            }
        })
    }

    pub fn actor(&self) -> Option<FigureId> {
        match self.form {
            Form::Strikes(actor, ..) | Form::Does(actor, _) => Some(actor),
            _ => None,
        }
    }

    /// The figures that it begins with.
    pub fn topic(&self) -> Vec<Subject> {
        self.actor().map_or(self.subjects.clone(), |actor| vec![actor.into()])
    }

    /// How it can follow on from the clause before it, in the same sentence.
    pub fn link_to(&self, before: &Self) -> Option<Link> {
        let topic = Some(before.topic()).filter(|topic| !topic.is_empty())?;
        match (&self.form, &self.subjects[..]) {
            (Form::Said(_) | Form::WornDown(..), _) => None,
            _ if self.topic() == topic => Some(Link::SameTopic),
            (Form::Strikes(..), [_]) if self.subjects == topic => Some(Link::TopicIsStruck),
            (Form::Befalls(..), [_]) if self.subjects == before.subjects => Some(Link::SameVictim),
            _ => None,
        }
    }

    /// Adds it to some earlier clauses, as part of one of them if that puts nothing out of order.
    pub fn add_to(self, clauses: &mut Vec<Self>) {
        let mut latest = clauses.split_off(clauses.len().saturating_sub(FURTHEST_BACK));
        self.merge_into(&mut latest);
        clauses.append(&mut latest);
    }

    fn merge_into(mut self, clauses: &mut Vec<Self>) {
        self.supersede(clauses);
        let is_a_stop = |earlier: &Self| self.is_like(earlier) || self.must_follow(earlier);
        match clauses.iter().rposition(is_a_stop).filter(|&at| self.is_like(&clauses[at])) {
            // Those who have left do nothing more, so they can wait to be told with the last to go.
            Some(at) if self.news == News::Departure => {
                let later = std::mem::replace(&mut self, clauses.remove(at));
                self.take_in(later);
                clauses.push(self);
            }
            Some(at) => clauses[at].take_in(self),
            None => clauses.push(self),
        }
    }

    /// "Eckert kills Hicks" needs no "Eckert wounds Hicks" before it.
    fn supersede(&self, clauses: &mut Vec<Self>) {
        let Form::Strikes(actor, ..) = self.form else { return };
        clauses.retain_mut(|earlier| {
            if !matches!(earlier.form, Form::Does(other, _) if other == actor) {
                return true;
            }
            earlier.subjects.retain(|subject| !self.subjects.contains(subject));
            !earlier.subjects.is_empty()
        });
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_elsewhere = self.favours.is_none() && self.place != other.place;
        self.form == other.form
            && self.favours == other.favours
            && !is_elsewhere
            && !self.subjects.is_empty()
    }

    fn must_follow(&self, earlier: &Self) -> bool {
        let is_involved = |subject: &Subject| {
            matches!(subject, Subject::Terrain(_))
                || earlier.subjects.contains(subject)
                || earlier.actor().map(Subject::from) == Some(*subject)
        };
        matches!(earlier.form, Form::Said(_)) || self.subjects.iter().any(is_involved)
    }

    fn take_in(&mut self, mut later: Self) {
        later.subjects.retain(|subject| !self.subjects.contains(subject));
        self.subjects.extend(later.subjects);
        self.place = self.place.filter(|_| self.place == later.place);
        self.turns = *self.turns.start()..=*later.turns.end();
    }
}

impl Form {
    fn of(met: &FateMet) -> Option<Self> {
        const RETURNS: Phrase = Phrase("is back in the fight", "are back in the fight");
        let is_back =
            met.was.standing != Standing::Fighting && met.fate.standing == Standing::Fighting;
        let verb = met.fate.befalls.or(is_back.then_some(RETURNS));
        let attack = met.attack.as_ref().map(|attack| (&attack.by, attack.kind));
        match (attack, met.fate.inflicted) {
            (Some((Attacker::Figure(by), kind)), Some(blow)) => {
                Some(Self::Strikes(*by, blow, kind))
            }
            (Some((Attacker::Support(name), _)), _) => {
                Some(Self::Befalls(verb?, Some(format!("to {name}"))))
            }
            _ => Some(Self::Befalls(verb?, met.is_ruled.then(|| "by a ruling".into()))),
        }
    }
}
