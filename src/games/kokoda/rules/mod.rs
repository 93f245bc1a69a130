//! The rules. Each file has a block of the same name in `numbers.rs`, if it has any numbers.
//!
//! | In the article | Here |
//! |---|---|
//! | The table | [`table`] |
//! | Campaign Mechanisms; The Campaign Track | [`campaign_track`], [`missions`] |
//! | Squad Selection; Further additions and subtractions | [`squad_selection`], [`enlisting`], [`top_up`] |
//! | Command and control | [`command_and_control`], [`deck`] |
//! | Movement; Shooting; Hand to Hand; Additional Rules | Files of those names, and [`sight`] |
//! | Combat Effectiveness | [`combat_effectiveness`], [`casualties`], [`rest`] |
//! | Nothing | [`deployment`], [`prisoners`], [`winning`], [`standing_orders`], [`who_is_where`], [`log`] |
//! | Nothing, and only for the light umpire | [`arrivals`], [`own_combat`] |
//! | The commander's questions, after the example | [`prospects`], [`weighing_rest`] |

pub mod additional_rules;
pub mod arrivals;
pub mod campaign_track;
pub mod casualties;
pub mod combat_effectiveness;
pub mod command_and_control;
pub mod deck;
pub mod deployment;
pub mod enlisting;
pub mod hand_to_hand;
pub mod log;
pub mod missions;
pub mod movement;
pub mod own_combat;
pub mod prisoners;
pub mod prospects;
pub mod rest;
pub mod shooting;
pub mod sight;
pub mod squad_selection;
pub mod standing_orders;
pub mod table;
pub mod top_up;
pub mod weighing_rest;
pub mod who_is_where;
pub mod winning;

use super::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Track = "track";
        Effectiveness = "effectiveness";
        Squads = "squads";
        Missions = "missions";
        Deck = "deck";
        Moving = "moving";
        Shooting = "shooting";
        HandToHand = "hand-to-hand";
        Prisoners = "prisoners";
        Casualties = "casualties";
        Recovery = "recovery";
        Vehicles = "vehicles";
        RealTable = "real-table";
    }
}
