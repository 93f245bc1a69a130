//! Ideas for leaders: steadying men, and grouping them when that stretches the points further.

use super::Idea;
use super::attacks::Shot;
use super::ground::Appreciation;
use super::moves::prospects;
use crate::games::firefight::orders::Action;
use crate::games::firefight::pieces::{CARRYING, ROUTING};
use crate::games::firefight::view::{View, only};
use crate::rulebook::prelude::*;

pub fn appeals(view: &View, ground: &Appreciation) -> Vec<Idea> {
    let (squad, costs) = (view.men(view.side()), &view.numbers.costs);
    let has_a_point_over = view.state.points[view.side()] < costs.fire;
    let can_be_shot_at = view.state.points[view.side().opponent()] >= costs.fire;
    let mut ideas = Vec::new();
    for leader in only(&squad, &|man| view.is_leader(man) && !view[man].concealed) {
        for &man in squad.iter().filter(|&&man| view.is_commanded_by(man, leader)) {
            let to = |action: Action| action.by(&[leader], Target::Figure(man));
            if view.has(man, ROUTING) {
                ideas.push(Idea::new(
                    to(Action::Rally),
                    "before he is gone for good",
                    view.worth(man) * 2.2,
                    costs.rally,
                ));
            } else if view.suppressions(man) > 0 {
                let gain = view.worth(man) * 0.26;
                ideas.push(Idea::new(
                    to(Action::Unsuppress),
                    "before his nerve goes",
                    gain,
                    costs.unsuppress,
                ));
            } else if has_a_point_over && can_be_shot_at && view.is_under_fire(man) {
                let danger = ground.exchange(&ground.outlook(man), view.position(man)).1;
                ideas.push(Idea::new(
                    to(Action::Motivate),
                    "he is drawing fire",
                    danger * 0.1,
                    costs.motivate,
                ));
            }
        }
    }
    ideas
}

/// Orders for a gun to cover a better target than the one that it would pick by itself.
pub fn covering_fire(view: &View, shots: &[Shot]) -> Vec<Idea> {
    let costs = &view.numbers.costs;
    let bursts = view.state.points[view.side()].saturating_sub(costs.orders) / costs.fire;
    let guns = shots.iter().filter(|shot| view.numbers.arms(view.weapon(shot.men[0])).is_support());
    let ideas = guns.filter_map(|shot| {
        let (worth, volley) = view.volleys_by_worth(&shot.men).into_iter().next()?;
        let order = Action::Cover.by(&shot.men, Target::Figure(volley.mark.man));
        let (gain, cost) = (worth * f64::from(bursts), costs.orders + bursts * costs.fire);
        (volley.mark.man != shot.enemy)
            .then(|| Idea::new(order, "to put the gun on a better target", gain, cost))
    });
    ideas.collect()
}

/// For each leader, the group that would do most with the turn's points, by fire or by movement.
pub fn groups(view: &View, ground: &Appreciation, shots: &[Shot]) -> Vec<Idea> {
    let (side, costs) = (view.side(), &view.numbers.costs);
    let mut ideas = Vec::new();
    let is_at_liberty = |leader| view.group_of(leader).is_none() && view.quarry() != Some(leader);
    for leader in only(&view.able_leaders(side), &is_at_liberty) {
        let is_spare = |man| {
            man != leader
                && view.group_of(man).is_none()
                && view.is_commanded_by(man, leader)
                && !view.has(man, CARRYING)
                && view.quarry() != Some(man)
        };
        let spare = only(&view.able_men(side), &is_spare);
        if spare.is_empty()
            || view.afford(costs.each_in_group + costs.fire.min(costs.move_to_cover)).is_err()
        {
            continue;
        }
        let fire_of =
            |man| shots.iter().find(|shot| shot.men == [man]).map_or(0.0, |shot| shot.worth * 0.85);
        ideas.extend(best_group(view, leader, &spare, &fire_of, costs.fire, "to fire together"));

        let stride = prospects(view, ground, &ground.outlook(leader))
            .first()
            .map_or(0.0, |best| best.0 * 0.3);
        let footloose = only(&spare, &|man| {
            !view.kit(man).is_crew() || fire_of(man.min(view.mate(man).unwrap_or(man))) == 0.0
        });
        ideas.extend(best_group(
            view,
            leader,
            &footloose,
            &|_| stride,
            costs.move_to_cover,
            "to move together",
        ));
    }
    ideas
}

/// Each private added costs a point, which may leave too few for another action.
fn best_group(
    view: &View,
    leader: FigureId,
    spare: &[FigureId],
    gain_from: &dyn Fn(FigureId) -> f64,
    action: u8,
    reason: &'static str,
) -> Option<Idea> {
    let mut spare = only(spare, &|man| gain_from(man) > 0.0);
    spare.arrange_by_key(|&man| {
        (!view.is_leader(man), (gain_from(man) * -1e6) as i64, view.gap(man, leader))
    });
    let points = view.state.points[view.side()];
    let sizes = (1..=spare.len()).filter_map(|size| {
        let men = view.with_mates(&[&[leader], &spare[..size]].concat(), view.side()).ok()?;
        let fee =
            only(&men, &|man| !view.is_leader(man)).len() as u8 * view.numbers.costs.each_in_group;
        let actions = points.checked_sub(fee)? / action;
        let gain = men.iter().map(|&man| gain_from(man)).sum::<f64>() * f64::from(actions);
        Some(Idea::new(
            Action::FormGroup.by(&men, Target::None),
            reason,
            gain,
            fee + actions * action,
        ))
    });
    sizes.max_by_key(|idea| (idea.rate * 1e6) as i64)
}
