//! Between battles: the trail, the week's orders, and the squad as it was drawn.

use std::num::NonZeroU8;

use crate::engine::campaign::Joined;
use crate::games::kokoda::missions::{Mission, Space};
use crate::games::kokoda::pieces::{CAPTURED_IN_WEEK, DIED_IN_WEEK, JOINED};
use crate::games::kokoda::state::Draw;
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn weekly_briefing(&self) -> Briefing {
        let deck = format!(
            "Your squad will be drawn from {}. A blank brings nobody.",
            self.deck_in_words(self.side())
        );
        let paragraphs = [self.last_week(), Some(self.orders_for_the_week()), Some(deck)];
        Briefing {
            heading: self.heading(),
            paragraphs: paragraphs.into_iter().flatten().collect(),
            trail: Some(self.trail()),
            cards: Vec::new(),
        }
    }

    pub(super) fn squad_briefing(&self, draws: &PerSide<Draw>) -> Briefing {
        let [ours, theirs] = [self.side(), self.side().opponent()].map(|side| &draws[side]);
        let mut faces = self.faces(ours);
        let extra = faces.split_off(faces.len().min(ours.roll.into()));
        let mut cards = vec![(format!("{} cards, by the dice", ours.roll), faces)];
        if !extra.is_empty() {
            cards.push((format!("{} more, to fill the squad", extra.len()), extra));
        }
        let strengths = format!(
            "You go out with {} against their {}.",
            counted(self.strength(ours), "man", "men"),
            self.strength(theirs)
        );
        Briefing { heading: self.heading(), paragraphs: vec![strengths], trail: None, cards }
    }

    fn heading(&self) -> String {
        format!("Week {}: {}", self.state.week, self.state.space.place())
    }

    fn trail(&self) -> Track {
        let step = |space: Space| TrackStep {
            mark: space.mission.number().to_string(),
            name: space.place().into(),
            side: Some(space.defender()),
        };
        let at = Space::all().position(|space| space == self.state.space);
        Track { steps: Space::all().map(step).collect(), at: at.unwrap_or_default() }
    }

    fn last_week(&self) -> Option<String> {
        let result = if self.state.last_winner? == self.side() { "won" } else { "lost" };
        let last_week = NonZeroU8::new(self.state.week - 1);
        let mut news = format!("You {result} last week’s battle.");
        let mut tell = |happened: &str, is_him: &dyn Fn(FigureId) -> bool| {
            let men = only(&self.muster_roll(self.side()), is_him);
            if !men.is_empty() {
                let names: Vec<String> = men.iter().map(|&man| self.name(man)).collect();
                news += &format!(" {} {happened}.", listed(&names, "and"));
            }
        };
        tell("died of wounds", &|man| self.get(man, DIED_IN_WEEK) == last_week);
        tell("was taken prisoner", &|man| self.get(man, CAPTURED_IN_WEEK) == last_week);
        tell("has come up as a replacement", &|man| {
            self.get(man, JOINED) == Joined(self.state.week)
        });
        let hurt = |side| self.platoon(side).iter().filter(|&&man| self.rating(man) == 0).count();
        let (ours, theirs) = (hurt(self.side()), hurt(self.side().opponent()));
        if ours + theirs > 0 {
            news += &format!(" Too hurt to go out: {ours} of your men, and {theirs} of theirs.");
        }
        Some(news)
    }

    fn orders_for_the_week(&self) -> String {
        let (space, turns) = (self.state.space, self.assignment().turns);
        let is_attacking = self.side() == space.attacker;
        let who = if is_attacking { "You" } else { the(space.attacker) };
        let stakes = match (space.mission, is_attacking, space.after(space.defender())) {
            (Mission::Headquarters, true, _) => "Win, and the campaign is yours.".into(),
            (Mission::Headquarters, false, _) => "Lose, and the campaign is lost.".into(),
            (_, true, Some(back)) => format!("Fail, and you fall back to {}.", back.place()),
            (_, _, back) => {
                format!("Stop them, and the front moves to {}.", back.unwrap_or(space).place())
            }
        };
        let (number, name) = (space.mission.number(), space.mission.name().to_lowercase());
        format!(
            "Mission {number}, {name}. {who} must {}, within {turns} turns. {stakes}",
            self.task()
        )
    }

    /// "13 men and 5 blanks (mission −1, good morale −1)".
    pub fn deck_in_words(&self, side: Side) -> String {
        let factors = self.blank_factors(side).list();
        let changes = factors.iter().filter(|factor| !factor.is_base);
        let changes: Vec<String> = changes
            .map(|factor| format!("{} {}", factor.name.to_lowercase(), signed(factor.value)))
            .collect();
        let why =
            if changes.is_empty() { String::new() } else { format!(" ({})", changes.join(", ")) };

        let mut parts = vec![counted(self.available(side).len(), "man", "men")];
        parts.push(counted(self.blanks(side), "blank", "blanks") + &why);
        if self.illness_cards() > 0 {
            parts.push(counted(self.illness_cards().into(), "illness card", "illness cards"));
        }
        listed(&parts, "and")
    }
}
