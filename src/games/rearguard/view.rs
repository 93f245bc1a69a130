//! The position, and the plain questions that every rule asks of it.

use std::sync::Arc;

use super::geometry::{Crowd, Element, Field, Speeds, stand_at};
use super::numbers::{Paces, Profile};
use super::pieces::{ARMY, ENTRY_POINT, EVALON, PURSUIT, RALLIED, Troop};
use super::state::State;
use super::troops::{self, Class};
use crate::board::{Figure, FigureId, Place, Side};
use crate::geometry::Length;
use crate::referee::Step;

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    pub fn troop(&self, element: FigureId) -> Troop {
        Troop::of(&self[element]).unwrap_or(Troop::Hordes)
    }

    pub fn profile(&self, element: FigureId) -> &'a Profile {
        self.numbers.of(self.troop(element))
    }

    pub fn is_aerial(&self, element: FigureId) -> bool {
        troops::class(self.troop(element)) == Class::Aerial
    }

    /// Neither destroyed nor gone from the table.
    pub fn is_in_play(&self, element: FigureId) -> bool {
        self.figure(element).is_some_and(|figure| !figure.removed && figure.place != Place::Away)
    }

    pub fn in_play(&self, side: Side) -> Vec<FigureId> {
        self.in_action(side).filter(|&element| self.is_in_play(element)).collect()
    }

    /// Evalon, or rallied.
    pub fn is_steady(&self, element: FigureId) -> bool {
        self.is_in_play(element) && (element == EVALON || self.has(element, RALLIED))
    }

    pub fn is_fleeing(&self, element: FigureId) -> bool {
        self.is_in_play(element) && self[element].side == ARMY && !self.is_steady(element)
    }

    pub fn is_locked(&self, element: FigureId) -> bool {
        self.state.locked.iter().any(|fight| fight.involves(element))
    }

    pub fn army_where(&self, holds: impl Fn(FigureId) -> bool) -> Vec<FigureId> {
        self.in_play(ARMY).into_iter().filter(|&element| holds(element)).collect()
    }

    pub fn rallied(&self) -> Vec<FigureId> {
        self.army_where(|element| element != EVALON && self.is_steady(element))
    }

    /// Whether turns could pass with nothing to decide until the next arrival.
    pub fn is_quiet(&self) -> bool {
        self.in_play(PURSUIT).is_empty()
            && self.rallied().is_empty()
            && self.turns_of_cards_left() > 0
    }

    pub fn escaped(&self) -> Vec<FigureId> {
        self.in_action(ARMY).filter(|&element| self[element].place == Place::Away).collect()
    }

    pub fn destroyed(&self, side: Side) -> Vec<FigureId> {
        self.fallen(side).collect()
    }

    pub fn ap(&self, elements: &[FigureId]) -> u16 {
        elements.iter().map(|&element| u16::from(self.profile(element).ap)).sum()
    }

    pub fn score(&self) -> u16 {
        self.ap(&self.escaped())
    }

    /// "600 paces (15.3 cm)", for somebody with a tape.
    pub fn taped(&self, paces: Paces) -> String {
        format!("{paces} ({})", self.units().label(paces.length()))
    }

    /// The bases on the table. At a real table there are none to measure.
    pub fn crowd(&self) -> &Crowd {
        self.cached(|| {
            let field = Field::of(self.ground());
            let elements =
                self.figures().filter_map(|figure| self.element(figure, &field)).collect();
            Crowd { field: Arc::new(field), elements }
        })
    }

    fn element(&self, figure: &Figure, field: &Field) -> Option<Element> {
        let troop = self.troop(figure.id);
        let depth = f64::from(troops::depth(troop));
        let stand = match figure.place {
            _ if figure.removed => return None,
            Place::At(centre) => stand_at(centre.into(), figure.facing, depth),
            Place::OffTable(_) => {
                let along = f64::from(self.count(figure.id, ENTRY_POINT));
                let inches = (along / Length::inches(1).in_mm()).round() as u8;
                field.entry(inches, depth).advanced(-depth)
            }
            _ => return None,
        };
        let class = troops::class(troop);
        let [good, bad, road] = self.numbers.paces(troop).map(Paces::in_mm);
        Some(Element {
            id: figure.id,
            side: figure.side,
            stand,
            speeds: Speeds { good, bad, road },
            is_aerial: class == Class::Aerial,
            is_mounted: class == Class::Mounted,
            is_fleeing: self.is_fleeing(figure.id),
            is_locked: self.is_locked(figure.id),
            has_charged: false,
        })
    }

    /// What a table question is filed under. Bases shift without the app's knowing at a real
    /// table, so an answer is good only for this turn, until the player next moves something.
    pub fn topic(&self, name: &str, about: &[FigureId]) -> String {
        let ids: String = about.iter().map(|element| format!(":{}", element.0)).collect();
        format!("{name}:{}:{}{ids}", self.turn(), self.state.moves)
    }

    /// Which of some elements a thing is true of.
    pub fn those_that(
        &self,
        topic: &str,
        among: &[FigureId],
        measure: &dyn Fn(FigureId) -> bool,
        title: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        self.which_figures(&self.topic(topic, among), &[], among, measure, title)
    }

    /// Which one of some elements, if any. `none` is the wording for none, where that can be the answer.
    pub fn the_one(
        &self,
        topic: &str,
        among: &[FigureId],
        none: Option<&str>,
        measure: &dyn Fn() -> Option<FigureId>,
        title: &dyn Fn() -> String,
    ) -> Step<Option<FigureId>> {
        if among.len() + usize::from(none.is_some()) < 2 {
            return Ok(among.first().copied());
        }
        let position = || {
            let found = measure();
            among.iter().position(|&element| Some(element) == found).unwrap_or(among.len())
        };
        let choices =
            || among.iter().map(|&element| self.name(element)).chain(none.map(Into::into));
        let pick = self.which_one(&format!("{topic}:{}", among.len()), &[], position, || {
            (title(), choices().collect())
        })?;
        Ok(among.get(pick).copied())
    }
}
