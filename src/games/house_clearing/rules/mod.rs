//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of the rule page, which log entries link to.
    pub enum Rule {
        Aim = "aim", "The job";
        Pile = "pile", "The pile";
        Turn = "turn", "A turn";
        Moving = "moving", "Moving and seeing";
        Approach = "approach", "Coming near a building";
        Windows = "windows", "An enemy at a window";
        Entering = "entering", "Going in";
        Indoors = "indoors", "An enemy in the room";
        Searching = "searching", "Searching";
        Leaving = "leaving", "Coming out";
        Runners = "runners", "Runners";
        Prisoners = "prisoners", "Prisoners";
        Fire = "fire", "Firing";
        HandToHand = "hand-to-hand", "Hand to hand";
        Winning = "winning", "Winning";
        Clock = "clock", "The clock and medals";
    }
}
