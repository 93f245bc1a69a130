//! The player's own pictures. A drawing only refers to one by its id, and whatever holds the
//! drawing defines it, so one that is missing draws nothing and leaves what is under it.

use glam::DVec2;

use super::frame::Frame;
use super::palette::{BLACK, IVORY, SHADOW};
use super::svg::{Id, Rect, Svg, Transform};
use crate::board::Base;
use crate::geometry::{Angle, PictureId};

const ROUND: Id = Id("token", 0);
/// It leaves the rim of the base showing, in its side's colour.
const TOKEN_RADIUS: f64 = 11.6;
const STAND_MARGIN: f64 = 3.2;

/// What a drawing needs in its `<defs>` to show a picture. `address` is one that the app has made.
pub fn picture_def(id: PictureId, address: &str) -> String {
    format!(
        r#"<symbol id="{id}"><image width="100%" height="100%" preserveAspectRatio="none" href="{address}"/></symbol>"#
    )
}

pub fn define(svg: &mut Svg) {
    svg.define_as("clipPath", ROUND, |clip| {
        clip.containing(|svg| drop(svg.circle(DVec2::ZERO, TOKEN_RADIUS, BLACK)));
    });
}

pub fn stretched_over(svg: &mut Svg, id: PictureId, area: Rect) {
    let (corner, tag) = (area.top_left(), svg.tag("use").set("href", &format_args!("#{id}")));
    tag.mm("x", corner.x).mm("y", corner.y).mm("width", area.size.x).mm("height", area.size.y);
}

/// Over a building in a picture, whose roof cannot come off.
pub fn entered(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, SHADOW).set("fill-opacity", &".4").edged(IVORY, 1.6);
}

/// On a round base it stays upright. On a stand its top is the front.
pub fn token(svg: &mut Svg, id: PictureId, base: Base, facing: Angle) {
    match base {
        Base::Round | Base::Disc(_) => {
            let square = Rect::sized(TOKEN_RADIUS * 2.0, TOKEN_RADIUS * 2.0);
            let clipped = svg.tag("g").set("clip-path", &format_args!("url(#{ROUND})"));
            clipped.containing(|svg| stretched_over(svg, id, square));
        }
        Base::Rectangle { front, depth } => {
            let window = Rect::sized(front.in_mm(), depth.in_mm()).grown(-STAND_MARGIN);
            svg.group(Transform::turn(facing.turned(90).in_degrees().into()), |svg| {
                cut_to(svg, id, window);
            });
        }
    }
}

/// The middle of a square picture, filling a window.
fn cut_to(svg: &mut Svg, id: PictureId, window: Rect) {
    let (corner, size) = (window.top_left(), window.size);
    let square = Rect { centre: window.half(), size: DVec2::splat(size.max_element()) };
    let inner = svg.tag("svg").mm("x", corner.x).mm("y", corner.y);
    inner
        .mm("width", size.x)
        .mm("height", size.y)
        .containing(|svg| stretched_over(svg, id, square));
}
