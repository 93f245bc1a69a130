//! Why a table, a set of numbers or a saved position cannot be played.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub String);

impl Impossible {
    pub fn unless(holds: bool, fault: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(fault.into())) }
    }
}

impl From<serde_json::Error> for Impossible {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}
