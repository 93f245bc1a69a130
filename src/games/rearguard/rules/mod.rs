//! The rules, with a file for each section of the article.

crate::named! {
    /// A section of `rules.md`, which log entries link to.
    pub enum Rule {
        Aim = "aim";
        Turn = "turn";
        Arrivals = "arrivals";
        Pips = "pips";
        Troops = "troops";
        Moving = "moving";
        Flight = "flight";
        Pursuit = "pursuit";
        Shooting = "shooting";
        Combat = "combat";
        Outcomes = "outcomes";
        Winning = "winning";
    }
}
