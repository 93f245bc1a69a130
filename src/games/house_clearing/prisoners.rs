//! Prisoners and their guards.

use std::cmp::Reverse;

use super::pieces::{
    ACTED, ENEMY, FIGHTING, GUARDING, HIDING, LOADING, NEUTRALIZED, PRISONER, RUNNING, SUPPRESSED,
    SURRENDERED,
};
use super::play::Play;
use super::rules::Rule;
use super::state::{Custody, Fugitive};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn prisoners(&self) -> Vec<FigureId> {
        self.in_action(ENEMY).filter(|&enemy| self.has(enemy, PRISONER)).collect()
    }

    pub fn prisoners_of(&self, guard: FigureId) -> Vec<FigureId> {
        let held = self.state.custody.iter().filter(|custody| custody.guard == guard);
        held.map(|custody| custody.prisoner).collect()
    }

    fn is_guarded(&self, prisoner: FigureId) -> bool {
        self.state.custody.iter().any(|custody| custody.prisoner == prisoner)
    }

    /// Those of some figures who are in the same building as one, or within reach in the open.
    pub fn at_hand(&self, figure: FigureId, mut among: Vec<FigureId>) -> Step<Vec<FigureId>> {
        among.retain(|&other| self.building_of(other) == self.building_of(figure));
        if self.building_of(figure).is_some() {
            return Ok(among);
        }
        self.within(self.numbers.supplied.arms_length, figure, &among)
    }

    /// Who would guard whom if guards were posted now. Men already on guard come first, then those
    /// who are not `leaving`, then the poorest shots: few are tied down, and the best stay free.
    pub fn posting(&self, leaving: &[FigureId]) -> Step<Vec<Custody>> {
        let mut fit = self.squad();
        fit.retain(|&man| self.is_able(man) && !self.has(man, FIGHTING));
        let mut posting: Vec<Custody> = Vec::new();
        let mut prisoners = self.prisoners();
        prisoners.arrange_by_key(|&prisoner| !self.is_guarded(prisoner));
        for prisoner in prisoners {
            let held_by =
                |guard: FigureId| self.state.custody.contains(&Custody { prisoner, guard });
            let load =
                |guard: FigureId| posting.iter().filter(|posted| posted.guard == guard).count();
            let mut candidates = self.at_hand(prisoner, fit.clone())?;
            candidates.extend(fit.iter().filter(|&&man| held_by(man)));
            candidates.retain(|&man| load(man) < self.numbers.prisoners_a_guard.into());
            let guard = candidates.into_iter().max_by_key(|&man| {
                let is_guard = self.has(man, GUARDING);
                let is_staying = !leaving.contains(&man);
                (load(man), held_by(man), is_guard, is_staying, self.weapon(man).factor, man)
            });
            posting.extend(guard.map(|guard| Custody { prisoner, guard }));
        }
        Ok(posting)
    }

    /// The men whom a group's move leaves behind, because prisoners will need them.
    pub fn wanted_as_guards(&self, group: &[FigureId]) -> Step<Vec<FigureId>> {
        Ok(self.posting(group)?.iter().map(|custody| custody.guard).collect())
    }
}

impl Play<'_, '_> {
    pub fn surrender(&mut self, enemy: FigureId) -> Step<()> {
        self.contact();
        self.referee.amend(|entry| entry.weight = Weight::TurningPoint);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != enemy);
        for marker in [SUPPRESSED, NEUTRALIZED, LOADING, RUNNING] {
            self.referee.unmark(enemy, marker);
        }
        self.referee.mark(enemy, PRISONER);

        let view = self.view();
        if let Some(building) = view.building_of(enemy) {
            self.referee.add_to_count(building, SURRENDERED, 1);
        } else if let Some(captor) = view.nearest(enemy, &view.on_the_table())? {
            self.bring(enemy, captor);
        }
        Ok(())
    }

    pub fn bring(&mut self, prisoner: FigureId, to: FigureId) {
        let view = self.view();
        let place = view.beside(prisoner, to);
        self.referee.instruct(format!("Put {} beside {}.", view.name(prisoner), view.name(to)));
        self.referee.shift(prisoner, place, Vec::new());
    }

    /// A man takes over the prisoners at hand, and any guard left with none is free.
    pub fn take_over_as_guard(&mut self, guard: FigureId) -> Step<()> {
        let view = self.view();
        let mut prisoners = view.at_hand(guard, view.prisoners())?;
        prisoners.arrange_by_key(|&prisoner| view.is_guarded(prisoner));
        prisoners.truncate(self.numbers.prisoners_a_guard.into());

        let mut custody = self.state.custody.clone();
        custody.retain(|held| !prisoners.contains(&held.prisoner));
        custody.extend(prisoners.into_iter().map(|prisoner| Custody { prisoner, guard }));
        self.referee.mark(guard, ACTED);
        self.set_custody(custody);
        Ok(())
    }

    /// At the end of a turn.
    pub fn post_guards(&mut self) -> Step<()> {
        let posting = self.view().posting(&[])?;
        self.set_custody(posting);
        for prisoner in self.view().prisoners() {
            if !self.view().is_guarded(prisoner) {
                self.escape(prisoner);
            }
        }
        if self.view().squad().iter().all(|&man| self.view().has(man, GUARDING)) {
            self.free_a_guard();
        }
        Ok(())
    }

    pub fn set_custody(&mut self, custody: Vec<Custody>) {
        self.state.custody = custody;
        for man in self.view().squad() {
            let view = self.view();
            let (prisoners, was_guard) = (view.prisoners_of(man), view.has(man, GUARDING));
            if prisoners.is_empty() {
                self.referee.unmark(man, GUARDING);
            } else if !was_guard {
                let does =
                    format!("guards {}, and so cannot search or fire", view.names(&prisoners));
                let instruction =
                    format!("Leave {} with {}.", view.name(man), view.names(&prisoners));
                self.state.tasks.retain(|(who, _)| *who != man);
                self.referee.mark(man, GUARDING);
                self.announce(man, &does, Rule::Prisoners);
                self.referee.instruct(instruction);
            }
        }
    }

    fn escape(&mut self, prisoner: FigureId) {
        self.contact();
        self.referee.unmark(prisoner, PRISONER);
        if let Some(building) = self.view().building_of(prisoner) {
            // Or his own surrender would count towards his next.
            if self.view().count(building, SURRENDERED) > 0 {
                self.referee.add_to_count(building, SURRENDERED, -1);
            }
            self.referee.mark(prisoner, HIDING);
            self.announce(prisoner, "has no guard, and hides again", Rule::Prisoners);
        } else {
            self.state.fugitives.push(Fugitive::from_the_open(prisoner));
            self.referee.mark(prisoner, RUNNING);
            self.announce(prisoner, "has no guard, and makes off", Rule::Prisoners);
        }
    }

    /// When every survivor is a guard, the best shot who can be spared hands his prisoners over.
    fn free_a_guard(&mut self) {
        let view = self.view();
        let load = |guard: FigureId| view.prisoners_of(guard).len();
        let mut guards = view.squad();
        guards.arrange_by_key(|&guard| (Reverse(load(guard)), Reverse(view.weapon(guard).factor)));
        let Some(spared) = guards.pop() else { return };

        let room = |guard: FigureId| {
            usize::from(self.numbers.prisoners_a_guard).saturating_sub(load(guard))
        };
        let places = guards.iter().flat_map(|&guard| std::iter::repeat_n(guard, room(guard)));
        let handed_over: Vec<Custody> = (view.prisoners_of(spared).into_iter().zip(places))
            .map(|(prisoner, guard)| Custody { prisoner, guard })
            .collect();
        if handed_over.len() < load(spared) {
            return;
        }

        for custody in &handed_over {
            self.bring(custody.prisoner, custody.guard);
        }
        let mut custody = self.state.custody.clone();
        custody.retain(|held| held.guard != spared);
        custody.extend(handed_over);
        self.set_custody(custody);
        self.announce(spared, "hands his prisoner over, so that one man is free", Rule::Prisoners);
    }
}
