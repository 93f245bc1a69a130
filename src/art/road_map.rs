//! The map of a campaign: a road that winds through fields and woods, and over a river.

use super::svg::{Colour, Svg};

pub const MAP_SIZE: (f64, f64) = (600.0, 120.0);

/// The stops go from west to east, high and low in turn.
pub fn stop_on_the_map(place: usize, stops: usize) -> (f64, f64) {
    let x = MAP_SIZE.0 * (place as f64 + 0.5) / stops.max(1) as f64;
    (x, if place.is_multiple_of(2) { 48.0 } else { 72.0 })
}

/// The road is inked in as far as the stop that has been `reached`.
pub fn road_map(stops: usize, reached: usize) -> String {
    let road = |upto: usize| {
        let bend = |place| {
            let (x, y) = stop_on_the_map(place, stops);
            format!("S{:.0} {y} {x:.0} {y}", x - MAP_SIZE.0 / stops as f64 / 2.0)
        };
        format!("M0 70{}", (0..upto.min(stops)).map(bend).collect::<String>())
    };
    Svg::drawing(|svg| {
        svg.fill("M0 0H600V120H0Z", Colour(0xe6dcb4));
        svg.fill("M70 0h90l-14 30H80ZM330 88h110l10 32H318ZM480 0h70l6 26h-84Z", Colour(0xd9c98c));
        svg.fill("M0 96q40-16 78 2q30 8 24 22H0ZM196 0q10 24 52 20q44 6 50-20Z", Colour(0xa9bd86));
        svg.fill("M500 120q4-28 44-26q36-14 56 4v22ZM380 0q20 18 60 0Z", Colour(0xa9bd86));
        svg.stroke("M350 0q-30 30-96 52t-70 68", Colour(0x8fb7c4), 5.0);
        svg.stroke(
            "M0 40H600M0 80H600M120 0V120M240 0V120M360 0V120M480 0V120",
            Colour(0xcbc096),
            0.5,
        );
        svg.stroke(&road(stops), Colour(0xfff8e8), 6.0);
        svg.stroke(&road(stops), Colour(0xb9ab84), 1.0);
        svg.stroke(&road(reached + 1), Colour(0x8f3a22), 3.0);
    })
}
