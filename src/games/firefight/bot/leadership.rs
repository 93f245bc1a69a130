//! Ideas for leaders: steadying men, and grouping them when that stretches the points further.

use super::attacks::BestShot;
use super::doctrine::Doctrine;
use super::ground::Assessment;
use super::idea::Idea;
use super::moves::prospects;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::worth_of;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::command::is_commanded_by;
use crate::games::firefight::rules::costs::{enemy_can_afford_to_fire, own_points};
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::weapon_teams::{mate_of, with_mates};
use crate::games::firefight::rules::who_is_where::{
    able_leaders, able_men, group_of, is_leader, is_under_fire, kit_of, own_men, shots_left,
    suppressions_on, weapon_of,
};

pub fn appeals(view: &View, ground: &Assessment) -> Vec<Idea> {
    let has_a_point_over = own_points(view) < view.numbers.costs.fire;
    let can_be_shot_at = enemy_can_afford_to_fire(view);
    let motivate = |leader, man| {
        (has_a_point_over && can_be_shot_at && is_under_fire(view, man)).then(|| {
            let danger = ground.exchange(&ground.outlook(man), view.position(man)).1;
            let order = Action::Motivate.by(&[leader], Target::Figure(man));
            Idea::new(order, "he is drawing fire", danger * 0.1, view.numbers.costs.motivate)
        })
    };
    for_each_man_led(view, &|leader, man| {
        steady(view, leader, man).or_else(|| motivate(leader, man))
    })
}

/// Only those to men who are routing or suppressed.
pub fn steadying(view: &View) -> Vec<Idea> {
    for_each_man_led(view, &|leader, man| steady(view, leader, man))
}

pub fn for_each_man_led(
    view: &View,
    idea: &dyn Fn(FigureId, FigureId) -> Option<Idea>,
) -> Vec<Idea> {
    let (squad, mut ideas) = (own_men(view), Vec::new());
    for leader in only(&squad, |man| is_leader(view, man) && !view[man].concealed) {
        let led =
            |&man: &FigureId| idea(leader, man).filter(|_| is_commanded_by(view, man, leader));
        ideas.extend(squad.iter().filter_map(led));
    }
    ideas
}

fn steady(view: &View, leader: FigureId, man: FigureId) -> Option<Idea> {
    let costs = &view.numbers.costs;
    let (action, reason, share, cost) = match suppressions_on(view, man) {
        _ if view.has(man, ROUTING) => {
            (Action::Rally, "before he is gone for good", 2.2, costs.rally)
        }
        0 => return None,
        _ => (Action::Unsuppress, "before his nerve goes", 0.26, costs.unsuppress),
    };
    let order = action.by(&[leader], Target::Figure(man));
    Some(Idea::new(order, reason, worth_of(view, man) * share, cost))
}

/// Orders for a gun to cover a better target than the one that it would pick by itself.
pub fn covering_fire(view: &View, doctrine: &Doctrine, shots: &[BestShot]) -> Vec<Idea> {
    let costs = &view.numbers.costs;
    let paid_for = own_points(view).saturating_sub(costs.orders) / costs.fire;
    let guns = shots.iter().filter(|shot| weapon_of(view, shot.men[0]).is_support());
    let ideas = guns.filter_map(|shot| {
        let (worth, volley) = doctrine.volleys(view, &shot.men).into_iter().next()?;
        let bursts = paid_for.min(shots_left(view, shot.men[0]));
        let order = Action::Cover.by(&shot.men, Target::Figure(volley.mark.man));
        let (gain, cost) = (worth * f64::from(bursts), costs.orders + bursts * costs.fire);
        (volley.mark.man != shot.enemy)
            .then(|| Idea::new(order, "to put the gun on a better target", gain, cost))
    });
    ideas.collect()
}

/// For each leader, the group that would do most with the turn's points, by fire or by movement.
pub fn groups(view: &View, ground: &Assessment, shots: &[BestShot]) -> Vec<Idea> {
    let (side, costs) = (view.side(), &view.numbers.costs);
    let least_cost = costs.each_in_group + costs.fire.min(costs.move_to_cover);
    let is_at_liberty = |man| group_of(view, man).is_none() && wanted_officer(view) != Some(man);
    let mut ideas = Vec::new();
    for leader in only(&able_leaders(view, side), is_at_liberty) {
        let is_spare = |man| man != leader && is_at_liberty(man) && !view.has(man, CARRYING);
        let spare =
            only(&able_men(view, side), |man| is_spare(man) && is_commanded_by(view, man, leader));
        if spare.is_empty() || own_points(view) < least_cost {
            continue;
        }
        let fire_of =
            |man| shots.iter().find(|shot| shot.men == [man]).map_or(0.0, |shot| shot.worth * 0.85);
        let fire = |man, volleys: u8| fire_of(man) * f64::from(volleys.min(shots_left(view, man)));
        let (most, reason) = (view.numbers.shooting.shots_a_turn, "to fire together");
        ideas.extend(best_group(view, leader, &spare, &fire, (costs.fire, most), reason));

        let places = prospects(view, ground, &ground.outlook(leader));
        let stride = places.first().map_or(0.0, |best| best.0 * ground.doctrine.marching);
        let mobile = only(&spare, |man| {
            !kit_of(view, man).is_crew()
                || fire_of(man.min(mate_of(view, man).unwrap_or(man))) == 0.0
        });
        let (cost, reason) = (costs.move_to_cover, "to move together");
        let gain = |_, moves| stride * f64::from(moves);
        ideas.extend(best_group(view, leader, &mobile, &gain, (cost, u8::MAX), reason));
    }
    ideas
}

/// Each private added costs a point, which may leave too few for another action. `gain_from` is
/// what a man gains by so many actions, and `action` their cost and the most that can be taken.
fn best_group(
    view: &View,
    leader: FigureId,
    spare: &[FigureId],
    gain_from: &dyn Fn(FigureId, u8) -> f64,
    (action, most): (u8, u8),
    reason: &'static str,
) -> Option<Idea> {
    let mut spare = only(spare, |man| gain_from(man, 1) > 0.0);
    spare.arrange_by_key(|&man| {
        (!is_leader(view, man), (gain_from(man, 1) * -1e6) as i64, view.gap(man, leader))
    });
    let points = own_points(view);
    let sizes = (1..=spare.len()).filter_map(|size| {
        let men = with_mates(view, &[&[leader], &spare[..size]].concat()).ok()?;
        let fee =
            only(&men, |man| !is_leader(view, man)).len() as u8 * view.numbers.costs.each_in_group;
        let actions = (points.checked_sub(fee)? / action).min(most);
        let gain = men.iter().map(|&man| gain_from(man, actions)).sum();
        let order = Action::FormGroup.by(&men, Target::None);
        Some(Idea::new(order, reason, gain, fee + actions * action))
    });
    sizes.max_by_key(|idea| (idea.rate * 1e6) as i64)
}
