//! The rules. Each file has a block of the same name in `numbers.rs`, if it has any numbers.
//!
//! The article has no headings, but two lettered lists.
//!
//! | In the article | Here |
//! |---|---|
//! | The table | [`table`] |
//! | The units, and where they stand | [`forces`] |
//! | Losses, a to d | [`loss_points`], [`firing`] |
//! | The 8-phase sequence | [`sequence`] |
//! | Phases a and b | [`movement`] |
//! | Phase c | [`chosen_units`], [`morale`], [`falling_back`] |
//! | Phase d | [`firing`] |
//! | Phases e to h | [`support`], [`reaction_points`], [`close_assault`], [`casualty_markers`] |
//! | Nothing | [`contact`], [`goals`], [`own_combat`], [`percentage_dice`] |
//! | Nothing | [`stands`], [`units`], [`victory`] |

pub mod casualty_markers;
pub mod chosen_units;
pub mod close_assault;
pub mod contact;
pub mod falling_back;
pub mod firing;
pub mod forces;
pub mod goals;
pub mod loss_points;
pub mod morale;
pub mod movement;
pub mod own_combat;
pub mod percentage_dice;
pub mod reaction_points;
pub mod sequence;
pub mod stands;
pub mod support;
pub mod table;
pub mod units;
pub mod victory;

use super::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Bound = "bound";
        Moving = "moving";
        ChosenUnits = "chosen-units";
        Fire = "fire";
        Losses = "losses";
        Morale = "morale";
        Support = "support";
        Reaction = "reaction";
        Assault = "assault";
        Markers = "markers";
        Winning = "winning";
    }
}
