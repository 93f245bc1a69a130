//! Simple orders: to cover a named place, or to clear it. When they end is our ruling.

use super::cover::is_at;
use super::who_is_where::{
    friends_of, is_able, is_wounded, men_of, noted_figure, place_name, shelter_at,
};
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
    /// A building, a trench, or the spot where an enemy is.
    pub place: Subject,
    pub leader: FigureId,
}

pub fn task_of(view: &View, man: FigureId) -> Option<Task> {
    let kind = TaskKind::BOTH.into_iter().find(|kind| view.has(man, kind.marker()))?;
    let place = match view.get(man, TASK_PLACE) {
        Subject::Figure(enemy) => view.figure(enemy)?.id.into(),
        Subject::Terrain(shelter) => shelter_at(view, shelter).ok()?.into(),
    };
    Some(Task { kind, place, leader: noted_figure(view, man, TASK_LEADER)? })
}

/// "cover the Barn", "clear Adler’s position".
pub fn task_in_words(view: &View, task: Task) -> String {
    let verb = if task.kind == TaskKind::Cover { "cover" } else { "clear" };
    match task.place {
        Subject::Terrain(shelter) => format!("{verb} {}", place_name(view, shelter)),
        Subject::Figure(enemy) => format!("{verb} {}’s position", view.name(enemy)),
    }
}

/// Whether orders about a place concern what is attacked: that place, or an enemy who is there.
fn concerns(view: &View, task: Task, attacked: Subject) -> Step<bool> {
    match attacked {
        Subject::Figure(enemy) => is_at(view, enemy, task.place),
        shelter => Ok(shelter == task.place),
    }
}

/// His orders, if they concern the place where this enemy is.
pub fn task_against(view: &View, man: FigureId, enemy: FigureId) -> Step<Option<Task>> {
    let Some(task) = task_of(view, man) else { return Ok(None) };
    Ok(concerns(view, task, enemy.into())?.then_some(task))
}

/// Whether his fire would help a friend who has been sent to clear the place, and is fit to.
pub fn supports_an_assault(view: &View, man: FigureId, attacked: Subject) -> Step<bool> {
    let fit = only(&friends_of(view, man), |it| is_able(view, it) && !is_wounded(view, it));
    for task in fit.into_iter().filter_map(|friend| task_of(view, friend)) {
        if task.kind == TaskKind::Clear && concerns(view, task, attacked)? {
            return Ok(true);
        }
    }
    Ok(false)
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

/// For a man who attacks an enemy or a place.
pub fn end_task_unless_at(play: &mut Play, man: FigureId, attacked: Subject) -> Step<()> {
    if let Some(task) = task_of(&play.view(), man)
        && !concerns(&play.view(), task, attacked)?
    {
        end_task(play, man);
    }
    Ok(())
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
