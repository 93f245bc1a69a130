//! The battle, as the man whose card is up finds it.

use std::rc::Rc;

use super::doctrine::Doctrine;
use super::fighter::Fighter;
use super::survey::Survey;
use crate::games::kokoda::prelude::*;

pub struct Field<'a> {
    pub view: &'a View<'a>,
    pub doctrine: Doctrine,
    pub card: Activation,
    pub man: Fighter,
    pub comrades: Vec<Fighter>,
    pub enemies: Vec<Fighter>,
    survey: Rc<Survey>,
}

impl<'a> Field<'a> {
    /// Nothing, unless he stands in a hex.
    pub fn around(view: &'a View, card: Activation, doctrine: Doctrine) -> Option<Self> {
        let side = view[card.man].side;
        let [mut comrades, enemies] =
            [side, side.opponent()].map(|side| Fighter::all_of(view, side, &doctrine));
        let man = comrades.remove(comrades.iter().position(|it| it.id == card.man)?);
        Some(Self { view, doctrine, card, man, comrades, enemies, survey: Survey::of(view) })
    }

    pub fn sees(&self, watcher: &Fighter, hex: Hex) -> bool {
        self.survey.steps_to_see(watcher.hex, hex) == 0
    }

    /// Roughly how far a man must go to have a shot at a hex.
    pub fn steps_to_a_shot(&self, arms: WeaponId, from: Hex, at: Hex) -> u8 {
        let (weapon, range) = (self.view.numbers.weapon(arms), from.range(at));
        let into_range =
            weapon.least_range.saturating_sub(range) + range.saturating_sub(weapon.range);
        self.survey.steps_to_see(from, at).max(into_range)
    }
}
