//! Everywhere that one miniature has been sent.

use std::sync::Arc;

use super::{Task, Whereabouts};
use crate::board::{Directions, Place};

/// How many facts came before something happened.
pub type When = usize;

#[derive(Clone, PartialEq)]
enum Step {
    Put(Place, Option<Directions>),
    Move(Option<Directions>),
}

impl Step {
    fn is_a_put(&self) -> bool {
        matches!(self, Self::Put(..))
    }
}

#[derive(Clone, Default)]
pub struct Track {
    steps: Vec<(When, Step)>,
    /// The step that last brought him to the table. Any before it were hidden, or are over.
    arrival: usize,
}

impl Track {
    pub fn arrive(&mut self, when: When, place: Place) {
        self.put(when, place, None);
        self.arrival = self.steps.len() - 1;
    }

    pub fn put(&mut self, when: When, place: Place, spot: Option<Directions>) {
        self.steps.pop_if(|(_, last)| *last == Step::Move(None));
        self.steps.push((when, Step::Put(place, spot)));
    }

    /// Directions take the place of the bare move that they follow.
    pub fn move_on(&mut self, when: When, directions: Option<Directions>) {
        self.steps.pop_if(|(_, last)| directions.is_some() && *last == Step::Move(None));
        self.steps.push((when, Step::Move(directions)));
    }

    /// Where so many steps leave him.
    fn after(&self, steps: usize) -> Whereabouts {
        let mut at = Whereabouts { place: Place::Away, spot: None, moves: Vec::new() };
        for (_, step) in &self.steps[..steps] {
            match step.clone() {
                Step::Put(place, spot) => at = Whereabouts { place, spot, moves: Vec::new() },
                Step::Move(directions) => at.moves.push(directions),
            }
        }
        at
    }

    /// What takes a miniature from the end of the track that he was `told` to the end of this one.
    /// No move is skipped, since Undo may send him back to where it ended.
    pub fn tasks_after(&self, told: &Self, is_on_the_table: bool) -> Vec<(Option<When>, Task)> {
        let shared = self.steps.iter().zip(&told.steps).take_while(|(a, b)| a.1 == b.1).count();
        let is_put_elsewhere = |at: usize| {
            self.steps[at].1.is_a_put() && self.steps.get(at + 1).is_some_and(|it| it.1.is_a_put())
        };
        let fresh = shared.max(self.arrival)..self.steps.len();
        let mut fresh = fresh.filter(|&at| !is_put_elsewhere(at)).peekable();

        let first_put = fresh.next_if(|&at| self.steps[at].1.is_a_put());
        let from = self.after(first_put.map_or(shared, |at| at + 1));
        let is_plain = from.spot.is_none() && from.moves.is_empty();
        let is_there = is_on_the_table
            && (first_put.is_none() && told.steps.len() == shared
                || is_plain && told.after(told.steps.len()) == from);
        let task = |at: usize, is_new: bool| match self.steps[at].clone() {
            (when, Step::Put(place, spot)) => (Some(when), Task::Put { place, spot, is_new }),
            (when, Step::Move(directions)) => (Some(when), Task::Move(directions)),
        };
        let first = match first_put {
            _ if is_there => None,
            Some(at) => Some(task(at, !is_on_the_table)),
            // Whatever takes something back has no time, and so comes first.
            None => Some((None, Task::PutBack { to: from, undone: told.ways_after(shared) })),
        };
        first.into_iter().chain(fresh.map(|at| task(at, false))).collect()
    }

    fn ways_after(&self, steps: usize) -> Vec<Arc<str>> {
        // What he did after he was taken off may have been on another table.
        let since = self.steps[steps..].iter().map(|(_, step)| step);
        let since = since.take_while(|step| **step != Step::Put(Place::Away, None));
        let way = |step: &Step| match step {
            Step::Move(directions) => Some(directions.as_ref()?.way.clone()),
            Step::Put(..) => None,
        };
        since.filter_map(way).collect()
    }
}
