//! Taking an element out of a fight, or off the table.

use crate::games::rearguard::prelude::*;

pub fn destroy(play: &mut Play, element: FigureId) {
    end_fight(play, element);
    play.referee.record(Fact::Removed(element));
}

pub fn take_off(play: &mut Play, element: FigureId) {
    end_fight(play, element);
    play.referee.unmark(element, RALLIED);
    play.referee.unmark(element, ACTED);
    play.referee.shift(element, Place::Away, Vec::new());
}

/// Any that an element is in.
pub fn end_fight(play: &mut Play, element: FigureId) {
    for fights in [&mut play.state.locked, &mut play.state.fights, &mut play.state.charges] {
        for fight in fights.extract_if(.., |fight| fight.involves(element)) {
            play.referee.unmark(fight.ours, FIGHTING);
            play.referee.unmark(fight.theirs, FIGHTING);
        }
    }
}
