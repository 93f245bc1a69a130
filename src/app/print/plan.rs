//! A measured plan of a table, for laying it out in real terrain.

use sandtable::internal::arrange::Arrange;
use sandtable::internal::editing::table_size;
use sandtable::internal::geometry::TerrainKind::{Field, Garden, Lane, Square};
use sandtable::internal::geometry::{HexKind, HexMap, Length, Table, Terrain, Units};
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use super::printable;
use crate::widgets::svg_points;

pub fn plan(table: &Table, units: Units) -> Html {
    if let Some(map) = &table.hexes {
        return printable(hex_plan(table, map));
    }
    // These are drawn, but need no measuring: they change no ruling.
    let matters = |piece: &&Terrain| !matches!(piece.kind, Lane | Square | Garden | Field);
    let mut pieces: Vec<&Terrain> = table.terrain.iter().filter(matters).collect();
    pieces.arrange_by_key(|piece| (!piece.is_building(), piece.kind.noun()));
    let size = format!(
        "{} west to east, {} north to south",
        units.label(table.width),
        units.label(table.depth)
    );
    printable(html! {
        <article class="plan">
            <h1>{format!("A table of {}", table_size(table))}</h1>
            <p>{size}{". Each piece is measured to its centre from the west and north edges, and turned clockwise."}</p>
            {drawing(table, &pieces, units)}
            <ol>{for pieces.iter().map(|piece| measurements(piece, units))}</ol>
        </article>
    })
}

fn hex_plan(table: &Table, map: &HexMap) -> Html {
    let hexes = map.iter().map(|(hex, kind)| {
        let (x, y) = hex.centre().in_mm();
        let name = if kind == HexKind::Open { "" } else { kind.name() };
        html! {
            <>
                <polygon class={if kind.gives_cover() { "building" } else { "piece" }} points={svg_points(&hex.corners())} />
                <text x={x.to_string()} y={y.to_string()}>{name}</text>
            </>
        }
    });
    let view_box = format!("0 0 {} {}", table.width.in_mm(), table.depth.in_mm());
    html! {
        <article class="plan">
            <h1>{format!("A table of {}", table_size(table))}</h1>
            <p>{"Hexes are 60 mm from side to side. North is at the top."}</p>
            <svg viewBox={view_box} font-size="13" role="img" aria-label="The hexes from above">{for hexes}</svg>
        </article>
    }
}

fn drawing(table: &Table, numbered: &[&Terrain], units: Units) -> Html {
    let (width, depth) = (table.width.in_mm(), table.depth.in_mm());
    let lettering = width.max(depth) / 60.0;
    let margin = lettering * 2.4;
    let shape = |class: &'static str, piece: &Terrain| html! { <polygon {class} points={svg_points(piece.outline().corners())} /> };
    let flat = table.terrain.iter().filter(|piece| !numbered.contains(piece));
    let labels = (1..).zip(numbered).map(|(number, piece): (u16, _)| {
        let (x, y) = piece.footprint.centre.in_mm();
        html! { <text x={x.to_string()} y={y.to_string()}>{number}{" "}{&piece.name}</text> }
    });
    html! {
        <svg
            viewBox={format!("-{margin} -{margin} {} {}", width + 2.0 * margin, depth + 1.4 * margin)}
            font-size={lettering.to_string()}
            role="img"
            aria-label="The table from above, with north at the top"
        >
            <svg width={width.to_string()} height={depth.to_string()}>{for flat.map(|piece| shape("flat", piece))}</svg>
            {grid(table, units, lettering)}
            {for numbered.iter().map(|piece| shape(if piece.is_building() { "building" } else { "piece" }, piece))}
            {for labels}
        </svg>
    }
}

fn grid(table: &Table, units: Units, lettering: f64) -> Html {
    let step = if units == Units::Inches { 6 } else { 10 };
    let marks = |side: Length| {
        let marks = (0..).step_by(step).map(|mark| (mark, units.one() * mark));
        marks.take_while(move |(_, at)| *at <= side).map(|(mark, at)| (mark, at.in_mm()))
    };
    let (width, depth, outside) =
        (table.width.in_mm(), table.depth.in_mm(), (-lettering * 1.2).to_string());
    let down = marks(table.width).map(|(mark, x)| {
        html! { <><path d={format!("M{x} 0V{depth}")} /><text x={x.to_string()} y={outside.clone()}>{mark}</text></> }
    });
    let across = marks(table.depth).map(|(mark, y)| {
        html! { <><path d={format!("M0 {y}H{width}")} /><text x={outside.clone()} y={y.to_string()}>{mark}</text></> }
    });
    html! { <g>{for down}{for across}<path class="edge" d={format!("M0 0H{width}V{depth}H0Z")} /></g> }
}

fn measurements(piece: &Terrain, units: Units) -> Html {
    let (footprint, label) = (piece.footprint, |length| units.label(length));
    let name = if piece.is_building() {
        format!("{} ({})", piece.name, piece.size().adjective())
    } else {
        capitalised(piece.kind.noun())
    };
    let place = format!("{} east, {} south", label(footprint.centre.x), label(footprint.centre.y));
    let size = if piece.kind.is_round() && footprint.width == footprint.depth {
        format!("{} across", label(footprint.width))
    } else {
        format!(
            "{} × {}, {}°",
            label(footprint.width),
            label(footprint.depth),
            footprint.angle.in_degrees() % 180
        )
    };
    html! { <li><b>{name}</b>{format!(": {place}; {size}")}</li> }
}
