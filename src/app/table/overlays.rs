//! Lines and areas drawn over the table, in table millimetres. The style sheet colours them.

use std::sync::Arc;

use sandtable::internal::geometry::{Footprint, Ground, Length, Point, Position, Segment};
use yew::prelude::*;

use super::Layer;

pub fn points(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{} ", point.x.in_mm(), point.y.in_mm())).collect()
}

fn closed(loops: &[Vec<Point>]) -> String {
    loops
        .iter()
        .filter(|corners| !corners.is_empty())
        .map(|corners| format!("M{}Z", points(corners)))
        .collect()
}

/// A shape drawn twice, the first time wider and darker, so that it shows on any ground.
fn cased(class: &'static str, path: String) -> Html {
    html! { <g {class}><path class="casing" d={path.clone()} /><path class="core" d={path} /></g> }
}

pub fn polyline(class: &'static str, through: &[Point]) -> Html {
    cased(class, format!("M{}", points(through)))
}

pub fn line(class: &'static str, line: Segment) -> Html {
    polyline(class, &[line.from, line.to])
}

pub fn loops(class: &'static str, loops: &[Vec<Point>]) -> Html {
    cased(class, closed(loops))
}

pub fn arrow(class: &'static str, shaft: Segment) -> Html {
    let bearing = shaft.from.bearing_to(shaft.to);
    let barb = |side: i32| shaft.to.offset(bearing, Length::mm(-9), Length::mm(5 * side));
    cased(
        class,
        format!("M{}M{}", points(&[shaft.from, shaft.to]), points(&[barb(-1), shaft.to, barb(1)])),
    )
}

pub fn ring(class: &'static str, centre: Point, radius: Length) -> Html {
    zone(class, Footprint::along(Segment::new(centre, centre), Length::ZERO), radius)
}

/// The inside of some loops, with no line round it.
pub fn area(class: &'static str, loops: &[Vec<Point>]) -> Html {
    html! { <path {class} d={closed(loops)} /> }
}

/// The line at a set distance all round a building.
pub fn zone(class: &'static str, around: Footprint, reach: Length) -> Html {
    let (along, out, radius) = (around.width / 2, around.depth / 2, reach.in_mm());
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(x, y)| {
        let (off_the_end, off_the_side) = (
            around.point((along + reach) * x, out * y),
            around.point(along * x, (out + reach) * y),
        );
        let (from, to) =
            if x == y { (off_the_end, off_the_side) } else { (off_the_side, off_the_end) };
        format!("{}A{radius} {radius} 0 0 1 {}", points(&[from]), points(&[to]))
    });
    cased(class, format!("M{}Z", corners.join("L")))
}

#[derive(PartialEq, Properties)]
pub struct ShadeProps {
    pub ground: Arc<Ground>,
    pub viewer: Option<Position>,
}

/// The ground that cannot be seen from a position.
#[component]
pub fn Shade(props: &ShadeProps) -> Html {
    let shadows = props.viewer.map(|viewer| props.ground.shadows(viewer)).unwrap_or_default();
    let mut lookouts = shadows.iter().map(|shadows| closed(&shadows.0));
    let first = html! { <path class="shade" d={lookouts.next().unwrap_or_default()} /> };
    // A building has several lookouts, and ground is shaded only where all their shadows meet.
    let shade = lookouts.enumerate().fold(first, |inner, (number, shadow)| {
        html! {
            <>
                <@{"clipPath"} id={format!("lookout-{number}")}><path d={shadow} /></@>
                <g clip-path={format!("url(#lookout-{number})")}>{inner}</g>
            </>
        }
    });
    html! { <Layer>{shade}</Layer> }
}
