//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of the rule page, which log entries link to.
    pub enum Rule {
        Track = "track", "The campaign";
        Effectiveness = "effectiveness", "Combat effectiveness";
        Squads = "squads", "Drawing a squad";
        Missions = "missions", "The missions";
        Deck = "deck", "A turn";
        Moving = "moving", "Moving and seeing";
        Shooting = "shooting", "Shooting";
        HandToHand = "hand-to-hand", "Hand to hand";
        Prisoners = "prisoners", "Taking a prisoner";
        Casualties = "casualties", "After a battle";
        Recovery = "recovery", "Rest";
        Vehicles = "vehicles", "Vehicles";
        RealTable = "real-table", "At a real table";
    }
}
