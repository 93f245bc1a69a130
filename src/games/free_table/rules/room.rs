//! Finding room for bases: off each other, out of walls, and in ranks when they are first put down.

use super::figures::on_the_table;
use crate::editing::drawn_in;
use crate::games::free_table::prelude::*;

/// Men stand so far apart when they are put down. Stands touch.
const ELBOW_ROOM: Length = Length::mm(10);

/// Templates and objectives can lie over or under anything.
pub fn is_solid(model: Model) -> bool {
    model != OBJECTIVE && Shape::ALL.iter().all(|shape| shape.model() != model)
}

/// A base that is put down on another slides the shortest way off it, and is left touching.
pub fn clear_of_others(view: &View, mover: FigureId, wanted: Point) -> Point {
    let (ground, mover) = (view.ground(), &view[mover]);
    let reach = Length::mm(60) + mover.base.size()[0].max(mover.base.size()[1]);
    let base_at = |at| Figure { place: Place::At(at), ..mover.clone() }.position();
    let gap = |at, other: &Figure| {
        base_at(at).zip(other.position()).map_or(Length::LIMIT, |(a, b)| ground.range(a, b))
    };
    let near: Vec<(&Figure, Point)> = on_the_table(view)
        .filter(|(other, _)| other.id != mover.id && is_solid(other.model) && is_solid(mover.model))
        .filter(|(other, _)| gap(wanted, other) <= reach)
        .collect();
    let is_touching = |at| near.iter().any(|(other, _)| gap(at, other) == Length::ZERO);

    let under = near.iter().filter(|(other, _)| gap(wanted, other) == Length::ZERO).take(3);
    let ways_off = under.flat_map(|&(other, centre)| {
        let square_on = [0, 90, 180, 270].map(|turn| other.facing.turned(turn));
        [centre.bearing_to(wanted)].into_iter().chain(square_on)
    });
    let last_touch = |bearing: Angle| {
        let along = |distance| wanted.offset(bearing, distance, Length::ZERO);
        let mut strides = (1..=20).map(|stride| reach * stride / 20);
        let mut clear = strides.find(|&distance| !is_touching(along(distance)))?;
        let mut touching = clear - reach / 20;
        while clear - touching > Length::tenths(1) {
            let middle = (clear + touching) / 2;
            if is_touching(along(middle)) { touching = middle } else { clear = middle }
        }
        Some(along(touching))
    };
    let places = ways_off.filter_map(last_touch).filter(|&at| view.table().holds(at, Length::ZERO));
    places.min_by_key(|at| at.distance(wanted)).unwrap_or(wanted)
}

/// Sight is traced from the middle of a base, which would see nothing from inside a high wall.
pub fn out_of_walls(view: &View, wanted: Point) -> Point {
    let wall_at = |at| {
        let mut walls =
            view.table().pieces().filter(|(_, piece)| piece.kind == TerrainKind::HighWall);
        walls.find(|&(id, _)| view.ground().outline(id).is_within(Length::mm(1), at))
    };
    let Some((_, wall)) = wall_at(wanted) else { return wanted };
    let steps = (1..=25).flat_map(|mm| [90, 270, 45, 135, 225, 315].map(|turn| (mm, turn)));
    let mut places = steps.map(|(mm, turn)| {
        wanted.offset(wall.footprint.angle.turned(turn), Length::mm(mm), Length::ZERO)
    });
    places
        .find(|&at| view.table().holds(at, Length::ZERO) && wall_at(at).is_none())
        .unwrap_or(wanted)
}

/// Places for some bases, in ranks about a point and wholly on the table if they fit. Solid ones
/// take the nearest clear ground.
pub fn ranks(
    view: &View,
    bases: &[Base],
    about: Point,
    facing: Angle,
    are_solid: bool,
) -> Vec<Point> {
    let (table, count) = (view.table(), bases.len() as i32);
    let room = |side: usize| {
        let each = |base: &Base| base.size()[side] + ELBOW_ROOM * i32::from(base.is_round());
        bases.iter().map(each).max().unwrap_or_default()
    };
    let files = count.min((2 * count).isqrt().max(5)).max(1);
    let rows = (count + files - 1) / files;
    let block = Footprint::of_base(about, facing, room(0) * files, room(1) * rows);
    let block = drawn_in(block, table);
    let centre = if are_solid { nearest_room(view, block) } else { block.centre };
    let place = |number: i32| {
        let ahead = room(1) * (rows - 1 - 2 * (number / files)) / 2;
        let aside = room(0) * (2 * (number % files) + 1 - files) / 2;
        let at = table.nearest_held(centre.offset(facing, ahead, aside), Length::ZERO);
        if are_solid { out_of_walls(view, at) } else { at }
    };
    (0..count).map(place).collect()
}

/// The middle of the nearest place where a block covers no base, on this side of any high wall or
/// shut door. In a crowd it stays where it is.
fn nearest_room(view: &View, block: Footprint) -> Point {
    const STRIDES: i32 = 12;
    let reach = Length::mm(60) + block.width.min(block.depth);
    let solid = on_the_table(view).filter(|(figure, _)| is_solid(figure.model));
    let others: Vec<_> = solid.filter_map(|(figure, _)| figure.position()).collect();
    let is_clear = |&place: &Footprint| {
        others.iter().all(|&it| view.ground().range(Position::Stand(place), it) > Length::ZERO)
    };
    let rings = (1..=STRIDES).flat_map(|stride| (0..8).map(move |way| (stride, way)));
    let round_about = rings.map(|(stride, way)| {
        let centre = block.centre.offset(
            block.angle.turned(45 * way),
            reach * stride / STRIDES,
            Length::ZERO,
        );
        drawn_in(Footprint { centre, ..block }, view.table())
    });
    let walls = view
        .table()
        .pieces()
        .filter(|(_, it)| matches!(it.kind, TerrainKind::HighWall | TerrainKind::Door));
    let walls: Vec<_> = walls
        .map(|(id, _)| view.ground().outline(id))
        .filter(|wall| !wall.contains(block.centre))
        .collect();
    let is_this_side = |place: &Footprint| {
        walls.iter().all(|wall| !wall.touches(Segment::new(block.centre, place.centre)))
    };
    [block]
        .into_iter()
        .chain(round_about.filter(is_this_side))
        .find(is_clear)
        .unwrap_or(block)
        .centre
}
