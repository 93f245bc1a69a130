//! The forces, and our deployment of them: a thin British line, and the Germans massed at one end.

use super::loss_points::set_levels;
use super::stands::{room_for, shelters};
use super::table::towns;
use super::units::units_of;
use crate::games::krip_to_pril::options::{ForceSizes, Recruit};
use crate::games::krip_to_pril::prelude::*;

pub fn deploy(play: &mut Play, sizes: ForceSizes) {
    for side in Side::BOTH {
        let line = in_line(&sizes.units(side, play.numbers));
        for (file, &unit) in line.iter().enumerate() {
            enlist(play, side, unit, post(&play.view(), side, file, line.len()));
        }
    }
}

/// A line from west to east, with infantry on the wings and the heavy tanks in the middle.
fn in_line(units: &[Recruit]) -> Vec<Recruit> {
    let (mut west, mut east) = (Vec::new(), Vec::new());
    for alike in units.chunk_by(|one, next| one.unit_type == next.unit_type) {
        let (first, second) = alike.split_at(alike.len().div_ceil(2));
        west.extend(first);
        east = [second, &east].concat();
    }
    [west, east].concat()
}

/// The British are strung from the first town to the last. The Germans face the first.
fn post(view: &View, side: Side, file: usize, files: usize) -> Point {
    let Forces { start_line, interval, british_fifths } = view.numbers.forces;
    let (table, towns) = (view.table(), towns(view.table()));
    let middle = |town: Option<&_>| town.map_or(table.centre(), |&id| table[id].footprint.centre);
    let (west, east) = (middle(towns.first()), middle(towns.last()));
    if side == BRITISH {
        let from_the_east = files.saturating_sub(file + 1) as f64 / (files.max(3) - 2) as f64;
        let held = f64::from(british_fifths) / 5.0;
        return if file == 0 { west } else { east.part_way(west, from_the_east * held) };
    }
    let interval = interval.length();
    let frontage = interval * (files as i32 - 1);
    let flank = (west.x - frontage / 2).min(table.width - frontage - interval).max(interval);
    Point::new(flank + interval * file as i32, start_line.length())
}

fn enlist(play: &mut Play, side: Side, recruit: Recruit, post: Point) {
    let unit_type = &play.numbers.unit_types[usize::from(recruit.unit_type.0)];
    let view = play.view();
    let id = view.next_figure_id();
    let place = if view.is_real_table() {
        Place::Unmeasured
    } else {
        Place::At(room_for(&view, id, post).unwrap_or(post))
    };
    play.referee.record(Fact::Placed(Figure {
        uniform: if side == GERMANS { Uniform::German } else { Uniform::British },
        base: STAND,
        facing: home_edge(side).inwards(),
        ..Figure::new(id, side, recruit.name, &unit_type.name, unit_type.arm.model(), place)
    }));
    play.referee.set(id, UNIT_TYPE, recruit.unit_type);
    set_levels(play, id, unit_type.levels.into());
}

/// Tells a player at a real table how to copy the layout and the deployment.
pub fn instruct_set_up(play: &mut Play) {
    let view = play.view();
    let (table, label) = (view.table(), |length| view.label(length));
    let at = |spot: Point| format!("{} east and {} south", label(spot.x), label(spot.y));
    let piece = |id| format!("{} {}", view.name(id), at(table[id].footprint.centre));
    let mut instructions = vec![format!(
        "Table {} by {}. From the north-west corner: {}.",
        label(table.width),
        label(table.depth),
        shelters(&view).map(piece).collect::<Vec<_>>().join("; ")
    )];
    for side in Side::BOTH {
        let units = units_of(&view, side);
        let post_of = |file| at(post(&view, side, file, units.len()));
        let names = |units: &[FigureId]| listed(&view.each_name(units), "and");
        instructions.push(match (side, units.as_slice()) {
            (BRITISH, [lone]) => format!("British: {} {}.", names(&[*lone]), post_of(0)),
            (BRITISH, [lone, rest @ ..]) => format!(
                "British: {} in the first town; {} spaced out from {} to the last town.",
                names(&[*lone]),
                names(rest),
                post_of(1)
            ),
            _ => format!(
                "Germans: {}, {} apart, eastwards from {}.",
                names(&units),
                label(play.numbers.forces.interval.length()),
                post_of(0)
            ),
        });
    }
    instructions.into_iter().for_each(|instruction| play.referee.instruct(instruction));
}
