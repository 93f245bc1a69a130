//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::contact::break_contact;
use crate::games::krip_to_pril::rules::loss_points::{remove, set_levels};
use crate::games::krip_to_pril::rules::stands::room_for;
use crate::games::krip_to_pril::rules::units::{full_levels, levels_of, type_of};
use crate::games::krip_to_pril::rules::victory::end_if_beaten;

/// A unit's whole record may be corrected.
pub fn dials(view: &View, unit: FigureId) -> Vec<Dial> {
    let (levels, level) = (type_of(view, unit).levels, view.numbers.loss_points.level);
    vec![
        Dial { counter: LEVELS, values: (1..=levels.into()).collect() },
        Dial { counter: LOSS_POINTS, values: (0..level.into()).step_by(5).collect() },
        Dial { counter: CASUALTY_MARKERS, values: (0..=9).collect() },
    ]
}

/// A level struck off by hand brings no check, and one given back cancels any that was due.
pub fn correct(play: &mut Play, Correction { figure: unit, counter, value }: Correction) {
    if counter != LEVELS {
        return play.referee.set_count(unit, counter, value);
    }
    let view = play.view();
    let given_back = (value - levels_of(&view, unit)).max(0);
    let due = (view.get(unit, CHECKS_DUE) - given_back).max(0);
    play.referee.set(unit, CHECKS_DUE, due);
    set_levels(play, unit, value);
}

pub fn overrule(play: &mut Play, Ruling { figure: unit, change }: Ruling) {
    match change {
        Change::Move(place) => relocate(play, unit, place),
        Change::KnockOut => remove(play, unit),
        Change::BringBack => {
            let view = play.view();
            let levels = view.get(unit, LAST_LEVELS).clamp(1, full_levels(&view, unit));
            play.referee.record(Fact::Restored(unit));
            play.referee.set(unit, SUCCUMBED, false);
            set_levels(play, unit, levels);
            relocate(play, unit, play.view()[unit].place);
        }
        Change::Set(state) => play.referee.mark(unit, state),
        Change::Clear(state) => play.referee.unmark(unit, state),
    }
    end_if_beaten(play);
}

/// A unit put somewhere by hand leaves any contact, and makes its next move from there.
fn relocate(play: &mut Play, unit: FigureId, place: Place) {
    let view = play.view();
    let to = match place {
        Place::At(point) => room_for(&view, unit, point).map_or(place, Place::At),
        _ => view[unit].place,
    };
    break_contact(play, unit);
    play.state.origins.retain(|origin| origin.0 != unit);
    play.referee.shift(unit, to, Vec::new());
}
