//! How far it is to walk to each hex, and by which way.

use std::collections::VecDeque;

use super::{Hex, HexMap};

/// The cheapest cost of each hex that can be reached from some starting hexes.
#[derive(Debug)]
pub struct Walk<'a> {
    map: &'a HexMap,
    /// By column and row.
    costs: Vec<Vec<Option<u8>>>,
}

impl HexMap {
    /// `going` gives the cost of entering a hex, at least 1, or nothing where it is barred.
    pub fn walk(&self, starts: &[Hex], limit: u8, going: &dyn Fn(Hex) -> Option<u8>) -> Walk<'_> {
        let costs = (0..self.columns()).map(|column| vec![None; self.rows_in(column).into()]);
        let mut walk = Walk { map: self, costs: costs.collect() };
        let mut frontier: VecDeque<(Hex, u8)> = starts.iter().map(|&hex| (hex, 0)).collect();
        frontier.retain(|&(hex, cost)| walk.improve(hex, cost));

        while let Some((hex, so_far)) = frontier.pop_front() {
            for next in self.around(hex) {
                let cost = going(next).and_then(|step| so_far.checked_add(step));
                if let Some(cost) = cost.filter(|&cost| cost <= limit && walk.improve(next, cost)) {
                    frontier.push_back((next, cost));
                }
            }
        }
        walk
    }
}

impl Walk<'_> {
    pub fn cost(&self, hex: Hex) -> Option<u8> {
        *self.costs.get(usize::from(hex.column))?.get(usize::from(hex.row))?
    }

    pub fn reached(&self) -> impl Iterator<Item = (Hex, u8)> {
        self.map.hexes().filter_map(|hex| Some((hex, self.cost(hex)?)))
    }

    /// A cheapest way from a starting hex, both ends included.
    pub fn path(&self, to: Hex) -> Vec<Hex> {
        let step_back = |&hex: &Hex| {
            let before =
                self.map.around(hex).filter_map(|hex| Some((self.cost(hex)?, hex))).min()?;
            (before.0 < self.cost(hex)?).then_some(before.1)
        };
        let mut path: Vec<Hex> = std::iter::successors(Some(to), step_back).collect();
        path.reverse();
        path
    }

    /// Keeps a cost if it is the lowest yet.
    fn improve(&mut self, hex: Hex, cost: u8) -> bool {
        let column = self.costs.get_mut(usize::from(hex.column));
        match column.and_then(|column| column.get_mut(usize::from(hex.row))) {
            Some(best) if best.is_none_or(|best| cost < best) => {
                *best = Some(cost);
                true
            }
            _ => false,
        }
    }
}
