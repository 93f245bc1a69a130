//! The one test of an order, for previews, bots and play alike.

use glam::DVec2;

use super::geometry::{March, Move};
use super::orders::{Action, Deed, Plan};
use super::pieces::{ACTED, ARMY, EVALON, Troop};
use super::pips::pips;
use super::state::Phase;
use super::view::View;
use crate::board::FigureId;
use crate::geometry::{Length, Vector};
use crate::referee::{Step, refuse};
use crate::rulebook::{Order, Target, Vocabulary};

fn free(deed: Deed) -> Plan {
    Plan { deed, party: Vec::new(), cost: 0, march: None }
}

impl View<'_> {
    pub fn check(&self, order: &Order) -> Step<Plan> {
        let action = Action::of(order)?;
        let plan = match (self.state.phase, action, order.target) {
            (Phase::Deployment, Action::Deploy, target) => self.check_deploy(target)?,
            (Phase::Deployment, Action::Begin, Target::None) => free(Deed::Begin),
            (Phase::Deployment, ..) => return refuse("place Evalon, and then begin"),
            (Phase::Orders, Action::EndTurn, Target::None) => free(Deed::EndTurn),
            (Phase::Orders, Action::Wait, Target::None) if self.is_quiet() => free(Deed::Wait),
            (Phase::Orders, Action::Rally, _) => self.check_rally(order)?,
            (Phase::Orders, Action::Halt, Target::None | Target::Figure(_)) => {
                self.check_halt(order)?
            }
            (Phase::Orders, Action::Move | Action::MoveAlone, _) => {
                self.check_move(order, action == Action::MoveAlone)?
            }
            (Phase::Orders, Action::Charge | Action::ChargeAlone, Target::Figure(enemy)) => {
                self.check_charge(order, enemy, action == Action::ChargeAlone)?
            }
            (Phase::Orders, Action::Turn, _) => self.check_turn(order)?,
            (Phase::Orders, Action::Cross, Target::None) => self.check_cross(order)?,
            _ => return refuse("that cannot be done now"),
        };
        self.afford(plan.cost)?;
        Ok(plan)
    }

    pub fn afford(&self, cost: u8) -> Step<()> {
        match self.state.pips {
            left if left >= cost => Ok(()),
            0 => refuse("there are no PIPs left"),
            left => refuse(format!(
                "that costs {}, and there {} left",
                pips(cost),
                if left == 1 { "is 1".into() } else { format!("are {left}") }
            )),
        }
    }

    /// The point that an order is aimed at. At a real table the player puts the base where he likes.
    pub fn aimed_at(&self, target: Target) -> Step<Option<DVec2>> {
        match (target, self.is_real_table()) {
            (Target::Ground(point), false) if self.table().holds(point, -Length::feet(1)) => {
                Ok(Some(point.into()))
            }
            (Target::None, true) => Ok(None),
            _ => refuse("that is not a place on the table"),
        }
    }

    pub fn ours(&self, elements: &[FigureId]) -> Step<Vec<FigureId>> {
        for (n, &element) in elements.iter().enumerate() {
            if !self.is_in_play(element)
                || self[element].side != ARMY
                || elements[..n].contains(&element)
            {
                return refuse("that is not one of your elements");
            }
        }
        if elements.is_empty() { refuse("choose an element first") } else { Ok(elements.to_vec()) }
    }

    /// Those to be rallied or halted are named by the target, or else are the actors.
    fn subjects(&self, order: &Order) -> Step<Vec<FigureId>> {
        match order.target {
            Target::Figure(element) => self.ours(&[element]),
            _ => self.ours(&order.actors),
        }
    }

    fn check_deploy(&self, target: Target) -> Step<Plan> {
        let Some(point) = self.aimed_at(target)? else { return Ok(free(Deed::Deploy)) };
        let crowd = self.crowd();
        let step = crowd.get(EVALON).and_then(|evalon| {
            let place = crowd.room_near(evalon.stand.at(point), &[EVALON], &|_| true)?;
            Some(Move::straight(evalon, place))
        });
        let Some(step) = step else { return refuse("there is no room for him there") };
        Ok(Plan { party: vec![EVALON], march: Some(March::of(step)), ..free(Deed::Deploy) })
    }

    fn check_rally(&self, order: &Order) -> Step<Plan> {
        let party = self.subjects(order)?;
        let &[fugitive] = party.as_slice() else { return refuse("rally one element at a time") };
        let (name, cost) = (self.name(fugitive), self.numbers.pips.rally);
        if self.troop(fugitive) == Troop::Baggage {
            return refuse("baggage makes for the bridge by itself, and cannot be rallied");
        }
        if !self.is_fleeing(fugitive) {
            return refuse(format!("{name} is not fleeing"));
        }
        let towards = match order.target {
            Target::None | Target::Figure(_) => None,
            target => self.aimed_at(target)?,
        };
        self.afford(cost)?;
        if !self.is_in_command(fugitive)? {
            return refuse(format!(
                "{name} is more than {} from Evalon",
                self.numbers.pips.command
            ));
        }
        Ok(Plan {
            deed: Deed::Rally,
            party,
            cost,
            march: self.about_turn(fugitive, towards).map(March::of),
        })
    }

    /// A turn on the spot towards a point, or else to join Evalon's group, or else at the enemy.
    pub fn about_turn(&self, element: FigureId, towards: Option<DVec2>) -> Option<Move> {
        let crowd = self.crowd();
        let base = crowd.get(element).filter(|base| crowd.foe_of(base).is_none())?;
        let beside = crowd
            .get(EVALON)
            .filter(|evalon| base.stand.facing(evalon.stand.facing).touches(&evalon.stand));
        let facing = match (towards, beside) {
            (Some(point), _) => (point - base.stand.centre).bearing(),
            (None, Some(evalon)) => evalon.stand.facing,
            (None, None) => crowd.watchful_facing(base.stand.centre),
        };
        Some(Move::straight(base, crowd.turned_to(element, base.stand, facing)?))
    }

    pub fn check_unpaid(&self, element: FigureId) -> Step<()> {
        let name = self.name(element);
        if self.troop(element) == Troop::Baggage {
            refuse("baggage takes no orders")
        } else if self.is_fleeing(element) {
            refuse(format!("{name} is fleeing, and must be rallied first"))
        } else if self.has(element, ACTED) {
            refuse(format!("{name} has had its order for this turn"))
        } else {
            Ok(())
        }
    }

    fn check_halt(&self, order: &Order) -> Step<Plan> {
        let (party, mut cost) = (self.subjects(order)?, 0_u8);
        party.iter().try_for_each(|&element| self.check_unpaid(element))?;
        self.afford(self.numbers.pips.order)?;
        let wavering = self.wavering()?;
        for &element in &party {
            if !wavering.contains(&element) {
                return refuse(format!("{} needs no PIP to stand", self.name(element)));
            }
            cost = cost.saturating_add(self.cost_to_halt(element)?);
        }
        Ok(Plan { deed: Deed::Halt, party, cost, march: None })
    }
}
