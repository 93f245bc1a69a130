//! The bot's assessment of the ground: what it is worth to have a man in a given place.

use std::cell::OnceCell;

use super::doctrine::Doctrine;
use super::exposure::Exposure;
use crate::games::firefight::options::Scenario;
use crate::games::firefight::orders::worth::{harm, worth_of};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::check_hands_free;
use crate::games::firefight::rules::cover::{is_in_cover, places_in_cover};
use crate::games::firefight::rules::movement::{is_contested, move_allowance};
use crate::games::firefight::rules::range::band_and_cover;
use crate::games::firefight::rules::routes::Formation;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::scenarios::{is_in_the_centre, wanted_officer};
use crate::games::firefight::rules::spotting::{has_spotted, is_hard_to_spot, is_marked_by_fire};
use crate::games::firefight::rules::stretcher_cases::lying_out;
use crate::games::firefight::rules::table::{from_own_edge, in_from_edge};
use crate::games::firefight::rules::who_is_where::{
    able_leaders, enemy_men, friends_of, group_of, is_able, is_leader, men_of, weapon_of,
};

/// Only so many of the nearest enemies, and the support weapons, are reckoned with.
const NEAREST: usize = 4;

/// Where a man should be making for.
#[derive(Clone, Copy)]
pub struct Destination {
    pub at: Position,
    /// How near is near enough.
    pub within: Length,
    /// What each inch of the way is worth.
    pub urge: f64,
    /// What it is worth to be there, or up to an inch short.
    prize: f64,
    pub reason: &'static str,
}

/// One man's part in the position.
pub struct Outlook {
    pub man: FigureId,
    pub goal: Destination,
    threats: Vec<FigureId>,
}

pub struct Assessment<'v> {
    view: &'v View<'v>,
    pub doctrine: &'v Doctrine,
    exposure: OnceCell<Exposure<'v>>,
    posts: Vec<Place>,
    enemies: Vec<FigureId>,
    leaders: Vec<FigureId>,
}

pub fn as_inches(length: Length) -> f64 {
    length.in_mm() / 25.4
}

impl<'v> Assessment<'v> {
    pub fn new(view: &'v View<'v>, doctrine: &'v Doctrine) -> Self {
        let enemies = enemy_men(view);
        Self {
            view,
            doctrine,
            exposure: OnceCell::new(),
            posts: places_in_cover(view.ground()),
            enemies: only(&enemies, |enemy| !view.has(enemy, ROUTING)),
            leaders: able_leaders(view, view.side()),
        }
    }

    pub fn exposure(&self) -> &Exposure<'v> {
        self.exposure.get_or_init(|| Exposure::new(self.view))
    }

    /// The vacant places in cover that are within a man's move, as the crow flies.
    pub fn posts_for(&self, man: FigureId) -> Vec<Place> {
        let view = self.view;
        let (here, far) = (view.position(man), move_allowance(view, man));
        let crowd = Formation::new(view).crowd(man);
        let is_in_reach = |place: Place| match place.position() {
            Position::Man(at) if view.building_of(man).is_none() => {
                view.centre_of(man).distance(at) <= far
            }
            at => view.ground().range(here, at) <= far,
        };
        let is_vacant = |place| match place {
            Place::At(at) => crowd.iter().all(|other| other.distance(at) > Base::RADIUS * 2),
            Place::In(id) => view[man].place != place && !is_contested(view, id),
            _ => false,
        };
        only(&self.posts, |place| is_in_reach(place) && is_vacant(place))
    }

    pub fn outlook(&self, man: FigureId) -> Outlook {
        let view = self.view;
        let mut threats = self.enemies.clone();
        threats.arrange_by_key(|&enemy| view.gap(man, enemy));
        let nearest = threats.first().copied();
        let far_off = threats.split_off(NEAREST.min(threats.len()));
        threats.extend(only(&far_off, |enemy| weapon_of(view, enemy).is_support()));
        // The longer that nothing has happened, the more a side that must win presses on.
        let quiet_turns = view.turn().saturating_sub(view.state.last_eventful_turn);
        let mut goal = self.goal(man, nearest);
        let impatience = f64::from(quiet_turns.saturating_sub(self.doctrine.patience));
        goal.urge *= self.doctrine.urge + 0.4 * impatience;
        Outlook { man, goal, threats }
    }

    fn goal(&self, man: FigureId, nearest: Option<FigureId>) -> Destination {
        let (view, side) = (self.view, self.view.side());
        let (table, zone, inches) = (view.table(), view.numbers.scenarios.zone, Length::inches);
        let goal = |at, within, urge, reason| Destination { at, within, urge, prize: 0.0, reason };
        let here = view.centre_of(man);
        let edge = |side| Position::Spot(in_from_edge(table, side, zone / 3, here.y));
        let far_side = in_from_edge(table, side, table.width * 3 / 4, table.depth / 2);
        // A gun needs only to be near enough to see men in cover. The rest must get in among them.
        let is_a_gun = weapon_of(view, man).is_support();
        let hunt = |urge| match nearest {
            Some(enemy) if is_a_gun => goal(
                view.position(enemy),
                view.numbers.range.bands[1] - inches(1),
                urge * 0.4,
                "to bring the gun up",
            ),
            Some(enemy) => goal(view.position(enemy), inches(3), urge, "to close with the enemy"),
            None => goal(Position::Spot(far_side), inches(3), urge, "to find the enemy"),
        };
        let reach = |man, urge, reason| goal(view.position(man), inches(1), urge, reason);

        match (view.state.terms.scenario, side == ALLIES) {
            (Scenario::Meeting, _) => hunt(0.03),
            (Scenario::Centre, _) => {
                let is_there = |friend| is_able(view, friend) && is_in_the_centre(view, friend);
                let turns_held = view.state.centre.map_or(0, |(_, turns)| turns);
                let pressure = 1.0 + self.doctrine.clock * f64::from(turns_held);
                let (urge, prize) = match friends_of(view, man).into_iter().any(is_there) {
                    true => (0.015, 0.0),
                    false => (0.07 * pressure, self.doctrine.foothold * pressure),
                };
                let centre = Position::Spot(table.centre());
                Destination { prize, ..goal(centre, zone - inches(1), urge, "to hold the centre") }
            }
            (Scenario::Breakthrough, true) => {
                goal(edge(GERMANS), Length::ZERO, 0.04, "to break through")
            }
            (Scenario::Wounded, true) if view.has(man, CARRYING) => {
                goal(edge(ALLIES), Length::ZERO, 0.2, "to bring the casualty in")
            }
            (Scenario::Wounded, true) => match self.casualty_for(man) {
                Some(casualty) => reach(casualty, 0.12, "to reach the casualty"),
                None => hunt(0.002),
            },
            (Scenario::Officer, true) => match wanted_officer(view) {
                Some(officer) => reach(officer, 0.035, "to get at the officer"),
                None => hunt(0.02),
            },
            (Scenario::Attack, true) => hunt(0.05),
            (Scenario::Wounded, false) => Destination { within: inches(11), ..hunt(0.01) },
            (_, false) => hunt(0.0),
        }
    }

    /// The casualty whom this man is the nearest free private to.
    pub fn casualty_for(&self, man: FigureId) -> Option<FigureId> {
        let (view, casualties) = (self.view, lying_out(self.view));
        if casualties.is_empty() {
            return None;
        }
        let bearers = only(&men_of(view, ALLIES), |man| check_hands_free(view, man).is_ok());
        let reluctance = |bearer| Length::inches(((worth_of(view, bearer) - 1.0) * 12.0) as i32);
        let nearest =
            |casualty| bearers.iter().min_by_key(|&&b| view.gap(b, casualty) + reluctance(b));
        casualties.into_iter().find(|&casualty| nearest(casualty) == Some(&man))
    }

    /// What he could do to the enemy from a place, and what the enemy could do to him there.
    pub fn exchange(&self, Outlook { man, threats, .. }: &Outlook, at: Position) -> (f64, f64) {
        let (view, needs) = (self.view, self.view.numbers.shooting.needs);
        let (mut fire, mut worst, mut total) = (0.0_f64, 0.0_f64, 0.0);
        let is_here = at == view.position(*man);
        for &enemy in threats {
            let there = view.position(enemy);
            let Some((band, cover)) = band_and_cover(view, there, at) else {
                continue;
            };
            let dice = |firer| weapon_of(view, firer).fire[band.0];
            let danger = harm(dice(enemy), saving_dice(view, band, cover, false), needs);
            let danger = if is_able(view, enemy) { danger } else { danger * 0.4 };
            (worst, total) = (worst.max(danger), total + danger);

            let Some((_, cover)) = band_and_cover(view, at, there) else {
                continue;
            };
            // A man who moves forgets what he has seen.
            let is_spotted = || match is_here {
                true => has_spotted(view, *man, enemy).unwrap_or(false),
                false => is_marked_by_fire(view, enemy),
            };
            let is_unspotted = is_hard_to_spot(band, cover) && !is_spotted();
            let effect = harm(dice(*man), saving_dice(view, band, cover, false), needs)
                * worth_of(view, enemy);
            fire = fire.max(if is_unspotted { effect * self.doctrine.unspotted } else { effect });
        }
        (fire, (worst * 0.8 + total * 0.2) * worth_of(view, *man))
    }

    pub fn value(&self, outlook: &Outlook, place: Place) -> f64 {
        let (view, man, at) = (self.view, outlook.man, place.position());
        let range = |to: Position| as_inches(view.ground().range(at, to));
        let (fire, danger) = self.exchange(outlook, at);
        let Doctrine { gun_fire, rifle_fire, wariness, shelter, cohesion, .. } = *self.doctrine;
        let share_of_fire = if weapon_of(view, man).is_support() { gun_fire } else { rifle_fire };
        let Destination { within, urge, prize, .. } = outlook.goal;
        let to_go = (range(outlook.goal.at) - as_inches(within)).max(0.0);

        let leaders = self.leaders.iter().map(|&leader| range(view.position(leader)));
        let astray = leaders
            .reduce(f64::min)
            .filter(|_| !is_leader(view, man) && group_of(view, man).is_none());
        let shelter = if is_in_cover(view.ground(), place) { shelter } else { 0.0 };
        let is_leaving = view.state.terms.scenario == Scenario::Breakthrough
            && view.side() == ALLIES
            && from_own_edge(view.table(), GERMANS, view.ground().centre(at))
                <= view.numbers.scenarios.zone;
        fire * share_of_fire - danger * wariness - to_go * urge + shelter
            - astray.map_or(0.0, |far| (far - 6.0).max(0.0) * cohesion)
            + if is_leaving { 0.5 } else { 0.0 }
            + if to_go <= 1.0 { prize } else { 0.0 }
    }
}
