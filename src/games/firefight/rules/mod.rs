//! The rules, with a file for each section of the article.

use crate::rulebook::prelude::*;

named! {
    /// A section of the rule page, which log entries link to.
    pub enum Rule {
        Scenarios = "scenarios", "Winning";
        Turn = "turn", "A turn";
        Actions = "actions", "What things cost";
        Leaders = "leaders", "Leaders and command";
        Groups = "groups", "Groups";
        Moving = "moving", "Moving";
        Fire = "fire", "Firing";
        Targets = "targets", "Spotting and choosing a target";
        Simultaneous = "simultaneous", "Fire at a man on the move";
        Teams = "teams", "Weapon teams";
        Wounds = "wounds", "Wounds";
        Nerve = "nerve", "Suppression and rout";
        Grenades = "grenades", "Grenades";
        Assault = "assault", "Close assault";
        Melee = "melee", "Close combat";
        Hidden = "hidden", "A hidden defence";
    }
}
