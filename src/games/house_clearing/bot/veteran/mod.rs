//! The veteran. His doctrine is a list of drills, and the first that applies gives his order. The
//! look-ahead tries that against some alternatives, and plays each on by the doctrine.
//!
//! To give him another choice, write a [`Drill`] and add it to [`DOCTRINE`] or [`ALTERNATIVES`].

mod clearing;
mod deal;
mod ending;
mod fighting;
pub(super) mod prisoners;
mod value;
mod windows;

pub use self::deal::deal;
pub use self::value::value;
use super::drill::{Drill, first_that_applies, with_alternatives};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::who_is_where::at_large;

/// The most urgent first.
const DOCTRINE: &[Drill] = &[
    ending::stop,
    prisoners::fetch_a_stray,
    fighting::rush_at_good_odds,
    fighting::fire_freely,
    windows::pick_him_off,
    fighting::close_in,
    windows::send_one_man,
    prisoners::pair_up,
    prisoners::carry_on_as_guards,
    clearing::regroup,
    ending::hunt_before_the_last_search,
    ending::keep_walking,
    clearing::search_under_cover,
    clearing::move_on,
];

/// What is sometimes better than the doctrine.
const ALTERNATIVES: &[Drill] = &[
    fighting::rush,
    windows::fire_the_best_shot,
    windows::fire_a_volley,
    windows::send_one_man,
    windows::send_everyone,
    clearing::search_together,
    clearing::go_after_a_runner,
];

const QUIET_PLAYOUTS: u32 = 50;
const PLAYOUTS_IN_A_FIGHT: u32 = 200;
const USUAL_SQUAD: u32 = 6;

pub fn by_doctrine(view: &View) -> Step<Order> {
    first_that_applies(view, DOCTRINE)
}

pub fn candidates(view: &View) -> Step<Vec<Candidate>> {
    let usual = by_doctrine(view)?;
    // The odds of stopping are known, and playouts would only blur them.
    with_alternatives(view, usual, if ending::stop(view)?.is_none() { ALTERNATIVES } else { &[] })
}

/// A fight is worth more thought than a quiet turn. A bigger squad makes each playout dearer.
pub fn budget(view: &View) -> Budget {
    let playouts = if at_large(view).is_empty() { QUIET_PLAYOUTS } else { PLAYOUTS_IN_A_FIGHT };
    let men = (view.in_action(SQUAD).count() as u32).max(USUAL_SQUAD);
    Budget { playouts: playouts * USUAL_SQUAD / men, turns: 3, caution: 1.5, ..Budget::default() }
}
