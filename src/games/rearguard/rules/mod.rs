//! The rules, with a file for each section of the article.

crate::named! {
    /// A section of the rule page, which log entries link to.
    pub enum Rule {
        Aim = "aim", "The job";
        Turn = "turn", "A turn";
        Arrivals = "arrivals", "The cards";
        Pips = "pips", "PIPs: rally, halt and move";
        Troops = "troops", "The troops";
        Moving = "moving", "Moving and contact";
        Flight = "flight", "Fugitives";
        Pursuit = "pursuit", "Pursuers";
        Shooting = "shooting", "Shooting";
        Combat = "combat", "Close combat";
        Outcomes = "outcomes", "When an element is beaten";
        Winning = "winning", "The end, and the score";
    }
}
