//! The default bot, for either side. It is given that side's view and nothing else.
//!
//! On screen it lists ideas, prices each in men gained for a point spent, and gives the best that
//! the rules allow. At a real table, where every measurement is a question, it follows a drill.

pub mod attacks;
pub mod closing;
pub mod deployment;
pub mod drill;
pub mod ground;
pub mod idea;
pub mod leadership;
pub mod moves;
pub mod replies;
pub mod spray;
pub mod support;

use self::idea::Idea;
use super::orders;
use super::orders::action::Action;
use super::prelude::*;

/// Anything worth less than this for each point is not worth doing.
const LEAST_RATE: f64 = 0.004;

pub fn suggest(view: &View, random: &mut Random) -> Step<Order> {
    if let Some(spray) = &view.state.spray {
        return spray::next_order(view, spray);
    }
    let (ideas, otherwise) = match view.state.phase {
        Phase::Deploy(_) => return deployment::next_order(view, random),
        Phase::Tied(_) => (Vec::new(), Action::GoFirst),
        _ if view.is_real_table() => return drill::next_order(view, random),
        Phase::Charged(..) => (ideas_against_a_charge(view), Action::Stand),
        _ => (ideas(view, random), Action::Pass),
    };
    let best = best(view, ideas).map(|order| spray::divided_if_it_pays(view, order));
    Ok(best.unwrap_or(otherwise.by(&[], Target::None)))
}

fn ideas_against_a_charge(view: &View) -> Vec<Idea> {
    let shots = attacks::shots(view).into_iter().map(|shot| shot.idea(view));
    shots.chain(attacks::ready_grenades(view)).collect()
}

fn ideas(view: &View, random: &mut Random) -> Vec<Idea> {
    let (shots, ground) = (attacks::shots(view), ground::Assessment::new(view));
    let mut ideas: Vec<Idea> = shots.iter().map(|shot| shot.idea(view)).collect();
    ideas.extend(attacks::aims(view, &shots));
    ideas.extend(attacks::ready_grenades(view));
    ideas.extend(closing::ideas(view, &ground));
    ideas.extend(support::ideas(view));
    ideas.extend(moves::dives(view, &ground));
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
