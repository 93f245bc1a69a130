//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::geometry::Move;
use super::pieces::{ACTED, ARMY, EVALON, FIGHTING, PURSUIT, RALLIED, Troop};
use super::rules::Rule;
use super::state::State;
use super::troops;
use crate::board::{Entry, Fact, Figure, FigureId, Place, Side, Weight};
use crate::geometry::{Angle, Point};
use crate::words::agreeing;

pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

impl Play<'_, '_> {
    pub fn enlist(
        &mut self,
        side: Side,
        name: &str,
        troop: Troop,
        place: Place,
        facing: Angle,
    ) -> FigureId {
        let id = self.view().next_figure_id();
        // Every name but Evalon's says what the element is.
        let role = if id == EVALON {
            troops::name(troop).into()
        } else {
            format!("{} AP", self.numbers.of(troop).ap)
        };
        let figure = Figure::new(id, side, name, &role, troop.model(), place);
        self.referee.record(Fact::Placed(Figure { base: troops::base(troop), facing, ..figure }));
        id
    }

    /// "Spears 2", "Dark Knights 1": numbered within its side, and marked where both sides have the type.
    pub fn name_for(&self, side: Side, troop: Troop) -> String {
        let view = self.view();
        let alike = view
            .figures()
            .skip(1)
            .filter(|figure| figure.side == side && view.troop(figure.id) == troop);
        let is_shared =
            troop == Troop::Hero || self.numbers.hearts.iter().any(|row| row.troop == troop);
        let prefix = if side == PURSUIT && is_shared { "Dark " } else { "" };
        let deck = if side == ARMY { &self.numbers.hearts } else { &self.numbers.spades };
        match deck.iter().filter(|row| row.troop == troop).map(|row| row.count).sum() {
            1 => format!("{prefix}{}", troops::name(troop)),
            _ => format!("{prefix}{} {}", troops::name(troop), alike.count() + 1),
        }
    }

    /// Records a move that geometry has found. One that crosses stops at the bridge's far end.
    pub fn make(&mut self, step: &Move) {
        let (place, facing) = (self.view()[step.id].place, self.view()[step.id].facing);
        if facing != step.end.facing {
            self.referee.record(Fact::Faced(step.id, step.end.facing));
        }
        let end = Point::from(step.end.centre);
        if place != Place::At(end) && self.view().table().holds(end, Default::default()) {
            let path = step.track.route().points;
            self.referee.record(Fact::Moved { figure: step.id, to: Place::At(end), path });
        }
    }

    pub fn take_off(&mut self, element: FigureId) {
        self.break_off(element);
        self.referee.unmark(element, RALLIED);
        self.referee.unmark(element, ACTED);
        self.referee.record(Fact::Moved { figure: element, to: Place::Away, path: Vec::new() });
    }

    /// Takes some of the army off the table, and scores them.
    pub fn escape(&mut self, elements: &[FigureId]) {
        if elements.is_empty() {
            return;
        }
        let view = self.view();
        let (gain, verb) = (view.ap(elements), agreeing(elements.len(), "gets", "get"));
        let entry = Entry::new(ARMY, format!("{} {verb} over the bridge", view.names(elements)));
        let entry = entry.result(format!("{gain} AP saved, making {}", view.score() + gain));
        self.referee.note(entry.weight(Weight::Notable).rule(Rule::Winning));
        elements.iter().for_each(|&element| self.take_off(element));
    }

    pub fn destroy(&mut self, element: FigureId) {
        self.break_off(element);
        self.referee.record(Fact::Removed(element));
    }

    /// Ends any fight that an element is in.
    pub fn break_off(&mut self, element: FigureId) {
        for fights in [&mut self.state.locked, &mut self.state.fights] {
            for fight in fights.extract_if(.., |fight| fight.involves(element)) {
                self.referee.unmark(fight.ours, FIGHTING);
                self.referee.unmark(fight.theirs, FIGHTING);
            }
        }
    }
}
