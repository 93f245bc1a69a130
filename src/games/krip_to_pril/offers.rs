//! What the side to act could be ordered to do now, likeliest first.

use std::cmp::Reverse;

use super::fire::Shot;
use super::orders::Action;
use super::sequence::Phase;
use super::state::Stage;
use super::view::View;
use crate::rulebook::prelude::*;

fn offer(action: Action, actors: &[FigureId], aim: Aim) -> Offer {
    let kind = match action {
        Action::Move => OfferKind::Move,
        Action::MoveAsAdvised => OfferKind::Standing,
        Action::Assault | Action::Fire | Action::FireAtWill | Action::Strike => OfferKind::Attack,
        Action::Done => OfferKind::EndTurn,
    };
    action.offer(kind, actors, aim)
}

impl View<'_> {
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        if self.state.stage != Stage::Deciding {
            return Vec::new();
        }
        let mut units = chosen.to_vec();
        units.retain(|unit| self.units_of(self.acting()).contains(unit));
        let mut offers = match (self.state.phase, units.first()) {
            (Phase::Support, _) => {
                vec![offer(Action::Strike, &[], Aim::figures(&self.enemies_by_strength()))]
            }
            (Phase::ReturnFire, _) => self.return_fire_offers(&units),
            (phase, _) if phase.is_general() => self.general_move_offers(&units),
            (_, Some(&unit)) => self.single_offers(unit),
            (_, None) => self.likeliest_offers(),
        };
        offers.push(offer(Action::Done, &[], Aim::no_target()));
        offers
    }

    /// With nobody chosen, the order goes to all who have yet to move.
    fn general_move_offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        let units = if chosen.is_empty() {
            self.led_from_the_middle(self.unmoved_units())
        } else {
            chosen.to_vec()
        };
        if units.is_empty() {
            return Vec::new();
        }
        let mut offers = self.move_offers(&units);
        if let [unit] = *chosen {
            offers.push(offer(Action::Assault, &[unit], Aim::figures(&self.enemies_by_strength())));
        } else if !self.state.is_advised {
            offers.push(offer(Action::MoveAsAdvised, &units, Aim::no_target()));
        }
        offers
    }

    /// The first actor leads, and a tap on the table is most naturally aimed from a force's middle.
    fn led_from_the_middle(&self, mut units: Vec<FigureId>) -> Vec<FigureId> {
        let centres: Vec<_> = units.iter().filter_map(|&unit| self.centre(unit)).collect();
        let spread = |&at: &usize| centres.iter().map(|other| other.distance(centres[at])).max();
        if let Some(middle) = (0..centres.len()).min_by_key(spread) {
            units[..=middle].rotate_right(1);
        }
        units
    }

    /// On screen a lone unit is not offered a town, so that it can be put on any spot inside one.
    fn move_offers(&self, units: &[FigureId]) -> Vec<Offer> {
        let is_real = self.is_real_table();
        let anywhere =
            if is_real { Aim::no_target() } else { Aim::Point(self.numbers.full_move.length()) };
        let mut offers = vec![offer(Action::Move, units, anywhere)];
        if units.len() > 1 && !is_real {
            offers.push(offer(Action::Move, units, Aim::pieces(self.towns())));
        }
        offers
    }

    fn return_fire_offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        if !chosen.is_empty() {
            return vec![offer(Action::Fire, chosen, Aim::figures(&self.enemies_by_worth(chosen)))];
        }
        let units = self.ready_firers().unwrap_or_default();
        vec![
            offer(Action::FireAtWill, &units, Aim::no_target()),
            offer(Action::Fire, &units, Aim::figures(&self.enemies_by_worth(&units))),
        ]
    }

    /// A tap on an enemy means fire. An assault that is possible comes next, to earn a button.
    fn single_offers(&self, unit: FigureId) -> Vec<Offer> {
        let enemies = self.enemies_by_worth(&[unit]);
        let in_reach = self.within_charge(unit).unwrap_or_else(|_| enemies.clone());
        let (near, far): (Vec<_>, Vec<_>) = enemies.iter().partition(|id| in_reach.contains(id));
        let mut offers = vec![
            offer(Action::Fire, &[unit], Aim::figures(&near)),
            offer(Action::Assault, &[unit], Aim::figures(&near)),
            offer(Action::Fire, &[unit], Aim::figures(&far)),
        ];
        offers.retain(|offer| !offer.targets().is_empty());
        offers.extend(self.move_offers(&[unit]));
        offers
    }

    /// The best shot at each enemy, and the move that the bot would make.
    fn likeliest_offers(&self) -> Vec<Offer> {
        let mut offers: Vec<Offer> = Vec::new();
        for Shot { firer, target, .. } in self.known_shots(&self.ready_units()) {
            if !offers.iter().any(|offer| offer.takes(Target::Figure(target))) {
                offers.push(offer(Action::Fire, &[firer], Aim::figures(&[target])));
            }
        }
        if let Ok(Some(unit)) = self.first_to_move() {
            offers.push(offer(Action::MoveAsAdvised, &[unit], Aim::no_target()));
        }
        offers
    }

    /// Best first. At a real table, only those that need no more measuring.
    pub fn known_shots(&self, firers: &[FigureId]) -> Vec<Shot> {
        let shots = firers.iter().flat_map(|&firer| self.shots_for(firer).unwrap_or_default());
        let mut shots: Vec<_> = shots.collect();
        shots.arrange_by_key(|shot| Reverse(self.worth(shot)));
        shots
    }

    fn enemies_by_strength(&self) -> Vec<FigureId> {
        let mut enemies = self.units_of(self.acting().opponent());
        enemies.arrange_by_key(|&enemy| self.strength(enemy));
        enemies
    }

    fn enemies_by_worth(&self, firers: &[FigureId]) -> Vec<FigureId> {
        let (shots, mut enemies) = (self.known_shots(firers), self.enemies_by_strength());
        let rank = |enemy| shots.iter().position(|shot| shot.target == enemy);
        enemies.arrange_by_key(|&enemy| rank(enemy).unwrap_or(shots.len()));
        enemies
    }
}
