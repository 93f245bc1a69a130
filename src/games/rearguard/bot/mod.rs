//! The army's bots. The default one tries a few likely orders, looks one turn of flight and
//! pursuit ahead of each, and gives the one that gains most for its PIPs.

mod idle;
mod real_table;
mod worth;

use glam::{DVec2, dvec2};

use super::geometry::{Element, FRONT};
use super::orders::{Action, Plan};
use super::state::Phase;
use super::view::View;
use crate::arrange::Arrange;
use crate::board::FigureId;
use crate::games::rearguard::pieces::{ARMY, EVALON, PURSUIT, Troop};
use crate::geometry::Vector;
use crate::referee::Step;
use crate::rulebook::{Order, Target, Vocabulary};

/// An order must promise this many AP to be worth giving.
const LEAST_GAIN: f64 = 0.03;

fn end_turn() -> Order {
    Action::EndTurn.by(&[], Target::None)
}

fn go(action: Action, element: FigureId, to: DVec2) -> Order {
    action.by(&[element], Target::Ground(to.into()))
}

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        if self.state.phase == Phase::Deployment {
            return Ok(self.deploy_at(dvec2(self.crowd().field.size.x / 2.0, 2.0 * FRONT)));
        }
        if self.is_real_table() {
            return self.suggest_without_a_tape();
        }
        if self.patience() == 0.0 {
            return Ok(self.way_out().unwrap_or_else(end_turn));
        }
        let orders = self.likely_orders();
        let plans: Vec<_> = orders
            .into_iter()
            .filter_map(|order| Some((self.check(&order).ok()?, order)))
            .collect();
        let leave = Action::Cross.by(&[EVALON], Target::None);
        let can_leave = self.check(&leave).is_ok();
        if plans.is_empty() && !can_leave {
            return Ok(end_turn());
        }

        let as_things_stand = self.worth_of(&self.outlook(self.crowd().clone(), &self.wavering()?));
        let gains = plans
            .into_iter()
            .map(|(plan, order)| (self.worth_after(&plan) - as_things_stand, plan.cost, order));
        let for_each_pip =
            |(gain, cost, _): &(f64, u8, Order)| gain / f64::from(*cost).max(1.0).sqrt();
        let best = gains
            .filter(|(gain, ..)| *gain > LEAST_GAIN)
            .max_by(|a, b| for_each_pip(a).total_cmp(&for_each_pip(b)));
        let by_staying = as_things_stand + best.as_ref().map_or(0.0, |(gain, ..)| *gain);
        if can_leave && by_staying <= f64::from(self.profile(EVALON).ap) + LEAST_GAIN {
            return Ok(leave.because("since no more can be saved"));
        }
        Ok(best.map_or_else(end_turn, |(.., order)| order))
    }

    /// Places Evalon, or begins if he is as near the post as he can be.
    fn deploy_at(&self, post: DVec2) -> Order {
        let deploy = go(Action::Deploy, EVALON, post);
        let would_move = |plan: Plan| plan.moves().iter().any(|step| step.track.length() > 1.0);
        if self.check(&deploy).is_ok_and(would_move) {
            deploy
        } else {
            Action::Begin.by(&[], Target::None)
        }
    }

    /// Evalon's order to cross the bridge, or else to make for it.
    fn way_out(&self) -> Option<Order> {
        let exit = self.crowd().field.bridge.exit();
        let ways = [Action::Cross.by(&[EVALON], Target::None), go(Action::MoveAlone, EVALON, exit)];
        let way = ways.into_iter().find(|order| self.check(order).is_ok())?;
        Some(way.because("since he can do no more"))
    }

    fn worth_after(&self, plan: &Plan) -> f64 {
        let crowd = self.crowd_after(plan);
        let running = self.wavering_after(plan, &crowd);
        self.worth_of(&self.outlook(crowd, &running))
    }

    fn likely_orders(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        for base in self.crowd().of_side(ARMY).filter(|base| self.troop(base.id) != Troop::Baggage)
        {
            let enemies = self.nearest_pursuers(base);
            if self.can_move(base.id) {
                orders.extend(self.charges(base, &enemies));
            }
            let is_a_threat =
                |enemy: &&Element| enemy.stand.is_within(enemy.speeds.best() + FRONT, &base.stand);
            if base.id == EVALON {
                orders.extend(self.posts_for_evalon(base, &enemies));
            } else if enemies.iter().any(is_a_threat) {
                orders.extend(self.stands(base));
            }
        }
        orders
    }

    fn charges(&self, base: &Element, enemies: &[&Element]) -> Vec<Order> {
        let has_a_group =
            base.id == EVALON && self.followers().is_ok_and(|group| !group.is_empty());
        let ways: &[_] =
            if has_a_group { &[Action::Charge, Action::ChargeAlone] } else { &[Action::Charge] };
        let in_reach =
            enemies.iter().filter(|enemy| enemy.stand.is_within(base.speeds.best(), &base.stand));
        let at = |enemy: &&Element| {
            let target = Target::Figure(enemy.id);
            ways.iter().map(move |way| way.by(&[base.id], target).because("to stop it"))
        };
        in_reach.take(3).flat_map(at).collect()
    }

    /// The ways in which a threatened element could be made to stand.
    fn stands(&self, base: &Element) -> Vec<Order> {
        let it = Target::Figure(base.id);
        if base.is_fleeing {
            return vec![Action::Rally.by(&[EVALON], it).because("to face the pursuit")];
        }
        let beside_him = self
            .crowd()
            .get(EVALON)
            .into_iter()
            .flat_map(|evalon| evalon.stand.abreast(base.stand.depth));
        let in_reach =
            beside_him.filter(|place| place.centre.distance(base.stand.centre) <= base.speeds.good);
        let lining_up = in_reach.map(|place| {
            go(Action::Move, base.id, place.centre).because("to form a line with Evalon")
        });
        lining_up.chain([Action::Halt.by(&[EVALON], it).because("to hold the pursuit")]).collect()
    }

    fn nearest_pursuers(&self, base: &Element) -> Vec<&Element> {
        let mut enemies: Vec<_> = self.crowd().of_side(PURSUIT).collect();
        let range = |enemy: &Element| enemy.stand.centre.distance(base.stand.centre);
        enemies.arrange_by(|a, b| range(a).total_cmp(&range(b)));
        enemies
    }

    fn posts_for_evalon(&self, evalon: &Element, enemies: &[&Element]) -> Vec<Order> {
        let (here, exit) = (evalon.stand.centre, self.crowd().field.bridge.exit());
        let mut posts = vec![(self.bridgehead(), "to guard the bridge")];
        let worst = enemies
            .iter()
            .max_by(|a, b| self.menace(self.crowd(), a).total_cmp(&self.menace(self.crowd(), b)));
        if let Some(enemy) = worst {
            let ahead = enemy.stand.centre
                + (exit - enemy.stand.centre).unit() * (enemy.speeds.good.min(150.0) + FRONT);
            posts.push((ahead, "to head off the pursuit"));
        }
        if enemies
            .first()
            .is_some_and(|enemy| enemy.stand.is_within(enemy.speeds.best(), &evalon.stand))
        {
            let pace = evalon.speeds.good;
            posts.extend(
                [dvec2(-0.9, 0.4), dvec2(0.9, 0.4)]
                    .map(|way| (here + way * pace, "to draw the pursuit aside")),
            );
        }
        let is_worth_saving =
            |base: &&Element| base.is_fleeing && self.troop(base.id) != Troop::Baggage;
        let hindmost = self
            .crowd()
            .of_side(ARMY)
            .filter(is_worth_saving)
            .min_by(|a, b| a.stand.centre.y.total_cmp(&b.stand.centre.y));
        posts.extend(
            hindmost.map(|base| {
                (base.stand.centre + dvec2(0.0, 2.5 * FRONT), "to reach the fugitives")
            }),
        );
        posts
            .into_iter()
            .map(|(post, reason)| go(Action::MoveAlone, EVALON, post).because(reason))
            .collect()
    }

    /// On the bank beside the bridge: out of the stream, and one move from safety.
    fn bridgehead(&self) -> DVec2 {
        let crowd = self.crowd();
        let bridge = &crowd.field.bridge;
        let side = crowd.get(EVALON).map_or(1.0, |evalon| {
            (evalon.stand.centre - bridge.near_end).dot(bridge.onward.perp()).signum()
        });
        bridge.near_end + dvec2(-2.0, side * (FRONT + 4.0)).rotate(bridge.onward)
    }
}
