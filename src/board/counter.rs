//! Counters: numbers kept beside a figure or a piece of terrain, and how each is shown.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::id::Id;

/// One of the counters that a game declares with [`pieces!`](crate::pieces!), or the place of a
/// field in a figure's record. One never set reads zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Counter {
    pub(super) id: Id,
    /// Its place in a list. It is written after the id, unless it is the first: `rating-after/3`.
    pub(super) item: u8,
}

impl Counter {
    pub const fn with_id(id: &str) -> Self {
        Self { id: Id::new(id), item: 0 }
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.item {
            0 => self.id.fmt(f),
            item => write!(f, "{}/{item}", self.id),
        }
    }
}

impl Serialize for Counter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl TryFrom<String> for Counter {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (id, item) = text.split_once('/').unwrap_or((&text, "0"));
        let (id, item) = Id::parse(id).zip(item.parse().ok()).ok_or(Id::FORM)?;
        Ok(Self { id, item })
    }
}

/// How a counter is shown.
#[derive(Clone, Copy, Debug)]
pub enum Readout {
    /// On a figure, after a sign, and coloured by its value.
    Number { sign: &'static str, alarm: fn(i16) -> Alarm },
    /// On a figure, followed by a broken pip for each that he has lost.
    Pips { lost: Counter },
    /// On a building's plaque, as filled pips, followed by an empty one for each that is left.
    Plaque { left: Counter, when_none_left: &'static str },
    /// On a building's plaque, in words, where the game is not there to say more: "3 cards".
    Tally { one: &'static str, many: &'static str },
    /// A figure who waits off the table is drawn so many millimetres along his edge.
    AlongTheEdge,
}

/// How much a number should worry the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    None,
    Amber,
    Red,
}

#[derive(Clone, Copy, Debug)]
pub struct CounterSpec {
    pub counter: Counter,
    /// In the middle of a sentence: "loss points".
    pub name: &'static str,
    /// What it does in this game, for a player who taps it. Empty if it is not shown.
    pub meaning: &'static str,
    pub readout: Option<Readout>,
    /// A casualty keeps his record, and loses his other counters.
    pub(super) is_of_the_record: bool,
    /// More than one for a list.
    pub(super) items: u8,
}

/// Begins a counter's declaration. So far it is not shown.
pub const fn counter(id: &str) -> CounterSpec {
    let counter = Counter::with_id(id);
    CounterSpec {
        counter,
        name: "count",
        meaning: "",
        readout: None,
        is_of_the_record: false,
        items: 1,
    }
}

impl CounterSpec {
    pub const fn number(
        self,
        name: &'static str,
        sign: &'static str,
        alarm: fn(i16) -> Alarm,
    ) -> Self {
        Self { name, readout: Some(Readout::Number { sign, alarm }), ..self }
    }

    pub const fn pips(self, name: &'static str, lost: Counter) -> Self {
        Self { name, readout: Some(Readout::Pips { lost }), ..self }
    }

    pub const fn plaque(
        self,
        name: &'static str,
        left: Counter,
        when_none_left: &'static str,
    ) -> Self {
        Self { name, readout: Some(Readout::Plaque { left, when_none_left }), ..self }
    }

    pub const fn along_the_edge(self) -> Self {
        Self { readout: Some(Readout::AlongTheEdge), ..self }
    }

    pub const fn tally(self, one: &'static str, many: &'static str) -> Self {
        Self { name: many, readout: Some(Readout::Tally { one, many }), ..self }
    }

    /// One sentence, with its full stop and no number that house rules can change.
    pub const fn means(self, meaning: &'static str) -> Self {
        Self { meaning, ..self }
    }

    /// What [`pieces!`](crate::pieces!) makes of a field. Only a list has a length.
    pub const fn of_the_record(self, length: &[u8]) -> Self {
        let items = if let [length] = length { *length } else { 1 };
        Self { is_of_the_record: true, items, ..self }
    }

    pub fn is_shown_on_a_figure(&self) -> bool {
        matches!(self.readout, Some(Readout::Number { .. } | Readout::Pips { .. }))
    }
}
