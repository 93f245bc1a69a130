//! The one check that serves the drag preview, the keyboard, the bots and play itself.

use super::fire::Shot;
use super::orders::{Action, Plan};
use super::refusals::Refused;
use super::state::Phase;
use super::view::View;
use super::{ENEMY, SQUAD};
use crate::referee::{Goal, Step, refuse, unless_refused};
use crate::rules::{Order, Target};
use crate::table::{FigureId, Length, Marker, Place, Point, TerrainId};

impl View<'_> {
    pub fn check(&self, order: &Order) -> Step<Plan> {
        if self.state.phase != Phase::Squad {
            return refuse(Refused::NotNow);
        }
        let Some(action) = Action::named(&order.verb) else {
            return refuse(Refused::Nonsense);
        };
        let men = || self.men_of(order);
        match (action, order.target) {
            (Action::EndTurn, _) => Ok(Plan::EndTurn),
            (Action::CallClear, _) => Ok(Plan::CallClear),
            (Action::Move, Target::Ground(point)) if !self.is_real_table() => {
                self.check_move(&men()?, Goal::Spot(point))
            }
            (Action::Move, _) if self.is_real_table() => self.check_move(&men()?, Goal::OpenGround),
            (Action::GoTo, Target::Terrain(id)) if self.buildings().contains(&id) => {
                self.check_go_to(&men()?, id)
            }
            (Action::Search | Action::SearchUntilContact, Target::Terrain(id))
                if self.buildings().contains(&id) =>
            {
                self.check_search(&men()?, id, action == Action::SearchUntilContact)
            }
            (Action::Fire, Target::Figure(enemy)) => self.check_fire(&men()?, enemy),
            (Action::Assault, Target::Figure(enemy)) => self.check_assault(&men()?, enemy),
            (Action::Guard, _) => self.check_guard(&men()?),
            _ => refuse(Refused::Nonsense),
        }
    }

    fn men_of(&self, order: &Order) -> Step<Vec<FigureId>> {
        let mut men = Vec::new();
        for &man in &order.actors {
            if self.figure(man).is_none_or(|figure| figure.side != SQUAD) {
                return refuse(Refused::Nobody);
            }
            if !men.contains(&man) {
                men.push(man);
            }
        }
        Ok(men)
    }

    /// The men who pass a test. If none does, the first one's reason is the refusal.
    fn those_who(
        &self,
        men: &[FigureId],
        test: impl Fn(FigureId) -> Step<()>,
    ) -> Step<Vec<FigureId>> {
        let mut passed = Vec::new();
        let mut first_reason = None;
        for &man in men {
            match unless_refused(test(man))? {
                Ok(()) => passed.push(man),
                Err(reason) => first_reason = first_reason.or(Some(reason)),
            }
        }
        match first_reason {
            _ if !passed.is_empty() => Ok(passed),
            Some(reason) => refuse(reason),
            None => refuse(Refused::Nobody),
        }
    }

    /// A guard may move, taking his prisoners with him, but do nothing else.
    pub fn check_can_move(&self, man: FigureId) -> Step<()> {
        let name = || self.name(man);
        match () {
            () if self[man].removed => refuse(Refused::OutOfAction(name())),
            () if self.has(man, Marker::Neutralized) => refuse(Refused::Neutralized(name())),
            () if self.has(man, Marker::Fighting) => refuse(Refused::Fighting(name())),
            () if self.has(man, Marker::Acted) => refuse(Refused::Acted(name())),
            () => Ok(()),
        }
    }

    fn check_ready(&self, man: FigureId) -> Step<()> {
        self.check_can_move(man)?;
        if self.has(man, Marker::Guarding) {
            refuse(Refused::Guarding(self.name(man)))
        } else {
            Ok(())
        }
    }

    fn check_movers(&self, men: &[FigureId]) -> Step<Vec<FigureId>> {
        let movers = self.movers(men)?;
        if movers.is_empty() && !men.is_empty() { refuse(Refused::AllNeeded) } else { Ok(movers) }
    }

    /// The first man must be able to get there. The others get as near as they can.
    fn check_move(&self, men: &[FigureId], goal: Goal) -> Step<Plan> {
        let men = self.those_who(&self.check_movers(men)?, |man| self.check_can_move(man))?;
        if let Goal::Spot(point) = goal
            && !self.table().holds(point, Length::ZERO)
        {
            return refuse(Refused::OffTable);
        }
        match (self.leg_to(men[0], goal)?, goal) {
            (Some(_), _) => Ok(Plan::Move { men, goal }),
            (None, Goal::Spot(point)) => refuse(self.why_not_reach(men[0], point)),
            (None, _) => refuse(Refused::NoWay(self.name(men[0]))),
        }
    }

    fn why_not_reach(&self, man: FigureId, point: Point) -> Refused {
        let allowance = self.full_allowance(man);
        let Some(route) = self.route_to(man, Goal::Spot(point), allowance) else {
            return match self.in_the_way(point) {
                Some(piece) => Refused::NoRoom(self.name(piece)),
                None => Refused::NoWay(self.name(man)),
            };
        };
        let ruler = self.ruler();
        Refused::TooFar {
            man: self.name(man),
            length: ruler.label(route.length),
            limit: ruler.label(allowance.limit_for(&route)),
            because: self.why_halved(man, &route).map(|why| format!(" {why}")).unwrap_or_default(),
        }
    }

    /// Men who have already acted may be included: they set off next turn.
    fn check_go_to(&self, men: &[FigureId], building: TerrainId) -> Step<Plan> {
        let men = self.check_movers(men)?;
        self.those_who(&men, |man| self.check_can_move(man))?;
        let is_inside = |man: FigureId| self[man].place == Place::In(building);
        let men = self.those_who(&men, |man| {
            if !self.has(man, Marker::Acted) || !self.is_free(man) {
                self.check_can_move(man)?;
            }
            Ok(())
        })?;
        let Some(&first_outside) = men.iter().find(|&&man| !is_inside(man)) else {
            return refuse(Refused::AlreadyThere(self.name(men[0]), self.name(building)));
        };
        let journey = || {
            self.journey(
                first_outside,
                Goal::Building(building),
                self.full_allowance(first_outside),
            )
        };
        if !self.is_real_table() && journey().is_none() {
            return refuse(Refused::NoWay(self.name(first_outside)));
        }
        Ok(Plan::GoTo { men, building })
    }

    fn check_search(
        &self,
        men: &[FigureId],
        building: TerrainId,
        until_contact: bool,
    ) -> Step<Plan> {
        if self.state.turn.searched.contains(&building) {
            return refuse(Refused::SearchedThisTurn(self.name(building)));
        }
        if !self.can_be_searched(building) {
            return refuse(Refused::SearchedOut(self.name(building)));
        }
        let team = self.those_who(men, |man| {
            if self.building_of(man) != Some(building) {
                return refuse(Refused::NotInside(self.name(man), self.name(building)));
            }
            self.check_ready(man)
        })?;
        Ok(Plan::Search { team, building, until_contact })
    }

    fn check_enemy(&self, enemy: FigureId) -> Step<()> {
        match self.figure(enemy).filter(|figure| figure.side == ENEMY) {
            None => refuse(Refused::Nonsense),
            Some(figure) if figure.removed => refuse(Refused::OutOfAction(self.name(enemy))),
            Some(_) if self.has(enemy, Marker::Prisoner) => {
                refuse(Refused::Prisoner(self.name(enemy)))
            }
            Some(_) if self.has(enemy, Marker::Hiding) => refuse(Refused::Hiding(self.name(enemy))),
            Some(_) => Ok(()),
        }
    }

    /// The best shots go first.
    fn check_fire(&self, men: &[FigureId], enemy: FigureId) -> Step<Plan> {
        let firers = self.those_who(men, |man| self.check_shot(man, enemy))?;
        let mut by_need = Vec::new();
        for man in firers {
            by_need.push((self.fire_factors(Shot::new(man, enemy))?.sum(), man));
        }
        by_need.sort_by_key(|(needed, _)| *needed);
        Ok(Plan::Fire { men: by_need.into_iter().map(|(_, man)| man).collect(), enemy })
    }

    pub fn check_shot(&self, man: FigureId, enemy: FigureId) -> Step<()> {
        self.check_enemy(enemy)?;
        self.check_ready(man)?;
        if self.has(enemy, Marker::Loading) {
            return refuse(Refused::Loading(self.name(enemy)));
        }
        if self.has(enemy, Marker::Fighting) {
            return refuse(Refused::Fighting(self.name(enemy)));
        }
        if let Some(building) = self.building_of(enemy)
            && self.holds_friends(building)
            && !self.share_a_building(man, enemy)
        {
            return refuse(Refused::FriendsInside(self.name(building)));
        }
        self.fire_factors(Shot::new(man, enemy)).map(drop)
    }

    /// Of several men, the best fighter goes in.
    fn check_assault(&self, men: &[FigureId], enemy: FigureId) -> Step<Plan> {
        self.check_enemy(enemy)?;
        let ready = self.those_who(men, |man| self.check_ready(man))?;
        let strength =
            |man: FigureId| (!self.is_pinned(man), self.numbers.sidearm(self.arms(man).1).1);
        match self.at_hand(enemy, ready.clone())?.into_iter().rev().max_by_key(|&man| strength(man))
        {
            Some(man) => Ok(Plan::Assault { man, enemy }),
            None => refuse(Refused::OutOfReach(self.name(ready[0]))),
        }
    }

    fn check_guard(&self, men: &[FigureId]) -> Step<Plan> {
        let able = self.those_who(men, |man| {
            self.check_ready(man)?;
            if self.at_hand(man, self.prisoners())?.is_empty() {
                return refuse(Refused::NoPrisoner(self.name(man)));
            }
            Ok(())
        })?;
        Ok(Plan::Guard { man: able[0] })
    }
}
