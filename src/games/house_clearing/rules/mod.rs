//! The rules, with a file for each section of the article.

pub mod drawing_cards;
pub mod enemy_exiting;
pub mod enemy_surrender;
pub mod firing;
pub mod forces;
pub mod friendly_actions;
pub mod friendly_soldier_busy;
pub mod game_play;
pub mod hand_to_hand_combat;
pub mod movement;
pub mod out_of_action;
pub mod section_1_approaching;
pub mod section_2_entering;
pub mod section_3_searching;
pub mod section_4_leaving;
pub mod standing_orders;
pub mod turn;
pub mod victory_or_defeat;
pub mod who_is_where;

use crate::rulebook::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Aim = "aim";
        Pile = "pile";
        Turn = "turn";
        Moving = "moving";
        Approach = "approach";
        Windows = "windows";
        Entering = "entering";
        Indoors = "indoors";
        Searching = "searching";
        Leaving = "leaving";
        Runners = "runners";
        Prisoners = "prisoners";
        Fire = "fire";
        HandToHand = "hand-to-hand";
        Winning = "winning";
        Clock = "clock";
    }
}
