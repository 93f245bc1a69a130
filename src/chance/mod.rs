//! Dice, cards, random streams, tables of results and their odds.

mod bands;
mod cards;
mod die;
mod formula;
mod odds;
mod pile_odds;
mod pools;
mod random;

pub use bands::{Band, Bands};
pub use cards::{Counting, PlayingCard};
pub use die::Die;
pub use formula::{BadFormula, Formula, Handful, Thrown};
pub use odds::{Chance, Odds};
pub use pile_odds::PileOdds;
pub use pools::{success_odds, unsaved_hits};
pub use random::{Random, Seed, Stream};
