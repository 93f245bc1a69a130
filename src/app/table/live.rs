//! Whatever follows the pointer. It is drawn once a frame and outside Yew: the marks on canvases,
//! and the ghosts and their call-out by transform.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use sandtable::internal::board::FigureId;
use sandtable::internal::interaction::{
    Bounds, Callout, Ghost, GhostKind, Tabletop, UnderThePointer,
};
use web_sys::Element;
use yew::prelude::*;

use super::canvas::Pane;
use super::figures::{base_class, ghost_markup};
use super::{View, use_view};
use crate::widgets::Shared;

/// A call-out stands this far from the pointer, to clear a fingertip.
const CLEARANCE: f64 = 44.0;
/// The room that it is allowed, which saves measuring it.
const CALLOUT_SIZE: (f64, f64) = (200.0, 60.0);

/// A handle on the layer, for whoever knows what the pointer is doing.
#[derive(Clone, Default)]
pub struct Live(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    wanted: UnderThePointer,
    next_frame: Option<AnimationFrame>,
    easel: Option<Easel>,
}

/// What there is to draw on, and what has been drawn.
struct Easel {
    nodes: Nodes,
    view: View,
    tabletop: Shared<Tabletop>,
    /// Shade, areas and lines, so that each is painted only when it changes.
    panes: [Pane; 3],
    ghosts: Vec<(FigureId, Element)>,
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
        state.next_frame.get_or_insert_with(|| {
            request_animation_frame(move |_| {
                handle.upgrade().into_iter().for_each(|it| Self(it).draw())
            })
        });
    }

    /// At once, so as to be in step with the page.
    pub fn show_now(&self, drawing: UnderThePointer) {
        self.0.borrow_mut().wanted = drawing;
        self.draw();
    }

    fn draw(&self) {
        let State { wanted, next_frame, easel } = &mut *self.0.borrow_mut();
        *next_frame = None;
        easel.iter_mut().for_each(|easel| easel.draw(wanted));
    }
}

impl Easel {
    fn draw(&mut self, UnderThePointer { shade, areas, lines, ghosts, callout }: &UnderThePointer) {
        for (pane, marks) in self.panes.iter_mut().zip([shade, areas, lines]) {
            pane.show(marks);
        }
        let is_gone =
            |(figure, _): &mut (FigureId, _)| ghosts.iter().all(|it| it.figure != *figure);
        self.ghosts.extract_if(.., is_gone).for_each(|(_, element)| element.remove());
        for ghost in ghosts {
            self.carry(ghost);
        }
        if let Some(element) = self.nodes.callout.cast() {
            self.call_out(&element, callout.as_ref());
        }
    }

    /// Each is drawn once, and then only carried and turned.
    fn carry(&mut self, ghost: &Ghost) -> Option<()> {
        let (board, frame) = (&self.tabletop.board, self.view.frame);
        let figure = board.figure(ghost.figure)?;
        if self.ghosts.iter().all(|(id, _)| *id != figure.id) {
            let element = document().create_element("div").ok()?;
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
        let drawn = self.tabletop.carried(frame, figure.id, ghost.at);
        let ((x, y), size) = (drawn.bounds.centre(), drawn.size);
        let turn = ghost.facing.map_or(0, |to| to.in_degrees() - figure.facing.in_degrees());
        set(element, "class", &format!("figure ghost {kind} {}", base_class(figure)));
        let carried =
            format!("translate({x:.0}px,{y:.0}px) translate(-50%,-50%) rotate({turn}deg)");
        set(element, "style", &format!("width:{size:.0}px;height:{size:.0}px;transform:{carried}"));
        Some(())
    }

    /// Above the pointer, or beside it at the top of the table. Near either side it slides inwards.
    fn call_out(&self, element: &Element, callout: Option<&Callout>) {
        let Some(Callout { at, lead, rest, warning }) = callout else {
            return set(element, "class", "idle");
        };
        let (window, (x, y)) = (self.view.window, self.view.frame.pixel(*at));
        let (x, y) = window.nearest_to((x, y));
        let (at, share) = if y - CLEARANCE - CALLOUT_SIZE.1 >= window.top {
            let room = Bounds::around((x, y), CALLOUT_SIZE).kept_within(window);
            ((x, y - CLEARANCE), ((x - room.left) / CALLOUT_SIZE.0, 1.0))
        } else if x < window.centre().0 {
            ((x + CLEARANCE, window.top), (0.0, 0.0))
        } else {
            ((x - CLEARANCE, window.top), (1.0, 0.0))
        };
        let (across, down) = (share.0 * -100.0, share.1 * -100.0);
        let moved =
            format!("translate({:.0}px,{:.0}px) translate({across:.0}%,{down}%)", at.0, at.1);
        set(element, "class", "callout");
        set(element, "style", &format!("transform:{moved}"));

        let parts = element.children();
        let rest = if lead.is_empty() { rest.clone() } else { format!(" {rest}") };
        for (part, words) in (0..).map_while(|place| parts.item(place)).zip([lead, &rest, warning])
        {
            if part.text_content().as_ref() != Some(words) {
                part.set_text_content(Some(words));
            }
        }
    }
}

fn set(element: &Element, attribute: &str, value: &str) {
    if element.get_attribute(attribute).as_deref() != Some(value) {
        element.set_attribute(attribute, value).ok();
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub live: Live,
    pub tabletop: Shared<Tabletop>,
    /// The layers between the marks and the ghosts.
    pub children: Html,
}

#[component]
pub fn LiveLayer(props: &Props) -> Html {
    let (view, nodes) = (use_view(), use_memo((), |()| Nodes::default()));
    use_effect_with((view, props.tabletop.clone()), {
        let (live, nodes) = (props.live.clone(), Nodes::clone(&nodes));
        move |(view, tabletop)| {
            let (view, tabletop) = (*view, tabletop.clone());
            let panes = nodes.canvases.clone().map(|canvas| Pane::new(canvas, view));
            let fresh = Easel { nodes, view, tabletop, panes, ghosts: Vec::new() };
            let old = live.0.borrow_mut().easel.replace(fresh);
            old.iter().flat_map(|old| &old.ghosts).for_each(|(_, ghost)| ghost.remove());
            live.draw();
        }
    });
    html! {
        <>
            {for nodes.canvases.iter().zip(["shade", "areas", "lines"]).map(|(node, kind)| html! { <canvas ref={node} class={classes!("marks", kind)} /> })}
            {props.children.clone()}
            <div class="carried" aria-hidden="true">
                <div ref={&nodes.ghosts} />
                <div ref={&nodes.callout}><b /><span /><em /></div>
            </div>
        </>
    }
}
