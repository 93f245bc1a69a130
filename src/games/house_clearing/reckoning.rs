//! The chance that the pile holds no soldier, worked out only from the cards that were seen.

use crate::rulebook::prelude::*;

/// What anyone watching the game knows of the pile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reckoning {
    /// Soldiers not yet drawn, whether in the pile or set aside.
    pub unfound: u8,
    /// How likely it is that none, one, two… of them were set aside, in millionths.
    likelihood: Vec<u32>,
}

impl Reckoning {
    const WHOLE: f64 = 1e6;

    pub fn dealt(soldiers: usize, cards: usize, set_aside: usize) -> Self {
        let ways =
            |taken: usize| choose(soldiers, taken) * choose(cards - soldiers, set_aside - taken);
        Self {
            unfound: soldiers as u8,
            likelihood: in_millionths((0..=set_aside).map(ways).collect()),
        }
    }

    /// Bayes' rule, for a draw from a pile of `cards`.
    pub fn witness(&mut self, cards: usize, soldiers: usize, blanks: usize) {
        let weigh = |(set_aside, &before): (usize, &u32)| {
            let in_pile = usize::from(self.unfound).saturating_sub(set_aside);
            f64::from(before)
                * choose(in_pile, soldiers)
                * choose(cards.saturating_sub(in_pile), blanks)
        };
        self.likelihood = in_millionths(self.likelihood.iter().enumerate().map(weigh).collect());
        self.unfound = self.unfound.saturating_sub(soldiers as u8);
    }

    /// Whether one from a save can be summed without overflow.
    pub fn is_in_range(&self) -> bool {
        self.likelihood.len() <= 100
            && self.likelihood.iter().all(|&part| f64::from(part) <= Self::WHOLE)
    }

    /// The chance that every soldier not yet drawn was set aside.
    pub fn chance_of_no_soldier(&self) -> Chance {
        let ways = self.likelihood.get(usize::from(self.unfound)).copied().unwrap_or_default();
        Chance { ways, out_of: self.likelihood.iter().sum::<u32>().max(1) }
    }
}

fn choose(from: usize, taken: usize) -> f64 {
    (0..taken).map(|n| from.saturating_sub(n) as f64 / (n + 1) as f64).product()
}

/// Rounds up, so that what is possible never becomes impossible.
fn in_millionths(weights: Vec<f64>) -> Vec<u32> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| (weight / total * Reckoning::WHOLE).ceil() as u32).collect()
}
