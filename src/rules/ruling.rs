//! The player is the final umpire, and may overrule the game.

use serde::{Deserialize, Serialize};

use crate::referee::{Seen, Step, refuse};
use crate::table::{Counter, Entry, EntryKind, FigureId, Marker, Place, Weight};

/// A change that the player makes by his own authority.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub figure: FigureId,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Move(Place),
    Set(Marker),
    Clear(Marker),
    KnockOut,
    BringBack,
}

impl Ruling {
    /// The ruling as it can really be made, with room found for a moved base.
    /// `states` are the markers that the game lets the player set on this figure.
    pub fn checked(self, seen: &Seen, states: &[Marker]) -> Step<Self> {
        let Some(figure) = seen.figure(self.figure) else {
            return refuse("there is no such figure");
        };
        let change = match self.change {
            Change::BringBack if figure.removed => Change::BringBack,
            Change::BringBack => return refuse(format!("{} is in action already", figure.name)),
            _ if figure.removed => return refuse(format!("{} is out of action", figure.name)),
            Change::Move(place) => Change::Move(seen.room_at(self.figure, place)?),
            Change::Set(state) | Change::Clear(state) if !states.contains(&state) => {
                return refuse(format!(
                    "“{}” cannot be set or cleared on {}",
                    state.name(),
                    figure.name
                ));
            }
            change => change,
        };
        Ok(Self { change, ..self })
    }

    pub fn entry(self, seen: &Seen) -> Entry {
        let happens = match self.change {
            Change::Move(Place::In(building)) => format!("is put in {}", seen.name(building)),
            Change::Move(_) => "is moved by hand".into(),
            Change::Set(state) => format!("is marked “{}”", state.name()),
            Change::Clear(state) => format!("is no longer marked “{}”", state.name()),
            Change::KnockOut => "is out of action".into(),
            Change::BringBack => "is back in action".into(),
        };
        seen.entry_about(self.figure, &happens).weight(Weight::Notable).kind(EntryKind::Overruling)
    }
}

/// A number on a figure's record, as the player corrects it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub figure: FigureId,
    pub counter: Counter,
    pub value: i16,
}

/// A counter that the player may correct, and the values that it may take, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    pub counter: Counter,
    pub values: Vec<i16>,
}

impl Correction {
    /// Its entry in the log, if the game allows it.
    pub fn entry(self, seen: &Seen, dials: &[Dial]) -> Step<Entry> {
        if !dials
            .iter()
            .any(|dial| dial.counter == self.counter && dial.values.contains(&self.value))
        {
            return refuse("that number cannot be set so");
        }
        let title =
            format!("{}: {} now {}", seen.name(self.figure), self.counter.name(), self.value);
        Ok(Entry::new(seen[self.figure].side, title)
            .weight(Weight::Notable)
            .kind(EntryKind::Overruling))
    }
}
