//! A table question in words, and the manner in which it is put.

/// It is made only when a person has to be asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    pub title: String,
    pub choices: Vec<String>,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Manner {
    /// On a screen of its own.
    #[default]
    Alone,
    /// As a switch with a word or two for its label, on one screen with the attack's other
    /// switches and its roll.
    Switch(&'static str, Start),
    /// The title is what an enemy means to do, and the choices are the ways in which that can go.
    Intention,
}

/// Where a switch stands until the player touches it. One with several answers stands at none,
/// unless it includes something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    At(usize),
    AtLastAnswerOr(usize),
    /// For one with several answers: the last answer, and this choice too.
    Including(usize),
}

impl Wording {
    pub fn new(title: impl Into<String>, choices: Vec<String>) -> Self {
        Self { title: title.into(), choices, manner: Manner::Alone }
    }

    pub fn yes_or_no(title: impl Into<String>) -> Self {
        Self::new(title, vec!["Yes".into(), "No".into()])
    }

    pub fn switch(self, label: &'static str, start: Start) -> Self {
        Self { manner: Manner::Switch(label, start), ..self }
    }

    pub fn intention(self) -> Self {
        Self { manner: Manner::Intention, ..self }
    }
}

impl From<(String, Vec<String>)> for Wording {
    fn from((title, choices): (String, Vec<String>)) -> Self {
        Self::new(title, choices)
    }
}

impl Start {
    pub const YES: usize = 0;
    pub const NO: usize = 1;
}
