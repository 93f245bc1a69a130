//! PIPs: what each order costs, and who runs when they are closed.

use super::pieces::{ACTED, ARMY, EVALON, RALLIED};
use super::play::Play;
use super::rules::Rule;
use super::state::Phase;
use super::view::View;
use crate::board::{Entry, FigureId, Weight};
use crate::chance::Die;
use crate::referee::{Modifiers, Step};
use crate::words::{agreeing, counted};

pub fn pips(count: u8) -> String {
    counted(count.into(), "PIP", "PIPs")
}

impl View<'_> {
    /// Where geometry can say. An element that has not come on yet is out of command.
    pub fn is_plainly_in_command(&self, element: FigureId) -> bool {
        let radius = self.numbers.pips.command.length();
        self.range(EVALON, element).is_some_and(|range| range <= radius)
    }

    pub fn is_in_command(&self, element: FigureId) -> Step<bool> {
        if element == EVALON {
            return Ok(true);
        }
        let radius = || self.taped(self.numbers.pips.command);
        self.whether(
            &self.topic("command", &[element]),
            &[],
            || self.is_plainly_in_command(element),
            || format!("Is {} within {} of Evalon?", self.name(element), radius()),
        )
    }

    pub fn cost_to_halt(&self, element: FigureId) -> Step<u8> {
        let costs = &self.numbers.pips;
        Ok(costs.order + if self.is_in_command(element)? { 0 } else { costs.out_of_command })
    }

    /// For a group, as for one element.
    pub fn cost_to_move(&self, group: &[FigureId]) -> Step<u8> {
        let flies = group.iter().any(|&element| self.is_aerial(element));
        Ok(self.cost_to_halt(group[0])? + if flies { self.numbers.pips.aerial } else { 0 })
    }

    /// Steady, with no PIP spent on it yet.
    pub fn is_unpaid(&self, element: FigureId) -> bool {
        self.is_steady(element) && !self.has(element, ACTED)
    }

    pub fn can_move(&self, element: FigureId) -> bool {
        self.is_unpaid(element) && !self.is_locked(element)
    }

    /// The rallied elements that would move with Evalon.
    pub fn followers(&self) -> Step<Vec<FigureId>> {
        let free = self.army_where(|element| element != EVALON && self.can_move(element));
        self.in_evalons_group(&free, &free)
    }

    /// The rallied elements that will flee again unless something more is done.
    pub fn wavering(&self) -> Step<Vec<FigureId>> {
        let mut unpaid = self.army_where(|element| element != EVALON && self.is_unpaid(element));
        let held = self.in_evalons_group(&unpaid, &self.rallied())?;
        unpaid.retain(|element| !held.contains(element));
        Ok(unpaid)
    }

    fn in_evalons_group(&self, asked_of: &[FigureId], links: &[FigureId]) -> Step<Vec<FigureId>> {
        let is_in_it = |element| self.crowd().group(EVALON, links).contains(&element);
        let title = || {
            "Which are in Evalon’s group: touching him or each other, and facing his way?".into()
        };
        // One that has just been rallied may be the link to another.
        self.those_that(&format!("group:{}", links.len()), asked_of, &is_in_it, &title)
    }
}

impl Play<'_, '_> {
    pub fn roll_for_pips(&mut self) -> Step<()> {
        let (die, entry) =
            (Die::sided(self.numbers.pips.sides), self.entry(EVALON, "rolls for PIPs", Rule::Pips));
        self.state.pips = self.referee.throw(die, entry, &Modifiers::default(), &pips)?;
        Ok(())
    }

    pub fn close_the_pips(&mut self) -> Step<()> {
        let running = self.view().wavering()?;
        if !running.is_empty() {
            let verb = agreeing(running.len(), "runs", "run");
            let entry = Entry::new(ARMY, format!("{} {verb} again", self.view().names(&running)));
            self.referee
                .note(entry.result("No PIP was spent").weight(Weight::Notable).rule(Rule::Pips));
        }
        for element in running {
            self.referee.unmark(element, RALLIED);
        }
        for element in self.view().in_play(ARMY) {
            self.referee.unmark(element, ACTED);
        }
        (self.state.pips, self.state.phase) = (0, Phase::Flight);
        Ok(())
    }
}
