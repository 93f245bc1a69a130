//! What a veteran knows of the ground: how far a man must go from one hex to see another.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::who_is_where::hex_map;

/// More than any move.
const TOO_FAR: u8 = u8::MAX;

thread_local! {
    /// Every playout asks the same of the same table, and sight costs more than all the rest.
    static LATEST: RefCell<Option<Rc<Survey>>> = const { RefCell::new(None) };
}

/// A number of steps for each hex, by its place.
type Steps = Vec<u8>;

/// It is filled in as it is asked.
pub struct Survey {
    map: HexMap,
    longest_move: u8,
    rows: usize,
    /// From each hex: no steps to the hexes in sight, and too many to the others.
    standing: Vec<OnceCell<Steps>>,
    moving: Vec<OnceCell<Steps>>,
}

impl Survey {
    pub fn of(view: &View) -> Rc<Self> {
        let (map, longest_move) = (hex_map(view), view.numbers.movement.fast);
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|it| it.map != *map || it.longest_move != longest_move);
            latest.get_or_insert_with(|| Self::blank(map.clone(), longest_move).into()).clone()
        })
    }

    fn blank(map: HexMap, longest_move: u8) -> Self {
        let rows = (0..map.columns()).map(|it| map.rows_in(it)).max().unwrap_or_default().into();
        let blank = vec![OnceCell::new(); usize::from(map.columns()) * rows];
        Self { map, longest_move, rows, standing: blank.clone(), moving: blank }
    }

    /// None, if he sees it already. Rivers and figures in his way are left out of account.
    pub fn steps_to_see(&self, from: Hex, to: Hex) -> u8 {
        self.moving[self.place(from)].get_or_init(|| self.moving_from(from))[self.place(to)]
    }

    fn moving_from(&self, from: Hex) -> Steps {
        let mut fewest = vec![TOO_FAR; self.moving.len()];
        for stop in self.map.hexes().filter(|&hex| from.range(hex) <= self.longest_move) {
            let steps = from.range(stop);
            for (fewest, &more) in fewest.iter_mut().zip(self.standing_in(stop)) {
                *fewest = steps.saturating_add(more).min(*fewest);
            }
        }
        fewest
    }

    fn standing_in(&self, from: Hex) -> &Steps {
        self.standing[self.place(from)].get_or_init(|| {
            let mut steps = vec![TOO_FAR; self.standing.len()];
            for hex in self.map.hexes().filter(|&hex| self.map.sees(from, hex)) {
                steps[self.place(hex)] = 0;
            }
            steps
        })
    }

    fn place(&self, hex: Hex) -> usize {
        usize::from(hex.column) * self.rows + usize::from(hex.row)
    }
}
