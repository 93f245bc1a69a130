//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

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
