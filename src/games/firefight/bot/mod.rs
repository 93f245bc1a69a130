//! The default bot, for either side. It is given that side's view and nothing else.
//!
//! On screen it lists ideas, prices each in men gained for a point spent, and gives the best that
//! the rules allow. At a real table, where every measurement is a question, it follows a drill.

pub mod attacks;
pub mod deployment;
pub mod drill;
pub mod ground;
pub mod idea;
pub mod leadership;
pub mod moves;
pub mod replies;

use self::idea::Idea;
use super::orders;
use super::orders::action::Action;
use super::prelude::*;

/// Anything worth less than this for each point is not worth doing.
const LEAST_RATE: f64 = 0.004;

pub fn suggest(view: &View, random: &mut Random) -> Step<Order> {
    match view.state.phase {
        Phase::Deploy(_) => deployment::next_order(view, random),
        Phase::Tied(_) => Ok(Action::GoFirst.by(&[], Target::None)),
        _ if view.is_real_table() => drill::next_order(view, random),
        Phase::Charged(..) => {
            let shots = attacks::shots(view).into_iter().map(|shot| shot.idea(view));
            Ok(best(view, shots.collect()).unwrap_or(Action::Stand.by(&[], Target::None)))
        }
        _ => Ok(best(view, ideas(view, random)).unwrap_or(Action::Pass.by(&[], Target::None))),
    }
}

fn ideas(view: &View, random: &mut Random) -> Vec<Idea> {
    let (shots, ground) = (attacks::shots(view), ground::Assessment::new(view));
    let mut ideas: Vec<Idea> = shots.iter().map(|shot| shot.idea(view)).collect();
    ideas.extend(attacks::aims(view, &shots));
    ideas.extend(attacks::close_work(view));
    ideas.extend(leadership::appeals(view, &ground));
    ideas.extend(leadership::groups(view, &ground, &shots));
    ideas.extend(leadership::covering_fire(view, &shots));
    ideas.extend(moves::ideas(view, &ground, random));
    ideas
}

fn best(view: &View, mut ideas: Vec<Idea>) -> Option<Order> {
    ideas.retain(|idea| idea.rate > LEAST_RATE);
    ideas.arrange_by_key(|idea| (idea.rate * -1e6) as i64);
    ideas.into_iter().map(|idea| idea.order).find(|order| orders::check(view, order).is_ok())
}
