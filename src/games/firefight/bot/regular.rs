//! The default bot, and the ideas that the recruit and the veteran share with it.

use super::attacks::BestShot;
use super::doctrine::Doctrine;
use super::ground::Assessment;
use super::idea::{Idea, best_first};
use super::{attacks, closing, deployment, drill, leadership, moves, spray, support};
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;

pub fn next_order(view: &View, random: &mut Random) -> Step<Order> {
    const DOCTRINE: &Doctrine = &Doctrine::REGULAR;
    if let Some(spray) = &view.state.spray {
        return spray::next_order(view, spray);
    }
    let (ideas, otherwise) = match view.state.phase {
        Phase::Deploy(_) => return deployment::next_order(view, random),
        Phase::Tied(_) => (Vec::new(), Action::GoFirst),
        _ if view.is_real_table() => return drill::next_order(view, random),
        Phase::Charged(..) => (ideas_against_a_charge(view, DOCTRINE), Action::Stand),
        _ => {
            let (shots, ground) = (attacks::shots(view, DOCTRINE), Assessment::new(view, DOCTRINE));
            (ideas(view, &ground, &shots, random), Action::Pass)
        }
    };
    let best = best_first(view, ideas, DOCTRINE).next();
    let best = best.map(|idea| spray::divided_if_it_pays(view, idea.order));
    Ok(best.unwrap_or(otherwise.by(&[], Target::None)))
}

pub fn ideas_against_a_charge(view: &View, doctrine: &Doctrine) -> Vec<Idea> {
    let shots = attacks::shots(view, doctrine).into_iter().map(|shot| shot.idea(view));
    shots.chain(attacks::ready_grenades(view)).collect()
}

pub fn ideas(
    view: &View,
    ground: &Assessment,
    shots: &[BestShot],
    random: &mut Random,
) -> Vec<Idea> {
    let doctrine = ground.doctrine;
    let weighted = |ideas: Vec<Idea>, weight| ideas.into_iter().map(move |it| it.weighted(weight));
    let mut ideas: Vec<Idea> = shots.iter().map(|shot| shot.idea(view)).collect();
    ideas.extend(attacks::aims(view, shots));
    ideas.extend(attacks::ready_grenades(view));
    ideas.extend(weighted(closing::ideas(view, ground), doctrine.closing));
    ideas.extend(weighted(support::ideas(view), doctrine.support));
    ideas.extend(moves::dives(view, ground));
    ideas.extend(weighted(leadership::appeals(view, ground), doctrine.steadying));
    ideas.extend(leadership::groups(view, ground, shots));
    ideas.extend(leadership::covering_fire(view, doctrine, shots));
    ideas.extend(moves::ideas(view, ground, random));
    ideas
}
