//! The one check that serves the drag preview, the keyboard, the bots and play itself.

use std::cmp::Reverse;

use super::fire::Shot;
use super::orders::{Action, Plan};
use super::refusals::Refused;
use super::state::{Fight, Phase, Task};
use super::view::View;
use super::{ENEMY, SQUAD};
use crate::referee::{Goal, Step, refuse, unless_refused};
use crate::rules::{Order, Target};
use crate::table::{FigureId, Length, Marker, Point, TerrainId};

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

    /// Refuses, naming the figure, if he has a marker.
    pub fn check_lacks(
        &self,
        figure: FigureId,
        marker: Marker,
        refusal: fn(String) -> Refused,
    ) -> Step<()> {
        if self.has(figure, marker) { refuse(refusal(self.name(figure))) } else { Ok(()) }
    }

    fn check_able(&self, man: FigureId) -> Step<()> {
        if self[man].removed {
            return refuse(Refused::OutOfAction(self.name(man)));
        }
        self.check_lacks(man, Marker::Neutralized, Refused::Neutralized)?;
        self.check_lacks(man, Marker::Fighting, Refused::Fighting)
    }

    /// A guard may move, taking his prisoners with him, but do nothing else.
    pub fn check_can_move(&self, man: FigureId) -> Step<()> {
        self.check_able(man)?;
        self.check_lacks(man, Marker::Acted, Refused::Acted)
    }

    fn check_ready(&self, man: FigureId) -> Step<()> {
        self.check_can_move(man)?;
        self.check_lacks(man, Marker::Guarding, Refused::Guarding)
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
        let men = self.those_who(&men, |man| self.check_able(man))?;
        let Some(&outsider) = men.iter().find(|&&man| self.building_of(man) != Some(building))
        else {
            return refuse(Refused::AlreadyThere(self.name(men[0]), self.name(building)));
        };
        // An order that changes nothing could be given for ever.
        let is_old_news = men.iter().all(|&man| self.state.task(man) == Some(Task::GoTo(building)));
        if is_old_news && self.marchers(&men, building).is_empty() {
            return refuse(Refused::Acted(self.name(outsider)));
        }
        let allowance = self.full_allowance(outsider);
        if !self.is_real_table()
            && self.journey(outsider, Goal::Building(building), allowance).is_none()
        {
            return refuse(Refused::NoWay(self.name(outsider)));
        }
        Ok(Plan::GoTo { men, building })
    }

    /// Men with a standing order to search there join in, since there is only one search a turn.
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
        let mut team = self.those_who(men, |man| {
            if self.building_of(man) != Some(building) {
                return refuse(Refused::NotInside(self.name(man), self.name(building)));
            }
            self.check_ready(man)
        })?;
        for man in self.standing_searchers(building) {
            if !team.contains(&man) {
                team.push(man);
            }
        }
        Ok(Plan::Search { team, building, until_contact })
    }

    fn check_enemy(&self, enemy: FigureId) -> Step<()> {
        match self.figure(enemy).filter(|figure| figure.side == ENEMY) {
            None => return refuse(Refused::Nonsense),
            Some(figure) if figure.removed => {
                return refuse(Refused::OutOfAction(self.name(enemy)));
            }
            Some(_) => {}
        }
        self.check_lacks(enemy, Marker::Prisoner, Refused::Prisoner)?;
        self.check_lacks(enemy, Marker::Hiding, Refused::Hiding)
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
        self.fire_factors(Shot::new(man, enemy)).map(drop)
    }

    /// Of several men, the best fighter goes in.
    fn check_assault(&self, men: &[FigureId], enemy: FigureId) -> Step<Plan> {
        self.check_enemy(enemy)?;
        let ready = self.those_who(men, |man| self.check_ready(man))?;
        let close = self.at_hand(enemy, ready.clone())?;
        if close.is_empty() {
            return refuse(Refused::OutOfReach(self.name(ready[0])));
        }
        let mut men = self.those_who(&close, |man| self.check_sight(man, enemy))?;
        men.sort_by_key(|&man| {
            (self.is_pinned(man), Reverse(self.numbers.sidearm(self.arms(man).1).1))
        });
        let defender_has_cover = self.is_in_cover(enemy, men[0])?;
        Ok(Plan::Assault(Fight { attacker: men[0], defender: enemy, defender_has_cover }))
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
