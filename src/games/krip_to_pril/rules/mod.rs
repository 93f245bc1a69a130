//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Battle = "battle";
        Bound = "bound";
        Moving = "moving";
        ChosenUnits = "chosen-units";
        Fire = "fire";
        Losses = "losses";
        Morale = "morale";
        Support = "support";
        Reaction = "reaction";
        Assault = "assault";
        Markers = "markers";
        Winning = "winning";
    }
}
