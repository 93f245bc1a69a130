//! The rules. Each file has a block of the same name in `numbers.rs`, if it has any numbers.
//! The article leaves moving and fighting to Hordes of the Things, so those take `rules.md`'s headings.
//!
//! | In the article | Here |
//! |---|---|
//! | Turn Sequence; Halts, rallies and PIPs | Files of those names |
//! | The Map | [`table`] |
//! | Deployment and new units | [`deployment`], [`new_units`] |
//! | Fleeing Elements; Pursuing Elements; Winning | Files of those names |
//! | Hordes of the Things | [`troops`], [`moving_and_contact`] with [`facing`] and [`breaking_off`], [`shooting`], [`close_combat`] with [`combat_factors`] and [`comparing_totals`], [`when_beaten`] |
//! | Nothing | [`who_is_where`], [`leaving_play`], [`outlook`], [`real_table`], [`directing`], [`reports`] |

pub mod breaking_off;
pub mod close_combat;
pub mod combat_factors;
pub mod comparing_totals;
pub mod deployment;
pub mod directing;
pub mod facing;
pub mod fleeing_elements;
pub mod halts_rallies_and_pips;
pub mod leaving_play;
pub mod moving_and_contact;
pub mod new_units;
pub mod outlook;
pub mod pursuing_elements;
pub mod real_table;
pub mod reports;
pub mod shooting;
pub mod table;
pub mod troops;
pub mod turn_sequence;
pub mod when_beaten;
pub mod who_is_where;
pub mod winning;

use super::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Aim = "aim";
        Turn = "turn";
        Arrivals = "arrivals";
        Pips = "pips";
        Moving = "moving";
        Flight = "flight";
        Pursuit = "pursuit";
        Shooting = "shooting";
        Combat = "combat";
        Winning = "winning";
    }
}
