//! Where to draw each figure. One in a building or off the table has no point of his own.

use super::{Base, Board, Figure, FigureId, Look, Place, Readout, Side, VisibleBoard};
use crate::arrange::Arrange;
use crate::geometry::{Edges, Footprint, Length, Point, TerrainId};

/// A point for every known figure that can be drawn. It never affects a ruling.
pub fn spots(board: &VisibleBoard) -> Vec<(FigureId, Point)> {
    let known: Vec<&Figure> = board.known_figures().collect();
    let mut spots: Vec<(FigureId, Point)> = Vec::new();
    for figure in &known {
        match figure.place {
            Place::At(point) => spots.push((figure.id, point)),
            Place::OffTable(edges) if along_the_edge(board, figure) > 0 => {
                let along = f64::from(along_the_edge(board, figure));
                let rim = edges.iter().next().map(|edge| board.table().edge(edge, Length::mm(-12)));
                let spot = rim.map(|rim| {
                    rim.from.part_way(rim.to, ((along + 12.0) / rim.length().in_mm()).min(1.0))
                });
                spots.extend(spot.map(|spot| (figure.id, spot)));
            }
            Place::OffTable(edges) => {
                let comrades: Vec<_> = known.iter().filter(|f| f.side == figure.side).collect();
                let rank = comrades.iter().position(|f| f.id == figure.id).unwrap_or(0);
                spots.push((figure.id, on_the_rim(board, edges, rank, comrades.len())));
            }
            Place::In(_) | Place::Unmeasured | Place::Away => {}
        }
    }
    for building in board.table().buildings() {
        let inside = known.iter().copied().filter(|f| f.place == Place::In(building));
        spots.extend(in_a_building(board, building, inside.collect()));
    }
    spots.arrange_by_key(|(id, _)| *id);
    spots
}

/// In millimetres, or zero where his game gives him no place.
fn along_the_edge(board: &Board, figure: &Figure) -> i16 {
    let mut counters = board.pieces().counters.iter();
    let place = counters.find(|spec| matches!(spec.readout, Some(Readout::AlongTheEdge)));
    place.map_or(0, |spec| board.count(figure.id, spec.counter))
}

/// Waiting men are shared among their edges, in a row about the middle of each.
fn on_the_rim(board: &Board, edges: Edges, rank: usize, of: usize) -> Point {
    let edge_count = edges.iter().count().max(1);
    let Some(edge) = edges.iter().nth(rank % edge_count) else {
        return board.table().centre();
    };
    let rim = board.table().edge(edge, Length::mm(-3));
    let in_row = of.div_ceil(edge_count) as f64;
    let spacing = (64.0 / rim.length().in_mm()).min(0.94 / in_row);
    let from_middle = (rank / edge_count) as f64 - (in_row - 1.0) / 2.0;
    rim.from.part_way(rim.to, 0.5 + from_middle * spacing)
}

fn in_a_building(
    board: &Board,
    building: TerrainId,
    figures: Vec<&Figure>,
) -> Vec<(FigureId, Point)> {
    let floor = board.table()[building].footprint;
    let (at_windows, mut in_rooms): (Vec<&Figure>, Vec<&Figure>) =
        figures.into_iter().partition(|figure| board.looks(figure.id, Look::AtWindow));

    let mut spots: Vec<(FigureId, Point)> = Vec::new();
    for figure in at_windows {
        let looking_at =
            floor.centre.offset(figure.facing, floor.width.max(floor.depth), Length::ZERO);
        let is_free = |window: &Point| spots.iter().all(|(_, taken)| taken != window);
        let window =
            windows(floor).filter(is_free).min_by_key(|window| window.distance(looking_at));
        spots.push((figure.id, window.unwrap_or(floor.centre)));
    }

    // The two sides take opposite ends of the room, and the fallen lie between them.
    in_rooms.arrange_by_key(|figure| match (figure.side, figure.removed) {
        (Side::Blue, false) => 0,
        (_, true) => 1,
        (Side::Red, false) => 2,
    });
    let places = floor_plan(floor, in_rooms.len() as i32);
    spots.extend(in_rooms.iter().map(|figure| figure.id).zip(places));
    spots
}

/// Two windows in each wall.
fn windows(floor: Footprint) -> impl Iterator<Item = Point> {
    let (end, side) = (floor.width / 2 - Base::RADIUS, floor.depth / 2 - Base::RADIUS);
    [(-1, -1), (1, -1), (1, 1), (-1, 1)].into_iter().flat_map(move |(along, out)| {
        [
            floor.point(floor.width / 4 * along, side * out),
            floor.point(end * along, floor.depth / 5 * out),
        ]
    })
}

/// Evenly spread places for so many figures, file by file from one end of the floor.
fn floor_plan(floor: Footprint, count: i32) -> impl Iterator<Item = Point> {
    let room = floor.grown(Length::mm(-4));
    let rows_for = move |files: i32| (count + files - 1) / files;
    let elbow_room = |files: &i32| (room.width / *files).min(room.depth / rows_for(*files));
    let files = (1..=count).rev().max_by_key(elbow_room).unwrap_or(1);
    let rows = rows_for(files).max(1);
    let centred = |length: Length, index: i32, of: i32| length * (2 * index + 1 - of) / (2 * of);
    (0..count).map(move |n| {
        room.point(centred(room.width, n / rows, files), centred(room.depth, n % rows, rows))
    })
}
