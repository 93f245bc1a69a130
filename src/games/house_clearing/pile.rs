//! The pile of folded cards in which the enemy hides.

use super::numbers::{Numbers, WeaponId};
use super::pieces::{DISCOVERED, ENEMY, HIDING, SQUAD};
use super::play::Play;
use super::reckoning::Reckoning;
use super::results::SetAside;
use super::rules::Rule;
use super::state::Arms;
use super::view::View;
use crate::rulebook::prelude::*;

pub const PILE: Pile = Pile(0);
pub const SET_ASIDE: Pile = Pile(1);
pub const BLANK: Card = Card(0);

fn soldier_card(weapon: WeaponId) -> Card {
    Card(weapon.0 + 1)
}

fn weapon_on(card: Card) -> Option<WeaponId> {
    card.0.checked_sub(1).map(WeaponId)
}

pub fn face(card: Card, numbers: &Numbers) -> CardFace {
    let soldier = weapon_on(card).filter(|&weapon| numbers.has(weapon));
    soldier.map_or(CardFace::Blank, |weapon| CardFace::Named(numbers.weapon(weapon).bearer.clone()))
}

pub fn validate(reckoning: &Reckoning, board: &Board, numbers: &Numbers) -> Result<(), Impossible> {
    let cards = board.cards(PILE).chain(board.cards(SET_ASIDE));
    let soldiers: Vec<WeaponId> = cards.filter_map(weapon_on).collect();
    let adds_up = soldiers.len() == usize::from(reckoning.unfound)
        && soldiers.len() + board.figures().len() <= 100
        && soldiers.iter().all(|&weapon| numbers.has(weapon))
        && reckoning.is_in_range();
    Impossible::unless(adds_up, "its pile of cards does not add up")
}

/// What makes the cards be drawn, which decides who can be turned up.
#[derive(Clone, Copy, PartialEq)]
pub enum Draw {
    Encounter,
    Search,
    /// A search after the last that a building allows, which finds only a known man.
    ExtraSearch,
}

impl View<'_> {
    pub fn hidden_in(&self, building: TerrainId) -> Vec<FigureId> {
        let mut enemies = self.enemies_in(building);
        enemies.retain(|&enemy| self.has(enemy, HIDING));
        enemies
    }

    pub fn is_lying_low(&self, enemy: FigureId) -> bool {
        self.state.fugitive(enemy).is_some_and(|fugitive| fugitive.is_lying_low)
    }
}

impl Play<'_, '_> {
    pub fn make_the_pile(&mut self, soldiers: usize, blanks: usize) -> Step<()> {
        let weapons = self.numbers.enemy_weapons().into_iter().cycle().take(soldiers);
        let cards = weapons.map(soldier_card).chain(std::iter::repeat_n(BLANK, blanks));
        self.referee.stack(PILE, cards.collect());

        let title = format!(
            "The pile holds {} and {}. Are any set aside?",
            counted(soldiers, "enemy", "enemies"),
            counted(blanks, "blank", "blanks")
        );
        let entry = Entry::new(ENEMY, title).rule(Rule::Pile);
        let SetAside(count) =
            self.referee.roll(Roll::on(&self.numbers.set_aside, self.numbers.die, entry))?;
        let set_aside = self.referee.draw(PILE, count.into());
        self.referee.amend(|entry| entry.cards = vec![CardFace::Down; set_aside.len()]);
        self.state.reckoning = Reckoning::dealt(soldiers, soldiers + blanks, set_aside.len());
        self.referee.stack(SET_ASIDE, set_aside);
        Ok(())
    }

    /// Draws for a building and returns the enemies who turn up in it. A known hidden man takes
    /// the place of a card. The rest are drawn together, and only then do the blanks go back.
    pub fn draw(&mut self, building: TerrainId, count: usize, draw: Draw) -> Vec<FigureId> {
        let view = self.view();
        let mut found = view.hidden_in(building);
        found.retain(|&enemy| draw != Draw::Encounter || view.is_lying_low(enemy));
        found.truncate(count);
        let mut faces: Vec<_> =
            found.iter().map(|&enemy| CardFace::Named(view.name(enemy))).collect();
        let pile_size = view.pile_size(PILE);

        let from_pile = if draw == Draw::ExtraSearch { 0 } else { count - found.len() };
        let cards = self.referee.draw(PILE, from_pile);
        let soldiers: Vec<WeaponId> = cards.iter().copied().filter_map(weapon_on).collect();
        let blanks = cards.len() - soldiers.len();
        self.referee.stack(PILE, vec![BLANK; blanks]);
        self.state.reckoning.witness(pile_size, soldiers.len(), blanks);
        faces.extend(cards.iter().map(|&card| face(card, self.numbers)));

        for &enemy in &found {
            self.flush_out(enemy, building);
        }
        found.extend(soldiers.into_iter().map(|weapon| self.discover(weapon, building)));
        self.referee.amend(|entry| {
            if draw == Draw::Encounter && found.is_empty() {
                entry.result = "a false alarm".into();
            }
            entry.cards = faces;
            entry.weight = if found.is_empty() { entry.weight } else { Weight::TurningPoint };
        });
        for &enemy in &found {
            // Being found stands for this turn's roll, at a window or indoors as the case may be.
            self.state.turn.rolled_at_window.push(enemy);
            if self.view().holds_friends(building) {
                self.state.turn.tested_indoors.push(enemy);
                let view = self.view();
                self.referee.instruct(format!(
                    "Put {} inside {}.",
                    view.name(enemy),
                    view.name(building)
                ));
            }
            self.state.step.found_an_enemy = true;
            self.contact();
        }
        found
    }

    fn discover(&mut self, weapon: WeaponId, building: TerrainId) -> FigureId {
        let known = self.view().figures().filter(|figure| figure.side == ENEMY).count();
        let letter = char::from(b'A' + (known % 26) as u8);
        let carried = self.numbers.weapon(weapon);
        let name = format!("{} {letter}", carried.bearer);
        self.referee.add_to_count(building, DISCOVERED, 1);
        self.enlist(
            ENEMY,
            &name,
            Arms(weapon, carried.sidearm),
            Place::In(building),
            Angle::default(),
        )
    }

    fn flush_out(&mut self, enemy: FigureId, building: TerrainId) {
        self.referee.unmark(enemy, HIDING);
        let mut fugitives = self.state.fugitives.iter_mut();
        if let Some(fugitive) = fugitives.find(|f| f.enemy == enemy && f.is_lying_low) {
            fugitive.is_lying_low = false;
            self.referee.add_to_count(building, DISCOVERED, 1);
        }
    }

    /// Against the clock, for each building fully searched.
    pub fn discard_a_blank(&mut self, building: TerrainId) {
        let view = self.view();
        // Counting every card set aside as a blank keeps the true number secret.
        let fewest_blanks =
            view.pile_size(PILE).saturating_sub(self.state.reckoning.unfound.into());
        if fewest_blanks > self.numbers.supplied.blanks_kept.into() {
            let title =
                format!("A blank leaves the pile: {} is fully searched", view.name(building));
            self.referee.note(Entry::new(SQUAD, title).rule(Rule::Clock));
            self.referee.take(PILE, vec![BLANK]);
        }
    }
}
