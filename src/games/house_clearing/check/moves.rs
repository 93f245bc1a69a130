//! Checks on orders to move.

use crate::games::house_clearing::orders::Plan;
use crate::games::house_clearing::refusals::Refused;
use crate::games::house_clearing::state::Task;
use crate::games::house_clearing::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    fn check_movers(&self, men: &[FigureId]) -> Step<Vec<FigureId>> {
        let movers = self.movers(men)?;
        if movers.is_empty() && !men.is_empty() { refuse(Refused::AllNeeded) } else { Ok(movers) }
    }

    /// The first man must be able to get there. The others get as near as they can.
    pub(super) fn check_move(&self, men: &[FigureId], goal: Goal) -> Step<Plan> {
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
        Refused::TooFar(
            self.name(man),
            ruler.label(route.length),
            ruler.label(allowance.limit_for(&route)),
            self.why_halved(man, &route).map(|why| format!(" {why}")).unwrap_or_default(),
        )
    }

    /// Men who have already acted may be included: they set off next turn.
    pub(super) fn check_go_to(&self, men: &[FigureId], building: TerrainId) -> Step<Plan> {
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
}
