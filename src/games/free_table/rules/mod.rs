//! How the table and its aids behave, section by section of the rule page.

pub mod activation;
pub mod figures;
pub mod hidden_enemies;
pub mod lists;
pub mod moving;
pub mod recruits;
pub mod room;
pub mod table;
pub mod templates;
pub mod turns;

use crate::games::free_table::prelude::*;

named! {
    pub enum Rule {
        Dice = "dice";
        Cards = "cards";
        Lists = "lists";
        HiddenEnemies = "hidden";
        Activation = "activation";
    }
}
