//! Enemies at windows: once a turn, each who sees a friend reloads, hides or fires.

use super::fire::Shot;
use super::pieces::{AT_WINDOW, HIDING, LOADING, SUPPRESSED};
use super::play::Play;
use super::results::AtWindow;
use super::rules::Rule;
use super::state::Speed;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The enemies who have a building to themselves and are fit to look out of it.
    pub fn at_windows(&self) -> Vec<FigureId> {
        let mut enemies = self.at_large();
        enemies.retain(|&enemy| {
            let is_alone =
                self.building_of(enemy).is_some_and(|building| !self.holds_friends(building));
            is_alone && self.is_able(enemy) && !self.is_lying_low(enemy)
        });
        enemies
    }

    pub fn yet_to_roll(&self) -> Vec<FigureId> {
        let mut enemies = self.at_windows();
        enemies.retain(|enemy| !self.state.turn.rolled_at_window.contains(enemy));
        enemies
    }

    /// The enemies who would roll before a man moves or fires, if they see him.
    pub fn first_to_react(&self, man: FigureId) -> Step<Vec<FigureId>> {
        self.within(self.numbers.distances.alert, man, &self.yet_to_roll())
    }

    fn window_modifiers(&self, enemy: FigureId) -> Step<Modifiers> {
        let adds = &self.numbers.window;
        Ok(Modifiers::default()
            .when(self.has(enemy, SUPPRESSED), "Suppressed", adds.suppressed)
            .when(self.state.turn.under_fire.contains(&enemy), "Under fire", adds.under_fire)
            .when(self.has(enemy, HIDING), "Hidden", adds.hidden)
            .when(self.has(enemy, LOADING), "Loading", adds.loading)
            .each(self.pursuers(enemy)?, "Men closing in", adds.each_pursuer))
    }

    /// The men on the move near the building that he fled to in an earlier turn.
    fn pursuers(&self, enemy: FigureId) -> Step<usize> {
        let arrived = self.state.fugitive(enemy).and_then(|fugitive| fugitive.arrived);
        if arrived.is_none_or(|turn| turn >= self.turn()) {
            return Ok(0);
        }
        let mut moving = self.on_the_table();
        moving.retain(|&man| self.speed(man) != Speed::Still);
        Ok(self.within(self.numbers.distances.alert, enemy, &moving)?.len())
    }
}

impl Play<'_, '_> {
    /// Puts an enemy at the window nearest a friend.
    pub fn take_a_window(&mut self, enemy: FigureId, friend: FigureId) {
        if self.view().at_windows().contains(&enemy) {
            let view = self.view();
            if let (Some(building), false) = (view.building_of(enemy), view.has(enemy, AT_WINDOW)) {
                let [enemy, building, friend] =
                    [view.name(enemy), view.name(building), view.name(friend)];
                self.referee
                    .instruct(format!("Put {enemy} at {building}’s window nearest {friend}."));
            }
            self.referee.face(enemy, friend);
            self.referee.mark(enemy, AT_WINDOW);
        }
    }

    /// Before a man moves or fires.
    pub fn close_windows_react(&mut self, man: FigureId) -> Step<()> {
        let enemies = self.view().first_to_react(man)?;
        self.react_to(man, enemies)
    }

    /// After a man has acted, or has let the turn go by.
    pub fn windows_react(&mut self, man: FigureId) -> Step<()> {
        self.react_to(man, self.view().yet_to_roll())
    }

    fn react_to(&mut self, man: FigureId, enemies: Vec<FigureId>) -> Step<()> {
        for enemy in enemies {
            if !self.view()[man].removed && self.view().sees(enemy, man)? {
                self.roll_at_window(enemy, man)?;
            }
        }
        Ok(())
    }

    fn roll_at_window(&mut self, enemy: FigureId, man: FigureId) -> Step<()> {
        self.state.turn.rolled_at_window.push(enemy);
        self.take_a_window(enemy, man);
        let entry = self.entry(enemy, &format!("sees {}", self.view().name(man)), Rule::Windows);
        let modifiers = self.view().window_modifiers(enemy)?;
        let choice = self.referee.roll(
            Roll::on(&self.numbers.window.results, self.numbers.die, entry).adding(modifiers),
        )?;

        self.referee.unmark(enemy, HIDING);
        self.referee.unmark(enemy, LOADING);
        match choice {
            AtWindow::Reloads => self.referee.mark(enemy, LOADING),
            AtWindow::Hides => self.referee.mark(enemy, HIDING),
            AtWindow::Fires => self.fire(Shot::new(enemy, man))?,
        }
        Ok(())
    }
}
