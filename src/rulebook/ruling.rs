//! The player is the final umpire, and may overrule the game.

use serde::{Deserialize, Serialize};

use super::{Refused, Rules};
use crate::board::{
    Board, Counter, Entry, EntryKind, Fact, Figure, FigureId, Marker, Place, Weight,
};
use crate::referee::{Referee, Seen, Step, refuse};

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
            return refuse(Refused::NoSuchFigure);
        };
        let change = match self.change {
            Change::BringBack if figure.removed => Change::BringBack,
            Change::BringBack => return refuse(Refused::InAction(figure.name.clone())),
            _ if figure.removed => return refuse(Refused::OutOfAction(figure.name.clone())),
            Change::Move(place) => Change::Move(seen.room_at(self.figure, place)?),
            Change::Set(state) | Change::Clear(state) if !states.contains(&state) => {
                let state = seen.pieces().marker_name(state);
                return refuse(Refused::NotHisState(state, figure.name.clone()));
            }
            change => change,
        };
        Ok(Self { change, ..self })
    }

    /// Changes the board, and nothing else.
    pub fn make(self, referee: &mut Referee) {
        match self.change {
            Change::Move(place) => referee.shift(self.figure, place, Vec::new()),
            Change::Set(state) => referee.mark(self.figure, state),
            Change::Clear(state) => referee.unmark(self.figure, state),
            Change::KnockOut => referee.record(Fact::Removed(self.figure)),
            Change::BringBack => referee.record(Fact::Restored(self.figure)),
        }
    }

    pub fn holds_on(self, board: &Board) -> bool {
        board.figure(self.figure).is_some_and(|figure| match self.change {
            Change::Move(place) => figure.place == place,
            Change::Set(state) => board.has(self.figure, state),
            Change::Clear(state) => !board.has(self.figure, state),
            Change::KnockOut => figure.removed,
            Change::BringBack => !figure.removed,
        })
    }

    pub fn entry(self, seen: &Seen) -> Entry {
        let name = |state| seen.pieces().marker_name(state);
        let happens = match self.change {
            Change::Move(Place::In(building)) => format!("is put in {}", seen.name(building)),
            Change::Move(_) => "is moved by hand".into(),
            Change::Set(state) => format!("is marked “{}”", name(state)),
            Change::Clear(state) => format!("is no longer marked “{}”", name(state)),
            Change::KnockOut => "is out of action".into(),
            Change::BringBack => "is back in action".into(),
        };
        let entry = seen.entry_about(self.figure, &happens);
        // Putting a man out of action shows him.
        overruling(entry, &seen[self.figure], self.change != Change::KnockOut)
    }
}

/// The board just before a figure was last put out of action, if the player ruled him so.
pub fn before_he_was_ruled_out<'a>(
    figure: FigureId,
    start: &Board,
    facts: impl Iterator<Item = &'a Fact>,
) -> Option<Board> {
    let (mut board, mut at_the_ruling, mut before) = (start.clone(), None, None);
    for fact in facts {
        match fact {
            Fact::Noted(entry) if entry.kind == EntryKind::Overruling => {
                at_the_ruling = Some(board.clone());
            }
            // Whatever follows these is the rules' doing.
            Fact::Attacked(_) | Fact::TurnBegan(_) => at_the_ruling = None,
            Fact::Noted(entry) if entry.throw.is_some() => at_the_ruling = None,
            Fact::Removed(removed) if *removed == figure => before = at_the_ruling.take(),
            _ => {}
        }
        board.apply(fact).ok()?;
    }
    before
}

/// Gives a figure who has been brought back the states and the record that he had on an earlier
/// board, so that Out of action, on and then off, changes nothing.
pub fn restore_as_he_was(
    figure: FigureId,
    before: &Board,
    rules: &mut dyn Rules,
    referee: &mut Referee,
) -> Step<()> {
    let mut states = rules.states(referee.seen_in_full(), figure);
    states.retain(|&state| before.has(figure, state) && !referee.seen_in_full().has(figure, state));
    for state in states {
        rules.overrule(Ruling { figure, change: Change::Set(state) }, referee)?;
    }
    for (counter, value) in before.counters(figure.into()) {
        if referee.seen_in_full().count(figure, counter) != value {
            referee.set_count(figure, counter, value);
        }
    }
    Ok(())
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
            return refuse(Refused::NotOnTheDial);
        }
        let counter = seen.pieces().counter_name(self.counter);
        let title = format!("{}: {counter} now {}", seen.name(self.figure), self.value);
        let figure = &seen[self.figure];
        Ok(overruling(Entry::new(figure.side, title), figure, true))
    }
}

/// A ruling on a figure who stays hidden must not name him to the enemy.
fn overruling(entry: Entry, figure: &Figure, stays_as_seen: bool) -> Entry {
    let only_for = (figure.concealed && stays_as_seen).then_some(figure.side);
    Entry { only_for, ..entry.weight(Weight::Notable).kind(EntryKind::Overruling) }
}
