//! A drawing of the whole table, painted once for each zoom.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use sandtable::internal::art;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlCanvasElement, ImageBitmap};
use yew::prelude::*;

use super::{View, use_view};
use crate::raster::{bitmap, context_of};

/// Safari refuses a canvas much larger.
const MOST_PIXELS: f64 = 12e6;
/// A bitmap may be stretched or shrunk this much before another is painted.
const TOLERANCE: f64 = 1.25;
/// The whole table's, and one close-up.
const BITMAPS_KEPT: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From `art`, in table millimetres.
    pub markup: Rc<String>,
}

#[derive(Default)]
struct Painted {
    /// What they are of, and whether it was turned.
    of: (Rc<String>, bool),
    /// Each with its pixels to the millimetre, in the order that they were last used.
    bitmaps: Vec<(f64, ImageBitmap)>,
    /// Counts the requests, so that one which has been overtaken is not shown.
    requests: u32,
}

#[component]
pub fn Bitmap(props: &Props) -> Html {
    let (view, canvas, painted) = (use_view(), use_node_ref(), use_mut_ref(Painted::default));
    let wanted = (props.markup.clone(), view.frame.is_turned, fineness(view));
    use_effect_with(wanted, {
        let canvas = canvas.clone();
        move |&(ref markup, _, fineness)| {
            let painting =
                canvas.cast().map(|to| paint(to, painted, markup.clone(), view, fineness));
            painting.into_iter().for_each(spawn_local);
        }
    });
    html! { <canvas ref={canvas} class="scenery" width="0" height="0" /> }
}

/// In the screen's own pixels to the millimetre.
fn fineness(view: View) -> f64 {
    let (across, down) = view.frame.extent();
    (view.frame.scale * window().device_pixel_ratio()).min((MOST_PIXELS / (across * down)).sqrt())
}

async fn paint(
    canvas: HtmlCanvasElement,
    painted: Rc<RefCell<Painted>>,
    markup: Rc<String>,
    view: View,
    fineness: f64,
) {
    let is_whole = view.frame.scale <= view.widest;
    let (request, kept) = {
        let painted = &mut *painted.borrow_mut();
        let of = (markup.clone(), view.frame.is_turned);
        if painted.of != of {
            painted.bitmaps.drain(..).for_each(|(_, stale)| stale.close());
        }
        (painted.of, painted.requests) = (of, painted.requests + 1);
        let finest = fineness * if is_whole { TOLERANCE } else { TOLERANCE * 2.0 };
        let will_do = |(kept, _): &(f64, _)| (fineness / TOLERANCE..finest).contains(kept);
        let kept = painted.bitmaps.iter().position(will_do).map(|at| painted.bitmaps.remove(at));
        (painted.requests, kept)
    };
    let fresh = async { Some((fineness, bitmap(&document(&markup, view, fineness)).await?)) };
    let Some((fineness, bitmap)) = (if kept.is_some() { kept } else { fresh.await }) else {
        return;
    };

    let painted = &mut *painted.borrow_mut();
    if painted.requests != request {
        return bitmap.close();
    }
    canvas.set_width(bitmap.width());
    canvas.set_height(bitmap.height());
    context_of(&canvas).map(|context| context.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0));
    painted.bitmaps.push((fineness, bitmap));
    if painted.bitmaps.len() > BITMAPS_KEPT {
        painted.bitmaps.remove(0).1.close();
    }
}

fn document(markup: &str, view: View, fineness: f64) -> String {
    let (across, down) = view.frame.extent();
    let (width, height) = ((across * fineness).round(), (down * fineness).round());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="none"><defs>{}</defs><g transform="{}">{markup}</g></svg>"#,
        art::defs_for(markup),
        view.svg_transform(),
    )
}
