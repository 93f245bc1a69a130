//! Simple orders: to cover a named place, or to clear it. When they end is our ruling.

use super::who_is_where::{building_at, friends_of, men_of, noted_figure, place_of};
use crate::games::firefight::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Cover,
    Clear,
}

impl TaskKind {
    const BOTH: [Self; 2] = [Self::Cover, Self::Clear];

    fn marker(self) -> Marker {
        if self == Self::Cover { HOLDING } else { ADVANCING }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: TaskKind,
    /// A building, or the spot where an enemy is.
    pub place: Subject,
    pub leader: FigureId,
}

pub fn task_of(view: &View, man: FigureId) -> Option<Task> {
    let kind = TaskKind::BOTH.into_iter().find(|kind| view.has(man, kind.marker()))?;
    let place = match view.get(man, TASK_PLACE) {
        Subject::Figure(enemy) => view.figure(enemy)?.id.into(),
        Subject::Terrain(building) => building_at(view, building).ok()?.into(),
    };
    Some(Task { kind, place, leader: noted_figure(view, man, TASK_LEADER)? })
}

/// "cover the Barn", "clear Adler’s position".
pub fn task_in_words(view: &View, task: Task) -> String {
    let verb = if task.kind == TaskKind::Cover { "cover" } else { "clear" };
    match task.place {
        Subject::Terrain(building) => format!("{verb} {}", view.name(building)),
        Subject::Figure(enemy) => format!("{verb} {}’s position", view.name(enemy)),
    }
}

/// His orders, if they concern the place where this enemy is.
pub fn task_against(view: &View, man: FigureId, enemy: FigureId) -> Option<Task> {
    task_of(view, man).filter(|task| task.place == place_of(view, enemy))
}

/// Whether his fire on this enemy would help friends who have been sent to clear the place.
pub fn supports_an_assault(view: &View, man: FigureId, enemy: FigureId) -> bool {
    let kind_of = |man| task_against(view, man, enemy).map(|task| task.kind);
    kind_of(man) == Some(TaskKind::Cover)
        && friends_of(view, man).into_iter().any(|friend| kind_of(friend) == Some(TaskKind::Clear))
}

pub fn give_task(play: &mut Play, men: &[FigureId], task: Task) {
    for &man in men {
        end_task(play, man);
        play.referee.mark(man, task.kind.marker());
        play.referee.set(man, TASK_PLACE, task.place);
        play.referee.set(man, TASK_LEADER, task.leader);
    }
}

pub fn end_task(play: &mut Play, man: FigureId) {
    TaskKind::BOTH.into_iter().for_each(|kind| play.referee.unmark(man, kind.marker()));
}

pub fn end_task_unless_against(play: &mut Play, man: FigureId, enemy: FigureId) {
    if task_against(&play.view(), man, enemy).is_none() {
        end_task(play, man);
    }
}

/// Orders end for a man who leaves his covering post or enters the place that he was to clear,
/// and for everyone whose orders named the spot that the mover has left.
pub fn end_tasks_after_move(play: &mut Play, mover: FigureId) {
    let view = play.view();
    let is_over = task_of(&view, mover).is_some_and(|task| match task.place {
        _ if task.kind == TaskKind::Cover => true,
        Subject::Terrain(building) => view[mover].place == Place::In(building),
        Subject::Figure(_) => false,
    });
    if is_over {
        end_task(play, mover);
    }
    end_tasks_against(play, mover);
}

pub fn end_tasks_against(play: &mut Play, enemy: FigureId) {
    let view = play.view();
    let side = view[enemy].side.opponent();
    let names_him = |man| task_of(&view, man).is_some_and(|task| task.place == enemy.into());
    for man in only(&men_of(&view, side), names_him) {
        end_task(play, man);
    }
}
