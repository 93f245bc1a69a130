//! Words on the table, and what each belongs to.

use super::{Callout, Frame};
use crate::board::{Board, FigureId, Look, Readout, VisibleBoard};
use crate::chance::Chance;
use crate::geometry::{Point, TerrainId};
use crate::rulebook::{Note, Target, Tone};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub kind: LabelKind,
    pub text: String,
    pub anchor: Anchor,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LabelKind {
    /// Of an attack on a figure. Only the likeliest targets have text as well.
    Odds {
        success: Chance,
        risk: Chance,
        is_best: bool,
    },
    Callout(Callout),
    /// A figure's name.
    Name {
        is_chosen: bool,
    },
    /// A place's name, with any pips that its game keeps on it.
    Plaque {
        is_lit: bool,
        note: Option<(String, Tone)>,
    },
    Note(Tone),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Anchor {
    Figure(FigureId),
    Piece(TerrainId),
    /// Whichever of these has room first.
    Points(Vec<Point>),
}

impl Label {
    pub fn note(at: Point, text: impl Into<String>, tone: Tone) -> Self {
        Self { kind: LabelKind::Note(tone), text: text.into(), anchor: Anchor::Points(vec![at]) }
    }

    pub fn callout(callout: Callout) -> Self {
        let anchor = Anchor::Points(vec![callout.at]);
        Self { kind: LabelKind::Callout(callout), text: String::new(), anchor }
    }

    /// On a small table, a name for everyone would be more clutter than help.
    pub fn is_wanted_in(&self, frame: Frame) -> bool {
        frame.scale > 0.8 || self.kind != LabelKind::Name { is_chosen: false }
    }

    /// What a tap on it means.
    pub fn target(&self) -> Option<Target> {
        match self.anchor {
            _ if matches!(self.kind, LabelKind::Name { .. }) => None,
            Anchor::Figure(figure) => Some(Target::Figure(figure)),
            Anchor::Piece(piece) => Some(Target::Terrain(piece)),
            Anchor::Points(_) => None,
        }
    }
}

/// One for each building, and for anything else that has a name.
pub fn plaques(board: &Board) -> Vec<Label> {
    let tallies = |on: TerrainId| {
        board.pieces().counters.iter().find_map(|spec| {
            match (spec.readout?, board.count(on, spec.counter)) {
                (Readout::Tally { one, many }, count @ 1..) => {
                    Some(Note { on, text: counted(count as usize, one, many), tone: Tone::Plain })
                }
                _ => None,
            }
        })
    };
    plaques_in_play(board, &[], &board.table().buildings().filter_map(tallies).collect::<Vec<_>>())
}

pub fn plaques_in_play(board: &Board, lit: &[TerrainId], notes: &[Note]) -> Vec<Label> {
    let note = |id| notes.iter().find(|note| note.on == id).map(|it| (it.text.clone(), it.tone));
    let named =
        board.table().pieces().filter(|(_, piece)| piece.is_building() || !piece.name.is_empty());
    let plaques = named.map(|(id, piece)| Label {
        kind: LabelKind::Plaque { is_lit: lit.contains(&id), note: note(id) },
        text: piece.name.to_string(),
        anchor: Anchor::Piece(id),
    });
    plaques.collect()
}

/// One for each man who is still in the fight.
pub fn names(board: &VisibleBoard) -> Vec<Label> {
    let men = board.known_figures().filter(|figure| {
        figure.base.is_round() && !figure.removed && !board.looks(figure.id, Look::HandsUp)
    });
    let names = men.map(|man| Label {
        kind: LabelKind::Name { is_chosen: false },
        text: man.name.to_string(),
        anchor: Anchor::Figure(man.id),
    });
    names.collect()
}
