//! SVG documents as pixels: for scenery and thumbnails, which must move lightly, and PNG files.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap};

pub fn svg_address(svg: &str) -> ObjectUrl {
    Blob::new_with_options(svg, Some("image/svg+xml")).into()
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

async fn image(svg: &str) -> Option<HtmlImageElement> {
    let (image, address) = (HtmlImageElement::new().ok()?, svg_address(svg));
    image.set_src(&address);
    JsFuture::from(image.decode()).await.ok()?;
    Some(image)
}

/// At the document's own size. Chromium paints it on another thread.
pub async fn bitmap(svg: &str) -> Option<ImageBitmap> {
    let painting = window().create_image_bitmap_with_html_image_element(&image(svg).await?).ok()?;
    Some(JsFuture::from(painting).await.ok()?.unchecked_into())
}

/// Sizes the canvas to the drawing's shape, with so many pixels along its longer side.
pub async fn paint(canvas: &HtmlCanvasElement, svg: &str, pixels: f64) -> Option<()> {
    let image = image(svg).await?;
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let scale = pixels / width.max(height);
    let (width, height) = ((width * scale).round(), (height * scale).round());
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context = context_of(canvas)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()
}

pub async fn png(svg: &str, pixels: f64) -> Option<Blob> {
    let canvas = new_canvas()?;
    paint(&canvas, svg, pixels).await?;
    encoded(&canvas, "image/png", 1.0).await
}

pub fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

pub async fn encoded(canvas: &HtmlCanvasElement, media_type: &str, quality: f64) -> Option<Blob> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) =
            canvas.to_blob_with_type_and_encoder_options(&resolve, media_type, &quality.into())
        {
            reject.call1(canvas, &error).ok();
        }
    });
    let blob: web_sys::Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
    Some(blob.into())
}
