//! Spotting: a distant man in cover cannot be shot at until something shows where he is.

use super::simple_orders::{end_task_unless_against, supports_an_assault, task_against};
use super::who_is_where::{group_of, is_present};
use crate::games::firefight::prelude::*;

pub fn is_hard_to_spot(band: RangeBand, cover: Cover) -> bool {
    band >= RangeBand::DISTANT && cover >= Cover::Light
}

/// For a firer who has a line of sight to a distant enemy in cover.
pub fn has_spotted(view: &View, firer: FigureId, enemy: FigureId) -> Step<bool> {
    let was_watching = |man| view.get(man, MOVED) < view.get(enemy, SHOWED);
    let is_known = was_watching(firer) || is_given_away(view, enemy);
    if is_known || supports_an_assault(view, firer, enemy) {
        return Ok(true);
    }
    let leaders = [
        group_of(view, firer).map(|group| group.leader),
        task_against(view, firer, enemy).map(|task| task.leader),
    ];
    for leader in leaders.into_iter().flatten() {
        if is_present(view, leader) && was_watching(leader) && view.sees(leader, enemy)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether anyone who looks can tell where he is, from fire put on him or (ours) from his own.
pub fn is_given_away(view: &View, enemy: FigureId) -> bool {
    let fired = view.get(enemy, FIRED);
    fired > 0 && fired + 1 >= view.turn() || view.get(enemy, VOLUME) >= view.numbers.spotting.shots
}

/// An attack shows where a man is, and ends any orders that concern somewhere else.
pub fn give_away(play: &mut Play, man: FigureId, enemy: FigureId) {
    play.referee.face(man, enemy);
    play.referee.set(man, SHOWED, play.state.step);
    play.referee.set(man, FIRED, play.view().turn());
    end_task_unless_against(play, man, enemy);
}

pub fn come_under_fire(play: &mut Play, man: FigureId, volume: i16) {
    if is_present(&play.view(), man) {
        play.referee.mark(man, UNDER_FIRE);
        play.referee.set(man, SHOT_AT, play.view().turn());
        let volume = play.view().get(man, VOLUME).saturating_add(volume);
        play.referee.set(man, VOLUME, volume.min(play.numbers.spotting.shots));
    }
}
