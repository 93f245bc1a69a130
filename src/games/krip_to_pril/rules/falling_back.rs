//! Falling back, after a failed morale check or a lost assault. It never costs a unit anything more.

use super::Rule;
use super::contact::break_contact;
use super::stands::{avoids_the_enemy, crowd_round, kept_on, nearest_enemy, room_near};
use crate::games::krip_to_pril::prelude::*;

/// The way back is tried at so many points along it.
const STEPS: u8 = 100;

/// Ours: straight away from the nearest enemy, still facing as it was. Any contact ends, even for
/// a unit that has nowhere to go.
pub fn fall_back(play: &mut Play, unit: FigureId) {
    let view = play.view();
    let line = way_back(&view, unit);
    let to = line.map_or(view[unit].place, |line| Place::At(line.to));
    let path = line.iter().flat_map(|line| [line.from, line.to]).collect();
    let distance = view.label(view.numbers.morale.fall_back.length());

    break_contact(play, unit);
    play.referee.record(Fact::Moved { figure: unit, to, path });
    let entry = play.entry(unit, "must fall back", Rule::Morale).weight(Weight::Notable);
    play.referee.note(entry.result("away from the enemy, as far as there is room"));
    play.referee.direct(
        Directions::moving(&[unit], format!("{distance} straight away from the nearest enemy"))
            .advising("Stop at the table’s edge, or short of another enemy."),
    );
}

/// On the screen's table, for a unit that has anywhere to go.
fn way_back(view: &View, unit: FigureId) -> Option<Segment> {
    let from = view[unit].place.point()?;
    let enemy = nearest_enemy(view, unit, from)?;
    let distance = view.numbers.morale.fall_back.length();
    let end = from.offset(enemy.bearing_to(from), distance, Length::ZERO);

    let is_open = |spot| avoids_the_enemy(view, unit, Segment::new(from, spot));
    let furthest = (1..=STEPS)
        .rev()
        .map(|step| from.part_way(end, f64::from(step) / f64::from(STEPS)))
        .find(|&spot| kept_on(view.table(), spot) == spot && is_open(spot));
    room_near(view.table(), furthest.unwrap_or(from), &crowd_round(view, unit))
        .find(|&spot| is_open(spot) && spot.distance(enemy) >= from.distance(enemy))
        .map(|to| Segment::new(from, to))
}
