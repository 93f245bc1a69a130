//! The table plan: a drawing, its key, and the measurements of everything in it.

mod drawing;
mod ink;
mod lettering;

use sandtable::internal::arrange::Arrange;
use sandtable::internal::board::Figure;
use sandtable::internal::editing::table_size;
use sandtable::internal::geometry::{Hex, Point, Terrain, Units};
use sandtable::internal::interaction::plan::TablePlan;
use sandtable::internal::rulebook::Landmark;
use sandtable::internal::words::{capitalised, uncapitalised};
use yew::prelude::*;

use self::drawing::drawing;
use self::ink::Ink;
use super::printable;

pub fn plan(plan: &TablePlan, units: Units) -> Html {
    let table = &plan.table;
    let mut pieces: Vec<&Terrain> =
        table.terrain.iter().filter(|piece| Ink::of(piece.kind).is_measured()).collect();
    pieces.arrange_by_key(|piece| (!piece.is_building(), piece.kind.noun()));
    let size = format!(
        "A table of {}: {} west to east, {} north to south. North is at the top. ",
        table_size(table),
        units.label(table.width),
        units.label(table.depth)
    );
    let method = match table.hexes {
        Some(_) => format!(
            "Hexes are {} from side to side, and are counted down each column.",
            units.label(Hex::WIDTH)
        ),
        None => "Each piece is measured to its centre from the west and north edges, and turned clockwise.".into(),
    };
    let landmark = |it: &Landmark| html! { <p><b>{&it.name}</b>{format!(": {}.", plan.in_words(it.extent, units))}</p> };
    printable(html! {
        <article class="plan">
            <h1>{plan.title.name}{": table plan"}</h1>
            if let Some(battle) = &plan.battle {
                <h2>{battle}</h2>
            }
            <p>{size}{method}</p>
            {drawing(plan, &pieces, units)}
            <div class="landmarks">{for plan.landmarks.iter().map(landmark)}</div>
            <ol>
                {for plan.figures.iter().map(|(figure, at)| start(plan, figure, *at, units))}
                {for pieces.iter().map(|piece| measurements(piece, units))}
            </ol>
        </article>
    })
}

fn name_of(piece: &Terrain) -> String {
    if piece.name.is_empty() { capitalised(piece.kind.noun()) } else { piece.name.clone() }
}

fn measurements(piece: &Terrain, units: Units) -> Html {
    let (footprint, label) = (piece.footprint, |length| units.label(length));
    let name = if piece.is_building() {
        format!("{} ({})", name_of(piece), piece.size().adjective())
    } else {
        name_of(piece)
    };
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
    html! { <li><b>{name}</b>{format!(": {}; {size}", TablePlan::place(footprint.centre, units))}</li> }
}

fn start(plan: &TablePlan, figure: &Figure, at: Point, units: Units) -> Html {
    let side = uncapitalised(plan.title.side(figure.side).name);
    html! { <li><b>{&*figure.name}</b>{format!(", {} ({side}): {}", figure.role, TablePlan::place(at, units))}</li> }
}
