//! Paints marks on a canvas.

use gloo::utils::window;
use js_sys::Array;
use sandtable::internal::board::ClashKind;
use sandtable::internal::geometry::{Point, Shadows};
use sandtable::internal::interaction::{Bounds, Frame, Mark, Pen, Wash};
use sandtable::internal::rulebook::Tone;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement};
use yew::prelude::*;

use super::{View, use_view};
use crate::raster::context_of;

/// Finer lines than this would cost more than they show.
const MOST_DETAIL: f64 = 2.0;
/// Shade has soft edges, and needs no more pixels than this however large the table is.
const SOFT_PIXELS: f64 = 110e3;
/// A canvas that has had to grow is given this much to spare, in pixels.
const ROOM_TO_GROW: f64 = 48.0;
const SHADE: &str = "#131c3352";
const AMBER: &str = "#ffc94d";
const RED: &str = "#cf2f1f";
const BROWN: &str = "#2a2110";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub marks: Vec<Mark>,
    #[prop_or_default]
    pub class: &'static str,
}

/// For marks that change no more often than the page does.
#[component]
pub fn Marks(props: &Props) -> Html {
    let (view, canvas) = (use_view(), use_node_ref());
    let (mut pane, marks) = (Pane::new(canvas.clone(), view), props.marks.clone());
    use_effect(move || pane.show(&marks));
    html! { <canvas ref={canvas} class={classes!("marks", props.class)} /> }
}

/// A canvas, and what is on it. A browser with no graphics card copies every pixel of one that
/// changes, so it is no larger and no finer than it needs to be.
pub struct Pane {
    canvas: NodeRef,
    view: View,
    shown: Option<Vec<Mark>>,
    /// What it covers and how it paints there. It does not shrink until it has been emptied.
    ready: Option<(Bounds, Brush)>,
}

impl Pane {
    pub fn new(canvas: NodeRef, view: View) -> Self {
        Self { canvas, view, shown: None, ready: None }
    }

    pub fn show(&mut self, marks: &[Mark]) {
        let is_new = self.shown.as_deref() != Some(marks);
        let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>().filter(|_| is_new) else {
            return;
        };
        let needed = Mark::bounds_of(marks, self.view.frame).map(|it| it.within(self.view.window));
        let had = self.ready.take();
        self.ready = needed.and_then(|needed| match had {
            Some((bounds, brush)) if bounds.holds(needed) => Some((bounds, brush)),
            had => {
                let both =
                    had.map_or(needed, |(bounds, _)| bounds.with(needed).grown(ROOM_TO_GROW));
                self.lay_out(&canvas, both.within(self.view.window), marks)
            }
        });
        // An empty canvas would still be blended into every frame.
        if canvas.hidden() != self.ready.is_none() {
            canvas.set_hidden(self.ready.is_none());
        }
        if let Some((bounds, brush)) = &self.ready {
            let Bounds { left, top, right, bottom } = bounds.grown(4.0);
            brush.context.clear_rect(left, top, right - left, bottom - top);
            marks.iter().for_each(|mark| brush.draw(mark));
        }
        self.shown = Some(marks.to_vec());
    }

    fn lay_out(
        &self,
        canvas: &HtmlCanvasElement,
        bounds: Bounds,
        marks: &[Mark],
    ) -> Option<(Bounds, Brush)> {
        let (left, top) = (bounds.left.floor(), bounds.top.floor());
        let (width, height) = (bounds.right.ceil() - left, bounds.bottom.ceil() - top);
        let is_soft = marks.iter().all(|mark| matches!(mark, Mark::Shade(_)));
        let finest = if is_soft { (SOFT_PIXELS / (width * height)).sqrt() } else { MOST_DETAIL };
        let detail = window().device_pixel_ratio().min(finest);

        let place = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        canvas.set_attribute("style", &place).ok();
        canvas.set_width((width * detail).round() as u32);
        canvas.set_height((height * detail).round() as u32);
        let context = context_of(canvas)?;
        context.set_transform(detail, 0.0, 0.0, detail, -left * detail, -top * detail).ok();
        context.set_line_join("round");
        Some((bounds, Brush { context, frame: self.view.frame }))
    }
}

struct Brush {
    context: CanvasRenderingContext2d,
    frame: Frame,
}

impl Brush {
    fn draw(&self, mark: &Mark) {
        self.context.begin_path();
        match mark {
            Mark::Line(pen, points) => {
                self.trace(points);
                self.stroke(*pen);
            }
            Mark::Outline(pen, loops) => {
                self.trace_loops(loops);
                self.stroke(*pen);
            }
            Mark::Area(wash, loops) => {
                self.trace_loops(loops);
                self.context.set_fill_style_str(&colour_of(*wash));
                self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
            }
            Mark::Shade(sets) => self.shade(sets),
            Mark::Pin(at) => {
                let (x, y) = self.frame.pixel(*at);
                self.context.arc(x, y, 2.0, 0.0, std::f64::consts::TAU).ok();
                self.stroke(Pen::Tape);
            }
        }
    }

    fn trace(&self, points: &[Point]) {
        let mut pixels = points.iter().map(|&point| self.frame.pixel(point));
        pixels.next().into_iter().for_each(|(x, y)| self.context.move_to(x, y));
        pixels.for_each(|(x, y)| self.context.line_to(x, y));
    }

    fn trace_loops(&self, loops: &[Vec<Point>]) {
        for corners in loops {
            self.trace(corners);
            self.context.close_path();
        }
    }

    /// Twice, the first time wider and darker, so that it shows on any ground.
    fn stroke(&self, pen: Pen) {
        let Nib { width, colour, casing, dashes } = Nib::of(pen);
        // Rounding the ends of long dashes would double their cost.
        let is_long_dashed = dashes.first().is_some_and(|&dash| dash > width);
        self.context.set_line_cap(if is_long_dashed { "butt" } else { "round" });
        let dashes: Array = dashes.iter().map(|&dash| JsValue::from_f64(dash)).collect();
        self.context.set_line_dash(&dashes).ok();
        for (width, colour) in [(width + 3.0, casing), (width, colour)] {
            self.context.set_line_width(width);
            self.context.set_stroke_style_str(colour);
            self.context.stroke();
        }
    }

    /// A building has several lookouts, and ground is shaded only where all their shadows meet.
    fn shade(&self, sets: &[Shadows]) {
        let Some((first, others)) = sets.split_first() else { return };
        let context = &self.context;
        context.save();
        for Shadows(shadows) in others {
            context.begin_path();
            self.trace_loops(shadows);
            context.clip();
        }
        context.begin_path();
        self.trace_loops(&first.0);
        context.set_fill_style_str(SHADE);
        context.fill();
        context.restore();
    }
}

/// In pixels, at any zoom.
struct Nib {
    width: f64,
    colour: &'static str,
    casing: &'static str,
    dashes: &'static [f64],
}

impl Nib {
    fn of(pen: Pen) -> Self {
        let white = |width| Self { width, colour: "#fff", casing: "#12283fa6", dashes: &[] };
        let light = |width, tone| Self { colour: tint(tone), casing: "#14283c66", ..white(width) };
        match pen {
            Pen::Reach => light(2.0, Tone::Plain),
            Pen::Route => white(3.6),
            Pen::Follower => Self { colour: "#ffffffb3", casing: "#12283f70", ..white(1.5) },
            Pen::Journey => Self { dashes: &[1.0, 9.0], ..white(2.4) },
            Pen::Zone => {
                Self { width: 1.6, colour: "#ffc94d99", casing: "#2a211033", dashes: &[10.0, 8.0] }
            }
            Pen::ZoneSetOff => {
                Self { width: 3.0, colour: AMBER, casing: "#2a211099", dashes: &[10.0, 8.0] }
            }
            Pen::Danger => Self { colour: RED, casing: "#fff3dfd9", ..white(3.0) },
            Pen::Seen => Self { dashes: &[6.0, 6.0], ..white(1.5) },
            Pen::Tape => Self { colour: AMBER, casing: BROWN, ..white(5.0) },
            Pen::Clash(ClashKind::Shot) => Self { colour: "#ffe9a8", casing: RED, ..white(2.5) },
            Pen::Clash(ClashKind::HandToHand) => {
                Self { colour: "#ffe9a8", casing: RED, ..white(6.0) }
            }
            Pen::Edge(Tone::Danger) => Self { colour: RED, casing: "#fff3dfd9", ..white(1.8) },
            Pen::Edge(tone) => light(1.2, tone),
            Pen::Radius(tone) => Self { dashes: &[10.0, 7.0], ..light(2.0, tone) },
            Pen::Heading(tone) => light(2.0, tone),
            Pen::Picked => white(2.5),
            Pen::Gap => {
                Self { width: 2.0, colour: "#fff6dd", casing: "#2a211080", dashes: &[2.0, 6.0] }
            }
        }
    }
}

fn tint(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "#ffffff",
        Tone::Good => "#a8e6ff",
        Tone::Warning => AMBER,
        Tone::Danger => "#f0553f",
    }
}

fn colour_of(wash: Wash) -> String {
    match wash {
        Wash::Reachable => "#eaf4ff29".into(),
        Wash::Tint(tone) => format!("{}33", tint(tone)),
        Wash::Vacated => "#808d56bf".into(),
    }
}
