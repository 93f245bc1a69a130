//! The badges beside a figure.

use super::svg::{Colour, Svg};
use crate::board::badge::Badge;

/// Upright, and centred on the origin.
pub fn badge(Badge { outline, ground, emblem, ink, weight }: Badge) -> String {
    Svg::drawing(|svg| {
        svg.fill(outline, Colour(ground)).edged(Colour(ink), 1.4);
        svg.stroke(emblem, Colour(ink), weight);
    })
}
