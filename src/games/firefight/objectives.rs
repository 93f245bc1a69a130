//! The scenarios' own business: holding the centre, leaving by the far edge, carrying the wounded.

use super::formation::Leg;
use super::kit::Role;
use super::orders::{Deed, Plan};
use super::pieces::{ALLIES, CARRYING, ESCAPED, GERMANS, LOAD, ROUTING};
use super::play::Play;
use super::rules::Rule;
use super::scenario::{Scenario, from_own_edge};
use super::side_name;
use super::view::{View, inches, only, those_who_can};
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The stretcher cases, wherever they are.
    pub fn casualties(&self) -> Vec<FigureId> {
        let ids = self.figures().map(|figure| figure.id);
        ids.filter(|&id| self.kit(id).role == Role::Casualty).collect()
    }

    pub fn casualties_lying_out(&self) -> Vec<FigureId> {
        only(&self.casualties(), &|man| !self[man].removed && self[man].place != Place::Away)
    }

    pub fn load(&self, man: FigureId) -> Option<FigureId> {
        self.noted_figure(man, LOAD).filter(|_| self.has(man, CARRYING))
    }

    /// The Allies who have left by the far edge, and the casualties who have been brought in.
    pub fn safely_away(&self) -> Vec<FigureId> {
        self.in_action(ALLIES).filter(|&man| self.has(man, ESCAPED)).collect()
    }

    /// The German who must be got: the senior officer, or failing one the first man.
    pub fn quarry(&self) -> Option<FigureId> {
        let germans = || self.figures().filter(|figure| figure.side == GERMANS).map(|f| f.id);
        let quarry =
            germans().find(|&man| self.kit(man).role == Role::Officer).or(germans().next());
        quarry.filter(|_| self.state.terms.scenario == Scenario::Officer)
    }

    /// By geometry alone.
    pub fn is_in_the_centre(&self, position: Position) -> bool {
        self.ground().range(position, Position::Spot(self.table().centre()))
            <= self.numbers.aims.zone
    }

    /// Those of some men who are in the zone along a side's own edge.
    fn at_the_edge(&self, men: &[FigureId], side: Side) -> Step<Vec<FigureId>> {
        let zone = self.numbers.aims.zone;
        let centre = |man| self.ground().centre(self.position(man));
        let whose = if side == ALLIES { "Allied" } else { "German" };
        self.those(
            &format!("edge:{whose}"),
            (men, &[]),
            &|man| from_own_edge(self.table(), side, centre(man)) <= zone,
            &|| format!("within {} of the {whose} edge", inches(zone)),
        )
    }

    fn holder_of_the_centre(&self) -> Step<Option<Side>> {
        let men = Side::BOTH.map(|side| only(&self.men(side), &|man| !self.has(man, ROUTING)));
        let measure = || match men
            .each_ref()
            .map(|men| men.iter().any(|&m| self.is_in_the_centre(self.position(m))))
        {
            [true, false] => 0,
            [false, true] => 1,
            _ => 2,
        };
        let wording = || {
            let zone = inches(self.numbers.aims.zone);
            let choices = ["Only the Allies", "Only the Germans", "Both, or neither"];
            (
                format!("Who has men, not routing, within {zone} of the centre?"),
                choices.map(Into::into).into(),
            )
        };
        Ok(Side::BOTH.get(self.which_one("centre", &men.concat(), measure, wording)?).copied())
    }

    pub fn check_lift(&self, men: &[FigureId], target: Target) -> Step<Plan> {
        let casualty = match target {
            Target::Figure(man)
                if self.side() == ALLIES && self.casualties_lying_out().contains(&man) =>
            {
                man
            }
            _ => return refuse("there is no casualty of yours there"),
        };
        let men = those_who_can(men, &|man| self.check_hands_free(man))?;
        let cost = self.afford(self.numbers.costs.lift)?;
        match self.beside_any(&men, &[casualty])?.first() {
            Some(&man) => Ok(Plan { cost, men: vec![man], deed: Deed::Lift(casualty) }),
            None => {
                let near = inches(self.numbers.distances.beside);
                refuse(format!("too far: it takes a man within {near} of {}", self.name(casualty)))
            }
        }
    }
}

impl Play<'_, '_> {
    pub fn lift(&mut self, man: FigureId, casualty: FigureId) {
        self.referee.mark(man, CARRYING);
        self.referee.set(man, LOAD, casualty);
        self.referee.shift(casualty, Place::Away, Vec::new());
        let (casualty, man) = (self.view().name(casualty), self.view().name(man));
        self.referee.instruct(format!("{casualty} now goes wherever {man} does."));
    }

    pub fn drop_load(&mut self, man: FigureId) {
        let Some(casualty) = self.view().load(man) else { return };
        self.referee.unmark(man, CARRYING);
        self.referee.shift(casualty, self.view().beside(casualty, man), Vec::new());
        let does = format!("drops {}", self.view().name(casualty));
        self.announce(man, &does, Rule::Scenarios);
    }

    /// At the end of a turn.
    pub fn score_objectives(&mut self) -> Step<()> {
        let view = self.view();
        match self.state.terms.scenario {
            Scenario::Centre => self.score_the_centre()?,
            Scenario::Breakthrough => {
                for man in view.at_the_edge(&view.able_men(ALLIES), GERMANS)? {
                    self.put(&Leg::unmeasured(man, Place::Away));
                    self.bring_to_safety(man, "is through, and leaves the table");
                }
            }
            Scenario::Wounded => {
                let bearers = only(&view.men(ALLIES), &|man| view.load(man).is_some());
                for man in view.at_the_edge(&bearers, ALLIES)? {
                    let Some(casualty) = self.view().load(man) else { continue };
                    self.referee.unmark(man, CARRYING);
                    self.bring_to_safety(casualty, "has been brought in");
                }
            }
            Scenario::Meeting | Scenario::Attack | Scenario::Officer => {}
        }
        Ok(())
    }

    fn bring_to_safety(&mut self, man: FigureId, does: &str) {
        self.referee.mark(man, ESCAPED);
        self.referee.note(self.entry(man, does, Rule::Scenarios).weight(Weight::TurningPoint));
        self.referee.instruct(format!("Take {} off the table.", self.view().name(man)));
        self.end_lull();
    }

    fn score_the_centre(&mut self) -> Step<()> {
        let Some(side) = self.view().holder_of_the_centre()? else {
            self.state.centre = self.state.centre.map(|(last_holder, _)| (last_holder, 0));
            return Ok(());
        };
        let so_far =
            self.state.centre.filter(|(holder, _)| *holder == side).map_or(0, |held| held.1);
        let turns = so_far.saturating_add(1);
        self.state.centre = Some((side, turns));
        let entry = Entry::new(side, format!("{} hold the centre", side_name(side)))
            .result(format!("{turns} of {} turns", self.numbers.aims.turns_to_hold))
            .kind(EntryKind::Progress);
        self.referee.note(entry.rule(Rule::Scenarios).weight(Weight::Notable));
        Ok(())
    }
}
