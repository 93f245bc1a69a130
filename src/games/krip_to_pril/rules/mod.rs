//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of the rule page, which log entries link to.
    pub enum Rule {
        Battle = "battle", "The battle";
        Bound = "bound", "A bound";
        Moving = "moving", "Moving: phases (a) and (b)";
        ChosenUnits = "chosen-units", "Chosen units: phase (c)";
        Fire = "fire", "Firing, and phase (d)";
        Losses = "losses", "Loss points and levels";
        Morale = "morale", "Morale and falling back";
        Support = "support", "Artillery and aircraft: phase (e)";
        Reaction = "reaction", "Reaction orders: phase (f)";
        Assault = "assault", "Close assault: phase (g)";
        Markers = "markers", "Casualty markers: phase (h)";
        Winning = "winning", "Winning";
    }
}
