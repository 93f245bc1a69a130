//! Whose a rule or a number is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Article,
    /// A rule of ours, where the article is silent.
    Ruling,
    /// A number of ours, where the article prints none.
    Supplied,
}
