//! Everywhere that one miniature has been sent.

use super::{Task, Whereabouts};
use crate::board::{Directions, Place};

/// How many facts came before something happened.
pub type When = usize;

#[derive(Clone, PartialEq)]
enum Step {
    Put(Place, Option<Directions>),
    Move(Option<Directions>),
}

#[derive(Clone, Default)]
pub struct Track(Vec<(When, Step)>);

impl Track {
    pub fn put(&mut self, when: When, place: Place, spot: Option<Directions>) {
        self.0.push((when, Step::Put(place, spot)));
    }

    /// Directions take the place of the bare move that they follow.
    pub fn move_on(&mut self, when: When, directions: Option<Directions>) {
        self.0.pop_if(|(_, last)| directions.is_some() && *last == Step::Move(None));
        self.0.push((when, Step::Move(directions)));
    }

    /// Where so many steps leave him.
    fn after(&self, steps: usize) -> Whereabouts {
        let mut at = Whereabouts { place: Place::Away, spot: None, moves: Vec::new() };
        for (_, step) in &self.0[..steps] {
            match step.clone() {
                Step::Put(place, spot) => at = Whereabouts { place, spot, moves: Vec::new() },
                Step::Move(directions) => at.moves.push(directions),
            }
        }
        at
    }

    /// What takes a miniature from the end of the track that he was `told` to the end of this one.
    /// Whatever takes something back has no time.
    pub fn tasks_after(&self, told: &Self, is_on_the_table: bool) -> Vec<(Option<When>, Task)> {
        let shared = self.0.iter().zip(&told.0).take_while(|(a, b)| a.1 == b.1).count();
        // Once he is put somewhere, it does not matter where he was.
        let last_put = self.0.iter().rposition(|(_, step)| matches!(step, Step::Put(..)));
        let last_put = last_put.filter(|&at| at >= shared);
        let start = last_put.map_or(shared, |at| at + 1);
        let from = self.after(start);

        let is_plain = from.spot.is_none() && from.moves.is_empty();
        let is_there = is_on_the_table
            && (last_put.is_none() && told.0.len() == shared
                || is_plain && told.after(told.0.len()) == from);
        let first = match last_put {
            _ if is_there => None,
            Some(at) => {
                let (place, spot, is_new) = (from.place, from.spot, !is_on_the_table);
                Some((Some(self.0[at].0), Task::Put { place, spot, is_new }))
            }
            None => {
                // What he did after he was taken off may have been on another table.
                let since = told.0[shared..].iter();
                let since = since.take_while(|(_, step)| *step != Step::Put(Place::Away, None));
                let undone = since.filter_map(|(_, step)| match step {
                    Step::Move(directions) => Some(directions.as_ref()?.way.clone()),
                    Step::Put(..) => None,
                });
                Some((None, Task::PutBack { to: from, undone: undone.collect() }))
            }
        };
        let moves = self.0[start..].iter().filter_map(|(when, step)| match step {
            Step::Move(directions) => Some((Some(*when), Task::Move(directions.clone()))),
            Step::Put(..) => None,
        });
        first.into_iter().chain(moves).collect()
    }
}
