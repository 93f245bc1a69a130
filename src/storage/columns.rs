//! The figures and tokens of a position in columns, which is far denser than a fact for each.
//! It is what lets the largest position fit in a chat message.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::{
    Base, BaseColour, Counter, Fact, Figure, FigureId, Marker, Model, Place, Side, Subject, Uniform,
};
use crate::geometry::{Angle, PictureId, TerrainId};
use crate::is_default;

/// Each column is in the order of the figures' ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    names: Vec<Arc<str>>,
    /// Each figure's place in `kinds`.
    kind: Column,
    kinds: Vec<Kind>,
    /// The sum of [`REMOVED`], [`CONCEALED`] and [`PLACED`].
    flags: Column,
    /// For those who are [`PLACED`]. The rest are away, and face east.
    places: Vec<(Place, Angle)>,
    /// 1 where the marker is on.
    markers: Vec<(Marker, Values)>,
    counters: Vec<(Counter, Values)>,
}

const REMOVED: i16 = 1;
const CONCEALED: i16 = 2;
const PLACED: i16 = 4;
const AWAY: (Place, Angle) = (Place::Away, Angle::degrees(0));

/// What figures have in common: role, model, uniform, side, base, colour and photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Kind(
    Arc<str>,
    Model,
    Uniform,
    Side,
    Base,
    #[serde(default, skip_serializing_if = "is_default")] (Option<BaseColour>, Option<PictureId>),
);

/// A number for each figure and for each piece of terrain, by id, less the final zeros.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Values(Column, Column);

/// Numbers, saved as a letter each where they are small, and otherwise in brackets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Column(Vec<i16>);

impl Columns {
    /// Takes in all that it can of the facts that set a board up, and leaves the rest.
    pub fn taken_from(facts: &mut Vec<Fact>) -> Self {
        let mut columns = Self::default();
        for fact in std::mem::take(facts) {
            match fact {
                Fact::Placed(figure) => columns.add(figure),
                Fact::Marked(on, marker) => values_of(&mut columns.markers, marker).set(on, 1),
                Fact::Counted(on, counter, n) => {
                    values_of(&mut columns.counters, counter).set(on, n)
                }
                other => facts.push(other),
            }
        }
        columns
    }

    fn add(&mut self, figure: Figure) {
        let Figure {
            id: _,
            name,
            role,
            model,
            uniform,
            side,
            base,
            colour,
            photo,
            concealed,
            removed,
            place,
            facing,
        } = figure;
        let kind = Kind(role, model, uniform, side, base, (colour, photo));
        let number = self.kinds.iter().position(|other| *other == kind).unwrap_or(self.kinds.len());
        self.kinds.extend((number == self.kinds.len()).then_some(kind));
        self.kind.0.push(number as i16);
        self.names.push(name);

        let is_placed = (place, facing) != AWAY;
        self.places.extend(is_placed.then_some((place, facing)));
        let flags = [(removed, REMOVED), (concealed, CONCEALED), (is_placed, PLACED)];
        self.flags.0.push(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum());
    }

    /// A figure whose columns have been tampered with is left out, and so the board is refused.
    pub fn into_facts(self) -> Vec<Fact> {
        let mut places = self.places.into_iter();
        let rows = self.names.into_iter().zip(self.kind.0).zip(self.flags.0);
        let figures =
            (0..=u16::MAX).map(FigureId).zip(rows).filter_map(|(id, ((name, kind), flags))| {
                let Kind(role, model, uniform, side, base, (colour, photo)) =
                    self.kinds.get(kind as usize)?.clone();
                let (place, facing) = if flags & PLACED == 0 { AWAY } else { places.next()? };
                let (removed, concealed) = (flags & REMOVED != 0, flags & CONCEALED != 0);
                Some(Figure {
                    id,
                    name,
                    role,
                    model,
                    uniform,
                    side,
                    base,
                    colour,
                    photo,
                    concealed,
                    removed,
                    place,
                    facing,
                })
            });
        let mut facts: Vec<Fact> = figures.map(Fact::Placed).collect();
        for (marker, values) in &self.markers {
            facts.extend(values.iter().map(|(on, _)| Fact::Marked(on, *marker)));
        }
        for (counter, values) in &self.counters {
            facts.extend(values.iter().map(|(on, value)| Fact::Counted(on, *counter, value)));
        }
        facts
    }
}

impl Values {
    fn set(&mut self, on: Subject, value: i16) {
        let (Column(values), at) = match on {
            Subject::Figure(id) => (&mut self.0, usize::from(id.0)),
            Subject::Terrain(id) => (&mut self.1, usize::from(id.0)),
        };
        values.resize(values.len().max(at + 1), 0);
        values[at] = value;
    }

    /// Those that are not zero.
    fn iter(&self) -> impl Iterator<Item = (Subject, i16)> {
        let figures = (0..=u16::MAX).map(|id| FigureId(id).into()).zip(self.0.0.iter().copied());
        let terrain = (0..=u16::MAX).map(|id| TerrainId(id).into()).zip(self.1.0.iter().copied());
        figures.chain(terrain).filter(|(_, value)| *value != 0)
    }
}

impl Column {
    /// For 0, 1, −1, 2, −2 and so on. The commonest letters come first, since they pack smallest.
    const LETTERS: &str =
        ".aeiornt1ls2dh3um4cg5yk6wb7fp8vj9qx0zAEIORNTLSDHUMCGYKWBFPVJQXZ!#$%&*+-/:;<=>?@";
}

impl From<Column> for String {
    fn from(column: Column) -> Self {
        let written = |&number: &i16| {
            let at = 2 * usize::from(number.unsigned_abs()) - usize::from(number > 0);
            Column::LETTERS.get(at..=at).map_or_else(|| format!("({number})"), Into::into)
        };
        column.0.iter().map(written).collect()
    }
}

impl TryFrom<String> for Column {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (mut letters, mut numbers) = (text.chars(), Vec::new());
        while let Some(letter) = letters.next() {
            let number = if letter == '(' {
                letters.by_ref().take_while(|&digit| digit != ')').collect::<String>().parse().ok()
            } else {
                let at = Self::LETTERS.find(letter).map(|at| at as i16);
                at.map(|at| if at % 2 == 1 { at / 2 + 1 } else { -at / 2 })
            };
            numbers.push(number.ok_or("a column of numbers is garbled")?);
        }
        Ok(Self(numbers))
    }
}

fn values_of<T: PartialEq>(tokens: &mut Vec<(T, Values)>, token: T) -> &mut Values {
    let at = tokens.iter().position(|(other, _)| *other == token).unwrap_or(tokens.len());
    if at == tokens.len() {
        tokens.push((token, Values::default()));
    }
    &mut tokens[at].1
}
