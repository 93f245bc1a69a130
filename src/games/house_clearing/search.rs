//! Searching a building: Section 3.

use super::fire::Shot;
use super::numbers::Numbers;
use super::pieces::{ACTED, DISCOVERED, SEARCHES, SEARCHES_LEFT, SQUAD, SURRENDERED};
use super::pile::Draw;
use super::play::Play;
use super::results::Draws;
use super::rules::Rule;
use super::state::Speed;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn has_searches_left(&self, building: TerrainId) -> bool {
        self.count(building, SEARCHES_LEFT) > 0
    }

    pub fn can_be_searched(&self, building: TerrainId) -> bool {
        self.has_searches_left(building) || !self.hidden_in(building).is_empty()
    }

    /// Who is busy is judged before the search, so that extra searchers count.
    pub fn search_modifiers(&self, building: TerrainId, team: &[FigureId]) -> Modifiers {
        let adds = &self.numbers.search;
        let extra_men = team.iter().filter(|&&man| !self.is_busy(man)).count().min(team.len() - 1);
        let earlier = self.count(building, SEARCHES).clamp(0, i16::from(adds.allowed) - 1);
        let size = self.table()[building].size();
        Modifiers::default()
            .each(extra_men, "Extra men", adds.each_extra_man)
            .each(earlier as usize, "Earlier searches", adds.each_earlier_search)
            .when(size == BuildingSize::Small, "Small building", adds.small)
            .when(size == BuildingSize::Large, "Large building", adds.large)
    }

    fn found_modifiers(
        &self,
        friend: FigureId,
        building: TerrainId,
        found_before: usize,
    ) -> Modifiers {
        let adds = &self.numbers.found;
        let surrendered = self.count(building, SURRENDERED).max(0) as usize;
        Modifiers::default()
            .each(self.extra_friends(building, friend), "Extra men", adds.each_extra_friend)
            .each(found_before, "Comrades found here", adds.each_found_before)
            .each(surrendered, "Surrenders here", adds.each_surrender)
    }
}

impl Numbers {
    pub fn search_roll(&self, modifiers: Modifiers, entry: Entry) -> Roll<'_, Draws> {
        Roll::on(&self.search.results, self.die, entry).adding(modifiers).high_favours(SQUAD)
    }
}

impl Play<'_, '_> {
    /// A search by a team of at least one ready man, all in the building.
    pub fn search(&mut self, building: TerrainId, team: &[FigureId]) -> Step<()> {
        let view = self.view();
        let verb = agreeing(team.len(), "searches", "search");
        let title = format!("{} {verb} {}", view.names(team), view.name(building));
        let entry = Entry::new(SQUAD, title).rule(Rule::Searching);
        let roll = self.numbers.search_roll(view.search_modifiers(building, team), entry);
        let draw = if view.has_searches_left(building) { Draw::Search } else { Draw::ExtraSearch };

        self.state.turn.searched.push(building);
        for &man in team {
            self.referee.mark(man, ACTED);
        }
        if draw == Draw::Search {
            self.referee.add_to_count(building, SEARCHES, 1);
            self.referee.add_to_count(building, SEARCHES_LEFT, -1);
        }
        let Draws(cards) = self.referee.roll(roll)?;
        let found = self.draw(building, cards.into(), draw);

        let discovered = self.view().count(building, DISCOVERED).max(0) as usize;
        let before_this_search = discovered.saturating_sub(found.len());
        for (found_before, enemy) in (before_this_search..).zip(found) {
            self.confront(enemy, team[0], building, found_before)?;
        }

        let is_finished = draw == Draw::Search && !self.view().has_searches_left(building);
        if is_finished && self.state.is_against_the_clock {
            self.discard_a_blank(building);
        }
        team.iter().try_for_each(|&man| self.after_action(man))
    }

    fn confront(
        &mut self,
        enemy: FigureId,
        finder: FigureId,
        building: TerrainId,
        found_before: usize,
    ) -> Step<()> {
        let view = self.view();
        let Some(friend) = view.facing(building, Some(finder)) else {
            return Ok(());
        };
        let entry =
            self.entry(enemy, &format!("is found by {}", view.name(friend)), Rule::Searching);
        let modifiers = view.found_modifiers(friend, building, found_before);
        let roll = Roll::on(&self.numbers.found.results, self.numbers.die, entry).adding(modifiers);
        let reaction = self.referee.roll(roll.high_favours(SQUAD))?;
        self.react(
            reaction,
            Shot::new(enemy, friend).target_moving(Speed::Cautious).target_in_cover(),
        )
    }
}
