//! A small builder of SVG markup.

use glam::DVec2;

mod number;
mod paint;
mod path;
mod rect;
mod tag;
mod transform;

pub use number::Number;
pub use paint::{Colour, Id, Paint};
pub use path::Path;
pub use rect::Rect;
pub use tag::Tag;
pub use transform::Transform;

/// Markup being written.
pub struct Svg {
    markup: String,
    /// The ids of the only definitions to be written, if not all.
    wanted: Option<Vec<String>>,
}

impl Svg {
    /// One group, in which strokes have round ends and corners unless they say otherwise.
    pub fn drawing(draw: impl FnOnce(&mut Self)) -> String {
        let mut svg = Self { markup: String::new(), wanted: None };
        let group = svg.tag("g").set("stroke-linecap", &"round").set("stroke-linejoin", &"round");
        group.containing(draw);
        svg.markup
    }

    pub fn tag(&mut self, name: &'static str) -> Tag<'_> {
        Tag::open(self, name)
    }

    pub fn group(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        self.tag("g").placed(transform).containing(draw);
    }

    /// Names a drawing, for [`Svg::reuse`].
    pub fn define(&mut self, id: Id, draw: impl FnOnce(&mut Self)) {
        self.define_as("g", id, |group| group.containing(draw));
    }

    /// Names an element of any kind, unless it is not wanted.
    pub fn define_as(&mut self, name: &'static str, id: Id, write: impl FnOnce(Tag)) {
        if self.wanted.as_ref().is_some_and(|wanted| !wanted.contains(&id.to_string())) {
            return;
        }
        let start = self.markup.len();
        write(self.tag(name).set("id", &id));
        if let Some(wanted) = &mut self.wanted {
            Id::gather(&self.markup[start..], wanted);
        }
    }

    /// From now on, leaves out any definition that neither `markup` nor an earlier one refers to.
    pub fn define_only_for(&mut self, markup: &str) {
        Id::gather(markup, self.wanted.get_or_insert_default());
    }

    pub fn reuse(&mut self, id: Id) -> Tag<'_> {
        self.tag("use").set("href", &format_args!("#{id}"))
    }

    pub fn fill(&mut self, path: &str, paint: impl Into<Paint>) -> Tag<'_> {
        self.tag("path").set("d", &path).set("fill", &paint.into())
    }

    pub fn stroke(&mut self, path: &str, colour: Colour, width: f64) -> Tag<'_> {
        self.fill(path, Paint::None).edged(colour, width)
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) -> Tag<'_> {
        let corner = rect.top_left();
        let tag = self.tag("rect").mm("x", corner.x).mm("y", corner.y);
        tag.mm("width", rect.size.x).mm("height", rect.size.y).set("fill", &paint.into())
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, paint: impl Into<Paint>) -> Tag<'_> {
        let tag = self.tag("circle").mm("cx", centre.x).mm("cy", centre.y);
        tag.mm("r", radius).set("fill", &paint.into())
    }

    pub fn oval(&mut self, centre: DVec2, radii: DVec2, paint: impl Into<Paint>) -> Tag<'_> {
        let tag = self.tag("ellipse").mm("cx", centre.x).mm("cy", centre.y);
        tag.mm("rx", radii.x).mm("ry", radii.y).set("fill", &paint.into())
    }
}
