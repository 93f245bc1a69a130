//! What the player is shown besides the board: the prompt, the roster, the pile and the zones.

use super::pieces::{
    ACTED, ENEMY, FIGHTING, GUARDING, HIDING, LOADING, NEUTRALIZED, PIECES, SEARCHES, SQUAD,
    SUPPRESSED,
};
use super::pile::{PILE, SET_ASIDE};
use super::state::{Phase, Task};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let verdict = match &self.state.phase {
            Phase::Over(ending) => Some(self.verdict(ending)),
            _ => None,
        };
        let squad = self.figures().filter(|figure| figure.side == SQUAD);
        let prompt = match &verdict {
            Some(verdict) => Prompt {
                heading: "Game over".into(),
                text: verdict.headline.clone(),
                tone: if verdict.winner == SQUAD { Tone::Good } else { Tone::Danger },
            },
            None => self.prompt(),
        };
        Scene {
            progress: self.progress(),
            roster: squad.map(|figure| self.roster_line(figure.id)).collect(),
            pile: verdict.is_none().then(|| self.pile_panel()),
            zones: self.zones(),
            verdict,
            ..Scene::new(prompt, self.ruler())
        }
    }

    pub fn ruler(&self) -> Ruler {
        let (distances, fire) = (&self.numbers.distances, &self.numbers.fire);
        let moves = [distances.cautious, distances.normal, distances.escort];
        let mut limits = vec![distances.alert, fire.medium_beyond, fire.long_beyond];
        limits.extend(moves.into_iter().flat_map(|full| [full, full / 2]));
        limits.extend(self.numbers.weapons.iter().filter_map(|weapon| weapon.range));
        Ruler { units: self.units(), limits }
    }

    fn progress(&self) -> Vec<String> {
        let buildings = self.buildings();
        let entered = buildings.len() - self.not_entered().len();
        let made: i32 = buildings.iter().map(|&id| i32::from(self.count(id, SEARCHES))).sum();
        let allowed = buildings.len() * usize::from(self.numbers.search.allowed);
        let of_last = self.deadline().map(|last| format!(" of {last}")).unwrap_or_default();
        vec![
            if self.turn() == 0 {
                "Setting up".into()
            } else {
                format!("Turn {}{of_last}", self.turn())
            },
            format!("{entered} of {} buildings entered", buildings.len()),
            format!("{made} of {allowed} searches"),
        ]
    }

    fn prompt(&self) -> Prompt {
        let waiting = self.awaiting_orders();
        let heading = format!("Your move · {} to act", waiting.len());
        let is_exposed = |enemy: &FigureId| !self.has(*enemy, HIDING) && !self.has(*enemy, LOADING);
        if let Some(enemy) = self.at_large().into_iter().find(is_exposed) {
            let doing = match self.building_of(enemy) {
                Some(building) if self.holds_friends(building) => {
                    format!("in {}", self.name(building))
                }
                Some(building) => format!("at {} window", self.name(building)),
                None => "running for cover".into(),
            };
            let can_attack = self.is_real_table()
                || waiting.iter().any(|&man| self.check_shot(man, enemy).is_ok());
            let advice = if can_attack { "" } else { " Close in, or end the turn." };
            return Prompt {
                heading,
                text: format!("{} is {doing}.{advice}", self.name(enemy)),
                tone: Tone::Danger,
            };
        }

        let mut held = waiting.iter().filter_map(|&man| self.building_of(man));
        let to_search =
            held.find(|&id| self.can_be_searched(id) && !self.state.turn.searched.contains(&id));
        let lair = self.at_large().into_iter().find_map(|enemy| self.building_of(enemy));
        let is_clear = self.state.reckoning.chance_of_no_soldier().is_certain();
        let some_have_orders =
            self.squad().iter().any(|&man| self.is_free(man) && !waiting.contains(&man));
        let text = match (to_search, lair) {
            _ if is_clear && self.loose_ends().is_empty() => {
                "Nobody is left. Call the village clear.".into()
            }
            (Some(here), Some(lair)) if here != lair => {
                format!("Search {}. An enemy hides in {}.", self.name(here), self.name(lair))
            }
            (Some(building), _) => format!("Search {}, or move on.", self.name(building)),
            (None, Some(building)) => format!("An enemy is hiding in {}.", self.name(building)),
            _ if is_clear => "The pile holds no enemy. Enter the other buildings.".into(),
            _ if some_have_orders => "Order the others, or end the turn.".into(),
            _ if self.is_real_table() => "Tap a building to send men there.".into(),
            _ => "Drag a soldier, or pick a building for the squad.".into(),
        };
        Prompt { heading, text, tone: Tone::Plain }
    }

    fn roster_line(&self, man: FigureId) -> RosterLine {
        let states = [
            (NEUTRALIZED, Tone::Danger, "He can neither move nor fire for now"),
            (FIGHTING, Tone::Danger, "The fight goes on next turn"),
            (SUPPRESSED, Tone::Warning, "He moves at half speed and shoots worse"),
            (GUARDING, Tone::Plain, "Move him to another guard to pair prisoners up"),
        ];
        let state = states.into_iter().find(|(marker, ..)| self.has(man, *marker));
        let (status, tone): (String, _) = match (state, self.state.task(man)) {
            _ if self[man].removed => ("Out of action".into(), Tone::Danger),
            (Some((marker, tone, _)), _) => (PIECES.marker_name(marker).into(), tone),
            (_, Some(Task::GoTo(id))) if self[man].place == Place::In(id) => {
                ("Waiting".into(), Tone::Plain)
            }
            (_, Some(Task::GoTo(id))) => (format!("To {}", self.name(id)), Tone::Plain),
            (_, Some(Task::Search)) => ("Searching".into(), Tone::Plain),
            _ if self.has(man, ACTED) => ("Acted".into(), Tone::Plain),
            _ => ("Ready".into(), Tone::Good),
        };
        RosterLine {
            meaning: state.map(|(.., meaning)| meaning),
            is_ready: self.is_ready(man),
            can_move: self.check_can_move(man).is_ok(),
            ..RosterLine::new(man, status, tone)
        }
    }

    fn pile_panel(&self) -> PilePanel {
        let found = self.figures().filter(|figure| figure.side == ENEMY).count();
        let dealt = found + usize::from(self.state.reckoning.unfound);
        let set_aside = match self.pile_size(SET_ASIDE) {
            0 => "No card set aside".into(),
            cards => format!("{} set aside unseen", counted(cards, "card", "cards")),
        };
        let outlook = match self.state.reckoning.chance_of_no_soldier() {
            chance if chance.is_nil() => "To win, leave no enemy in it".into(),
            chance => format!("{chance} that no enemy is left in it"),
        };
        let lines = vec![format!("{found} of {dealt} enemy found"), set_aside, outlook];
        PilePanel { name: "pile", cards: self.pile_size(PILE), turned: Vec::new(), lines }
    }

    fn zones(&self) -> Vec<Zone> {
        let reach = self.numbers.distances.alert;
        let unrolled = self.table().buildings().filter(|&building| self.is_unrolled(building));
        let label = format!("roll within {}", self.units().label(reach));
        unrolled.map(|around| Zone { around, reach, label: label.clone() }).collect()
    }
}
