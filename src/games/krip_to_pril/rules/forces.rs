//! The forces, and our deployment of them: a thin British line, and the Germans massed at one end.

use super::loss_points::set_levels;
use super::stands::{room_for, shelters};
use super::table::towns;
use super::units::units_of;
use crate::games::krip_to_pril::options::{ForceSizes, Recruit};
use crate::games::krip_to_pril::prelude::*;

pub fn deploy(play: &mut Play, sizes: ForceSizes) {
    play.referee.instruct(layout_in_words(&play.view()));
    for side in Side::BOTH {
        let line = in_line(&sizes.units(side, play.numbers));
        for (file, &unit) in line.iter().enumerate() {
            enlist(play, side, unit, post(&play.view(), side, file, line.len()));
        }
        for directions in posts_in_words(&play.view(), side) {
            play.referee.direct(directions);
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

fn spot_in_words(view: &View, spot: Point) -> String {
    format!("{} east and {} south", view.label(spot.x), view.label(spot.y))
}

/// How to copy the towns and woods on to a real table.
fn layout_in_words(view: &View) -> String {
    let table = view.table();
    let piece =
        |id| format!("{} {}", view.name(id), spot_in_words(view, table[id].footprint.centre));
    format!(
        "Table {} by {}. From the north-west corner: {}.",
        view.label(table.width),
        view.label(table.depth),
        shelters(view).map(piece).collect::<Vec<_>>().join("; ")
    )
}

/// How to copy a side's line.
fn posts_in_words(view: &View, side: Side) -> Vec<Directions> {
    let (units, towns) = (units_of(view, side), towns(view.table()));
    let post_of = |file| spot_in_words(view, post(view, side, file, units.len()));
    let middle_of = |town: Option<&TerrainId>| {
        format!("the middle of {}", town.map_or("the table".into(), |&town| view.name(town)))
    };
    let (west, east) = (middle_of(towns.first()), middle_of(towns.last()));
    match (side, units.as_slice()) {
        (BRITISH, [lone, rest @ ..]) => {
            let spread = match rest {
                [_] => format!("in {east}"),
                _ => format!("in that order, evenly spaced from {} to {east}", post_of(1)),
            };
            vec![
                Directions::putting(&[*lone], format!("in {west}")),
                Directions::putting(rest, spread),
            ]
        }
        (_, [_]) => vec![Directions::putting(&units, post_of(0))],
        _ => {
            let interval = view.label(view.numbers.forces.interval.length());
            let line = format!("in that order, {interval} apart, eastwards from {}", post_of(0));
            vec![Directions::putting(&units, line)]
        }
    }
}
