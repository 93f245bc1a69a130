//! Simple orders: to cover a named place, or to clear it.

use super::orders::{Deed, Plan};
use super::pieces::{ADVANCING, HOLDING, TASK_LEADER, TASK_PLACE};
use super::play::Play;
use super::view::{View, only, those_who_can};
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Cover,
    Clear,
}

impl Task {
    const BOTH: [Self; 2] = [Self::Cover, Self::Clear];

    fn marker(self) -> Marker {
        if self == Self::Cover { HOLDING } else { ADVANCING }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub task: Task,
    /// A building, or the spot where an enemy is.
    pub place: Subject,
    pub leader: FigureId,
}

impl View<'_> {
    pub fn errand(&self, man: FigureId) -> Option<Errand> {
        let task = Task::BOTH.into_iter().find(|task| self.has(man, task.marker()))?;
        let place = match self.get(man, TASK_PLACE) {
            Subject::Figure(enemy) => self.figure(enemy)?.id.into(),
            Subject::Terrain(building) => self.building_at(building).ok()?.into(),
        };
        Some(Errand { task, place, leader: self.noted_figure(man, TASK_LEADER)? })
    }

    /// The place that an enemy is at, as orders name it.
    pub fn place_of(&self, enemy: FigureId) -> Subject {
        self[enemy].place.building().map_or(enemy.into(), Into::into)
    }

    /// "cover the Barn", "clear Adler’s position".
    pub fn errand_in_words(&self, errand: Errand) -> String {
        let task = if errand.task == Task::Cover { "cover" } else { "clear" };
        match errand.place {
            Subject::Terrain(building) => format!("{task} {}", self.name(building)),
            Subject::Figure(enemy) => format!("{task} {}’s position", self.name(enemy)),
        }
    }

    /// His orders, if they concern the place where this enemy is.
    pub fn errand_against(&self, man: FigureId, enemy: FigureId) -> Option<Errand> {
        self.errand(man).filter(|errand| errand.place == self.place_of(enemy))
    }

    /// Whether his fire on this enemy would help friends who have been sent to clear the place.
    pub fn supports_an_assault(&self, man: FigureId, enemy: FigureId) -> bool {
        let task_of = |man| self.errand_against(man, enemy).map(|errand| errand.task);
        task_of(man) == Some(Task::Cover)
            && self.friends_of(man).into_iter().any(|friend| task_of(friend) == Some(Task::Clear))
    }

    pub fn check_errand(&self, task: Task, men: &[FigureId], target: Target) -> Step<Plan> {
        let side = self.side();
        let place = match target {
            Target::Terrain(id) => self.building_at(id)?.into(),
            other => self.place_of(self.man_at(other, side.opponent())?),
        };
        let men = those_who_can(men, &|man| self.check_able(man))?;
        let cost = self.afford(self.numbers.costs.orders)?;
        for leader in self.able_leaders(side) {
            let strays = only(&men, &|man| self.group_of(man).is_none_or(|g| g.leader != leader));
            if self.commanded(&strays, &[leader])? == strays {
                return Ok(Plan { cost, men, deed: Deed::Errand(Errand { task, place, leader }) });
            }
        }
        refuse(format!("no leader is near enough to give {} orders", self.names(&men)))
    }
}

impl Play<'_, '_> {
    pub fn give_errand(&mut self, men: &[FigureId], errand: Errand) {
        for &man in men {
            self.end_errand(man);
            self.referee.mark(man, errand.task.marker());
            self.referee.set(man, TASK_PLACE, errand.place);
            self.referee.set(man, TASK_LEADER, errand.leader);
        }
    }

    pub fn end_errand(&mut self, man: FigureId) {
        Task::BOTH.into_iter().for_each(|task| self.referee.unmark(man, task.marker()));
    }

    pub fn end_errand_unless_against(&mut self, man: FigureId, enemy: FigureId) {
        if self.view().errand_against(man, enemy).is_none() {
            self.end_errand(man);
        }
    }

    /// Orders end for a man who leaves his covering post or enters the place that he was to clear,
    /// and for everyone whose orders named the spot that the mover has left.
    pub fn end_errands_after_move(&mut self, mover: FigureId) {
        let view = self.view();
        let is_over = view.errand(mover).is_some_and(|errand| match errand.place {
            _ if errand.task == Task::Cover => true,
            Subject::Terrain(building) => view[mover].place == Place::In(building),
            Subject::Figure(_) => false,
        });
        if is_over {
            self.end_errand(mover);
        }
        self.end_errands_against(mover);
    }

    pub fn end_errands_against(&mut self, enemy: FigureId) {
        let view = self.view();
        let side = view[enemy].side.opponent();
        let names_him = |man| view.errand(man).is_some_and(|errand| errand.place == enemy.into());
        for man in only(&view.men(side), &names_him) {
            self.end_errand(man);
        }
    }
}
