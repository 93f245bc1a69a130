//! Finding the enemy: hidden men come to light, and the approach march ends.

use super::pieces::{ALLIES, ENTERED, GERMANS};
use super::play::Play;
use super::rules::Rule;
use super::view::{View, inches, only};
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The hidden men whom an attacker has come close to. A real table is asked about every
    /// building, so that the question gives nothing away.
    fn discovered(&self) -> Step<Vec<FigureId>> {
        let limit = self.numbers.distances.hidden;
        let (hidden, attackers) =
            (only(&self.men(GERMANS), &|man| self[man].concealed), self.men(ALLIES));
        let is_approached = |position: Position| {
            attackers.iter().any(|&man| self.ground().range(self.position(man), position) <= limit)
        };
        let outdoors = only(&hidden, &|man| self[man].place.building().is_none());
        let mut found = self.those(
            "sketch",
            (&outdoors, &attackers),
            &|man| is_approached(self.position(man)),
            &|| format!("within {} of an attacker, by the defender’s sketch map", inches(limit)),
        )?;
        let buildings: Vec<TerrainId> = self.table().buildings().collect();
        if !hidden.is_empty() && !buildings.is_empty() {
            let is_near = |&at: &usize| is_approached(Position::In(buildings[at]));
            let wording = || {
                let names = buildings.iter().map(|&id| self.table()[id].name.clone());
                (format!("Which are within {} of an attacker?", inches(limit)), names.collect())
            };
            let measure = || (0..buildings.len()).filter(is_near).collect();
            for at in self.which_of("found", &attackers, measure, wording)? {
                found.extend(only(&hidden, &|man| self[man].place == Place::In(buildings[at])));
            }
        }
        Ok(found)
    }

    /// Whether any of these men can see an enemy who is on the table.
    fn sight_an_enemy(&self, men: &[FigureId], who: &str) -> Step<bool> {
        let men = only(men, &|man| self.is_present(man) && !self[man].concealed);
        let enemies = men.first().map(|&man| self.enemies_of(man)).unwrap_or_default();
        let enemies = only(&enemies, &|enemy| !self[enemy].concealed);
        let measure = || men.iter().any(|&man| enemies.iter().any(|&e| self.in_sight(man, e)));
        let title = || format!("Can any man of {who} see an enemy?");
        Ok(!enemies.is_empty()
            && self.whether(&self.just_now("contact", &men), &[], measure, title)?)
    }
}

impl Play<'_, '_> {
    pub fn discover(&mut self) -> Step<()> {
        let found = self.view().discovered()?;
        self.reveal(&found);
        Ok(())
    }

    /// After a move.
    pub fn look_about(&mut self) -> Step<()> {
        self.discover()?;
        if self.state.terms.long_advance && !self.state.has_contact {
            self.state.has_contact =
                self.view().sight_an_enemy(&self.view().men(ALLIES), "either side")?;
        }
        for team in self.state.groups.clone().iter().filter(|group| group.is_fire_team) {
            let who = format!("{}’s fire team", self.view().name(team.leader));
            if self.view().sight_an_enemy(&team.men, &who)? {
                self.end_fire_teams(&[team.leader]);
            }
        }
        Ok(())
    }

    /// Breaks up any fire team that one of these men belongs to.
    pub fn end_fire_teams(&mut self, men: &[FigureId]) {
        for team in self.state.groups.clone() {
            if team.is_fire_team && team.men.iter().any(|man| men.contains(man)) {
                self.announce(
                    team.leader,
                    "has met the enemy, and his fire team breaks up",
                    Rule::Groups,
                );
                self.break_up(&|group| *group == team);
            }
        }
    }

    /// Opens up the building that a man is in, unless he is hiding there.
    pub fn lift_roof(&mut self, man: FigureId) {
        let view = self.view();
        if let Some(building) = view[man].place.building().filter(|_| !view[man].concealed) {
            self.referee.mark(building, ENTERED);
        }
    }

    /// Puts on the table any of these men who is hidden.
    pub fn reveal(&mut self, men: &[FigureId]) {
        let hidden = only(men, &|man| self.view()[man].concealed);
        for &man in &hidden {
            self.referee.record(Fact::Revealed(man));
            self.lift_roof(man);
            let view = self.view();
            let place = match view[man].place.building() {
                Some(building) => format!("in {}", view.name(building)),
                None => "where the sketch map shows him".into(),
            };
            let instruction = format!("Put {} ({}) {place}.", view.name(man), view[man].role);
            self.referee.instruct(instruction);
        }
        if !hidden.is_empty() {
            let title = format!("Revealed: {}", self.view().names(&hidden));
            let entry = self.entry_of_men(&hidden, title, Rule::Hidden);
            self.referee.note(entry.weight(Weight::Notable));
        }
    }
}
