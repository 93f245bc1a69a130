//! The one check that serves the drag preview, the keyboard, the bots and play itself.

mod attacks;
mod moves;

use super::orders::{Action, Plan};
use super::refusals::Refused;
use super::state::Phase;
use super::view::View;
use crate::games::house_clearing::pieces::{ACTED, FIGHTING, GUARDING, NEUTRALIZED, SQUAD};
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn check(&self, order: &Order) -> Step<Plan> {
        if self.state.phase != Phase::Squad {
            return refuse(Refused::NotNow);
        }
        let action = Action::of(order)?;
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
        self.check_lacks(man, NEUTRALIZED, Refused::Neutralized)?;
        self.check_lacks(man, FIGHTING, Refused::Fighting)
    }

    /// A guard may move, taking his prisoners with him, but do nothing else.
    pub fn check_can_move(&self, man: FigureId) -> Step<()> {
        self.check_able(man)?;
        self.check_lacks(man, ACTED, Refused::Acted)
    }

    fn check_ready(&self, man: FigureId) -> Step<()> {
        self.check_can_move(man)?;
        self.check_lacks(man, GUARDING, Refused::Guarding)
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
