//! What is drawn over the table, as plain data in the table's own points.

use super::mode::Mode;
use super::{Desk, painting};
use crate::editing::{self, Grip};
use crate::geometry::{Hex, Length, Point, Segment, Table, Terrain, TerrainId};
use crate::interaction::Frame;
use crate::interaction::gesture::REACH_PX;

/// From the bottom up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The lifted piece is still in the scenery, and this is the veil that goes over it.
    pub vacated: Option<Vec<Point>>,
    pub in_hand: Option<Terrain>,
    /// From wall to wall between neighbouring buildings.
    pub gaps: Vec<Segment>,
    pub outlines: Vec<Outlined>,
    pub labels: Vec<Label>,
    /// The piece that has [`knobs`] round it.
    pub handled: Option<Terrain>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outlined {
    pub ink: Ink,
    pub loops: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Chosen,
    /// The piece in hand would be at fault if it were put down here.
    Misplaced,
    AtFault,
    /// Pieces that only the picture shows.
    Traced,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub kind: LabelKind,
    pub at: Point,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Gap,
    /// A sign on a piece at fault, for those who cannot tell the colour.
    Fault,
    /// A size or a bearing, to be shown clear of the finger that is changing it.
    Reading,
}

/// A handle as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knob {
    pub grip: Grip,
    pub at: Point,
    /// Which way it pulls, clockwise on the screen.
    pub degrees: i32,
}

/// They stand a fingertip from the piece, so their places depend on the zoom.
pub fn knobs(piece: &Terrain, table: &Table, frame: Frame) -> Vec<Knob> {
    let reach = Length::tenths((REACH_PX / frame.scale * 10.0).ceil() as i32);
    let on_screen = piece.footprint.angle.in_degrees() - if frame.is_turned { 90 } else { 0 };
    let knob = |editing::Handle { grip, at }| {
        let on_piece = match grip {
            Grip::Corner { along, out } => 45 * along * out,
            Grip::Verge => 90,
            Grip::Body | Grip::Turn | Grip::End { .. } => 0,
        };
        Knob { grip, at, degrees: on_screen + on_piece }
    };
    editing::handles(piece, table, reach).into_iter().map(knob).collect()
}

pub fn marks(desk: &Desk, mode: &Mode) -> Marks {
    let lifted = desk.draft().chosen().filter(|_| mode.has_lifted());
    let subject = mode.in_hand().or(desk.draft().chosen_piece());
    let mut marks = Marks {
        vacated: lifted.map(|id| corners(desk, id)),
        in_hand: mode.in_hand().cloned(),
        handled: subject
            .filter(|_| !matches!(mode, Mode::Carrying(_) | Mode::Placing | Mode::Tracing(_)))
            .cloned(),
        ..Marks::default()
    };
    let traced = desk.table().pieces().filter(|(id, piece)| piece.is_traced && Some(*id) != lifted);
    let loops = Vec::from_iter(traced.map(|(id, _)| corners(desk, id)));
    marks.outlines.extend((!loops.is_empty()).then_some(Outlined { ink: Ink::Traced, loops }));
    if desk.shows_gaps {
        let focus = subject.map_or(desk.table().centre(), |piece| piece.footprint.centre);
        let standing = desk.table().pieces().filter(|(id, _)| Some(*id) != lifted);
        for gap in editing::gaps(standing.map(|(_, piece)| piece).chain(mode.in_hand()), focus) {
            let text = desk.units.label(gap.length);
            marks.labels.push(Label { kind: LabelKind::Gap, at: gap.line.middle(), text });
            marks.gaps.push(gap.line);
        }
    }
    let is_at_fault = |&id: &TerrainId| Some(id) != lifted && desk.inspection.blames(id);
    for id in desk.table().buildings().filter(is_at_fault) {
        let at = desk.table()[id].footprint.centre;
        marks.labels.push(Label { kind: LabelKind::Fault, at, text: "!".into() });
        marks.outlines.push(Outlined { ink: Ink::AtFault, loops: vec![corners(desk, id)] });
    }
    marks.outlines.extend(subject.map(|piece| {
        let is_misplaced = mode.in_hand().is_some() && desk.ground().would_misplace(piece, lifted);
        let ink = if is_misplaced { Ink::Misplaced } else { Ink::Chosen };
        Outlined { ink, loops: vec![piece.outline_grown(Length::mm(2)).corners().into()] }
    }));
    marks.outlines.extend(brushed(desk, mode));
    marks.labels.extend(reading(desk, mode));
    marks
}

fn corners(desk: &Desk, piece: TerrainId) -> Vec<Point> {
    desk.ground().outline(piece).corners().into()
}

fn brushed(desk: &Desk, mode: &Mode) -> Option<Outlined> {
    let loops = match mode {
        Mode::Painting(stroke) => Hex::outline(&stroke.hexes),
        _ => Hex::outline(&[painting::cursor(desk)?]),
    };
    Some(Outlined { ink: Ink::Chosen, loops })
}

fn reading(desk: &Desk, mode: &Mode) -> Option<Label> {
    let (at, text) = match mode {
        Mode::Dragging(hold) => match hold.grip {
            Grip::Body => return None,
            Grip::Turn => (hold.at, format!("{}°", hold.piece.footprint.angle.in_degrees())),
            _ => (hold.at, editing::dimensions(&hold.piece, desk.units)),
        },
        Mode::Tracing(trace) => (trace.at, editing::dimensions(&trace.piece, desk.units)),
        _ => return None,
    };
    Some(Label { kind: LabelKind::Reading, at, text })
}
