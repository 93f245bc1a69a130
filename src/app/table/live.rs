//! Whatever follows the pointer. It is drawn once a frame and outside Yew: the marks on canvases,
//! and the ghosts and their call-out by transform.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use sandtable::internal::board::FigureId;
use sandtable::internal::geometry::Point;
use sandtable::internal::interaction::{
    Bounds, Callout, Extra, Ghost, GhostKind, Pacing, Pixel, Tabletop, UnderThePointer,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::canvas::Pane;
use super::figures::{base_class, ghost_markup};
use super::{View, use_view};
use crate::widgets::{Shared, tone_class};

/// A call-out stands this far from the pointer, to clear a fingertip.
const CLEARANCE: f64 = 44.0;
/// The room that it is allowed, which saves measuring it.
const CALLOUT_SIZE: (f64, f64) = (200.0, 88.0);
/// Its place is rounded to a whole pixel, and its shift to a hundredth of its width.
const ROUNDING: f64 = 3.0;

/// A handle on the layer, for whoever knows what the pointer is doing.
#[derive(Clone, Default)]
pub struct Live(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    wanted: UnderThePointer,
    next_frame: Option<AnimationFrame>,
    pacing: Pacing,
    easel: Option<Easel>,
}

/// What there is to draw on, and what has been drawn.
struct Easel {
    nodes: Nodes,
    view: View,
    is_read_from_across: bool,
    tabletop: Shared<Tabletop>,
    /// Shade, zones and lines, so that each is painted only when it changes.
    panes: [Pane; 3],
    ghosts: Vec<(FigureId, HtmlElement)>,
}

#[derive(Clone, Default, PartialEq)]
struct Nodes {
    canvases: [NodeRef; 3],
    ghosts: NodeRef,
    callout: NodeRef,
}

impl PartialEq for Live {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Live {
    /// In the next frame.
    pub fn show(&self, drawing: UnderThePointer) {
        let (state, handle) = (&mut *self.0.borrow_mut(), Rc::downgrade(&self.0));
        state.wanted = drawing;
        let draw =
            move |time_ms| handle.upgrade().into_iter().for_each(|it| Self(it).draw(Some(time_ms)));
        state.next_frame.get_or_insert_with(|| request_animation_frame(draw));
    }

    /// At once, so as to be in step with the page.
    pub fn show_now(&self, drawing: UnderThePointer) {
        self.0.borrow_mut().wanted = drawing;
        self.draw(None);
    }

    fn draw(&self, frame_ms: Option<f64>) {
        let State { wanted, next_frame, pacing, easel } = &mut *self.0.borrow_mut();
        *next_frame = None;
        let extras = frame_ms.map_or(Pacing::ALL.into(), |now| pacing.frame(now));
        easel.iter_mut().for_each(|easel| easel.draw(wanted, &extras));
    }
}

impl Easel {
    fn draw(&mut self, drawing: &UnderThePointer, extras: &[Extra]) {
        let UnderThePointer { shade, zones, lines, ghosts, callout } = drawing;
        let [shade_pane, zone_pane, line_pane] = &mut self.panes;
        line_pane.show(lines);
        if extras.contains(&Extra::Shade) {
            shade_pane.show(shade);
        }
        if extras.contains(&Extra::Zones) {
            zone_pane.show(zones);
        }
        let is_gone =
            |(figure, _): &mut (FigureId, _)| ghosts.iter().all(|it| it.figure != *figure);
        self.ghosts.extract_if(.., is_gone).for_each(|(_, element)| element.remove());
        for ghost in ghosts {
            self.carry(ghost);
        }
        let Some(element) = self.nodes.callout.cast::<HtmlElement>() else { return };
        let has_appeared = set_class(&element, if callout.is_some() { "callout" } else { "idle" });
        if let Some(callout) = callout {
            self.carry_callout(&element, callout.at);
            if has_appeared || extras.contains(&Extra::Words) {
                write(&element, callout);
            }
        }
    }

    /// Each is drawn once, and then only carried and turned.
    fn carry(&mut self, ghost: &Ghost) -> Option<()> {
        let (board, frame) = (&self.tabletop.board, self.view.frame);
        let figure = board.figure(ghost.figure)?;
        let drawn = self.tabletop.carried(frame, figure.id, ghost.at);
        if self.ghosts.iter().all(|(id, _)| *id != figure.id) {
            let element: HtmlElement = document().create_element("div").ok()?.unchecked_into();
            let size = drawn.size.round();
            let style = format!("width:{size}px;height:{size}px;margin:{}px", size / -2.0);
            element.set_attribute("style", &style).ok()?;
            element.set_inner_html(&ghost_markup(board, figure, frame));
            self.nodes.ghosts.get()?.append_child(&element).ok()?;
            self.ghosts.push((figure.id, element));
        }
        let (_, element) = self.ghosts.iter().find(|(id, _)| *id == figure.id)?;
        let kind = match ghost.kind {
            GhostKind::Leading => "leading",
            GhostKind::Following => "following",
            GhostKind::Refused => "refused",
        };
        set_class(element, &format!("figure ghost {kind} {}", base_class(figure)));
        let turn = ghost.facing.map_or(0, |to| to.in_degrees() - figure.facing.in_degrees());
        move_to(element, drawn.bounds.centre(), &format!("rotate({turn}deg)"));
        Some(())
    }

    /// Above the pointer, or beside it at the top of the table. Near either side it slides inwards.
    fn carry_callout(&self, element: &HtmlElement, pointer: Point) {
        let window = self.view.window;
        let as_read = |(x, y): Pixel| match self.is_read_from_across {
            true => (window.left + window.right - x, window.top + window.bottom - y),
            false => (x, y),
        };
        let (x, y) = as_read(window.nearest_to(self.view.frame.pixel(pointer)));
        let is_above = y - CLEARANCE - CALLOUT_SIZE.1 >= window.top;
        let half = window.size().0 / 2.0 - CLEARANCE;
        let width = if is_above { CALLOUT_SIZE.0 } else { half.min(CALLOUT_SIZE.0) };
        element.style().set_property("max-width", &format!("{}px", width as i32)).ok();
        let (at, (across, down)) = if is_above {
            let room = Bounds::around((x, y), CALLOUT_SIZE).kept_within(window.grown(-ROUNDING));
            ((x, y - CLEARANCE), (((x - room.left) / CALLOUT_SIZE.0 * 100.0) as i32, 100))
        } else if x < window.centre().0 {
            ((x + CLEARANCE, window.top), (0, 0))
        } else {
            ((x - CLEARANCE, window.top), (100, 0))
        };
        let turn = if self.is_read_from_across { "rotate(180deg) " } else { "" };
        move_to(element, as_read(at), &format!("{turn}translate(-{across}%,-{down}%)"));
    }
}

fn write(callout: &HtmlElement, Callout { lead, rest, warning, danger, .. }: &Callout) {
    let parts = callout.children();
    let rest = if lead.is_empty() { rest.clone() } else { format!(" {rest}") };
    if let (Some(part), Some((tone, _))) = (callout.last_element_child(), danger) {
        set_class(part.unchecked_ref(), tone_class(*tone));
    }
    let danger = danger.clone().map(|(_, words)| words).unwrap_or_default();
    for (part, words) in
        (0..).map_while(|place| parts.item(place)).zip([lead, &rest, warning, &danger])
    {
        // Writing to the text node that is there restyles nothing.
        match part.first_child().filter(|_| part.child_element_count() == 0) {
            _ if part.text_content().as_ref() == Some(words) => {}
            Some(text) => text.set_node_value(Some(words)),
            None => part.set_text_content(Some(words)),
        }
    }
}

fn move_to(element: &HtmlElement, (x, y): Pixel, and_then: &str) {
    let transform = format!("translate({}px,{}px) {and_then}", x.round() as i32, y.round() as i32);
    element.style().set_property("transform", &transform).ok();
}

/// Says whether that was a change.
fn set_class(element: &HtmlElement, class: &str) -> bool {
    let is_new = element.class_name() != class;
    if is_new {
        element.set_class_name(class);
    }
    is_new
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub live: Live,
    pub tabletop: Shared<Tabletop>,
    /// The player sits at the top of the screen.
    pub is_read_from_across: bool,
    /// The layers between the marks and the ghosts.
    pub children: Html,
}

#[component]
pub fn LiveLayer(props: &Props) -> Html {
    let (view, nodes) = (use_view(), use_memo((), |()| Nodes::default()));
    use_effect_with((view, props.tabletop.clone(), props.is_read_from_across), {
        let (live, nodes) = (props.live.clone(), Nodes::clone(&nodes));
        move |&(view, ref tabletop, is_read_from_across)| {
            let tabletop = tabletop.clone();
            let panes = nodes.canvases.clone().map(|canvas| Pane::new(canvas, view));
            let fresh =
                Easel { nodes, view, is_read_from_across, tabletop, panes, ghosts: Vec::new() };
            let old = live.0.borrow_mut().easel.replace(fresh);
            old.iter().flat_map(|old| &old.ghosts).for_each(|(_, ghost)| ghost.remove());
            live.draw(None);
        }
    });
    html! {
        <>
            {for nodes.canvases.iter().zip(["shade", "zones", "lines"]).map(|(node, kind)| html! { <canvas ref={node} class={classes!("marks", kind)} /> })}
            {props.children.clone()}
            <div class="ghosts" aria-hidden="true">
                <div ref={&nodes.ghosts} />
                <div ref={&nodes.callout}><b /><span /><em /><small /></div>
            </div>
        </>
    }
}
