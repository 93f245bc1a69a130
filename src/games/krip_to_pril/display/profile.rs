//! A unit's whole record: its fire, its strength in an assault, and what it has left.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::units::{
    full_levels, is_tank, levels_of, strength, type_of,
};

pub fn profile(view: &View, unit: FigureId) -> Vec<(String, String)> {
    let (kind, firing) = (type_of(view, unit), &view.numbers.firing);
    let (range, throws) = (kind.range.length(), counted(firing.throws.into(), "throw", "throws"));
    let beyond = format!("{}% over {}", signed(firing.long_range.into()), view.label(range / 2));
    let mut fire = format!("{throws} at {}%", kind.hit);
    let mut pace = view.label(view.numbers.full_move());
    if is_tank(view, unit) {
        pace += ", and again in the enemy’s bound";
    } else {
        fire += &format!("; {}% at a tank", signed(firing.infantry_at_tank.into()));
    }
    let mut lines = vec![
        record_line("Fire", fire),
        record_line("Range", format!("{}; {beyond}", view.label(range))),
        record_line("Assault", format!("{} combat points", kind.combat)),
        record_line("Move", pace),
    ];
    if !view[unit].removed {
        let (levels, full, left) =
            (levels_of(view, unit), full_levels(view, unit), strength(view, unit));
        let words = format!("{levels} of {full} levels: {left} more loss points destroy it");
        lines.push(record_line("Strength", words));
    }
    lines
}
