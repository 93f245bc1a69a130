//! The one test of an order, for previews, bots and play alike.

use super::geometry::{Element, March, Move, Snap, bearing};
use super::orders::{Action, Deed, Plan};
use super::pips::pips;
use super::state::Phase;
use super::view::View;
use super::{ARMY, EVALON, PURSUIT};
use crate::landscape::Xy;
use crate::referee::{Step, refuse};
use crate::rules::{Order, Target, Vocabulary};
use crate::table::{FigureId, Length, Marker, Troop};

fn free(deed: Deed) -> Plan {
    Plan { deed, party: Vec::new(), cost: 0, march: None }
}

fn just(step: Move) -> March {
    March { moves: vec![step], snap: Snap::Nothing }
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

    fn afford(&self, cost: u8) -> Step<()> {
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
    fn aimed_at(&self, target: Target) -> Step<Option<Xy>> {
        match (target, self.is_real_table()) {
            (Target::Ground(point), false) if self.table().holds(point, -Length::feet(1)) => {
                Ok(Some(point.into()))
            }
            (Target::None, true) => Ok(None),
            _ => refuse("that is not a place on the table"),
        }
    }

    pub fn bases(&self, party: &[FigureId]) -> Vec<Element> {
        party.iter().filter_map(|&element| self.crowd().get(element).copied()).collect()
    }

    fn ours(&self, elements: &[FigureId]) -> Step<Vec<FigureId>> {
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
        Ok(Plan { party: vec![EVALON], march: Some(just(step)), ..free(Deed::Deploy) })
    }

    fn check_rally(&self, order: &Order) -> Step<Plan> {
        let party = self.subjects(order)?;
        let &[fugitive] = party.as_slice() else { return refuse("rally one element at a time") };
        let (name, cost) = (self.name(fugitive), self.numbers.pips.rally);
        if self.troop(fugitive) == Troop::Baggage {
            return refuse("baggage cannot be rallied");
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
            march: self.about_turn(fugitive, towards).map(just),
        })
    }

    /// A turn on the spot towards a point, or else to join Evalon's group, or else at the enemy.
    fn about_turn(&self, element: FigureId, towards: Option<Xy>) -> Option<Move> {
        let crowd = self.crowd();
        let base = crowd.get(element).filter(|base| crowd.foe_of(base).is_none())?;
        let beside = crowd
            .get(EVALON)
            .filter(|evalon| base.stand.facing(evalon.stand.facing).touches(&evalon.stand));
        let facing = match (towards, beside) {
            (Some(point), _) => bearing(point - base.stand.centre),
            (None, Some(evalon)) => evalon.stand.facing,
            (None, None) => crowd.watchful_facing(base.stand.centre),
        };
        Some(Move::straight(base, crowd.turned_to(element, base.stand, facing)?))
    }

    fn check_unpaid(&self, element: FigureId) -> Step<()> {
        let name = self.name(element);
        if self.troop(element) == Troop::Baggage {
            refuse("baggage takes no orders")
        } else if self.is_fleeing(element) {
            refuse(format!("{name} is fleeing, and must be rallied first"))
        } else if self.has(element, Marker::Acted) {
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

    fn check_move(&self, order: &Order, is_alone: bool) -> Step<Plan> {
        let point = self.aimed_at(order.target)?;
        let plan = self.marching(&order.actors, is_alone, Deed::Move)?;
        let Some(point) = point else { return Ok(plan) };
        match self.crowd().march(&self.bases(&plan.party), point) {
            None if plan.party.len() > 1 => refuse("the group has no room to go that way"),
            None => refuse("there is no room to go that way"),
            march => Ok(Plan { march, ..plan }),
        }
    }

    fn check_charge(&self, order: &Order, enemy: FigureId, is_alone: bool) -> Step<Plan> {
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

    fn check_turn(&self, order: &Order) -> Step<Plan> {
        let point = self.aimed_at(order.target)?;
        let plan = self.marching(&order.actors, false, Deed::Turn)?;
        let party = self.bases(&plan.party);
        let (Some(point), Some(leader)) = (point, party.first()) else { return Ok(plan) };
        let moves = match party.len() {
            1 => self.about_turn(leader.id, Some(point)).map(|step| vec![step]),
            _ => self.crowd().in_formation(
                &party,
                leader,
                leader.stand.facing(bearing(point - leader.stand.centre)),
                0.0,
            ),
        };
        let Some(moves) = moves.filter(|moves| moves[0].end.facing != leader.stand.facing) else {
            return refuse("it faces that way already, or has no room to turn");
        };
        Ok(Plan { march: Some(March { moves, snap: Snap::Nothing }), ..plan })
    }

    fn check_cross(&self, order: &Order) -> Step<Plan> {
        let plan = self.marching(&order.actors, true, Deed::Cross)?;
        let &[element] = plan.party.as_slice() else {
            return refuse("the bridge takes one element at a time");
        };
        let (crowd, name) = (self.crowd(), self.name(element));
        let step = crowd.get(element).and_then(|base| crowd.leave(base));
        let title = || format!("Can {name} reach the far end of the bridge?");
        if self.whether(&self.topic("cross", &[element]), &[], || step.is_some(), title)? {
            Ok(Plan { march: step.map(just), ..plan })
        } else {
            refuse(format!("{name} cannot reach the far end of the bridge this turn"))
        }
    }
}
