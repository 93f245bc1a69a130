//! The rolls for coming near a building, going into it and leaving it: Sections 1, 2 and 4.

use super::fire::Shot;
use super::pieces::{AT_WINDOW, ENTERED};
use super::pile::Draw;
use super::play::Play;
use super::results::Encounter;
use super::rules::Rule;
use super::state::Speed;
use super::view::View;
use crate::rulebook::prelude::*;

/// So many men roll each turn as they go into a building.
const FIRST_IN: usize = 2;

impl View<'_> {
    /// Occupation is judged at the start of the turn.
    pub fn was_occupied(&self, building: TerrainId) -> bool {
        self.state.turn.occupied.contains(&building)
    }

    /// The man who has made this turn's approach roll for a building.
    pub fn first_near(&self, building: TerrainId) -> Option<FigureId> {
        let approaches = &self.state.turn.approaches;
        approaches.iter().find(|(_, near)| *near == building).map(|(man, _)| *man)
    }

    pub fn is_unrolled(&self, building: TerrainId) -> bool {
        !self.was_occupied(building) && self.first_near(building).is_none()
    }

    /// The unoccupied buildings within the alert distance of a man.
    pub fn buildings_near(&self, man: FigureId) -> Step<Vec<TerrainId>> {
        let mut others = self.buildings();
        others.retain(|&building| Some(building) != self.building_of(man));
        let mut near = self.within(self.numbers.distances.alert, man, &others)?;
        near.retain(|&building| !self.was_occupied(building));
        Ok(near)
    }

    /// Why a man who comes near a building does not roll, if he does not.
    pub fn approach_excuse(&self, building: TerrainId) -> Option<String> {
        let first = self.name(self.first_near(building)?);
        Some(format!("No approach roll: {first} already rolled for {}", self.name(building)))
    }

    /// Why a man who goes into a building does not roll, if he does not.
    pub fn entry_excuse(&self, building: TerrainId) -> Option<String> {
        let gone_in = self.state.turn.entries.iter().filter(|(_, into)| *into == building).count();
        if self.was_occupied(building) {
            Some(format!(
                "No entry roll: your men held {} when the turn began",
                self.name(building)
            ))
        } else {
            (gone_in >= FIRST_IN)
                .then(|| "No entry roll: two men have already gone in this turn".into())
        }
    }
}

impl Play<'_, '_> {
    /// Section 1, for each building that he is the first this turn to come near.
    pub fn approach(&mut self, man: FigureId) -> Step<()> {
        let near = self.view().buildings_near(man)?;
        near.into_iter().try_for_each(|building| self.approach_building(man, building))
    }

    pub fn approach_building(&mut self, man: FigureId, building: TerrainId) -> Step<()> {
        if self.view()[man].removed || !self.view().is_unrolled(building) {
            return Ok(());
        }
        self.state.turn.approaches.push((man, building));
        // Comrades who follow him in the same order need not be told that he has rolled.
        self.state.step.explained.extend(self.view().approach_excuse(building));
        let does = format!("is near {}", self.view().name(building));
        let entry = self.entry(man, &does, Rule::Approach);
        if let Some((encounter, enemy)) = self.encounter(&self.numbers.approach, building, entry)? {
            self.take_a_window(enemy, man);
            self.open_fire(encounter, Shot::new(man, enemy).target_in_cover())?;
        }
        Ok(())
    }

    /// Says why a man who has just moved makes no roll for a building that he has come near.
    pub fn explain_approaches(&mut self, man: FigureId) -> Step<()> {
        if !self.view()[man].removed {
            for building in self.view().buildings_near(man)? {
                self.explain_approach(man, building);
            }
        }
        Ok(())
    }

    pub fn explain_approach(&mut self, man: FigureId, building: TerrainId) {
        if let Some(excuse) = self.view().approach_excuse(building) {
            let does = format!("is near {}", self.view().name(building));
            self.explain(self.entry(man, &does, Rule::Approach), excuse);
        }
    }

    /// The roof comes off, and whoever was at a window turns to face the room.
    pub fn go_inside(&mut self, building: TerrainId) {
        self.referee.mark(building, ENTERED);
        for enemy in self.view().enemies_in(building) {
            self.referee.unmark(enemy, AT_WINDOW);
        }
    }

    /// Section 2, for a man who has just gone in.
    pub fn enter(&mut self, man: FigureId, building: TerrainId) -> Step<()> {
        let excuse = self.view().entry_excuse(building);
        self.state.turn.entries.push((man, building));
        self.go_inside(building);
        self.test_enemies(self.view().enemies_in(building), Some(man))?;

        if self.view()[man].removed {
            return Ok(());
        }
        let does = format!("enters {}", self.view().name(building));
        let entry = self.entry(man, &does, Rule::Entering);
        if let Some(excuse) = excuse {
            self.explain(entry, excuse);
        } else if let Some((encounter, enemy)) =
            self.encounter(&self.numbers.entry, building, entry)?
        {
            self.open_fire(encounter, Shot::new(man, enemy).target_moving(Speed::Cautious))?;
        }
        Ok(())
    }

    /// Section 4, for a man who has just come out.
    pub fn leave(&mut self, man: FigureId, building: TerrainId) -> Step<()> {
        if self.view().holds_friends(building) {
            return Ok(());
        }
        let does = format!("is the last to leave {}", self.view().name(building));
        let entry = self.entry(man, &does, Rule::Leaving);
        if let Some((_, enemy)) = self.encounter(&self.numbers.exit, building, entry)? {
            self.take_a_window(enemy, man);
            self.fire(Shot::new(enemy, man).target_moving(Speed::Normal))?;
        }
        Ok(())
    }

    /// Whoever the table favours fires first. `his_shot` is the friend's, should it be him.
    fn open_fire(&mut self, encounter: Encounter, his_shot: Shot) -> Step<()> {
        self.exchange_fire(match encounter {
            Encounter::FriendFirst => his_shot,
            _ => his_shot.returned(),
        })
    }

    /// Logs why a roll was not made, once for a whole group.
    fn explain(&mut self, entry: Entry, excuse: String) {
        if !self.state.step.explained.contains(&excuse) {
            self.referee.note(entry.result(&excuse));
            self.state.step.explained.push(excuse);
        }
    }

    /// Rolls, draws a card if told to, and returns any enemy who appears.
    fn encounter(
        &mut self,
        table: &Bands<Encounter>,
        building: TerrainId,
        entry: Entry,
    ) -> Step<Option<(Encounter, FigureId)>> {
        let encounter = self.referee.roll(Roll::on(table, self.numbers.die, entry))?;
        if encounter == Encounter::Nothing {
            return Ok(None);
        }
        Ok(self.draw(building, 1, Draw::Encounter).first().map(|&enemy| (encounter, enemy)))
    }
}
