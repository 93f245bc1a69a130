//! Spotting: a distant man in cover cannot be shot at until something shows where he is.

use super::simple_orders::{end_task_unless_at, supports_an_assault, task_against};
use super::who_is_where::{group_of, is_present};
use crate::games::firefight::prelude::*;

pub fn is_hard_to_spot(band: RangeBand, cover: Cover) -> bool {
    band >= RangeBand::DISTANT && cover >= Cover::Light
}

/// For a firer who has a line of sight to a distant enemy in cover.
pub fn has_spotted(view: &View, firer: FigureId, enemy: FigureId) -> Step<bool> {
    let was_watching = |man| view.get(man, MOVED) < view.get(enemy, SHOWED);
    let is_known = was_watching(firer) || is_marked_by_fire(view, enemy);
    if is_known || supports_an_assault(view, firer, enemy.into())? {
        return Ok(true);
    }
    let leaders = [
        group_of(view, firer).map(|group| group.leader),
        task_against(view, firer, enemy)?.map(|task| task.leader),
    ];
    for leader in leaders.into_iter().flatten() {
        if is_present(view, leader)
            && was_watching(leader)
            && view.granting(true, || view.sees(leader, enemy))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether anyone who looks can tell where he is, from the fire that is being put on him.
pub fn is_marked_by_fire(view: &View, enemy: FigureId) -> bool {
    view.get(enemy, VOLUME) >= view.numbers.spotting.shots
}

/// An attack shows a man to those who are watching, and ends any orders about another place.
pub fn give_away(play: &mut Play, man: FigureId, attacked: Subject) -> Step<()> {
    play.referee.set(man, SHOWED, play.state.step);
    end_task_unless_at(play, man, attacked)
}

pub fn come_under_fire(play: &mut Play, man: FigureId, volume: i16) {
    if is_present(&play.view(), man) {
        play.referee.mark(man, UNDER_FIRE);
        play.referee.set(man, SHOT_AT, play.view().turn());
        let volume = play.view().get(man, VOLUME).saturating_add(volume);
        play.referee.set(man, VOLUME, volume.min(play.numbers.spotting.shots));
    }
}
