//! A review of one side's decisions: how its chances went, and how much of that was its own doing.

use crate::arrange::Arrange;
use crate::board::{Chapter, Side};
use crate::engine::{Decision, Game, Judgement, Mistake, Mode};
use crate::rulebook::Seats;

/// A mistake that cost less is within the error of the estimate.
const LEAST_COST: f64 = 0.01;
const MOST_SHOWN: usize = 3;

/// What is to be reviewed. A campaign is taken a chapter at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Scope {
    pub side: Side,
    pub chapter: Option<Chapter>,
}

/// It is filled in one judgement at a time, since each takes a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub scope: Scope,
    decisions: Vec<Decision>,
    /// For the first so many decisions. Nothing, where one could not be judged.
    judgements: Vec<Option<Judgement>>,
    /// 1 for a win and 0 for a defeat. A chapter has neither.
    outcome: Option<f64>,
}

/// The side's chance of winning at one decision. From `after` to the next one's `before` is what
/// the dice and the enemy did, with any slip too small to prove.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub before: f64,
    /// Once the order was given, and before any die was thrown.
    pub after: f64,
}

/// One of the costliest decisions.
#[derive(Clone, Copy, Debug)]
pub struct Lapse<'a> {
    /// Its place in [`Review::course`].
    pub place: usize,
    pub decision: &'a Decision,
    pub chances: Chances,
    pub mistake: &'a Mistake,
}

/// How the chance got from the first decision to the end, in percentage points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    pub start: i32,
    pub choices: i32,
    pub luck: i32,
}

impl Scope {
    /// Each that a game can be reviewed in, in the order of play. There is none until it is over,
    /// without a bot to judge it, or at a real table, where nobody's place is known.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let setup = game.setup();
        let can_be_judged =
            game.verdict().is_some() && setup.mode == Mode::Screen && !setup.title.bots.is_empty();
        let is_his =
            |side| matches!(game.seats(), Seats::Both | Seats::Neither) || side == game.player();
        let mut scopes = Vec::new();
        for Decision { side, chapter, .. } in game.decisions() {
            let scope = Self { side, chapter };
            if can_be_judged && is_his(side) && !scopes.contains(&scope) {
                scopes.push(scope);
            }
        }
        scopes
    }
}

impl Review {
    pub fn of(game: &Game, scope: Scope) -> Self {
        let mut decisions = game.decisions();
        decisions.retain(|it| it.side == scope.side && it.chapter == scope.chapter);
        let verdict = game.verdict().filter(|_| scope.chapter.is_none());
        let outcome =
            verdict.and_then(|it| it.winner).map(|winner| f64::from(winner == scope.side));
        Self { scope, decisions, judgements: Vec::new(), outcome }
    }

    /// How many decisions have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.judgements.len(), self.decisions.len())
    }

    pub fn next_to_judge(&self) -> Option<&Decision> {
        self.decisions.get(self.judgements.len())
    }

    pub fn add(&mut self, judgement: Option<Judgement>) {
        self.judgements.push(judgement);
    }

    /// Whether the orders themselves were kept. Without them there are chances, but no mistakes.
    pub fn knows_the_orders(&self) -> bool {
        self.decisions.iter().all(|decision| decision.order.is_some())
    }

    fn judged(&self) -> impl Iterator<Item = (&Decision, Chances, Option<&Mistake>)> {
        self.decisions.iter().zip(&self.judgements).filter_map(|(decision, judgement)| {
            let Judgement { chance, mistake } = judgement.as_ref()?;
            let mistake = mistake.as_ref().filter(|mistake| mistake.cost >= LEAST_COST);
            let after = chance - mistake.map_or(0.0, |mistake| mistake.cost);
            Some((decision, Chances { before: *chance, after }, mistake))
        })
    }

    /// At each decision so far, and then at the end.
    pub fn course(&self) -> Vec<Chances> {
        let end = self.outcome.filter(|_| self.next_to_judge().is_none());
        let end = end.map(|chance| Chances { before: chance, after: chance });
        self.judged().map(|(_, chances, _)| chances).chain(end).collect()
    }

    /// The costliest first.
    pub fn lapses(&self) -> Vec<Lapse<'_>> {
        let lapse = |(place, (decision, chances, mistake)): (_, (_, _, Option<_>))| {
            Some(Lapse { place, decision, chances, mistake: mistake? })
        };
        let mut lapses: Vec<Lapse> = self.judged().enumerate().filter_map(lapse).collect();
        lapses.arrange_by(|a, b| b.mistake.cost.total_cmp(&a.mistake.cost));
        lapses.truncate(MOST_SHOWN);
        lapses
    }

    pub fn balance(&self) -> Option<Balance> {
        let course = self.course();
        let (start, end) = (points(course.first()?.before), points(course.last()?.after));
        let choices = course.iter().map(|it| points(it.after) - points(it.before)).sum();
        Some(Balance { start, choices, luck: end - start - choices })
    }
}

impl Lapse<'_> {
    /// In percentage points, before and after.
    pub fn in_points(&self) -> (i32, i32) {
        (points(self.chances.before), points(self.chances.after))
    }
}

impl Balance {
    pub fn end(self) -> i32 {
        self.start + self.choices + self.luck
    }
}

fn points(chance: f64) -> i32 {
    (chance * 100.0).round() as i32
}
