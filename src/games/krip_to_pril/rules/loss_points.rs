//! Loss points and efficiency levels.

use super::Rule;
use super::contact::break_contact;
use super::units::{full_levels, levels_of};
use crate::games::krip_to_pril::prelude::*;

/// The levels that a unit would have left after a loss, and the points carried over.
pub fn record_after(view: &View, unit: FigureId, loss: i16) -> (i16, i16) {
    let total = view.count(unit, LOSS_POINTS) + loss;
    let level = i16::from(view.numbers.loss_points.level);
    ((levels_of(view, unit) - total / level).max(0), total % level)
}

pub fn harm_of(view: &View, unit: FigureId, loss: i16) -> Harm {
    match record_after(view, unit, loss) {
        _ if loss == 0 => Harm::None,
        (0, _) => Harm::Down,
        _ => Harm::Hurt,
    }
}

pub fn suffer(play: &mut Play, unit: FigureId, loss: i16) {
    if loss == 0 {
        return;
    }
    let (levels, carried) = record_after(&play.view(), unit, loss);
    let lost = levels_of(&play.view(), unit) - levels;
    if levels == 0 {
        let entry = play.entry(unit, "is destroyed", Rule::Losses);
        play.referee.note(entry.weight(Weight::TurningPoint));
        return remove(play, unit);
    }
    play.referee.set_count(unit, LOSS_POINTS, carried);
    if lost > 0 {
        set_levels(play, unit, levels);
        play.referee.add_to_count(unit, CASUALTY_MARKERS, lost);
        play.referee.add(unit, CHECKS_DUE, lost);
        let loses = format!("loses {}", counted(lost as usize, "level", "levels"));
        let result = match carried {
            0 => format!("{levels} left"),
            _ => format!("{levels} left, with {carried} loss points carried over"),
        };
        let entry = play.entry(unit, &loses, Rule::Losses).result(result);
        play.referee.note(entry.weight(Weight::Notable));
    }
}

pub fn set_levels(play: &mut Play, unit: FigureId, levels: i16) {
    let lost = full_levels(&play.view(), unit) - levels;
    play.referee.set_count(unit, LEVELS, levels);
    if lost != play.view().count(unit, LEVELS_LOST) {
        play.referee.set_count(unit, LEVELS_LOST, lost);
    }
}

pub fn remove(play: &mut Play, unit: FigureId) {
    break_contact(play, unit);
    play.referee.set(unit, CHECKS_DUE, 0);
    play.referee.set(unit, LAST_LEVELS, levels_of(&play.view(), unit));
    play.referee.record(Fact::Removed(unit));
}
