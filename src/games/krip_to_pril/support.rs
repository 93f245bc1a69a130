//! Phase (e): artillery and aircraft, called up by card.

use std::iter::repeat_n;

use super::numbers::{Barrage, Numbers};
use super::pieces::{BRITISH, GERMANS};
use super::play::Play;
use super::rules::Rule;
use super::units::adjective;
use super::view::View;
use crate::rulebook::prelude::*;

pub const DECK: Pile = Pile(0);
const BLANK: Card = Card(0);
const CALLS: [(Card, Call); 4] = [
    (Card(1), Call { side: GERMANS, weapon: Weapon::Artillery }),
    (Card(2), Call { side: GERMANS, weapon: Weapon::Aircraft }),
    (Card(3), Call { side: BRITISH, weapon: Weapon::Artillery }),
    (Card(4), Call { side: BRITISH, weapon: Weapon::Aircraft }),
];

/// What a card gives, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub side: Side,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    Artillery,
    Aircraft,
}

impl Call {
    pub fn on(card: Card) -> Option<Self> {
        CALLS.iter().find(|(face, _)| *face == card).map(|(_, call)| *call)
    }

    /// "German artillery".
    pub fn name(self) -> String {
        format!("{} {}", adjective(self.side), self.weapon.name())
    }
}

impl Weapon {
    pub fn name(self) -> &'static str {
        match self {
            Self::Artillery => "artillery",
            Self::Aircraft => "aircraft",
        }
    }

    pub fn barrage(self, numbers: &Numbers) -> Barrage {
        match self {
            Self::Artillery => numbers.support.artillery,
            Self::Aircraft => numbers.support.aircraft,
        }
    }

    pub fn chance(self, numbers: &Numbers) -> Modifiers {
        Modifiers::from_base(capitalised(self.name()), self.barrage(numbers).hit)
    }
}

impl View<'_> {
    /// The targets for the card in hand.
    pub fn strike_targets(&self) -> Step<Vec<FigureId>> {
        match self.state.calls.first() {
            Some(&Call { side, weapon: Weapon::Artillery }) => self.spotted_by(side),
            Some(&Call { side, weapon: Weapon::Aircraft }) => Ok(self.free_units(side.opponent())),
            None => Ok(Vec::new()),
        }
    }

    pub fn check_strike(&self, target: FigureId) -> Step<FigureId> {
        self.check_exposed(target)?;
        if !self.strike_targets()?.contains(&target) {
            let ours = adjective(self.acting());
            return refuse(format!("no {ours} unit can see {}", self.name(target)));
        }
        Ok(target)
    }
}

impl Play<'_, '_> {
    pub fn shuffle_deck(&mut self) {
        let mut cards = vec![BLANK; self.numbers.support.blanks.into()];
        for (card, call) in CALLS {
            cards.extend(repeat_n(card, call.weapon.barrage(self.numbers).cards.into()));
        }
        self.referee.stack(DECK, cards);
    }

    pub fn draw_support(&mut self) {
        let mut drawn = Vec::new();
        let mut title = "Support cards are drawn";
        for _ in 0..self.numbers.support.drawn {
            if self.view().pile_size(DECK) == 0 {
                self.shuffle_deck();
                title = "The deck is shuffled, and support cards are drawn";
            }
            drawn.extend(self.referee.draw(DECK, 1).into_iter().map(Call::on));
        }
        if drawn.is_empty() {
            return;
        }
        let face =
            |call: &Option<Call>| call.map_or(CardFace::Blank, |c| CardFace::Named(c.name()));
        let cards = drawn.iter().map(face).collect();
        let entry = Entry { title: title.into(), cards, ..Entry::default() };
        self.referee.note(entry.rule(Rule::Support).weight(Weight::Notable));
        self.state.calls = drawn.into_iter().flatten().collect();
    }

    pub fn take_call(&mut self) -> Option<Call> {
        (!self.state.calls.is_empty()).then(|| self.state.calls.remove(0))
    }

    /// A card with nothing to strike at is wasted.
    pub fn drop_idle_calls(&mut self) -> Step<()> {
        while self.view().strike_targets()?.is_empty()
            && let Some(call) = self.take_call()
        {
            let entry = Entry::new(call.side, format!("No target for the {}", call.name()));
            self.referee.note(entry.rule(Rule::Support).weight(Weight::Notable));
        }
        Ok(())
    }

    pub fn strike(&mut self, target: FigureId, reason: &str) -> Step<()> {
        let Some(call @ Call { side, weapon }) = self.take_call() else { return Ok(()) };
        let verb = if weapon == Weapon::Artillery { "shells" } else { "attack" };
        let entry = Entry::new(side, format!("{} {verb} {}", call.name(), self.name(target)));
        let entry = Entry { working: capitalised(reason), ..entry.rule(Rule::Support) };
        let (chance, throws) = (weapon.chance(self.numbers), weapon.barrage(self.numbers).throws);
        self.volley(entry, &chance, throws, Attacker::Support(weapon.name().into()), target)
    }
}
