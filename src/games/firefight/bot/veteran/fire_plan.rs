//! Fire that takes several orders to bring down: point a target out, group, aim, and fire twice.
//! As with an assault, the run is priced as a whole and its first order stands for it.

use crate::games::firefight::bot::attacks::BestShot;
use crate::games::firefight::bot::firer::Firer;
use crate::games::firefight::bot::ground::Assessment;
use crate::games::firefight::bot::idea::Idea;
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::worth_of;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::command::{is_commanded_by, is_near_a_leader};
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::firing_back::has_a_claim;
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::simple_orders::task_of;
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::weapon_teams::mate_at_hand;
use crate::games::firefight::rules::who_is_where::{
    able_leaders, able_men, group_of, is_leader, is_wounded, kit_of, shots_left,
};

/// How many volleys are fired, and how many of those are aimed.
const DRILLS: [(u8, u8); 5] = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2)];

/// What a point is worth that no good shot needs.
const SPARE_POINT: f64 = 0.05;

/// What fire is worth that is left over when the target falls, and turns to another.
const LEFT_OVER: f64 = 0.8;

/// A plan goes before other ideas of the same rate, since it cannot be done with what they leave.
const PRECEDENCE: f64 = 1.8;

/// How many of the best plans become ideas.
const SHORT_LIST: usize = 3;

/// The least that an aim must add, to be worth giving the enemy a chance to fire first.
const WORTH_AIMING: f64 = 0.13;

/// What one man could do to the target with a shot.
#[derive(Clone, Copy)]
struct Share {
    man: FigureId,
    plain: f64,
    aimed: f64,
    has_spotted: bool,
}

/// Men who would fire together, and the orders that must come first.
struct Party {
    shares: Vec<Share>,
    /// Who is to group them, if they are not a unit already, and what that costs.
    grouping: Option<(FigureId, u8)>,
}

struct FirePlan {
    enemy: FigureId,
    party: Party,
    gain: f64,
    cost: u8,
    /// With what the rest of the turn's points would buy.
    in_all: f64,
}

pub fn ideas(view: &View, ground: &Assessment, shots: &[BestShot], stealth: f64) -> Vec<Idea> {
    if own_points(view) <= view.numbers.costs.fire {
        return Vec::new();
    }
    let mut firers = Firer::all_of(view, view.side());
    firers.retain(|firer| shots_left(view, firer.man) > 0);
    let (units, sections) = (acting_units(view), sections(view));
    let mut plans = Vec::new();
    for enemy in possible_targets(view) {
        let all: Vec<Share> = firers.iter().filter_map(|it| Share::of(view, it, enemy)).collect();
        let worth = worth_of(view, enemy) * ground.doctrine.priority(view, enemy);
        let spotters = only(&all, |share| share.has_spotted);
        let choices = [Some(&spotters), (all.len() > spotters.len()).then_some(&all)];
        for shares in choices.into_iter().flatten() {
            let parties = parties(view, shares, &units, &sections);
            plans.extend(
                parties.into_iter().filter_map(|it| FirePlan::new(view, (enemy, worth), it, shots)),
            );
        }
    }
    let piecemeal = fire_by_the_rest(view, shots, &[], own_points(view));
    let lasting = shots.iter().filter(|shot| !shot.is_fleeting(view));
    let best_shot = lasting.map(|shot| shot.idea(view).rate).fold(0.0, f64::max);
    plans.arrange_by_key(|plan| (plan.in_all * -1e6) as i64);
    let idea = |plan: &FirePlan| {
        let given_away = ground.exposure().by_firing(&plan.party.men()) * stealth;
        let (order, reason) = plan.first_order(view)?;
        let idea = Idea::new(order, reason, plan.gain * PRECEDENCE - given_away, plan.cost);
        // It keeps up with a single shot that does more for its points, but would spoil the plan.
        let rate = idea.rate.max(best_shot);
        (plan.in_all - given_away > piecemeal - SPARE_POINT).then_some(Idea { rate, ..idea })
    };
    plans.iter().take(SHORT_LIST).filter_map(idea).collect()
}

/// What so many points would buy from those who are not in a party, each unit firing by itself.
fn fire_by_the_rest(view: &View, shots: &[BestShot], party: &[FigureId], points: u8) -> f64 {
    let others = shots.iter().filter(|shot| !shot.men.iter().any(|man| party.contains(man)));
    let each =
        |shot: &BestShot| std::iter::repeat_n(shot.worth, shots_left(view, shot.men[0]).into());
    let mut worths: Vec<f64> = others.flat_map(each).collect();
    worths.arrange_by(|a, b| b.total_cmp(a));
    let fire = view.numbers.costs.fire;
    let bought = worths.iter().take((points / fire).into());
    let profit: f64 = bought.map(|worth| (worth - SPARE_POINT * f64::from(fire)).max(0.0)).sum();
    profit + SPARE_POINT * f64::from(points)
}

/// Each leader who could form a group, and those who could join it.
fn sections(view: &View) -> Vec<(FigureId, Vec<FigureId>)> {
    let spare = only(&able_men(view, view.side()), |man| group_of(view, man).is_none());
    let leaders = only(&able_leaders(view, view.side()), |leader| spare.contains(&leader));
    let section = |leader| (leader, only(&spare, |man| is_commanded_by(view, man, leader)));
    leaders.into_iter().map(section).collect()
}

/// The units that there are, and each leader with more and more of his best men.
fn parties(
    view: &View,
    shares: &[Share],
    units: &[Vec<FigureId>],
    sections: &[(FigureId, Vec<FigureId>)],
) -> Vec<Party> {
    let among = |men: &[FigureId]| only(shares, |share| men.contains(&share.man));
    let units = units.iter().map(|men| Party { shares: among(men), grouping: None });
    let mut parties: Vec<Party> = units.filter(Party::needs_pointing).collect();
    for (leader, men) in sections {
        let (mut shares, mut fee) = (among(men), 0_u8);
        shares.arrange_by_key(|it| (!is_leader(view, it.man), (it.aimed * -1e6) as i64));
        for (last, share) in shares.iter().enumerate() {
            let mate = mate_at_hand(view, share.man).ok().flatten();
            let privates = u8::from(!is_leader(view, share.man)) + u8::from(mate.is_some());
            fee += privates * view.numbers.costs.each_in_group;
            if last > 0 && fee < own_points(view) {
                let shares = shares[..=last].to_vec();
                parties.push(Party { shares, grouping: Some((*leader, fee)) });
            }
        }
    }
    parties
}

impl Share {
    fn of(view: &View, firer: &Firer, enemy: FigureId) -> Option<Self> {
        let line = firer.line_to(view, view.position(enemy))?;
        let (plain, aimed) = (line.harm(view), line.aimed(view).harm(view));
        Some(Self { man: firer.man, plain, aimed, has_spotted: firer.can_spot(view, enemy, line) })
    }
}

impl Party {
    /// Whether some cannot make the target out until a friend has orders to clear its place.
    fn needs_pointing(&self) -> bool {
        self.shares.iter().any(|share| !share.has_spotted)
    }

    fn men(&self) -> Vec<FigureId> {
        self.shares.iter().map(|share| share.man).collect()
    }

    fn gain(&self, view: &View, worth: f64, (volleys, aimed): (u8, u8)) -> f64 {
        let (mut total, mut left) = (0.0, 1.0);
        for share in &self.shares {
            for volley in 0..volleys.min(shots_left(view, share.man)) {
                let harm = if volley < aimed { share.aimed } else { share.plain };
                (total, left) = (total + harm, left * (1.0 - harm));
            }
        }
        (1.0 - left) * worth + (total - (1.0 - left)) * LEFT_OVER
    }
}

impl FirePlan {
    /// With the best drill that the side can pay for.
    fn new(
        view: &View,
        (enemy, worth): (FigureId, f64),
        party: Party,
        shots: &[BestShot],
    ) -> Option<Self> {
        let costs = &view.numbers.costs;
        let pointing = if party.needs_pointing() { costs.orders } else { 0 };
        let first = pointing + party.grouping.map_or(0, |(_, fee)| fee);
        let men = party.men();
        let drills = DRILLS.into_iter().filter_map(|drill @ (volleys, aimed)| {
            let cost = first + volleys * costs.fire + aimed * costs.aim;
            let left = own_points(view).checked_sub(cost)?;
            let gain = party.gain(view, worth, drill);
            Some((gain, cost, gain + fire_by_the_rest(view, shots, &men, left)))
        });
        let (gain, cost, in_all) = drills.max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some(Self { enemy, party, gain, cost, in_all })
    }

    fn first_order(&self, view: &View) -> Option<(Order, &'static str)> {
        Some(match self.party.grouping {
            Some((leader, _)) if !self.party.needs_pointing() => {
                let men = [vec![leader], only(&self.party.men(), |man| man != leader)].concat();
                (Action::FormGroup.by(&men, Target::None), "to fire together")
            }
            _ => {
                let order = Action::Clear.by(&[self.scout(view)?], Target::Figure(self.enemy));
                (order, "so that friends may fire on it")
            }
        })
    }

    /// Who is to have the orders to clear the place: they do not help his own fire.
    fn scout(&self, view: &View) -> Option<FigureId> {
        let firers = self.party.men();
        let is_fit = |man| {
            !is_wounded(view, man) && !kit_of(view, man).is_crew() && is_near_a_leader(view, man)
        };
        let fit = only(&able_men(view, view.side()), |man| is_fit(man) && firers != [man]);
        let fire_lost = |man| {
            let share = self.party.shares.iter().find(|share| share.man == man);
            share.map_or(0, |share| (share.aimed * 1e6) as i64)
        };
        fit.into_iter().min_by_key(|&man| {
            (fire_lost(man), task_of(view, man).is_some(), view.gap(man, self.enemy))
        })
    }
}

/// Turns an order to fire into one to aim first, if that adds enough and costs no volley.
pub fn aimed_if_it_pays(view: &View, order: Order) -> Order {
    let (Ok(Action::Fire), Target::Figure(enemy)) = (Action::of(&order), order.target) else {
        return order;
    };
    let (costs, points, men) = (&view.numbers.costs, own_points(view), &order.actors);
    let volleys = shots_left(view, men[0]).min(points / costs.fire);
    let can_wait = points >= costs.aim + volleys * costs.fire
        && !has_just_moved(view, enemy)
        && !men.iter().any(|&man| has_a_claim(view, man));
    let firers = Firer::all_of(view, view.side());
    let firers = firers.iter().filter(|it| men.contains(&it.man) && !view.has(it.man, AIMING));
    let added: f64 =
        firers.filter_map(|it| Share::of(view, it, enemy)).map(|it| it.aimed - it.plain).sum();
    let aim = Action::Aim.by(men, Target::None).because("to make the shot count");
    let pays = can_wait && added * worth_of(view, enemy) > WORTH_AIMING;
    if pays && orders::check(view, &aim).is_ok() { aim } else { order }
}
