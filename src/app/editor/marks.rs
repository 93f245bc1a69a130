//! Draws the editor's marks over the table.

use sandtable::internal::art;
use sandtable::internal::board::VisibleBoard;
use sandtable::internal::editing::Grip;
use sandtable::internal::geometry::{Footprint, Point, Terrain};
use sandtable::internal::interaction::editor::{self, Ink, Knob, LabelKind, Marks, Outlined};
use sandtable::internal::interaction::{Callout, Frame, Label, Mark, Pen, Tabletop, Wash, plaques};
use sandtable::internal::rulebook::Tone;
use yew::prelude::*;

use crate::table::{self, Labels, View, use_view};
use crate::widgets::{Icon, Shared, raw};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
    pub marks: Marks,
}

#[component]
pub fn Drawing(Props { board, marks }: &Props) -> Html {
    let view = use_view();
    let tabletop = use_memo(board.clone(), |board| Tabletop::new(VisibleBoard::clone(board)));
    let knobs =
        marks.handled.iter().flat_map(|piece| editor::knobs(piece, board.table(), view.frame));
    let labels = marks.labels.iter().map(label).chain(plaques(board));
    html! {
        <>
            <table::Marks marks={lines(marks)} />
            <div>{marks.in_hand.as_ref().filter(|piece| !piece.is_traced).map(|piece| in_the_air(piece, view))}</div>
            <Labels tabletop={Shared(tabletop)} labels={Vec::from_iter(labels)} />
            <div aria-hidden="true">{for knobs.map(|it| knob(it, view.frame))}</div>
        </>
    }
}

fn lines(marks: &Marks) -> Vec<Mark> {
    let veil = marks.vacated.clone().map(|corners| Mark::Area(Wash::Vacated, vec![corners]));
    let gaps = marks.gaps.iter().map(|&gap| Mark::segment(Pen::Gap, gap));
    let outlines = marks.outlines.iter().flat_map(|Outlined { ink, loops }| {
        let pen = match ink {
            Ink::Chosen => Pen::Picked,
            Ink::Traced => Pen::Heading(Tone::Warning),
            Ink::Misplaced | Ink::AtFault => Pen::Danger,
        };
        let tint =
            (*ink == Ink::AtFault).then(|| Mark::Area(Wash::Tint(Tone::Danger), loops.clone()));
        tint.into_iter().chain([Mark::Outline(pen, loops.clone())])
    });
    veil.into_iter().chain(gaps).chain(outlines).collect()
}

fn label(editor::Label { kind, at, text }: &editor::Label) -> Label {
    match kind {
        LabelKind::Gap => Label::note(*at, text, Tone::Plain),
        LabelKind::Fault => Label::note(*at, text, Tone::Danger),
        LabelKind::Reading => {
            Label::callout(Callout { at: *at, rest: text.clone(), ..Callout::default() })
        }
    }
}

fn knob(Knob { grip, at, degrees }: Knob, frame: Frame) -> Html {
    let (name, icon) = match grip {
        Grip::Body | Grip::Turn => ("turn", Icon::TurnRight),
        Grip::Corner { .. } => ("corner", Icon::Stretch),
        Grip::End { .. } => ("end", Icon::Stretch),
        Grip::Verge => ("verge", Icon::Stretch),
    };
    let (x, y) = frame.bounds().nearest_to(frame.pixel(at));
    let style = format!("left:{x:.1}px;top:{y:.1}px;rotate:{degrees}deg");
    html! { <div class="handle" data-grip={name} {style}>{icon.draw()}</div> }
}

/// It is drawn about the origin, so that moving it draws nothing afresh.
fn in_the_air(piece: &Terrain, view: View) -> Html {
    let ((x, y), (across, down)) = (piece.footprint.centre.in_mm(), view.frame.extent());
    let footprint = Footprint { centre: Point::default(), ..piece.footprint };
    html! {
        <svg class="in-the-air" viewBox={format!("0 0 {across} {down}")} aria-hidden="true">
            <g transform={format!("{} translate({x} {y})", view.svg_transform())}>
                <Piece piece={Terrain { footprint, ..piece.clone() }} />
            </g>
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct PieceProps {
    piece: Terrain,
}

#[component]
fn Piece(props: &PieceProps) -> Html {
    raw(art::piece(&props.piece))
}
