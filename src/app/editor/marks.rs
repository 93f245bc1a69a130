//! Draws the editor's marks over the table.

use sandtable::internal::art;
use sandtable::internal::board::VisibleBoard;
use sandtable::internal::editing::Grip;
use sandtable::internal::geometry::{Footprint, Point, Terrain};
use sandtable::internal::interaction::Frame;
use sandtable::internal::interaction::editor::{self, Ink, Knob, LabelKind, Marks, Outlined};
use yew::prelude::*;

use crate::table::{Label, Layer, area, line, loops, use_frame};
use crate::widgets::{Icon, Shared, raw};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
    pub marks: Marks,
}

#[component]
pub fn Drawing(Props { board, marks }: &Props) -> Html {
    let frame = use_frame();
    let knobs = marks.handled.iter().flat_map(|piece| editor::knobs(piece, board.table(), frame));
    html! {
        <>
            <Layer unclipped={marks.outlines.iter().map(outline).collect::<Html>()}>
                {marks.vacated.clone().map(|corners| area("vacated", &[corners]))}
                {marks.in_hand.as_ref().map(in_the_air)}
                {for marks.gaps.iter().map(|&gap| line("gap-line", gap))}
            </Layer>
            <div aria-hidden="true">{for marks.labels.iter().map(label)}</div>
            <div aria-hidden="true">{for knobs.map(|it| knob(it, frame))}</div>
        </>
    }
}

fn outline(outlined: &Outlined) -> Html {
    let class = match outlined.ink {
        Ink::Chosen => "picked",
        Ink::Misplaced => "trouble",
        Ink::AtFault => "trouble at-fault",
    };
    loops(class, &outlined.loops)
}

fn label(label: &editor::Label) -> Html {
    let class = match label.kind {
        LabelKind::Gap => "pill gap",
        LabelKind::Fault => "trouble-sign",
        LabelKind::Reading => "callout",
    };
    html! { <Label at={label.at} {class}>{label.text.clone()}</Label> }
}

fn knob(Knob { grip, at, degrees }: Knob, frame: Frame) -> Html {
    let (name, icon) = match grip {
        Grip::Body | Grip::Turn => ("turn", Icon::TurnRight),
        Grip::Corner { .. } => ("corner", Icon::Stretch),
        Grip::End { .. } => ("end", Icon::Stretch),
        Grip::Verge => ("verge", Icon::Stretch),
    };
    let style = format!("{};rotate:{degrees}deg", frame.style_at(at));
    html! { <div class="handle" data-grip={name} {style}>{icon.draw()}</div> }
}

/// It is drawn about the origin, so that moving it draws nothing afresh.
fn in_the_air(piece: &Terrain) -> Html {
    let (x, y) = piece.footprint.centre.in_mm();
    let footprint = Footprint { centre: Point::default(), ..piece.footprint };
    html! {
        <g class="in-the-air" transform={format!("translate({x} {y})")}>
            <Piece piece={Terrain { footprint, ..piece.clone() }} />
        </g>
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
