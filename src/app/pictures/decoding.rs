//! From a file to pixels, and from pixels to a JPEG. The browser does both.

use glam::{DVec2, dvec2};
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::window;
use js_sys::Promise;
use sandtable::internal::pictures::{
    BadPicture, Crop, Fit, LONGEST_SIDE, Picture, Pixels, Squaring, check_pixel_size, is_cut_short,
};
use wasm_bindgen::{Clamped, JsCast};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap, ImageData,
};

use super::showing::blob_of;
use crate::files::bytes_of;
use crate::raster::{context_of, encoded, new_canvas};

/// The longer side of a photo that is being marked, of which only a part will be kept.
const WORKING_SIDE: f64 = LONGEST_SIDE * 1.5;
/// In pixels. A phone may have no room for a second copy of more.
const MOST_DECODED_TWICE: f64 = 25e6;
/// Round a small map, and behind whatever is transparent.
const BORDER: &str = "#8d8672";

/// A picture that has been decoded, turned the right way up and scaled down.
pub struct Photo {
    canvas: Canvas,
    /// In pixels.
    pub size: DVec2,
}

impl Photo {
    pub async fn decode(file: Blob) -> Result<Self, BadPicture> {
        let (image, whole) = decoded(file, &check_pixel_size).await?;
        let size = (whole * (WORKING_SIDE / whole.max_element()).min(1.0)).round().max(DVec2::ONE);
        let canvas = Canvas::new(size)?;
        let drawn = canvas
            .context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.x, size.y);
        drawn.map(|()| Self { canvas, size }).map_err(|_| BadPicture::Undecodable)
    }

    /// For showing it while it is marked.
    pub async fn address(&self) -> Result<ObjectUrl, BadPicture> {
        Ok(self.canvas.jpeg().await?.into())
    }

    pub async fn fitted(&self, fit: Fit) -> Result<Picture, BadPicture> {
        let size = fit.canvas(self.size.max_element());
        let fineness = size / fit.table_size();
        self.copied([DVec2::ZERO, self.size], size, [fit.corner() * fineness, fit.size * fineness])
            .await
    }

    pub async fn cropped(&self, crop: Crop) -> Result<Picture, BadPicture> {
        let size = DVec2::splat(Crop::PIXELS);
        self.copied([crop.top_left(), DVec2::splat(crop.side)], size, [DVec2::ZERO, size]).await
    }

    pub async fn squared(&self, squaring: Squaring) -> Result<Picture, BadPicture> {
        let data = self.canvas.context.get_image_data(0.0, 0.0, self.size.x, self.size.y).ok();
        let photo = data.and_then(|data| Pixels::new(data.width() as usize, data.data().0));
        let table = squaring.square_up(&photo.ok_or(BadPicture::Undecodable)?);
        let data =
            ImageData::new_with_u8_clamped_array(Clamped(table.bytes()), table.width() as u32)
                .map_err(|_| BadPicture::Undecodable)?;
        let canvas = Canvas::new(dvec2(data.width().into(), data.height().into()))?;
        canvas.context.put_image_data(&data, 0.0, 0.0).map_err(|_| BadPicture::Undecodable)?;
        canvas.picture().await
    }

    /// Part of the photo, on part of a new picture. Each part is a corner and a size.
    async fn copied(
        &self,
        [from, taken]: [DVec2; 2],
        size: DVec2,
        [to, drawn]: [DVec2; 2],
    ) -> Result<Picture, BadPicture> {
        let canvas = Canvas::new(size)?;
        let copied = canvas
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.canvas.element,
                from.x,
                from.y,
                taken.x,
                taken.y,
                to.x,
                to.y,
                drawn.x,
                drawn.y,
            );
        copied.map_err(|_| BadPicture::Undecodable)?;
        canvas.picture().await
    }
}

/// Whether a picture from someone's file is one that the app could have made.
pub async fn is_fit_to_keep(picture: &Picture) -> bool {
    let check = |size: DVec2| match size.max_element() {
        ..=LONGEST_SIDE => check_pixel_size(size),
        _ => Err(BadPicture::TooManyPixels),
    };
    decoded(blob_of(picture), &check).await.is_ok()
}

/// An image element follows the photo's own note of which way is up, and knows its size before
/// it is unpacked.
async fn decoded(
    file: Blob,
    check: &dyn Fn(DVec2) -> Result<(), BadPicture>,
) -> Result<(HtmlImageElement, DVec2), BadPicture> {
    let undecodable = |_| BadPicture::Undecodable;
    let (image, address) =
        (HtmlImageElement::new().map_err(undecodable)?, ObjectUrl::from(file.clone()));
    let loading = Promise::new(&mut |loaded, failed| {
        image.set_onload(Some(&loaded));
        image.set_onerror(Some(&failed));
    });
    image.set_src(&address);
    JsFuture::from(loading).await.map_err(undecodable)?;
    let size = dvec2(image.natural_width().into(), image.natural_height().into());
    check(size)?;
    JsFuture::from(image.decode()).await.map_err(undecodable)?;
    let is_sound = if size.element_product() <= MOST_DECODED_TWICE {
        is_whole(&file).await
    } else {
        !is_cut_short(&bytes_of(file.as_ref()).await?)
    };
    if is_sound { Ok((image, size)) } else { Err(BadPicture::Undecodable) }
}

/// An image element shows what it can of a file that is cut short, where a bitmap refuses it.
async fn is_whole(file: &Blob) -> bool {
    // No bitmap can be made straight from a drawing.
    if file.raw_mime_type() == "image/svg+xml" {
        return true;
    }
    let Ok(decoding) = window().create_image_bitmap_with_blob(file.as_ref()) else { return true };
    JsFuture::from(decoding).await.map(|it| it.unchecked_into::<ImageBitmap>().close()).is_ok()
}

struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    fn new(size: DVec2) -> Result<Self, BadPicture> {
        let element = new_canvas().ok_or(BadPicture::Undecodable)?;
        element.set_width(size.x as u32);
        element.set_height(size.y as u32);
        let context = context_of(&element).ok_or(BadPicture::Undecodable)?;
        js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok();
        context.set_fill_style_str(BORDER);
        context.fill_rect(0.0, 0.0, size.x, size.y);
        Ok(Self { element, context })
    }

    async fn jpeg(&self) -> Result<Blob, BadPicture> {
        const QUALITY: f64 = 0.85;
        encoded(&self.element, Picture::MEDIA_TYPE, QUALITY).await.ok_or(BadPicture::Undecodable)
    }

    async fn picture(&self) -> Result<Picture, BadPicture> {
        Picture::new(bytes_of(self.jpeg().await?.as_ref()).await?).ok_or(BadPicture::Undecodable)
    }
}

/// Safari allows a page only so much canvas, and is slow to take back what is no longer used.
impl Drop for Canvas {
    fn drop(&mut self) {
        self.element.set_width(0);
    }
}
