//! Squad selection: a deck of men, blanks and illness, and 3d6 cards drawn from it.

use std::iter::repeat_n;

use crate::games::kokoda::pieces::ILL;
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::{Draw, Phase};
use crate::games::kokoda::the;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

const SQUAD_DECK: Pile = Pile(1);
const BLANK: Card = Card(250);
const ILLNESS: Card = Card(251);

#[derive(Clone, Copy, PartialEq)]
enum SquadCard {
    Man(FigureId),
    Blank,
    Illness,
}

impl View<'_> {
    /// The blanks in a side's deck this week, each change by name.
    pub fn blank_factors(&self, side: Side) -> Modifiers {
        let (squad, assignment) = (&self.numbers.squad, self.assignment());
        let for_the_mission = if side == self.attacker() {
            assignment.attacker_blanks
        } else {
            assignment.defender_blanks
        };
        let small = |count: u8| i8::try_from(count).unwrap_or(i8::MAX);
        Modifiers::from_base("Blanks", small(squad.blanks)).with("Mission", for_the_mission).when(
            self.state.last_winner == Some(side),
            "Good morale",
            -small(squad.morale),
        )
    }

    pub fn blanks(&self, side: Side) -> usize {
        self.blank_factors(side).sum().try_into().unwrap_or_default()
    }

    pub fn illness_cards(&self) -> u8 {
        let squad = &self.numbers.squad;
        if self.state.week >= squad.illness_week { squad.illness_cards } else { 0 }
    }

    fn read(&self, card: Card) -> SquadCard {
        match self.figure(FigureId(card.0.into())) {
            Some(man) if !man.removed => SquadCard::Man(man.id),
            _ if card == ILLNESS => SquadCard::Illness,
            _ => SquadCard::Blank,
        }
    }

    pub fn faces(&self, draw: &Draw) -> Vec<CardFace> {
        let face = |&card: &Card| match self.read(card) {
            SquadCard::Man(man) => CardFace::Of(self[man].side, self.name(man)),
            SquadCard::Illness => CardFace::Named("Illness".into()),
            SquadCard::Blank => CardFace::Blank,
        };
        draw.cards.iter().map(face).collect()
    }

    pub fn drawn_men(&self, draw: &Draw) -> Vec<FigureId> {
        let man = |&card: &Card| match self.read(card) {
            SquadCard::Man(man) => Some(man),
            SquadCard::Blank | SquadCard::Illness => None,
        };
        draw.cards.iter().filter_map(man).collect()
    }

    /// The men drawn who have not been sent back sick, weakest first.
    pub fn squad(&self, draw: &Draw) -> Vec<FigureId> {
        let mut men = self.drawn_men(draw);
        men.retain(|&man| !self.has(man, ILL));
        men.arrange_by_key(|&man| self.rating(man));
        men
    }

    /// How many will go out, once each illness card has taken a man.
    pub fn strength(&self, draw: &Draw) -> usize {
        let illness = draw.cards.iter().filter(|&&card| card == ILLNESS).count();
        self.drawn_men(draw).len().saturating_sub(illness)
    }

    /// The men that illness will take, unless the player names others.
    pub fn yet_to_fall_sick(&self, draw: &Draw) -> Vec<FigureId> {
        let mut men = self.squad(draw);
        men.truncate(men.len().saturating_sub(self.strength(draw)));
        men
    }
}

impl Play<'_, '_> {
    pub(super) fn draw_squads(&mut self) -> Step<()> {
        let draws = PerSide([self.draw_squad(Side::Blue)?, self.draw_squad(Side::Red)?]);
        if self.state.terms.is_single_battle() {
            return self.go_out(&draws);
        }
        // The player goes last, so that his order is the one that opens the battle.
        self.state.phase = Phase::Drawn(self.state.terms.host.opponent(), draws);
        Ok(())
    }

    fn draw_squad(&mut self, side: Side) -> Step<Draw> {
        let view = self.view();
        let men = view.available(side).into_iter().map(|man| Card(man.0 as u8));
        let illness = repeat_n(ILLNESS, view.illness_cards().into());
        let mut deck: Vec<Card> =
            men.chain(repeat_n(BLANK, view.blanks(side))).chain(illness).collect();
        let entry = Entry::new(side, format!("{} draw their squad", the(side))).rule(Rule::Squads);
        let made_of = view.deck_in_words(side);

        let three_dice = Die::Total { dice: 3, sides: 6 };
        let roll = self
            .referee
            .throw(three_dice, entry, &Modifiers::default(), &|cards| format!("{cards} cards"))?;
        self.referee.stack(SQUAD_DECK, deck.clone());
        let mut draw = Draw { roll, cards: self.referee.draw(SQUAD_DECK, roll.into()) };

        let wanted = if self.state.terms.as_printed { 0 } else { self.numbers.squad.at_least };
        while self.view().strength(&draw) < wanted.into() && draw.cards.len() < deck.len() {
            draw.cards.extend(self.referee.draw(SQUAD_DECK, 1));
        }
        for card in &draw.cards {
            if let Some(at) = deck.iter().position(|other| other == card) {
                deck.remove(at);
            }
        }
        self.referee.take(SQUAD_DECK, deck);

        let view = self.view();
        let (faces, strength) = (view.faces(&draw), view.strength(&draw));
        self.referee.amend(|entry| {
            entry.working = format!("{} cards from {made_of}", faces.len());
            entry.result = format!("a squad of {strength}");
            entry.cards = faces;
        });
        Ok(draw)
    }

    pub fn fall_sick(&mut self, man: FigureId) {
        self.referee.mark(man, ILL);
        self.tell(man, "goes down with fever, and stays behind", Rule::Squads, Weight::Routine);
    }

    /// One side is ready. When both are, the battle begins.
    pub fn fall_in(&mut self, side: Side, draws: PerSide<Draw>) -> Step<()> {
        if side == self.state.terms.host {
            return self.go_out(&draws);
        }
        self.leave_the_sick(&draws[side]);
        self.state.phase = Phase::Drawn(side.opponent(), draws);
        Ok(())
    }

    fn leave_the_sick(&mut self, draw: &Draw) {
        for man in self.view().yet_to_fall_sick(draw) {
            self.fall_sick(man);
        }
    }

    pub fn go_out(&mut self, draws: &PerSide<Draw>) -> Step<()> {
        draws.0.iter().for_each(|draw| self.leave_the_sick(draw));
        let squads = PerSide(draws.0.each_ref().map(|draw| self.view().squad(draw)));
        self.begin_battle(squads)
    }
}
