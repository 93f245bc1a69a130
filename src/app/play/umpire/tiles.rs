//! Each building as a tile, with its pips and who is in it, and each enemy in the open.

use sandtable::internal::art::Scenery;
use sandtable::internal::board::{Board, Figure, Look, Place, Readout, Side, VisibleBoard};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::interaction::Tabletop;
use sandtable::internal::pictures::Album;
use sandtable::internal::rulebook::{Note, Target};
use sandtable::internal::words::counted;
use yew::prelude::*;

use crate::pictures::use_album;
use crate::table::{pips, portrait, readout};
use crate::widgets::{Shared, drawing, tone_class};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tabletop: Shared<Tabletop>,
    /// Whether the game is waiting for an order.
    pub is_live: bool,
    /// The one whose orders are shown.
    pub picked: Option<Target>,
    pub notes: Vec<Note>,
    pub on_tap: Callback<Target>,
}

#[component]
pub fn Tiles(props: &Props) -> Html {
    let (board, viewer) = (&props.tabletop.board, props.tabletop.board.viewer().near_side());
    let album = use_album();
    let tiles = board.table().buildings().map(|id| {
        let inside: Vec<&Figure> = in_play(board).filter(|figure| figure.place == Place::In(id)).collect();
        let enemy = inside.iter().find(|figure| is_a_threat(board, figure, viewer));
        let note = props.notes.iter().find(|note| note.on == id);
        let who = (note.is_none() || !inside.is_empty()).then(|| occupants(board, id, &inside, viewer));
        let note = note.map(|note| html! { <b class={classes!("note", tone_class(note.tone))}>{" "}{&note.text}</b> });
        html! {
            <button
                key={id.0}
                class={classes!("tile", enemy.map(|_| "danger"))}
                data-terrain={id.0.to_string()}
                aria-current={(props.picked == Some(Target::Terrain(id))).then_some("true")}
                disabled={!props.is_live}
                onclick={props.on_tap.reform(move |_| Target::Terrain(id))}
            >
                <span class="thumb">{thumbnail(board, id, &album)}{enemy.map(|enemy| portrait(board, enemy.id))}</span>
                <b>{&board.table()[id].name}</b>
                <span class="who">{" "}{pips(board, id)}{" "}{who}{note}</span>
            </button>
        }
    });
    let in_the_open = in_play(board)
        .filter(|figure| is_a_threat(board, figure, viewer) && figure.place == Place::Unmeasured);
    let in_the_open = in_the_open.map(|enemy| {
        let id = enemy.id;
        html! {
            <button class="tile danger" aria-current={(props.picked == Some(Target::Figure(id))).then_some("true")} disabled={!props.is_live} onclick={props.on_tap.reform(move |_| Target::Figure(id))}>
                <span class="thumb">{portrait(board, id)}</span>
                <b>{&*enemy.name}</b>
                <span class="who">{" "}{readout(board, id)}{" "}{&*enemy.role}<span class="unseen">{", in the open"}</span></span>
            </button>
        }
    });
    let (buildings, enemies): (Html, Vec<Html>) = (tiles.collect(), in_the_open.collect());
    // Where the fight is in the open, the buildings must not hide it.
    let class = classes!("tiles", (enemies.len() > 2).then_some("enemies-first"));
    html! { <div {class}><>{buildings}</><>{for enemies}</></div> }
}

fn in_play(board: &VisibleBoard) -> impl Iterator<Item = &Figure> {
    board.known_figures().filter(|figure| !figure.removed)
}

fn is_a_threat(board: &Board, figure: &Figure, viewer: Side) -> bool {
    figure.side != viewer && !board.looks(figure.id, Look::HandsUp)
}

fn occupants(board: &Board, building: TerrainId, inside: &[&Figure], viewer: Side) -> String {
    let number = |is: &dyn Fn(&Figure) -> bool| inside.iter().filter(|figure| is(figure)).count();
    let mut groups = vec![
        (number(&|figure| is_a_threat(board, figure, viewer)), ("enemy", "enemies")),
        (number(&|figure| figure.side == viewer), ("man", "men")),
    ];
    for spec in board.pieces().markers {
        let is_marked =
            |figure: &Figure| figure.side != viewer && board.has(figure.id, spec.marker);
        groups.extend(spec.counted_as.map(|words| (number(&is_marked), words)));
    }
    groups.retain(|&(count, _)| count > 0);
    let groups: Vec<String> =
        groups.iter().map(|&(count, (one, many))| counted(count, one, many)).collect();
    if groups.is_empty() { state_of(board, building) } else { groups.join(", ") }
}

/// What is said of a building that nobody is in, in its game's words.
fn state_of(board: &Board, building: TerrainId) -> String {
    let pieces = board.pieces();
    let used_up = pieces.counters.iter().find_map(|spec| match spec.readout? {
        Readout::Plaque { left, when_none_left } if board.count(building, left) == 0 => {
            Some(when_none_left)
        }
        _ => None,
    });
    match pieces.markers.iter().find(|spec| spec.look == Some(Look::RoofOff)) {
        Some(opened) if board.has(building, opened.marker) => used_up.unwrap_or(opened.name).into(),
        Some(opened) => format!("Not {}", opened.name.to_lowercase()),
        None => used_up.unwrap_or("Empty").into(),
    }
}

/// The building alone and square on, with its roof on or off as on the table.
fn thumbnail(board: &Board, id: TerrainId, album: &Album) -> Html {
    let footprint = board.table()[id].footprint;
    let half = footprint.width.max(footprint.depth).in_mm() / 2.0 + 6.0;
    let view_box = format!("-{half} -{half} {0} {0}", half * 2.0);
    let scenery = Scenery::of(board.table(), album);
    drawing("", &view_box, &scenery.building_alone(id, board.looks(id, Look::RoofOff)))
}
