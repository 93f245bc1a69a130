//! An enemy who shares a building with friends tests once a turn: the second table of Section 2.

use super::fire::Shot;
use super::hand_to_hand::Round;
use super::pieces::{
    ENEMY, FIGHTING, HIDING, LOADING, NEUTRALIZED, SQUAD, SUPPRESSED, SURRENDERED,
};
use super::play::Play;
use super::results::Reaction;
use super::rules::Rule;
use super::state::{Fight, Speed};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The friend whom an enemy in a building faces: the one who brought this on, unless he has
    /// fallen or is locked in a fight, and otherwise the first who is least occupied.
    pub fn facing(&self, building: TerrainId, cause: Option<FigureId>) -> Option<FigureId> {
        let friends = self.friends_in(building).into_iter();
        friends.min_by_key(|&man| {
            let is_fighting = self.has(man, FIGHTING);
            (is_fighting, Some(man) != cause, self.is_busy(man), !self.is_free(man))
        })
    }

    fn indoor_modifiers(
        &self,
        enemy: FigureId,
        friend: FigureId,
        building: TerrainId,
    ) -> Modifiers {
        let adds = &self.numbers.indoors;
        let surrendered = self.count(building, SURRENDERED).max(0) as usize;
        Modifiers::default()
            .each(self.extra_friends(building, friend), "Extra men", adds.each_extra_friend)
            .when(self.has(enemy, SUPPRESSED), "Suppressed", adds.suppressed)
            .each(
                surrendered + self.fallen_in(building, ENEMY),
                "Comrades lost here",
                adds.each_enemy_lost,
            )
            .each(self.fallen_in(building, SQUAD), "Your men down here", adds.each_friend_lost)
    }
}

impl Play<'_, '_> {
    /// Tests those of these enemies who have friends with them and have not tested this turn.
    pub fn test_enemies(&mut self, enemies: Vec<FigureId>, cause: Option<FigureId>) -> Step<()> {
        for enemy in enemies {
            let view = self.view();
            let Some(building) = view.building_of(enemy) else { continue };
            let Some(friend) = view.facing(building, cause) else { continue };
            if view.has(enemy, HIDING) || view.has(enemy, FIGHTING) {
                continue;
            }
            if view.has(enemy, NEUTRALIZED) {
                self.announce(enemy, "is neutralized, and gives up without a roll", Rule::Indoors);
                self.surrender(enemy)?;
            } else if !self.state.turn.tested_indoors.contains(&enemy) {
                self.test_indoors(enemy, friend, building)?;
            }
        }
        Ok(())
    }

    fn test_indoors(&mut self, enemy: FigureId, friend: FigureId, building: TerrainId) -> Step<()> {
        self.contact();
        self.state.turn.tested_indoors.push(enemy);
        // Loading lasts out the turn in which it began.
        if !self.state.turn.rolled_at_window.contains(&enemy) {
            self.referee.unmark(enemy, LOADING);
        }
        let view = self.view();
        let does = format!("faces {} in {}", view.name(friend), view.name(building));
        let modifiers = view.indoor_modifiers(enemy, friend, building);
        let roll = Roll::on(
            &self.numbers.indoors.results,
            self.numbers.die,
            self.entry(enemy, &does, Rule::Indoors),
        );
        let reaction = self.referee.roll(roll.adding(modifiers).high_favours(SQUAD))?;
        self.react(reaction, Shot::new(enemy, friend).target_moving(Speed::Cautious))
    }

    /// Carries out a reaction. `shot` is the enemy's, should he fire.
    pub fn react(&mut self, reaction: Reaction, shot: Shot) -> Step<()> {
        let (enemy, friend) = (shot.firer, shot.target);
        let friend_can_act = self.view().is_free(friend);
        match reaction {
            Reaction::Assaults => self.fight(Fight::new(enemy, friend), Round::First),
            Reaction::Fires => self.fire(shot),
            Reaction::IsAssaulted | Reaction::IsFiredAt if !friend_can_act => {
                self.announce(friend, "is in no state to take the chance", Rule::Searching);
                Ok(())
            }
            Reaction::IsAssaulted => {
                self.fight(Fight::new(friend, enemy).into_cover(), Round::First)
            }
            Reaction::IsFiredAt => self.exchange_fire(Shot::new(friend, enemy).target_in_cover()),
            Reaction::Runs => self.run_for_it(enemy),
            Reaction::Surrenders => self.surrender(enemy),
        }
    }
}
