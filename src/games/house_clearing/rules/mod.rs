//! The rules, with a file for each section of the article.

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
