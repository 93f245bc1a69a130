//! How far it is to walk to each hex, and by which way.

use std::mem::replace;

use super::{Hex, HexMap};
use crate::geometry::cheapest_first;

/// Room for any row that a hex can name.
const ROWS: usize = 256;

/// The cheapest cost of each hex that can be reached from some starting hexes.
#[derive(Debug)]
pub struct Walk<'a> {
    map: &'a HexMap,
    /// By [`node`].
    costs: Vec<Option<u8>>,
}

impl HexMap {
    /// `going` gives the cost of entering a hex, at least 1, or nothing where it is barred.
    pub fn walk(&self, starts: &[Hex], limit: u8, going: &dyn Fn(Hex) -> Option<u8>) -> Walk<'_> {
        let mut costs = vec![None; usize::from(self.columns()) * ROWS];
        let mut is_seen = vec![false; costs.len()];
        let reached = cheapest_first(limit.into(), &mut |from| {
            let Some(from) = from else {
                let on_the_map = starts.iter().filter(|&&hex| self.get(hex).is_some());
                return on_the_map.map(|&hex| (node(hex), 0.0)).collect();
            };
            let mut links = Vec::with_capacity(6);
            for next in self.around(hex(from)) {
                // A hex costs the same from every side, so the first way into it is the cheapest.
                if !replace(&mut is_seen[node(next)], true) {
                    links.extend(going(next).map(|cost| (node(next), cost.into())));
                }
            }
            links
        });
        for found in reached {
            costs[found.node] = Some(found.cost as u8);
        }
        Walk { map: self, costs }
    }
}

impl Walk<'_> {
    pub fn cost(&self, hex: Hex) -> Option<u8> {
        *self.costs.get(node(hex))?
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
}

fn node(hex: Hex) -> usize {
    usize::from(hex.column) * ROWS + usize::from(hex.row)
}

fn hex(node: usize) -> Hex {
    Hex::new((node / ROWS) as u8, (node % ROWS) as u8)
}
