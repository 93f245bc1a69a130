//! The table from above, and the key to it.

use sandtable::internal::board::{Figure, Side};
use sandtable::internal::geometry::{
    Hex, HexMap, Length, Point, Table, Terrain, TerrainKind, Units,
};
use sandtable::internal::interaction::Pixel;
use sandtable::internal::interaction::plan::{Caption, Lettering, TablePlan};
use sandtable::internal::rulebook::{Extent, Landmark};
use sandtable::internal::words::{capitalised, listed};
use yew::prelude::*;

use super::ink::Ink;
use super::lettering::{base_outline, lettering};
use crate::widgets::svg_points;

/// A piece of terrain, or a hex.
struct Patch {
    ink: Ink,
    noun: String,
    corners: Vec<Point>,
}

pub fn drawing(plan: &TablePlan, numbered: &[&Terrain], units: Units) -> Html {
    let (table, patches) = (&plan.table, patches(&plan.table));
    let (width, depth) = (table.width.in_mm(), table.depth.in_mm());
    let Lettering { height, captions, .. } = lettering(plan, numbered);
    let margin = height * 2.6;
    html! {
        <figure class={classes!(table.hexes.is_some().then_some("hexes"))}>
            <svg
                viewBox={format!("-{margin} -{margin} {} {}", width + 1.5 * margin, depth + 1.3 * margin)}
                font-size={height.to_string()}
                role="img"
                aria-label="The table from above, with north at the top"
            >
                <svg width={width.to_string()} height={depth.to_string()}>{for Ink::ALL.map(|ink| layer(ink, &patches, table, height))}</svg>
                {table.hexes.as_ref().map_or_else(|| grid(table, units, height), |map| hex_numbers(map, height))}
                <path class="edge" d={format!("M0 0H{width}V{depth}H0Z")} />
                {for plan.landmarks.iter().map(|it| landmark(plan, it))}
                {for plan.figures.iter().map(|(figure, at)| base(figure, *at))}
                {for captions.iter().filter_map(stem)}
                {for captions.iter().map(|it| text(it.bounds.centre(), &it.text))}
            </svg>
            <figcaption>{for Ink::ALL.into_iter().filter_map(|ink| key(ink, &patches, height))}</figcaption>
        </figure>
    }
}

fn patches(table: &Table) -> Vec<Patch> {
    let hexes = table.hexes.iter().flat_map(HexMap::iter).map(|(hex, kind)| Patch {
        ink: Ink::of_hex(kind),
        noun: kind.name().to_lowercase(),
        corners: hex.corners().into(),
    });
    let pieces = table.terrain.iter().map(|piece| Patch {
        ink: Ink::of(piece.kind),
        noun: if piece.kind == TerrainKind::Lane { "road" } else { piece.kind.noun() }.into(),
        corners: piece.outline().corners().into(),
    });
    hexes.chain(pieces).collect()
}

fn polygon(corners: &[Point]) -> Html {
    html! { <polygon points={svg_points(corners)} /> }
}

fn layer(ink: Ink, patches: &[Patch], table: &Table, lettering: f64) -> Html {
    let shapes = || patches.iter().filter(|it| it.ink == ink).map(|it| polygon(&it.corners));
    let hatching = ink.hatching(table.width.in_mm(), table.depth.in_mm(), lettering);
    html! {
        <g class={ink.class()}>
            {for shapes()}
            if let Some(lines) = hatching {
                <clipPath id={ink.class()}>{for shapes()}</clipPath>
                <path d={lines} clip-path={format!("url(#{})", ink.class())} />
            }
        </g>
    }
}

fn key(ink: Ink, patches: &[Patch], lettering: f64) -> Option<Html> {
    let mut nouns = Vec::new();
    for patch in patches.iter().filter(|it| it.ink == ink) {
        if !nouns.contains(&patch.noun) {
            nouns.push(patch.noun.clone());
        }
    }
    let (width, depth) = (lettering * 2.4, lettering * 1.4);
    (!nouns.is_empty()).then(|| {
        html! {
            <span>
                <svg class={ink.class()} viewBox={format!("0 0 {width} {depth}")} aria-hidden="true">
                    <rect width="100%" height="100%" />
                    if let Some(lines) = ink.hatching(width, depth, lettering) {
                        <path d={lines} />
                    }
                </svg>
                {capitalised(&listed(&nouns, "or"))}
            </span>
        }
    })
}

fn text((x, y): Pixel, words: impl ToString) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{words.to_string()}</text> }
}

fn grid(table: &Table, units: Units, lettering: f64) -> Html {
    let step = if units == Units::Inches { 6 } else { 10 };
    let marks = |side: Length| {
        let marks = (0..).step_by(step).map(|mark| (mark, units.one() * mark));
        marks.take_while(move |(_, at)| *at <= side).map(|(mark, at)| (mark, at.in_mm()))
    };
    let (width, depth, outside) = (table.width.in_mm(), table.depth.in_mm(), -lettering * 1.4);
    let down = marks(table.width).map(|(mark, x)| {
        html! { <><path d={format!("M{x} 0V{depth}")} />{text((x, outside), mark)}</> }
    });
    let across = marks(table.depth).map(|(mark, y)| {
        html! { <><path d={format!("M0 {y}H{width}")} />{text((outside, y), mark)}</> }
    });
    html! { <g class="grid-lines">{for down}{for across}</g> }
}

fn hex_numbers(map: &HexMap, lettering: f64) -> Html {
    let (centre, outside) =
        (|column, row| Hex::new(column, row).centre().in_mm(), -lettering * 1.4);
    let columns = (0..map.columns()).map(|column| text((centre(column, 0).0, outside), column + 1));
    let rows = (0..map.rows_in(0)).map(|row| text((outside, centre(0, row).1), row + 1));
    html! { <g>{for columns}{for rows}</g> }
}

fn side_class(side: Side) -> &'static str {
    match side {
        Side::Blue => "for-blue",
        Side::Red => "for-red",
    }
}

fn landmark(plan: &TablePlan, landmark: &Landmark) -> Html {
    let is_an_edge = matches!(landmark.extent, Extent::Edge(_));
    let class =
        classes!("landmark", landmark.side.map(side_class), is_an_edge.then_some("whole-edge"));
    html! { <g {class}>{for plan.outline(landmark.extent).iter().map(|corners| polygon(corners))}</g> }
}

fn base(figure: &Figure, at: Point) -> Html {
    html! { <g class={classes!("base", side_class(figure.side))}>{polygon(&base_outline(figure, at))}</g> }
}

fn stem(caption: &Caption) -> Option<Html> {
    let ((x, y), (to_x, to_y)) = caption.stem?;
    Some(html! { <path class="stem" d={format!("M{x} {y} {to_x} {to_y}")} /> })
}
