//! The figures and tokens of a position in rows, which is far denser than a fact for each.
//! It is what lets the largest position fit in a chat message.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::table::{
    Angle, Base, Counter, Fact, Figure, FigureId, Marker, Model, Place, Side, Subject, TerrainId,
    Uniform,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RollCall {
    /// In the order of their ids.
    figures: Vec<Row>,
    /// 1 where the marker is on.
    markers: Vec<(Marker, Values)>,
    counters: Vec<(Counter, Values)>,
}

/// A [`Figure`]: name, role, model, uniform, side, base, concealed, removed, place and facing.
/// What tends to repeat is kept together, since it then compresses as one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row(Arc<str>, Arc<str>, Model, Uniform, Side, Base, bool, bool, Place, Angle);

/// A number for each figure and for each piece of terrain, by id, less the final zeros.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Values(Vec<i16>, Vec<i16>);

impl RollCall {
    /// Takes in all that it can of the facts that set a board up, and leaves the rest.
    pub fn taken_from(facts: &mut Vec<Fact>) -> Self {
        let mut roll = Self::default();
        for fact in std::mem::take(facts) {
            match fact {
                Fact::Placed(figure) => roll.figures.push(Row::of(figure)),
                Fact::Marked(on, marker) => values_of(&mut roll.markers, marker).set(on, 1),
                Fact::Counted(on, counter, n) => values_of(&mut roll.counters, counter).set(on, n),
                other => facts.push(other),
            }
        }
        roll
    }

    pub fn into_facts(self) -> Vec<Fact> {
        let ids = (0..=u16::MAX).map(FigureId);
        let mut facts: Vec<Fact> = ids.zip(self.figures).map(|(id, row)| row.placed(id)).collect();
        for (marker, values) in &self.markers {
            facts.extend(values.iter().map(|(on, _)| Fact::Marked(on, *marker)));
        }
        for (counter, values) in &self.counters {
            facts.extend(values.iter().map(|(on, value)| Fact::Counted(on, *counter, value)));
        }
        facts
    }
}

impl Row {
    fn of(figure: Figure) -> Self {
        let Figure {
            id: _,
            name,
            role,
            model,
            uniform,
            side,
            base,
            concealed,
            removed,
            place,
            facing,
        } = figure;
        Self(name, role, model, uniform, side, base, concealed, removed, place, facing)
    }

    fn placed(self, id: FigureId) -> Fact {
        let Self(name, role, model, uniform, side, base, concealed, removed, place, facing) = self;
        Fact::Placed(Figure {
            id,
            name,
            role,
            model,
            uniform,
            side,
            base,
            concealed,
            removed,
            place,
            facing,
        })
    }
}

impl Values {
    fn set(&mut self, on: Subject, value: i16) {
        let (values, at) = match on {
            Subject::Figure(id) => (&mut self.0, usize::from(id.0)),
            Subject::Terrain(id) => (&mut self.1, usize::from(id.0)),
        };
        values.resize(values.len().max(at + 1), 0);
        values[at] = value;
    }

    /// Those that are not zero.
    fn iter(&self) -> impl Iterator<Item = (Subject, i16)> {
        let figures = (0..=u16::MAX).map(|id| FigureId(id).into()).zip(self.0.iter().copied());
        let terrain = (0..=u16::MAX).map(|id| TerrainId(id).into()).zip(self.1.iter().copied());
        figures.chain(terrain).filter(|(_, value)| *value != 0)
    }
}

fn values_of<T: PartialEq>(tokens: &mut Vec<(T, Values)>, token: T) -> &mut Values {
    let at = tokens.iter().position(|(other, _)| *other == token).unwrap_or(tokens.len());
    if at == tokens.len() {
        tokens.push((token, Values::default()));
    }
    &mut tokens[at].1
}
