//! Where a unit should stand: for its own shot, out of the enemy's, in cover, with its friends, and
//! on the way to its goal.

use std::iter::once;

use super::doctrine::Stance;
use super::field::{DOUBT, Field, Unit, least, middle};
use super::idea::Idea;
use super::plan::{Goal, Plan};
use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::stands::{
    CLEARANCE, avoids_the_enemy, is_clear_between, is_sheltered_at, kept_on,
};
use crate::games::krip_to_pril::rules::units::side_in;

/// A move that gains less is not worth making.
const TRIFLE: f64 = 0.02;

/// What a spot is worth to a unit, part by part.
#[derive(Clone, Copy, Default)]
struct Merits {
    shot: f64,
    later_shot: f64,
    safety: f64,
    later_safety: f64,
    cover: f64,
    company: f64,
    progress: f64,
}

impl Merits {
    fn total(self) -> f64 {
        let fire = self.shot + self.later_shot + self.safety + self.later_safety;
        fire + self.cover + self.company + self.progress
    }
}

/// An enemy, as he matters to one unit.
struct Foe<'f> {
    unit: &'f Unit<'f>,
    prize: f64,
    /// What his best shot at any of its friends is worth to him.
    distraction: f64,
}

/// One unit's look at the ground within a move of it.
pub struct Survey<'f> {
    field: &'f Field<'f, 'f>,
    unit: &'f Unit<'f>,
    stance: Stance,
    goal: Option<Goal>,
    /// The middle of its friends, unless it has a post of its own.
    force: Option<Point>,
    /// Those who are near enough to matter.
    foes: Vec<Foe<'f>>,
}

impl<'f> Survey<'f> {
    pub fn new(field: &'f Field, plan: &Plan, unit: &'f Unit) -> Self {
        let (view, goal) = (field.view, plan.goal_of(unit.id));
        let is_active = side_in(view, Phase::GeneralMove) == Some(field.side);
        // By the reactions this bound's return fire is over, and the next bound's is the other side's.
        let fires_next = is_active == view.state.phase.is_reaction();
        let stance = match (unit.kind.arm.is_tank(), fires_next) {
            (true, true) => field.doctrine.passive_tank,
            (true, false) => field.doctrine.active_tank,
            (false, _) => field.doctrine.infantry,
        };
        let others = || field.friends.iter().filter(|friend| friend.id != unit.id);
        let is_near = |enemy: &&Unit| {
            let range = enemy.kind.range.length().max(unit.kind.range.length());
            enemy.gap_to(unit.at) <= range + view.numbers.full_move() * 2
        };
        let foe = |enemy| {
            let shots = others().map(|it| field.chance_between(enemy, it) * field.price(it));
            Foe { unit: enemy, prize: field.prize(enemy), distraction: shots.fold(0.0, f64::max) }
        };
        let foes = field.enemies.iter().filter(is_near).map(foe).collect();
        let force = middle(others()).filter(|_| !matches!(goal, Some(Goal::Keep(_))));
        Self { field, unit, stance, goal, force, foes }
    }

    /// The best moves that beat standing still, best first. No two end close together.
    pub fn best_moves(&self, count: usize) -> Vec<Idea> {
        let here = self.merits(self.unit.at);
        let mut spots: Vec<_> = self.spots().map(|spot| (spot, self.merits(spot))).collect();
        spots.retain(|(_, there)| there.total() - here.total() > TRIFLE);
        let mut ideas = Vec::new();
        while ideas.len() < count
            && let Some((spot, there)) = least(spots.iter().copied(), |(_, it)| -it.total())
        {
            let is_open = self.is_open(spot);
            let apart = if is_open { self.field.view.numbers.full_move() } else { Length::ZERO };
            spots.retain(|(other, _)| other.distance(spot) > apart);
            if is_open {
                let order = Action::Move.by(&[self.unit.id], Target::Ground(spot));
                let gain = (there.total() - here.total()) * self.field.doctrine.mobility;
                ideas.push(Idea { order: order.because(self.reason(here, there)), gain });
            }
        }
        ideas
    }

    /// A full move and a half move each way, and a full move straight at its goal.
    fn spots(&self) -> impl Iterator<Item = Point> {
        let (view, from) = (self.field.view, self.unit.at);
        let full_move = view.numbers.full_move();
        let onwards = self.goal.map_or(from, |goal| from.towards(goal.centre(view), full_move));
        // With no enemy near, only the way to go matters.
        let halves = from.ring(full_move / 2).filter(|_| !self.foes.is_empty());
        let spots = once(onwards).chain(from.ring(full_move - Length::mm(1))).chain(halves);
        spots.map(|spot| kept_on(view.table(), spot))
    }

    fn is_open(&self, spot: Point) -> bool {
        let Self { field, unit, .. } = self;
        let mut others = field.friends.iter().chain(&field.enemies).filter(|it| it.id != unit.id);
        others.all(|other| other.at.distance(spot) >= CLEARANCE)
            && avoids_the_enemy(field.view, unit.id, Segment::new(unit.at, spot))
    }

    fn merits(&self, spot: Point) -> Merits {
        let Self { field, unit, stance, .. } = self;
        let (view, doctrine) = (field.view, field.doctrine);
        let (is_covered, price) = (is_sheltered_at(view, spot), field.price(unit));
        let mut merits = Merits::default();
        for &Foe { unit: enemy, prize, distraction } in &self.foes {
            let gap = enemy.gap_to(spot);
            let closed = gap - view.numbers.full_move();
            let is_in_range =
                closed - DOUBT <= enemy.kind.range.length().max(unit.kind.range.length());
            if !(is_in_range && is_clear_between(view, enemy.at, spot)) {
                continue;
            }
            // The benefit of the doubt goes to the enemy.
            let shot = |gap| field.hit_chance(unit, enemy, gap + DOUBT, enemy.is_covered) * prize;
            // He has one shot, so a friend who draws it spares this unit some of the risk.
            let fire = |gap| match field.hit_chance(enemy, unit, gap - DOUBT, is_covered) * price {
                0.0 => 0.0,
                harm => harm * harm / (harm + doctrine.screening * distraction),
            };
            if enemy.is_free {
                merits.shot = merits.shot.max(stance.shot * shot(gap));
                merits.safety -= stance.fire * fire(gap);
            }
            merits.later_shot = merits.later_shot.max(stance.later_shot * shot(closed));
            merits.later_safety -= stance.later_fire * fire(closed);
        }
        let lateness = f64::from(view.turn()) / f64::from(view.numbers.victory.bounds);
        let pull = stance.goal * (1.0 + doctrine.urgency * lateness * lateness);
        let straggling = |force: Point| field.in_moves(force.distance(spot)).max(1.0);
        Merits {
            cover: if is_covered { doctrine.cover } else { 0.0 },
            company: -doctrine.cohesion * self.force.map_or(0.0, straggling),
            progress: -pull * self.goal.map_or(0.0, |goal| goal.shortfall(field, unit, spot)),
            ..merits
        }
    }

    /// Whatever the move gains most by.
    fn reason(&self, here: Merits, there: Merits) -> String {
        let gain = |part: fn(Merits) -> f64| part(there) - part(here);
        let takes_cover = there.cover > here.cover;
        let shot = if here.shot > 0.0 { "for a better shot" } else { "to get a shot" };
        let safety = match there.safety {
            0.0 => "to get out of the line of fire",
            _ if takes_cover => "to fight from cover",
            _ => "to draw less fire",
        };
        let gains = [
            (gain(|it| it.shot), Some(shot)),
            (gain(|it| it.later_shot), Some("to be ready for the next exchange")),
            (gain(|it| it.safety), Some(safety)),
            (gain(|it| it.later_safety), Some("to be safer if the enemy closes")),
            (gain(|it| it.cover), Some("to take cover")),
            (gain(|it| it.company), Some("to keep with the rest")),
            (gain(|it| it.progress), None),
        ];
        let view = self.field.view;
        match (least(gains.into_iter(), |(gain, _)| -gain).and_then(|it| it.1), self.goal) {
            (None, Some(Goal::Keep(town))) => format!("to hold {}", view.name(town)),
            (None, Some(Goal::Gather(town))) => format!("to gather on {}", view.name(town)),
            (None, Some(Goal::Hunt(enemy))) => format!("to close on {}", view.name(enemy)),
            (reason, _) => reason.unwrap_or_default().into(),
        }
    }
}
