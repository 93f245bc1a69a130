//! One element, while its attributes are being written.

use std::fmt::{Display, Write};

use super::{Colour, Number, Paint, Svg, Transform};

/// An open tag. It closes itself when dropped.
pub struct Tag<'a> {
    svg: &'a mut Svg,
    name: &'static str,
    has_content: bool,
}

impl<'a> Tag<'a> {
    pub(super) fn open(svg: &'a mut Svg, name: &'static str) -> Self {
        svg.markup.extend(["<", name]);
        Self { svg, name, has_content: false }
    }

    /// Nothing is escaped: no text from outside ever reaches the art.
    pub fn set(self, attribute: &str, value: &dyn Display) -> Self {
        // Writing to a string cannot fail.
        let _ = write!(self.svg.markup, " {attribute}=\"{value}\"");
        self
    }

    pub fn mm(self, attribute: &str, value: f64) -> Self {
        self.set(attribute, &Number::mm(value))
    }

    pub fn opacity(self, opacity: f64) -> Self {
        self.set("opacity", &Number::fine(opacity))
    }

    pub fn edged(self, colour: Colour, width: f64) -> Self {
        self.set("stroke", &Paint::from(colour)).mm("stroke-width", width)
    }

    pub fn rounded(self, radius: f64) -> Self {
        self.mm("rx", radius)
    }

    /// Lengths of dash and gap by turns. A dash of no length is a dot.
    pub fn dashed(self, lengths: &[f64]) -> Self {
        let lengths: Vec<_> = lengths.iter().map(|&mm| Number::fine(mm).to_string()).collect();
        self.set("stroke-dasharray", &lengths.join(" "))
    }

    pub fn square_ended(self) -> Self {
        self.set("stroke-linecap", &"butt")
    }

    pub fn placed(self, transform: Transform) -> Self {
        self.set("transform", &transform)
    }

    pub fn containing(mut self, draw: impl FnOnce(&mut Svg)) {
        self.has_content = true;
        self.svg.markup.push('>');
        draw(self.svg);
    }

    pub fn saying(self, text: &str) {
        self.containing(|svg| svg.markup.push_str(text));
    }
}

impl Drop for Tag<'_> {
    fn drop(&mut self) {
        if self.has_content {
            self.svg.markup.extend(["</", self.name, ">"]);
        } else {
            self.svg.markup.push_str("/>");
        }
    }
}
