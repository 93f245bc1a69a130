//! The recruit, who makes a beginner's mistakes. He hurries forward with little thought for cover,
//! never groups his men once the game has begun, and fires at whoever is nearest.

use super::doctrine::{Caution, Doctrine};
use super::ground::Assessment;
use super::idea::{Idea, best_first};
use super::{attacks, regular};
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::targets::possible_targets;

const DOCTRINE: &Doctrine = &Doctrine {
    urge: 1.3,
    wariness: 0.15,
    shelter: 0.03,
    cohesion: 0.0,
    on_the_way: Caution::Exact(0.0),
    ambush: 0.0,
    steadying: 0.3,
    ..Doctrine::REGULAR
};

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    if !matches!(view.state.phase, Phase::Act(_)) || view.state.spray.is_some() {
        return regular::next_order(view, random);
    }
    let (shots, ground) = (attacks::shots(view, DOCTRINE), Assessment::new(view, DOCTRINE));
    let mut ideas = regular::ideas(view, &ground, &shots, random);
    ideas.retain(occurs_to_him);
    let best =
        best_first(view, ideas, DOCTRINE).next().map(|idea| at_the_nearest(view, idea.order));
    Ok(best.unwrap_or(Action::Pass.by(&[], Target::None)))
}

fn occurs_to_him(idea: &Idea) -> bool {
    !matches!(Action::of(&idea.order), Ok(Action::FormGroup | Action::Cover | Action::Clear))
}

/// Turns any fire on the nearest enemy that it can reach.
fn at_the_nearest(view: &View, order: Order) -> Order {
    if !matches!(Action::of(&order), Ok(Action::Fire)) {
        return order;
    }
    let mut enemies = possible_targets(view);
    enemies.arrange_by_key(|&enemy| view.gap(order.actors[0], enemy));
    let mut shots =
        enemies.into_iter().map(|it| Action::Fire.by(&order.actors, Target::Figure(it)));
    let nearest = shots.find(|shot| orders::check(view, shot).is_ok());
    nearest.map_or(order, |shot| shot.because("the nearest target"))
}
