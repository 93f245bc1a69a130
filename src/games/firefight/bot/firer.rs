//! A quick estimate of one man's fire, for either side. It leaves out sprays and the choice of target.

use crate::games::firefight::orders::worth::{harm, worth_of};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::range::band_and_cover;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::spotting::{has_spotted, is_hard_to_spot};
use crate::games::firefight::rules::weapon_teams::{mate_of, weapon_in_use};
use crate::games::firefight::rules::who_is_where::{able_men, is_wounded, kit_of};

/// How finely a move is searched for the best shot at it.
const EVERY: Length = Length::inches(2);

pub struct Firer<'v> {
    pub man: FigureId,
    pub weapon: &'v Weapon,
    /// A wounded man hits half as often.
    steadiness: f64,
}

/// A firer's line to a place.
#[derive(Clone, Copy)]
pub struct Line {
    dice: u8,
    saves: u8,
    steadiness: f64,
    pub is_hard_to_spot: bool,
}

impl<'v> Firer<'v> {
    /// Everyone who could, but for loaders who are serving their guns.
    pub fn all_of(view: &View<'v>, side: Side) -> Vec<Self> {
        let able = able_men(view, side);
        let is_loading = |man| {
            kit_of(view, man).role == Role::Loader
                && mate_of(view, man).is_some_and(|gunner| able.contains(&gunner))
        };
        let firer = |&man: &FigureId| {
            let weapon = view.numbers.weapon(weapon_in_use(view, man).ok()?);
            Some(Self { man, weapon, steadiness: if is_wounded(view, man) { 0.5 } else { 1.0 } })
        };
        let is_free = |man| !is_loading(man) && !view.has(man, CARRYING);
        only(&able, is_free).iter().filter_map(firer).collect()
    }

    pub fn line_to(&self, view: &View, at: Position) -> Option<Line> {
        let (band, cover) = band_and_cover(view, view.position(self.man), at)?;
        let line = Line {
            dice: self.weapon.fire[band.0],
            saves: saving_dice(view, band, cover, false),
            steadiness: self.steadiness,
            is_hard_to_spot: is_hard_to_spot(band, cover),
        };
        (line.dice > 0).then_some(line)
    }

    /// Whether he could make out an enemy at the end of a line.
    pub fn can_spot(&self, view: &View, enemy: FigureId, line: Line) -> bool {
        !line.is_hard_to_spot || has_spotted(view, self.man, enemy).unwrap_or(false)
    }

    /// What a shot at an enemy is worth where he stands.
    pub fn shot_at(&self, view: &View, enemy: FigureId) -> f64 {
        let line = self.line_to(view, view.position(enemy));
        let line = line.filter(|&line| self.can_spot(view, enemy, line));
        line.map_or(0.0, |line| line.harm(view) * worth_of(view, enemy))
    }

    /// The same, at the best point of a move.
    pub fn shot_along(&self, view: &View, enemy: FigureId, path: &[Point]) -> f64 {
        let way = points_along(path, EVERY).into_iter();
        let lines = way.filter_map(|at| self.line_to(view, Position::Man(at)));
        lines.map(|line| line.harm(view)).fold(0.0, f64::max) * worth_of(view, enemy)
    }
}

impl Line {
    /// The share of a man that one shot can be expected to destroy.
    pub fn harm(self, view: &View) -> f64 {
        harm(self.dice, self.saves, view.numbers.shooting.needs) * self.steadiness
    }

    pub fn aimed(self, view: &View) -> Self {
        Self { dice: self.dice.saturating_add_signed(view.numbers.aiming.dice), ..self }
    }
}
