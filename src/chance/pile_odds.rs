//! The odds in a pile of soldiers and blanks, from which some cards were set aside unseen.

use serde::{Deserialize, Serialize};

use super::{Chance, Random};

/// What anyone watching the game knows of the pile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PileOdds {
    /// Soldiers not yet drawn, whether in the pile or set aside.
    pub unfound: u8,
    /// How likely it is that none, one, two… of them were set aside, in millionths.
    likelihood: Vec<u32>,
}

impl PileOdds {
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
        Chance { ways, out_of: self.whole() }
    }

    /// The chance of a soldier among `some` of a pile of `cards`.
    pub fn chance_of_a_soldier_among(&self, some: usize, cards: usize) -> Chance {
        let some = some.min(cards);
        let has_one = |(set_aside, &part): (usize, &u32)| {
            let blanks = cards.saturating_sub(usize::from(self.unfound).saturating_sub(set_aside));
            f64::from(part) * (1.0 - choose(blanks, some) / choose(cards, some))
        };
        let ways: f64 = self.likelihood.iter().enumerate().map(has_one).sum();
        Chance::of(ways / f64::from(self.whole()))
    }

    /// How many of the soldiers not yet drawn are in the pile, on average.
    pub fn soldiers_expected(&self) -> f64 {
        let in_pile = |(set_aside, &part): (usize, &u32)| {
            f64::from(part) * usize::from(self.unfound).saturating_sub(set_aside) as f64
        };
        self.likelihood.iter().enumerate().map(in_pile).sum::<f64>() / f64::from(self.whole())
    }

    /// How many of them were set aside: each number comes up as often as it is likely.
    pub fn guess_set_aside(&self, random: &mut Random) -> usize {
        let (lot, mut so_far) = (random.below(self.whole()), 0);
        let holds_the_lot = |&part: &u32| {
            so_far += part;
            lot < so_far
        };
        self.likelihood.iter().position(holds_the_lot).unwrap_or_default()
    }

    fn whole(&self) -> u32 {
        self.likelihood.iter().sum::<u32>().max(1)
    }

    /// The chance that a pile of `cards` will hold no soldier once so many more are `drawn`.
    pub fn chance_of_no_soldier_after(&self, cards: usize, drawn: usize) -> f64 {
        let all_drawn = |(set_aside, &part): (usize, &u32)| {
            let in_pile = usize::from(self.unfound).saturating_sub(set_aside).min(cards);
            f64::from(part) * choose(drawn.min(cards), in_pile) / choose(cards, in_pile)
        };
        self.likelihood.iter().enumerate().map(all_drawn).sum::<f64>() / f64::from(self.whole())
    }
}

fn choose(from: usize, taken: usize) -> f64 {
    (0..taken).map(|n| from.saturating_sub(n) as f64 / (n + 1) as f64).product()
}

/// Rounds up, so that what is possible never becomes impossible.
fn in_millionths(weights: Vec<f64>) -> Vec<u32> {
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| (weight / total * PileOdds::WHOLE).ceil() as u32).collect()
}
