//! The rules. Each file has a block of the same name in `numbers.rs`, if it has any numbers.
//!
//! | In the article | Here |
//! |---|---|
//! | Playing Area | [`table`] |
//! | Forces; Friendly Actions; Friendly Soldier Busy; Movement | Files of those names |
//! | Game play | [`moving_men`], [`drawing_cards`], [`turn`] |
//! | Sections 1 to 4; Entering and Searching A Building | `section_1_approaching` and so on, and [`reactions`] |
//! | Enemy Soldier Exiting A Building; Enemy Surrender | [`enemy_exiting`], [`enemy_surrender`] |
//! | Victory or Defeat; Firing; Hand-To-Hand Combat | Files of those names, and [`out_of_action`] |
//! | Nothing | [`standing_orders`], [`finishing_the_walk`], [`reports`], [`own_combat`], [`who_is_where`] |
//!
//! Our own rules are in [`field`] and [`tour`]. The printed ones call on them, and they do nothing
//! in a printed game.

pub mod drawing_cards;
pub mod enemy_exiting;
pub mod enemy_surrender;
pub mod field;
pub mod finishing_the_walk;
pub mod firing;
pub mod forces;
pub mod friendly_actions;
pub mod friendly_soldier_busy;
pub mod hand_to_hand_combat;
pub mod movement;
pub mod moving_men;
pub mod out_of_action;
pub mod own_combat;
pub mod reactions;
pub mod reports;
pub mod section_1_approaching;
pub mod section_1_windows;
pub mod section_2_entering;
pub mod section_3_searching;
pub mod section_4_leaving;
pub mod standing_orders;
pub mod table;
pub mod tour;
pub mod turn;
pub mod victory_or_defeat;
pub mod who_is_where;

use super::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Aim = "aim";
        Forces = "pile";
        Turn = "turn";
        Movement = "moving";
        Approaching = "approach";
        Windows = "windows";
        Entering = "entering";
        Indoors = "indoors";
        Searching = "searching";
        Leaving = "leaving";
        EnemyExiting = "runners";
        EnemySurrender = "prisoners";
        Firing = "fire";
        HandToHand = "hand-to-hand";
        VictoryOrDefeat = "winning";
        Clock = "clock";
        Shares = "shares";
        FieldOrders = "field-orders";
        Dusk = "dusk";
        Missions = "missions";
        Tour = "tour";
    }
}
