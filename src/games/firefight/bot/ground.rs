//! The bot's appreciation of the ground: what it is worth to have a man in a given place.

use super::worth::harm;
use crate::games::firefight::cover::{Cover, is_in_cover, position_at, posts};
use crate::games::firefight::pieces::{ALLIES, CARRYING, GERMANS, ROUTING};
use crate::games::firefight::scenario::{Scenario, from_own_edge, in_from_edge};
use crate::games::firefight::sighting::Band;
use crate::games::firefight::view::{View, only};
use crate::rulebook::prelude::*;

/// Only so many of the nearest enemies, and the support weapons, are reckoned with.
const NEAREST: usize = 4;

/// Where a man should be making for.
#[derive(Clone, Copy)]
pub struct Goal {
    pub at: Position,
    /// How near is near enough.
    pub within: Length,
    /// What each inch of the way is worth.
    pub urge: f64,
    pub reason: &'static str,
}

/// One man's part in the position.
pub struct Outlook {
    pub man: FigureId,
    pub goal: Goal,
    threats: Vec<FigureId>,
}

pub struct Appreciation<'v> {
    view: &'v View<'v>,
    pub posts: Vec<Place>,
    enemies: Vec<FigureId>,
    leaders: Vec<FigureId>,
}

fn in_inches(length: Length) -> f64 {
    length.in_mm() / 25.4
}

impl<'v> Appreciation<'v> {
    pub fn new(view: &'v View<'v>) -> Self {
        let enemies = view.men(view.side().opponent());
        Self {
            view,
            posts: posts(view.ground()),
            enemies: only(&enemies, &|enemy| !view.has(enemy, ROUTING)),
            leaders: view.able_leaders(view.side()),
        }
    }

    pub fn outlook(&self, man: FigureId) -> Outlook {
        let view = self.view;
        let mut threats = self.enemies.clone();
        threats.arrange_by_key(|&enemy| view.gap(man, enemy));
        let nearest = threats.first().copied();
        let far_off = threats.split_off(NEAREST.min(threats.len()));
        threats.extend(only(&far_off, &|enemy| view.numbers.arms(view.weapon(enemy)).is_support()));
        Outlook { man, goal: self.goal(man, nearest), threats }
    }

    /// The longer that nothing has happened, the more a side that must win presses on.
    fn goal(&self, man: FigureId, nearest: Option<FigureId>) -> Goal {
        let (view, side) = (self.view, self.view.side());
        let (table, zone, inches) = (view.table(), view.numbers.aims.zone, Length::inches);
        let impatience =
            1.0 + 0.4 * f64::from(view.turn().saturating_sub(view.state.last_eventful_turn));
        let goal =
            |at, within, urge: f64, reason| Goal { at, within, urge: urge * impatience, reason };
        let here = view.ground().centre(view.position(man));
        let edge = |side| Position::Spot(in_from_edge(table, side, zone / 3, here.y));
        let hunt = |urge| match nearest {
            Some(enemy) => goal(view.position(enemy), inches(3), urge, "to close with the enemy"),
            None => goal(
                Position::Spot(in_from_edge(table, side, table.width * 3 / 4, table.depth / 2)),
                inches(3),
                urge,
                "to find the enemy",
            ),
        };

        match (view.state.terms.scenario, side == ALLIES) {
            (Scenario::Meeting, _) => Goal { within: inches(9), ..hunt(0.012) },
            (Scenario::Centre, _) => {
                let is_there =
                    |friend| view.is_able(friend) && view.is_in_the_centre(view.position(friend));
                let urge =
                    if view.friends_of(man).into_iter().any(is_there) { 0.015 } else { 0.07 };
                goal(Position::Spot(table.centre()), zone - inches(1), urge, "to hold the centre")
            }
            (Scenario::Breakthrough, true) => {
                goal(edge(GERMANS), Length::ZERO, 0.04, "to break through")
            }
            (Scenario::Wounded, true) if view.has(man, CARRYING) => {
                goal(edge(ALLIES), Length::ZERO, 0.2, "to bring the casualty in")
            }
            (Scenario::Wounded, true) => match self.casualty_for(man) {
                Some(casualty) => {
                    goal(view.position(casualty), inches(1), 0.12, "to reach the casualty")
                }
                None => hunt(0.002),
            },
            (Scenario::Officer, true) => match view.quarry() {
                Some(officer) => {
                    goal(view.position(officer), inches(1), 0.02, "to get at the officer")
                }
                None => hunt(0.02),
            },
            (Scenario::Attack, true) => hunt(0.02),
            (Scenario::Wounded, false) => Goal { within: inches(11), ..hunt(0.01) },
            (_, false) => Goal { urge: 0.0, ..hunt(0.0) },
        }
    }

    /// The casualty whom this man is the nearest free private to.
    pub fn casualty_for(&self, man: FigureId) -> Option<FigureId> {
        let view = self.view;
        let bearers = only(&view.men(ALLIES), &|man| view.check_hands_free(man).is_ok());
        let reluctance = |bearer| Length::inches(((view.worth(bearer) - 1.0) * 12.0) as i32);
        let nearest =
            |casualty| bearers.iter().min_by_key(|&&b| view.gap(b, casualty) + reluctance(b));
        view.casualties_lying_out().into_iter().find(|&casualty| nearest(casualty) == Some(&man))
    }

    /// What he could do to the enemy from a place, and what the enemy could do to him there.
    pub fn exchange(&self, Outlook { man, threats, .. }: &Outlook, at: Position) -> (f64, f64) {
        let (view, needs) = (self.view, self.view.numbers.needs);
        let (mut fire, mut worst, mut total) = (0.0_f64, 0.0_f64, 0.0);
        for &enemy in threats {
            let Some((band, cover)) = view.line(view.position(enemy), at) else { continue };
            let dice = |firer| view.numbers.arms(view.weapon(firer)).fire[band.0];
            let danger = harm(dice(enemy), view.saving_dice(band, cover, false), needs);
            let danger = if view.is_able(enemy) { danger } else { danger * 0.4 };
            (worst, total) = (worst.max(danger), total + danger);

            let Some((_, cover)) = view.line(at, view.position(enemy)) else { continue };
            let is_unspotted =
                band >= Band::DISTANT && cover >= Cover::Light && !view.is_given_away(enemy);
            let effect =
                harm(dice(*man), view.saving_dice(band, cover, false), needs) * view.worth(enemy);
            fire = fire.max(if is_unspotted { effect * 0.3 } else { effect });
        }
        (fire, (worst * 0.8 + total * 0.2) * view.worth(*man))
    }

    pub fn value(&self, outlook: &Outlook, place: Place) -> f64 {
        let (view, man, at) = (self.view, outlook.man, position_at(place));
        let range = |to: Position| in_inches(view.ground().range(at, to));
        let (fire, danger) = self.exchange(outlook, at);
        // Points are so few that the big guns do most of the firing.
        let share_of_fire =
            if view.numbers.arms(view.weapon(man)).is_support() { 1.5 } else { 0.6 };
        let Goal { within, urge, .. } = outlook.goal;
        let to_go = (range(outlook.goal.at) - in_inches(within)).max(0.0);

        let leaders = self.leaders.iter().map(|&leader| range(view.position(leader)));
        let astray = leaders
            .reduce(f64::min)
            .filter(|_| !view.is_leader(man) && view.group_of(man).is_none());
        let shelter = if is_in_cover(view.ground(), place) { 0.06 } else { 0.0 };
        let is_leaving = view.state.terms.scenario == Scenario::Breakthrough
            && view.side() == ALLIES
            && from_own_edge(view.table(), GERMANS, view.ground().centre(at))
                <= view.numbers.aims.zone;
        fire * share_of_fire - danger * 0.6 - to_go * urge + shelter
            - astray.map_or(0.0, |far| (far - 6.0).max(0.0) * 0.012)
            + if is_leaving { 0.5 } else { 0.0 }
    }
}
