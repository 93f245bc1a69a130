//! The position as the squad knows it, and the plain questions that every rule asks of it.

use super::numbers::Weapon;
use super::pieces::{ACTED, ENEMY, FIGHTING, GUARDING, NEUTRALIZED, PRISONER, SQUAD, SUPPRESSED};
use super::state::{Arms, Speed, State};
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    pub fn buildings(&self) -> Vec<TerrainId> {
        self.table().buildings().collect()
    }

    pub fn building_of(&self, figure: FigureId) -> Option<TerrainId> {
        self[figure].place.building()
    }

    pub fn share_a_building(&self, a: FigureId, b: FigureId) -> bool {
        self.building_of(a).is_some() && self[a].place == self[b].place
    }

    pub fn squad(&self) -> Vec<FigureId> {
        self.in_action(SQUAD).collect()
    }

    pub fn on_the_table(&self) -> Vec<FigureId> {
        let mut men = self.squad();
        men.retain(|&man| !matches!(self[man].place, Place::OffTable(_)));
        men
    }

    /// The known enemies who are neither out of action nor prisoners.
    pub fn at_large(&self) -> Vec<FigureId> {
        self.in_action(ENEMY).filter(|&enemy| !self.has(enemy, PRISONER)).collect()
    }

    pub fn friends_in(&self, building: TerrainId) -> Vec<FigureId> {
        self.in_action(SQUAD).filter(|&man| self.building_of(man) == Some(building)).collect()
    }

    pub fn holds_friends(&self, building: TerrainId) -> bool {
        self.in_action(SQUAD).any(|man| self.building_of(man) == Some(building))
    }

    pub fn enemies_in(&self, building: TerrainId) -> Vec<FigureId> {
        let mut enemies = self.at_large();
        enemies.retain(|&enemy| self.building_of(enemy) == Some(building));
        enemies
    }

    pub fn fallen_in(&self, building: TerrainId, side: Side) -> usize {
        self.fallen(side).filter(|&man| self.building_of(man) == Some(building)).count()
    }

    pub fn arms(&self, figure: FigureId) -> Arms {
        self.state.arms[usize::from(figure.0)]
    }

    pub fn weapon(&self, figure: FigureId) -> &'a Weapon {
        self.numbers.weapon(self.arms(figure).0)
    }

    /// How fast he counts as moving this turn.
    pub fn speed(&self, figure: FigureId) -> Speed {
        let moved = self.state.turn.moved.iter().find(|(who, _)| *who == figure);
        moved.map_or(Speed::Still, |(_, speed)| *speed)
    }

    /// Neither out of action nor neutralized.
    pub fn is_able(&self, figure: FigureId) -> bool {
        !self[figure].removed && !self.has(figure, NEUTRALIZED)
    }

    pub fn is_pinned(&self, figure: FigureId) -> bool {
        self.has(figure, SUPPRESSED) || self.has(figure, NEUTRALIZED)
    }

    /// Able, and not tied down by prisoners or a fight.
    pub fn is_free(&self, man: FigureId) -> bool {
        self.is_able(man) && !self.has(man, GUARDING) && !self.has(man, FIGHTING)
    }

    /// Free, and with this turn's action still to take.
    pub fn is_ready(&self, man: FigureId) -> bool {
        self.is_free(man) && !self.has(man, ACTED)
    }

    /// A busy man adds nothing to a comrade's roll.
    pub fn is_busy(&self, man: FigureId) -> bool {
        !self.is_ready(man) || self.is_pinned(man) || self.state.turn.engaged.contains(&man)
    }

    /// The men in a building, besides this one, who are not busy.
    pub fn extra_friends(&self, building: TerrainId, besides: FigureId) -> usize {
        let friends = self.friends_in(building).into_iter();
        friends.filter(|&man| man != besides && !self.is_busy(man)).count()
    }
}
