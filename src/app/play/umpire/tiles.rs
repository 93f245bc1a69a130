//! Each building as a tile, with its searches and who is in it, and each enemy in the open.

use sandtable::internal::art;
use sandtable::internal::board::{Board, Counter, Figure, Marker, Place, Side, VisibleBoard};
use sandtable::internal::geometry::{Angle, Footprint, Point, Table, Terrain, TerrainId};
use sandtable::internal::rulebook::Target;
use sandtable::internal::words::counted;
use yew::prelude::*;

use crate::table::{pips, portrait, readout};
use crate::widgets::{Shared, drawing};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
    /// Whether the game is waiting for an order.
    pub is_live: bool,
    pub on_tap: Callback<Target>,
}

#[component]
pub fn Tiles(props: &Props) -> Html {
    let (board, viewer) = (&*props.board, props.board.viewer().near_side());
    let tiles = board.table().buildings().map(|id| {
        let inside: Vec<&Figure> = in_play(board).filter(|figure| figure.place == Place::In(id)).collect();
        let enemy = inside.iter().find(|figure| is_a_threat(board, figure, viewer));
        html! {
            <button
                key={id.0}
                class={classes!("tile", enemy.map(|_| "danger"))}
                data-terrain={id.0.to_string()}
                disabled={!props.is_live}
                onclick={props.on_tap.reform(move |_| Target::Terrain(id))}
            >
                <span class="thumb">{thumbnail(board, id)}{enemy.map(|enemy| portrait(board, enemy.id))}</span>
                <span class="label-line"><b>{&board.table()[id].name}</b>{" "}{pips(board, id)}</span>
                <span class="who">{" "}{occupants(board, id, &inside, viewer)}</span>
            </button>
        }
    });
    let in_the_open = in_play(board)
        .filter(|figure| is_a_threat(board, figure, viewer) && figure.place == Place::Unmeasured);
    let in_the_open = in_the_open.map(|enemy| {
        let id = enemy.id;
        html! {
            <button class="tile danger" disabled={!props.is_live} onclick={props.on_tap.reform(move |_| Target::Figure(id))}>
                <span class="thumb">{portrait(board, id)}</span>
                <span class="label-line"><b>{&*enemy.name}</b>{" "}{readout(board, id)}</span>
                <span class="who">{&*enemy.role}<span class="unseen">{", in the open"}</span></span>
            </button>
        }
    });
    html! { <div class="tiles"><>{for tiles}</><>{for in_the_open}</></div> }
}

fn in_play(board: &VisibleBoard) -> impl Iterator<Item = &Figure> {
    board.known_figures().filter(|figure| !figure.removed)
}

fn is_a_threat(board: &Board, figure: &Figure, viewer: Side) -> bool {
    figure.side != viewer && !board.has(figure.id, Marker::Prisoner)
}

fn occupants(board: &Board, building: TerrainId, inside: &[&Figure], viewer: Side) -> String {
    let friends = inside.iter().filter(|figure| figure.side == viewer).count();
    let enemies = inside.iter().filter(|figure| is_a_threat(board, figure, viewer)).count();
    let groups = [
        (enemies, "enemy", "enemies"),
        (friends, "man", "men"),
        (inside.len() - friends - enemies, "prisoner", "prisoners"),
    ];
    let groups: Vec<String> = groups
        .iter()
        .filter(|(count, ..)| *count > 0)
        .map(|&(count, one, many)| counted(count, one, many))
        .collect();
    match (groups.is_empty(), board.has(building, Marker::Entered)) {
        (false, _) => groups.join(", "),
        (true, true) if board.count(building, Counter::SearchesLeft) == 0 => {
            "Fully searched".into()
        }
        (true, true) => "Entered".into(),
        (true, false) => "Not entered".into(),
    }
}

/// The building alone and square on, with its roof off once it has been entered.
fn thumbnail(board: &Board, id: TerrainId) -> Html {
    let building = &board.table()[id];
    let footprint =
        Footprint { centre: Point::default(), angle: Angle::default(), ..building.footprint };
    let alone = Table {
        terrain: vec![Terrain { footprint, ..building.clone() }],
        ..Table::bare(footprint.width, footprint.depth)
    };
    let half = footprint.width.max(footprint.depth).in_mm() / 2.0 + 6.0;
    let view_box = format!("-{half} -{half} {0} {0}", half * 2.0);
    drawing("", &view_box, &art::standing(&alone, &|_| board.has(id, Marker::Entered)))
}
