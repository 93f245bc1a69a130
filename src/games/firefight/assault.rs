//! Close assault: finding the nerve, the charge, and the fire that meets it.

use super::cover::Cover;
use super::formation::{Formation, Leg};
use super::kit::Role;
use super::orders::{Deed, Plan};
use super::pieces::FIGHTING;
use super::play::Play;
use super::rules::Rule;
use super::state::{Charge, Phase};
use super::view::{View, inches, only, those_who_can};
use crate::rulebook::prelude::*;

#[derive(Clone, Debug)]
pub struct Assault {
    pub target: FigureId,
    pub cover: Cover,
    pub legs: Vec<Leg>,
    /// Those who must roll for nerve, and have a leader at their elbow.
    pub encouraged: Vec<FigureId>,
}

impl View<'_> {
    pub fn must_find_nerve(&self, man: FigureId) -> bool {
        !self.is_leader(man) && self.kit(man).role != Role::Assault
    }

    pub fn check_assault(&self, men: &[FigureId], target: Target) -> Step<Plan> {
        let enemy = self.man_at(target, self.side().opponent())?;
        let men = those_who_can(men, &|man| match self.is_wounded(man) {
            true => refuse(format!("{} is wounded, and cannot assault", self.name(man))),
            false => self.check_hands_free(man),
        })?;
        let cost = self.afford(self.numbers.costs.assault)?;

        let reach = inches(self.numbers.distances.assault);
        let measured = (!self.is_real_table()).then(|| self.charge_on_screen(&men, enemy));
        let men = self.those(
            &self.just_now("charge", &[&men[..], &[enemy]].concat()),
            (&men, &[enemy]),
            &|man| measured.iter().flatten().any(|leg| leg.man == man),
            &|| format!("within {reach} of {}", self.name(self.place_of(enemy))),
        )?;
        if men.is_empty() {
            return refuse(format!("too far: an assault reaches {reach}"));
        }
        let unmeasured = men.iter().map(|&man| Leg::unmeasured(man, Place::Unmeasured));
        let waverers = only(&men, &|man| self.must_find_nerve(man));
        let assault = Assault {
            target: enemy,
            cover: self.covers(&men[..1], self.standing(enemy))?[0],
            legs: measured.unwrap_or_else(|| unmeasured.collect()),
            encouraged: self.beside_any(&waverers, &self.able_leaders(self.side()))?,
        };
        Ok(Plan { cost, men, deed: Deed::Assault(assault) })
    }

    /// The way to the enemy's base, or to the wall of his building, for each man who can reach it.
    fn charge_on_screen(&self, men: &[FigureId], enemy: FigureId) -> Vec<Leg> {
        let goal = self.position(enemy);
        // A route runs from centre to centre, but the reach is from base to base.
        let bases = if let Position::Man(_) = goal { Base::RADIUS * 2 } else { Length::ZERO };
        let reach = self.numbers.distances.assault + bases;
        let mut party = Formation::new(self);
        for &man in men.iter().filter(|&&man| self.gap(man, enemy) <= reach) {
            let Some(route) = party.route_within(man, goal, reach) else { continue };
            let contact = route.after((route.length - bases).max(Length::ZERO));
            let leg = party.towards(man, Position::Man(contact), reach * 2);
            party.legs.extend(leg);
        }
        party.legs
    }

    /// The target, and his friends who are close enough to be drawn into the fight.
    pub fn defenders(&self, target: FigureId) -> Step<Vec<FigureId>> {
        let friends = only(&self.friends_of(target), &|man| !self.has(man, FIGHTING));
        let building = self[target].place.building();
        let sharing = only(&friends, &|man| self[man].place.building() == building);
        let near = if building.is_some() { sharing } else { self.beside_any(&sharing, &[target])? };
        Ok([vec![target], near].concat())
    }

    fn could_fire(&self, side: Side) -> bool {
        self.state.points[side] >= self.numbers.costs.fire && !self.able_men(side).is_empty()
    }
}

impl Play<'_, '_> {
    pub fn assault(&mut self, assault: Assault) -> Step<()> {
        let mut legs = Vec::new();
        for leg in assault.legs {
            let entry = self.entry(leg.man, "rolls for the nerve to charge", Rule::Assault);
            let is_encouraged = assault.encouraged.contains(&leg.man);
            if !self.view().must_find_nerve(leg.man)
                || self.quality_roll(leg.man, is_encouraged, entry)?
            {
                legs.push(leg);
            }
        }
        let (men, target): (Vec<_>, _) = (legs.iter().map(|leg| leg.man).collect(), assault.target);
        let view = self.view();
        let defender = view[target].side;
        if men.is_empty() {
            self.hand_on(defender.opponent());
            return Ok(());
        }
        let instruction =
            format!("Move {} up to {}.", view.names(&men), view.name(view.place_of(target)));
        self.referee.instruct(instruction);
        self.state.has_contact = true;
        men.iter().for_each(|&man| self.end_errand_unless_against(man, target));
        self.march(&legs)?;

        let could_fire = self.view().could_fire(defender);
        self.state.phase = Phase::Charged(defender, Charge { men, target, cover: assault.cover });
        if could_fire { Ok(()) } else { self.close_in() }
    }

    /// The first shot at a charge is free to come out of turn. More need the lead in points.
    pub fn after_meeting_the_charge(&mut self) -> Step<()> {
        let Phase::Charged(side, charge) = &self.state.phase else { return Ok(()) };
        let (view, points) = (self.view(), self.state.points);
        let is_still_coming = charge.men.iter().any(|&man| view.is_able(man));
        if is_still_coming && view.could_fire(*side) && points[*side] > points[side.opponent()] {
            return Ok(());
        }
        self.close_in()
    }

    /// The charge arrives, and the first round is fought.
    pub fn close_in(&mut self) -> Step<()> {
        let Phase::Charged(defender, charge) = self.state.phase.clone() else { return Ok(()) };
        let men = only(&charge.men, &|man| self.view().is_able(man));
        if !men.is_empty() && self.view().is_present(charge.target) {
            let melee = self.join_melee(Charge { men, ..charge })?;
            self.fight_round(melee)?;
            self.tidy_melees();
            self.discover()?;
        }
        self.hand_on(defender.opponent());
        Ok(())
    }
}
