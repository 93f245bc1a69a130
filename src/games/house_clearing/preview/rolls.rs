//! Previews of orders that come down to a roll, with its odds.

use std::cmp::Ordering;

use super::titled;
use crate::games::house_clearing::fire::Shot;
use crate::games::house_clearing::hand_to_hand::Round;
use crate::games::house_clearing::results::{Draws, Hit};
use crate::games::house_clearing::state::Fight;
use crate::games::house_clearing::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn preview_fire(&self, men: &[FigureId], enemy: FigureId) -> Step<Preview> {
        let man = men[0];
        let roll = self.numbers.shot(self.fire_factors(Shot::new(man, enemy))?, Entry::default());
        let (needed, odds) = (roll.modifiers.sum(), roll.odds());
        let mut details = Vec::new();
        details.extend(
            self.range(man, enemy).map(|range| format!("Range {}", self.ruler().label(range))),
        );
        if odds.of(Hit::Miss).is_certain() {
            details.push("No roll could matter".into());
        } else if odds.of(Hit::OutOfAction).is_nil() {
            details.push("Only a near miss is possible".into());
        }
        if men.len() > 1 {
            details.push(format!("Odds for {}; the others fire if need be", self.name(man)));
        }
        if !self.is_real_table() && self.first_to_react(man)?.contains(&enemy) {
            details.push("He is close, so he rolls first".into());
        }
        let chances = [Hit::OutOfAction, Hit::Neutralized, Hit::Suppressed]
            .map(|hit| (odds.of(hit), hit.to_string(), hit.severity()));
        Ok(Preview {
            details,
            line_of_fire: self.sight_line(man, enemy),
            forecast: Some(Forecast {
                headline: format!("needs {needed}{}", if needed < 10 { "+" } else { "" }),
                modifiers: roll.modifiers.list(),
                faces: self.numbers.die.faces().map(|face| roll.outcome(face).severity()).collect(),
                chances: chances.into(),
            }),
            ..titled(
                format!("{}: fire at {}", self.names(men), self.name(enemy)),
                &format!("Fire at {}", self.name(enemy)),
            )
        })
    }

    pub(super) fn preview_assault(&self, fight: Fight) -> Preview {
        let Fight { attacker: man, defender: enemy, .. } = fight;
        let (ours, theirs) = self.fight_modifiers(fight, Round::First);
        let odds = self.fight_odds(fight);
        Preview {
            details: vec![format!("{} goes in, and the loser is out of action", self.name(man))],
            forecast: Some(Forecast {
                headline: format!("{:+} against {:+}", ours.sum(), theirs.sum()),
                modifiers: ours.list(),
                faces: Vec::new(),
                chances: vec![
                    (odds.of(Ordering::Greater), "win".into(), Severity::Decisive),
                    (odds.of(Ordering::Equal), "tie".into(), Severity::Light),
                    (odds.of(Ordering::Less), "lose".into(), Severity::Nothing),
                ],
            }),
            ..titled(
                format!("{}: rush {}", self.name(man), self.name(enemy)),
                &format!("Rush {}", self.name(enemy)),
            )
        }
    }

    pub(super) fn preview_search(
        &self,
        team: &[FigureId],
        building: TerrainId,
        until_contact: bool,
    ) -> Preview {
        let roll =
            self.numbers.search_roll(self.search_modifiers(building, team), Entry::default());
        let severity = |Draws(cards): Draws| match cards {
            0 => Severity::Nothing,
            1 => Severity::Light,
            2 => Severity::Heavy,
            _ => Severity::Decisive,
        };
        let results = self.numbers.search.results.rows().into_iter().rev().map(|row| row.result);
        let chances = results.filter(|draws| draws.0 > 0).map(|draws| {
            (roll.odds().of(draws), counted(draws.0.into(), "card", "cards"), severity(draws))
        });
        let mut details = vec![counted(team.len(), "man", "men")];
        let draws = roll.odds().that(|draws| draws.0 > 0);
        if self.has_searches_left(building) && draws.percent() < 50 {
            details.push("A weak search: each extra man adds to it".into());
        }
        if !self.has_searches_left(building) {
            details.push("An extra search, which can find only the man known to be here".into());
        }
        let place = self.name(building);
        let button = if until_contact {
            format!("Search {place} until contact")
        } else {
            format!("Search {place} once")
        };
        Preview {
            details,
            forecast: Some(Forecast {
                headline: format!("{draws} to draw"),
                modifiers: roll.modifiers.list(),
                faces: self.numbers.die.faces().map(|face| severity(roll.outcome(face))).collect(),
                chances: chances.collect(),
            }),
            ..titled(format!("{}: search {place}", self.names(team)), &button)
        }
    }
}
