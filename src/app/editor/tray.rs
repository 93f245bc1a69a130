//! The tray of pieces, and carrying one from it to the table.

use gloo::events::{EventListener, EventListenerOptions};
use sandtable::internal::geometry::{Footprint, Length, Point, Terrain, TerrainKind};
use sandtable::internal::{art, editing, landscape};
use web_sys::Element;
use yew::prelude::*;

use super::actions::new_piece;
use super::hand::{Hand, Hold};
use super::viewport::{Pixel, Viewport, find};
use super::{Editor, Notice};
use crate::widgets::drawing;

/// A press that wanders less than this is still a tap.
const WOBBLE_PX: f64 = 8.0;

#[derive(Clone, Copy)]
pub enum TrayInput {
    Pressed(TerrainKind, Pixel),
    Moved(Pixel),
    Released,
    Cancelled,
    /// By Enter or a screen reader, with no pointer.
    Activated(TerrainKind),
}

/// A press on the tray that has not ended yet.
pub struct Carry {
    piece: Terrain,
    picture: Html,
    from: Pixel,
    /// Where the pointer is, once it has moved far enough to be a drag.
    at: Option<Pixel>,
    viewport: Option<Viewport>,
}

pub fn draw(kinds: &[TerrainKind], on_input: Callback<TrayInput>) -> Html {
    let items = kinds.iter().map(|&kind| item(kind, &on_input));
    let moved = |event: PointerEvent| event.is_primary().then(|| TrayInput::Moved(pixel(&event)));
    html! {
        <div
            class="tray"
            role="group"
            aria-label="Add a piece"
            onpointermove={when(&on_input, moved)}
            onpointerup={on_input.reform(|_| TrayInput::Released)}
            onpointercancel={on_input.reform(|_| TrayInput::Cancelled)}
            oncontextmenu={|menu: MouseEvent| menu.prevent_default()}
        >
            {for items}
        </div>
    }
}

/// Chromium takes a quick drag out of the tray for a fling, which would eat the next tap.
pub fn prevent_flings() -> Option<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    Some(EventListener::new_with_options(&find(".tray")?.into(), "touchmove", options, |event| {
        if event.cancelable() && find(".is-holding").is_some() {
            event.prevent_default();
        }
    }))
}

fn item(kind: TerrainKind, on_input: &Callback<TrayInput>) -> Html {
    let onpointerdown = when(on_input, move |event: PointerEvent| {
        (event.is_primary() && event.button() == 0).then(|| {
            event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
            TrayInput::Pressed(kind, pixel(&event))
        })
    });
    let onclick = when(on_input, move |click: MouseEvent| {
        (click.detail() == 0).then_some(TrayInput::Activated(kind))
    });
    html! {
        <button {onpointerdown} {onclick}>
            {thumbnail(&landscape::piece(kind, Point::default(), 0))}
            <span>{landscape::label(kind)}</span>
        </button>
    }
}

fn when<E: 'static>(
    on_input: &Callback<TrayInput>,
    meaning: impl Fn(E) -> Option<TrayInput> + 'static,
) -> Callback<E> {
    let on_input = on_input.clone();
    Callback::from(move |event| meaning(event).into_iter().for_each(|input| on_input.emit(input)))
}

fn pixel(event: &MouseEvent) -> Pixel {
    (event.client_x().into(), event.client_y().into())
}

/// A piece on a patch of grass. A strip is shown by a short length of it.
pub fn thumbnail(piece: &Terrain) -> Html {
    let Footprint { mut width, depth, .. } = piece.footprint;
    if editing::is_strip(piece.kind) {
        width = Length::mm(44).max(depth * 2);
    }
    let footprint = Footprint { centre: Point::default(), width, depth, angle: 0.into() };
    let across = (width.in_mm().max(depth.in_mm() * 1.4) * 1.2).max(52.0);
    let down = across / 1.4;
    let view_box = format!("{:.0} {:.0} {across:.0} {down:.0}", -across / 2.0, -down / 2.0);
    drawing("thumbnail", &view_box, &art::piece(&Terrain { footprint, ..piece.clone() }))
}

impl Editor {
    pub(super) fn use_tray(&mut self, input: TrayInput) {
        match input {
            TrayInput::Pressed(kind, from) => {
                self.put_back();
                let piece = new_piece(kind, Point::default());
                let viewport = Viewport::measure(self.draft.table(), self.is_turned);
                self.carry =
                    Some(Carry { picture: thumbnail(&piece), piece, from, at: None, viewport });
            }
            TrayInput::Moved(to) => self.carry_to(to),
            TrayInput::Released => match self.carry.take() {
                Some(Carry { piece, at: None, .. }) => self.add(self.upright(piece), None),
                Some(_) => self.put_down(),
                None => {}
            },
            TrayInput::Cancelled => self.put_back(),
            TrayInput::Activated(kind) => {
                self.add(self.upright(new_piece(kind, Point::default())), None);
            }
        }
    }

    /// As it stood in the tray, whichever way round the table is shown.
    fn upright(&self, mut piece: Terrain) -> Terrain {
        piece.footprint.angle = self.bearing_on_table(0);
        piece
    }

    fn carry_to(&mut self, to: Pixel) {
        let Some(mut carry) = self.carry.take() else { return };
        if carry.at.is_some() || (to.0 - carry.from.0).hypot(to.1 - carry.from.1) > WOBBLE_PX {
            if let Err(refusal) = self.draft.check_room() {
                return self.report("", Err(refusal));
            }
            carry.at = Some(to);
            self.notice = Notice::None;
            let centre = carry.viewport.as_ref().and_then(|viewport| viewport.point_under(to));
            self.hand = centre.map(|centre| self.held_at(&carry.piece, centre));
        }
        self.carry = Some(carry);
    }

    fn held_at(&mut self, piece: &Terrain, centre: Point) -> Hand {
        let held = self.hand.take();
        let mut hand = held.unwrap_or_else(|| Hand::new(Hold::Tray, self.upright(piece.clone())));
        let footprint = Footprint { centre, ..hand.piece.footprint };
        hand.set(editing::settled(piece.kind, footprint, self.draft.table()));
        hand
    }

    /// The picture that follows the pointer until it reaches the table.
    pub(super) fn carried(&self) -> Option<Html> {
        let carry = self.carry.as_ref().filter(|_| self.hand.is_none())?;
        let (x, y) = carry.at?;
        let style = format!("translate:{x}px {y}px");
        Some(html! { <div class="carried" {style}>{carry.picture.clone()}</div> })
    }
}
