//! The turn: runners run, enemies indoors test, friends act, guards are posted, states expire.

use super::ending::Cause;
use super::pieces::{ACTED, ENEMY, SQUAD};
use super::play::Play;
use super::state::{Phase, Task, ThisTurn};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn next(&self) -> Next {
        match self.state.phase {
            Phase::Over(_) => Next::Over,
            Phase::Squad if !self.awaiting_orders().is_empty() => Next::Decision(SQUAD),
            _ => Next::Automatic,
        }
    }

    /// The men who could act and have no standing order.
    pub fn awaiting_orders(&self) -> Vec<FigureId> {
        let men = self.in_action(SQUAD);
        men.filter(|&man| self.is_ready(man) && self.state.task(man).is_none()).collect()
    }

    fn men_with(&self, task: Task) -> Vec<FigureId> {
        self.state.tasks.iter().filter(|(_, his)| *his == task).map(|(man, _)| *man).collect()
    }

    /// The men in a building who have yet to act this turn on a standing order to search it.
    pub fn standing_searchers(&self, building: TerrainId) -> Vec<FigureId> {
        let mut team = self.men_with(Task::Search);
        team.retain(|&man| self.is_ready(man) && self.building_of(man) == Some(building));
        team
    }

    /// Those of some men bound for a building who have a move to make this turn.
    pub fn marchers(&self, men: &[FigureId], building: TerrainId) -> Vec<FigureId> {
        let has_a_move = |man: FigureId| self.is_able(man) && !self.has(man, ACTED);
        let outside = men.iter().copied().filter(|&man| self.building_of(man) != Some(building));
        outside.filter(|&man| has_a_move(man)).collect()
    }

    /// Those who arrive first wait, so that a group gets its next order together.
    fn is_finished(&self, man: FigureId, task: Task) -> bool {
        match task {
            Task::Search => !self.building_of(man).is_some_and(|here| self.can_be_searched(here)),
            Task::GoTo(building) => (self.men_with(task).into_iter())
                .all(|man| self.building_of(man) == Some(building) || !self.is_able(man)),
        }
    }
}

impl Play<'_, '_> {
    pub fn advance(&mut self) -> Step<()> {
        match self.state.phase.clone() {
            Phase::SetUp(muster) => self.set_up(&muster),
            Phase::Over(_) => Ok(()),
            _ if self.view().squad().is_empty() => {
                self.end_game(Cause::SquadLost);
                Ok(())
            }
            Phase::Enemy => self.enemy_phase(),
            Phase::Squad => self.finish_turn(),
        }
    }

    pub fn begin_turn(&mut self) {
        let view = self.view();
        let turn = view.turn().saturating_add(1);
        let mut occupied = view.buildings();
        occupied.retain(|&building| view.holds_friends(building));
        self.state.turn = ThisTurn { occupied, ..ThisTurn::default() };
        self.state.phase = Phase::Enemy;
        self.referee.record(Fact::TurnBegan(turn));
    }

    fn enemy_phase(&mut self) -> Step<()> {
        self.runners_run()?;
        self.continue_fights()?;
        self.test_enemies(self.view().at_large(), None)?;
        self.state.phase = Phase::Squad;
        Ok(())
    }

    /// Standing orders are carried out last, so that the player can change them first.
    /// If they make contact, the men who have not acted get fresh orders before the turn ends.
    pub fn finish_turn(&mut self) -> Step<()> {
        for building in self.view().buildings() {
            self.march(&self.view().men_with(Task::GoTo(building)), building)?;
            self.search_on(building)?;
        }
        self.drop_finished_tasks();
        if self.state.step.made_contact && !self.view().awaiting_orders().is_empty() {
            return Ok(());
        }
        self.end_turn()
    }

    /// One turn of an order to go to a building.
    pub fn march(&mut self, men: &[FigureId], building: TerrainId) -> Step<()> {
        let men = self.view().marchers(men, building);
        if men.is_empty() { Ok(()) } else { self.move_men(&men, Goal::Building(building)) }
    }

    fn search_on(&mut self, building: TerrainId) -> Step<()> {
        let view = self.view();
        let team = view.standing_searchers(building);
        let may_search =
            view.can_be_searched(building) && !self.state.turn.searched.contains(&building);
        if may_search && !team.is_empty() { self.search(building, &team) } else { Ok(()) }
    }

    pub fn drop_finished_tasks(&mut self) {
        let view = self.view();
        let mut tasks = self.state.tasks.clone();
        tasks.retain(|&(man, task)| !view.is_finished(man, task));
        self.state.tasks = tasks;
    }

    fn end_turn(&mut self) -> Step<()> {
        // Standing still hides nobody, and nor does a fight.
        for man in self.view().on_the_table() {
            self.after_action(man)?;
        }
        if self.view().squad().is_empty() {
            self.end_game(Cause::SquadLost);
            return Ok(());
        }
        self.post_guards()?;

        let view = self.view();
        for figure in view.in_action(SQUAD).chain(view.in_action(ENEMY)).collect::<Vec<_>>() {
            self.recover(figure);
            self.referee.unmark(figure, ACTED);
        }
        match self.view().cause_to_end() {
            Some(cause) => self.end_game(cause),
            None => self.begin_turn(),
        }
        Ok(())
    }
}
