//! The rules. Each file has a block of the same name in `numbers.rs`, if it has any numbers.
//! The article has lost its headings, so these are its subjects, in its order.
//!
//! | In the article | Here |
//! |---|---|
//! | The table | [`table`] |
//! | The turn sequence | [`turn_sequence`], [`end_of_turn`] |
//! | The actions | [`costs`], [`movement`], [`aiming`], [`leaders`], [`groups`], [`simple_orders`] |
//! | In command; quality rolls | [`command`], [`quality`] |
//! | Shooting | [`shooting`], [`range`], [`weapon_teams`] |
//! | Wounds; suppression | [`wounds`], [`out_of_action`], [`suppression`] |
//! | Automatic fire; saves | [`automatic_fire`], [`divided_spray`], [`saves`], [`cover`] |
//! | Simultaneous actions | [`simultaneous_fire`], [`firing_back`] |
//! | Grenades; targets | [`grenades`], [`targets`], [`spotting`], [`supporting_fire`], [`hidden_defence`] |
//! | Close assault | [`close_assault`], [`close_combat`] |
//! | Scenarios; victory conditions | [`scenarios`], [`stretcher_cases`], [`victory`] |
//! | Advance; fire teams | [`advance`], [`fire_teams`] |
//! | Nothing | [`deployment`], [`forces`], [`placing`], [`routes`], [`who_is_where`] |
//! | Nothing, and only for a real table | [`real_table`], [`hideouts`], [`own_combat`] |

pub mod advance;
pub mod aiming;
pub mod automatic_fire;
pub mod close_assault;
pub mod close_combat;
pub mod command;
pub mod costs;
pub mod cover;
pub mod deployment;
pub mod divided_spray;
pub mod end_of_turn;
pub mod fire_teams;
pub mod firing_back;
pub mod forces;
pub mod grenades;
pub mod groups;
pub mod hidden_defence;
pub mod hideouts;
pub mod leaders;
pub mod movement;
pub mod out_of_action;
pub mod own_combat;
pub mod placing;
pub mod quality;
pub mod range;
pub mod real_table;
pub mod routes;
pub mod saves;
pub mod scenarios;
pub mod shooting;
pub mod simple_orders;
pub mod simultaneous_fire;
pub mod spotting;
pub mod stretcher_cases;
pub mod supporting_fire;
pub mod suppression;
pub mod table;
pub mod targets;
pub mod turn_sequence;
pub mod victory;
pub mod weapon_teams;
pub mod who_is_where;
pub mod wounds;

use super::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Scenarios = "scenarios";
        Deployment = "deployment";
        Turn = "turn";
        Actions = "actions";
        Leaders = "leaders";
        Groups = "groups";
        Moving = "moving";
        Fire = "fire";
        Support = "support";
        Simultaneous = "simultaneous";
        Teams = "teams";
        Wounds = "wounds";
        Nerve = "nerve";
        Grenades = "grenades";
        Assault = "assault";
        Melee = "melee";
        Hidden = "hidden";
    }
}
