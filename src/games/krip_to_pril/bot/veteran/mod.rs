//! The veteran, who plays only on screen and so may measure what he likes. His [`doctrine`] puts a
//! few orders forward, and the engine plays them out to see whether another beats the first.

mod choices;
mod deal;
mod doctrine;
mod field;
mod idea;
mod moves;
mod plan;
mod shots;
mod value;

use self::choices::{charge, ideas};
pub use self::deal::deal;
use self::field::Field;
pub use self::value::value;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::units::{acting_side, all_units};

/// No more orders than this are played out,
const CANDIDATES: usize = 3;
/// and none that promises less than this share of what the best does.
const CLOSE_CALL: f64 = 0.75;

/// For a battle of no more units than the article's.
const PLAYOUTS: usize = 48;
const UNITS: usize = 15;
/// With fewer, luck would pass for proof.
const FEWEST_PLAYOUTS: usize = 12;
/// The dice of a bound swamp most differences, so doctrine is overruled only on good evidence.
const CAUTION: f64 = 1.75;

pub fn candidates(view: &View) -> Step<Vec<Candidate>> {
    let field = Field::read(view, acting_side(view));
    let ideas = ideas(&field, CANDIDATES)?;
    let enough = ideas[0].gain * CLOSE_CALL;
    let close = ideas.into_iter().filter(|idea| idea.gain >= enough).map(|idea| idea.order);
    let orders = charge(&field)?.into_iter().chain(close);
    Ok(orders.take(CANDIDATES).map(Candidate::from).collect())
}

/// Both sides play on by doctrine alone. Neither charges, since those odds are slow to count.
pub fn follow(view: &View) -> Step<Order> {
    Ok(ideas(&Field::read(view, acting_side(view)), 1)?.swap_remove(0).order)
}

/// A playout runs to the end of the bound. Its cost grows as the square of the units.
pub fn budget(view: &View) -> Budget {
    let units = all_units(view).len().max(UNITS);
    let playouts = (PLAYOUTS * UNITS.pow(2) / units.pow(2)).max(FEWEST_PLAYOUTS);
    Budget { playouts: playouts as u32, turns: 1, caution: CAUTION, ..Budget::default() }
}
