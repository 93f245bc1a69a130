//! The test of an order that moves an element: a march, a charge, a turn or a crossing.

use super::geometry::{Element, March, Snap};
use super::orders::{Deed, Plan};
use super::pieces::{EVALON, PURSUIT};
use super::view::View;
use crate::board::FigureId;
use crate::geometry::Vector;
use crate::referee::{Step, refuse};
use crate::rulebook::Order;

impl View<'_> {
    pub fn bases(&self, party: &[FigureId]) -> Vec<Element> {
        party.iter().filter_map(|&element| self.crowd().get(element).copied()).collect()
    }

    /// Everyone who goes, led by the first of the actors, and what it costs.
    pub fn marching(&self, actors: &[FigureId], is_alone: bool, deed: Deed) -> Step<Plan> {
        let mut party = self.ours(actors)?;
        for &element in &party {
            self.check_unpaid(element)?;
            if self.is_locked(element) {
                return refuse(format!("{} is locked in a fight", self.name(element)));
            }
        }
        self.afford(self.numbers.pips.order)?;

        let (mut group, mut cost) = (Vec::new(), 0_u8);
        if party.contains(&EVALON) && !is_alone {
            group = [vec![EVALON], self.followers()?].concat();
            cost = self.cost_to_move(&group)?;
        }
        for &single in party.iter().filter(|element| !group.contains(element)) {
            cost = cost.saturating_add(self.cost_to_move(&[single])?);
        }
        self.afford(cost)?;
        group.retain(|member| !party.contains(member));
        party.extend(group);
        Ok(Plan { deed, party, cost, march: None })
    }

    pub fn check_move(&self, order: &Order, is_alone: bool) -> Step<Plan> {
        let point = self.aimed_at(order.target)?;
        let plan = self.marching(&order.actors, is_alone, Deed::Move)?;
        let Some(point) = point else { return Ok(plan) };
        match self.crowd().march(&self.bases(&plan.party), point) {
            None if plan.party.len() > 1 => refuse("the group has no room to go that way"),
            None => refuse("there is no room to go that way"),
            march => Ok(Plan { march, ..plan }),
        }
    }

    pub fn check_charge(&self, order: &Order, enemy: FigureId, is_alone: bool) -> Step<Plan> {
        if !self.is_in_play(enemy) || self[enemy].side != PURSUIT {
            return refuse("that is not a pursuer");
        }
        let plan = self.marching(&order.actors, is_alone, Deed::Charge(enemy))?;
        let (crowd, party) = (self.crowd(), self.bases(&plan.party));
        let target = crowd.get(enemy).filter(|target| !target.is_waiting());
        let march = target.and_then(|target| crowd.charge(&party, target));
        let (who, whom) = (self.names(&plan.party), self.name(enemy));
        let topic = self.topic("reach", &[&[enemy], plan.party.as_slice()].concat());
        let aloft = if self.is_aerial(enemy) {
            " Ground troops can attack it only while it is fighting."
        } else {
            ""
        };
        if self.whether(
            &topic,
            &[],
            || march.is_some(),
            || format!("Can {who} reach {whom}?{aloft}"),
        )? {
            Ok(Plan { march, ..plan })
        } else if target
            .is_some_and(|target| party.iter().all(|member| !crowd.may_attack(member, target)))
        {
            refuse(format!("{whom} is in the air, and cannot be attacked until it fights"))
        } else {
            refuse(format!("{who} cannot reach {whom}, with room to line up"))
        }
    }

    pub fn check_turn(&self, order: &Order) -> Step<Plan> {
        let point = self.aimed_at(order.target)?;
        let plan = self.marching(&order.actors, false, Deed::Turn)?;
        let party = self.bases(&plan.party);
        let (Some(point), Some(leader)) = (point, party.first()) else { return Ok(plan) };
        let moves = match party.len() {
            1 => self.about_turn(leader.id, Some(point)).map(|step| vec![step]),
            _ => self.crowd().in_formation(
                &party,
                leader,
                leader.stand.facing((point - leader.stand.centre).bearing()),
                0.0,
            ),
        };
        let Some(moves) = moves.filter(|moves| moves[0].end.facing != leader.stand.facing) else {
            return refuse("it faces that way already, or has no room to turn");
        };
        Ok(Plan { march: Some(March { moves, snap: Snap::Nothing }), ..plan })
    }

    pub fn check_cross(&self, order: &Order) -> Step<Plan> {
        let plan = self.marching(&order.actors, true, Deed::Cross)?;
        let &[element] = plan.party.as_slice() else {
            return refuse("the bridge takes one element at a time");
        };
        let (crowd, name) = (self.crowd(), self.name(element));
        let step = crowd.get(element).and_then(|base| crowd.leave(base));
        let title = || format!("Can {name} reach the far end of the bridge?");
        if self.whether(&self.topic("cross", &[element]), &[], || step.is_some(), title)? {
            Ok(Plan { march: step.map(March::of), ..plan })
        } else {
            refuse(format!("{name} cannot reach the far end of the bridge this turn"))
        }
    }
}
