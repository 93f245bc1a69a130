//! Men get their names and their first ratings.

use std::iter::{repeat, repeat_n};

use crate::engine::campaign::Joined;
use crate::games::kokoda::arms::{Arms, Vehicle};
use crate::games::kokoda::pieces::{ARMS, AUSTRALIANS, FIRST_RATING, JAPANESE, JOINED, ROSTER};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    /// Raises both platoons, and opens the first week.
    pub fn set_out(&mut self, arms: &[Arms]) -> Step<()> {
        let numbers = self.numbers;
        for side in Side::BOTH {
            let by_house_rules = (0..=u8::MAX).map(Arms).zip(&numbers.weapons);
            let by_house_rules = by_house_rules
                .flat_map(|(arms, weapon)| repeat_n(arms, weapon.issued[side].into()));
            let riflemen = by_house_rules.chain(arms.iter().copied()).chain(repeat(Arms::RIFLE));
            for arms in riflemen
                .take(numbers.squad.riflemen.into())
                .chain([Arms::MACHINE_GUN, Arms::MORTAR])
            {
                self.enlist(side, arms, "is rated");
            }
        }
        self.open_the_week()
    }

    /// One rifleman comes up to a side that is short of cards.
    pub(super) fn replace_a_casualty(&mut self, side: Side) {
        let full_strength = usize::from(self.numbers.squad.riflemen) + 2;
        if self.view().platoon(side).len() < full_strength {
            let man = self.enlist(side, Arms::RIFLE, "comes up as a replacement");
            self.referee.amend(|entry| entry.weight = Weight::Notable);
            self.referee.set(man, JOINED, Joined(self.state.week));
        }
    }

    /// A side's vehicle, with a fresh crew. It is no part of the squad deck.
    pub fn issue(&mut self, side: Side, vehicle: Vehicle) -> FigureId {
        let (name, role) = match (side, vehicle) {
            (AUSTRALIANS, Vehicle::Armour) => ("Stuart", "Tank"),
            (JAPANESE, Vehicle::Armour) => ("Ha-Go", "Tank"),
            (AUSTRALIANS, Vehicle::Softskin) => ("Blitz", "Truck"),
            (JAPANESE, Vehicle::Softskin) => ("Isuzu", "Truck"),
        };
        let is_it = |figure: &&Figure| figure.side == side && figure.model == vehicle.model();
        let known = self.view().figures().find(is_it).map(|figure| figure.id);
        let figure =
            known.unwrap_or_else(|| ROSTER.add(self.referee, side, name, role, vehicle.model()));
        self.referee.set(figure, ARMS, vehicle.arms());
        self.rate(figure, "is crewed");
        figure
    }

    fn enlist(&mut self, side: Side, arms: Arms, does: &str) -> FigureId {
        let weapon = self.numbers.weapon(arms);
        let man = ROSTER.enlist(self.referee, side, &weapon.name, weapon.model);
        self.referee.set(man, ARMS, arms);
        self.rate(man, does);
        man
    }

    fn rate(&mut self, man: FigureId, does: &str) {
        let rating =
            self.turn_spots(man, does, Rule::Effectiveness, self.numbers.squad.rating_cards);
        self.conclude(format!("effectiveness {rating}"));
        self.set_rating(man, rating);
        self.referee.set(man, FIRST_RATING, rating);
    }

    /// Turns playing cards for a man, logs them, and adds their spots: ace 1, king 13.
    pub(super) fn turn_spots(&mut self, man: FigureId, does: &str, rule: Rule, cards: u8) -> i16 {
        let cards = self.referee.deal(cards);
        let mut entry = self.entry(man, does, rule);
        entry.cards = cards.iter().copied().map(CardFace::Playing).collect();
        self.referee.note(entry);
        cards.iter().map(|card| i16::from(card.spots())).sum()
    }
}
