//! A game as a run of events to step through. No game code runs, and no secret comes out.

use crate::board::{Board, Chapter, Entry, Fact, Viewer, VisibleBoard};

/// A game as one viewer saw it. A *step* is a count of events, from 0 to `events().len()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    start: Board,
    facts: Vec<Fact>,
    viewer: Viewer,
    events: Vec<Event>,
    turns: Vec<TurnStart>,
}

/// Something worth showing as one step: a log entry and what came of it, a move, or a new turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub turn: u16,
    pub chapter: Option<Chapter>,
    /// Only those that the viewer saw. There is always at least one.
    pub facts: Vec<Fact>,
    /// How many of the game's facts, seen or not, are true once it has happened.
    end: usize,
}

/// A point that a game can be carried on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnStart {
    pub turn: u16,
    pub step: usize,
    pub(super) facts_before: usize,
}

impl Event {
    pub fn entry(&self) -> Option<&Entry> {
        self.facts.first().and_then(Fact::entry)
    }

    pub fn begins_a_turn(&self) -> bool {
        matches!(self.facts.first(), Some(Fact::TurnBegan(_)))
    }

    /// Whether a fact is more of the same event.
    fn takes(&self, fact: &Fact) -> bool {
        match fact {
            _ if self.begins_a_turn() => false,
            Fact::TurnBegan(_) | Fact::Noted(_) | Fact::Chapter(_) | Fact::Relaid(_) => false,
            // A roll is shown where it was made, before anyone walks on.
            Fact::Moved { .. } => self.entry().is_none_or(|entry| entry.throw.is_none()),
            _ => true,
        }
    }
}

impl Replay {
    /// It stops before any fact that cannot be true.
    pub fn new(start: Board, facts: Vec<Fact>, viewer: Viewer) -> Self {
        let mut events: Vec<Event> = Vec::new();
        let mut turns = Vec::new();
        if start.turn() > 0 {
            turns.push(TurnStart { turn: start.turn(), step: 0, facts_before: 0 });
        }

        let mut board = start.clone();
        for (end, fact) in (1..).zip(&facts) {
            if board.apply(fact).is_err() {
                break;
            }
            let is_seen = viewer.sees(fact, &board);
            match events.last_mut() {
                Some(event) if event.takes(fact) => {
                    event.facts.extend(is_seen.then(|| fact.clone()));
                    event.end = end;
                }
                _ if is_seen => {
                    let chapter = board.chapter().cloned();
                    events.push(Event {
                        turn: board.turn(),
                        chapter,
                        facts: vec![fact.clone()],
                        end,
                    });
                }
                _ => {}
            }
            if let Fact::TurnBegan(turn) = *fact {
                turns.push(TurnStart { turn, step: events.len(), facts_before: end });
            }
        }
        Self { start, facts, viewer, events, turns }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn turns(&self) -> &[TurnStart] {
        &self.turns
    }

    /// The start of the turn that a step is in. The set-up is in none.
    pub fn turn_at(&self, step: usize) -> Option<TurnStart> {
        self.turns.iter().rfind(|start| start.step <= step).copied()
    }

    /// The board after so many events, with its secrets wiped.
    pub fn board_at(&self, step: usize) -> VisibleBoard {
        let end = self.events_until(step).last().map_or(0, |event| event.end);
        let mut board = self.start.clone();
        apply(&mut board, &self.facts[..end]);
        board.seen_by(self.viewer)
    }

    /// Every event from a step on, with the board that it led to, in one pass.
    pub fn scenes_from(&self, step: usize) -> impl Iterator<Item = (&Event, VisibleBoard)> {
        let (mut board, mut done) = (self.start.clone(), 0);
        self.events.iter().skip(step).map(move |event| {
            apply(&mut board, &self.facts[done..event.end]);
            done = event.end;
            (event, board.seen_by(self.viewer))
        })
    }

    fn events_until(&self, step: usize) -> &[Event] {
        &self.events[..step.min(self.events.len())]
    }
}

/// For facts that have been applied once already, and so cannot fail.
fn apply(board: &mut Board, facts: &[Fact]) {
    for fact in facts {
        board.apply(fact).ok();
    }
}
