//! The tray of pieces, or of kinds of hex.

use gloo::events::{EventListener, EventListenerOptions};
use sandtable::internal::geometry::{
    Hex, HexKind, HexMap, Length, Point, Table, Terrain, TerrainKind,
};
use sandtable::internal::interaction::Pixel;
use sandtable::internal::interaction::editor::{Action, Event, TrayInput};
use sandtable::internal::{art, landscape};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{Sender, does, when};
use super::session::find;
use crate::table::thumbnail;
use crate::widgets::{Icon, drawing};

#[derive(PartialEq, Properties)]
pub struct TrayProps {
    pub kinds: &'static [TerrainKind],
    pub can_trace: bool,
    pub tracing: Option<TerrainKind>,
    pub send: Sender,
}

#[component]
pub fn Tray(TrayProps { kinds, can_trace, tracing, send }: &TrayProps) -> Html {
    let tray = use_node_ref();
    use_effect_with(tray.clone(), |tray| {
        let listener = tray.cast().as_ref().map(prevent_flings);
        || drop(listener)
    });
    let onpointermove = when(send, |event: PointerEvent| {
        let is_pressed = event.is_primary() && event.buttons() != 0;
        is_pressed.then(|| Event::Tray(TrayInput::Moved(pixel(&event))))
    });
    html! {
        <div
            ref={tray}
            class="tray"
            role="group"
            aria-label="Add a piece"
            {onpointermove}
            onpointerup={send.reform(|_| Event::Tray(TrayInput::Released))}
            onpointercancel={send.reform(|_| Event::CallOff)}
            oncontextmenu={|menu: MouseEvent| menu.prevent_default()}
        >
            if *can_trace {
                <button class="trace" aria-pressed={tracing.is_some().to_string()} onclick={does(send, Action::ToggleTracing)}>
                    {Icon::Pencil.draw()}<span>{"Trace"}</span>
                </button>
            }
            <>{for kinds.iter().map(|&kind| item(kind, *tracing, send))}</>
        </div>
    }
}

/// Chromium takes a quick drag out of the tray for a fling, which would eat the next tap.
fn prevent_flings(tray: &Element) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(tray, "touchmove", options, |event| {
        if event.cancelable() && find(".is-holding").is_some() {
            event.prevent_default();
        }
    })
}

fn item(kind: TerrainKind, tracing: Option<TerrainKind>, send: &Sender) -> Html {
    let onpointerdown = when(send, move |event: PointerEvent| {
        (event.is_primary() && event.button() == 0).then(|| {
            event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
            Event::Tray(TrayInput::Pressed(kind, pixel(&event)))
        })
    });
    let onclick = when(send, move |click: MouseEvent| {
        (click.detail() == 0).then_some(Event::Tray(TrayInput::Activated(kind)))
    });
    html! {
        <button aria-pressed={tracing.map(|traced| (traced == kind).to_string())} {onpointerdown} {onclick}>
            {thumbnail(&landscape::piece(kind, Point::default(), 0))}
            <span>{landscape::label(kind)}</span>
        </button>
    }
}

fn pixel(event: &MouseEvent) -> Pixel {
    (event.client_x().into(), event.client_y().into())
}

#[derive(PartialEq, Properties)]
pub struct CarriedProps {
    pub piece: Terrain,
    pub at: Pixel,
}

/// The picture that follows the pointer until it reaches the table.
#[component]
pub fn Carried(CarriedProps { piece, at: (x, y) }: &CarriedProps) -> Html {
    let picture = use_memo(piece.clone(), thumbnail);
    html! { <div class="carried" style={format!("translate:{x}px {y}px")}>{(*picture).clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct BrushProps {
    pub chosen: HexKind,
    pub send: Sender,
}

#[component]
pub fn Brushes(BrushProps { chosen, send }: &BrushProps) -> Html {
    let brushes = HexKind::ALL.map(|kind| {
        html! {
            <button aria-pressed={(kind == *chosen).to_string()} onclick={does(send, Action::Brush(kind))}>
                {swatch(kind)}<span>{kind.name()}</span>
            </button>
        }
    });
    html! { <div class="tray brushes" role="group" aria-label="Paint with">{for brushes}</div> }
}

fn swatch(kind: HexKind) -> Html {
    let alone = Table {
        hexes: Some(HexMap::filled(1, 1, kind)),
        ..Table::bare(Length::mm(80), Hex::WIDTH)
    };
    drawing("thumbnail", "0 0 80 60", &art::ground(&alone))
}
