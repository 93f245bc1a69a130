//! A man who is shot or beaten leaves the game, and whatever he was part of.

use super::enemy_surrender::surrender;
use super::who_is_where::is_wanted_alive;
use crate::games::house_clearing::prelude::*;

pub fn bring_down(play: &mut Play, figure: FigureId, by: FigureId) {
    knock_out(play, figure);
    play.referee.set(figure, LOST_TO, Some(by));
}

/// Hand to hand. A wanted officer is taken alive.
pub fn beat(play: &mut Play, figure: FigureId, by: FigureId) {
    if is_wanted_alive(&play.view(), figure) {
        break_off(play, figure);
        surrender(play, figure, Some(by));
    } else {
        bring_down(play, figure, by);
    }
}

pub fn knock_out(play: &mut Play, figure: FigureId) {
    play.referee.record(Fact::Removed(figure));
    play.state.custody.retain(|custody| custody.guard != figure);
    play.state.stop_running(figure);
    break_off(play, figure);
}

/// Ends any tied fight that a figure is in.
pub fn break_off(play: &mut Play, figure: FigureId) {
    play.state.fights.retain(|fight| fight.attacker != figure && fight.defender != figure);
    mark_the_fighters(play);
}

pub fn mark_the_fighters(play: &mut Play) {
    let figures: Vec<FigureId> = play.view().figures().map(|figure| figure.id).collect();
    for man in figures {
        if play.state.fights.iter().any(|fight| fight.attacker == man || fight.defender == man) {
            play.referee.mark(man, FIGHTING);
        } else {
            play.referee.unmark(man, FIGHTING);
        }
    }
}
