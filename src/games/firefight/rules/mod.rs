//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Scenarios = "scenarios";
        Turn = "turn";
        Actions = "actions";
        Leaders = "leaders";
        Groups = "groups";
        Moving = "moving";
        Fire = "fire";
        Targets = "targets";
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
