//! The position as one side knows it, and the plain questions that every rule asks of it.

use super::kit::{Kit, Role, Weapon};
use super::pieces::{
    CARRYING, FIGHTING, HAS_GUN, ROLE, ROUTING, SUPPRESSIONS, UNDER_FIRE, WEAPON, WOUNDED,
};
use super::state::{Group, State};
use crate::rulebook::prelude::*;

/// The rules are in inches, whatever the tape is set to.
pub fn inches(length: Length) -> String {
    Units::Inches.label(length)
}

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    /// The figure whom a man's record names, if there is one.
    pub fn noted_figure(&self, man: FigureId, field: RecordField<FigureId>) -> Option<FigureId> {
        self.figure(self.get(man, field)).map(|figure| figure.id)
    }

    pub fn kit(&self, man: FigureId) -> Kit {
        Kit { role: self.get(man, ROLE), weapon: self.get(man, WEAPON) }
    }

    pub fn weapon(&self, man: FigureId) -> Weapon {
        if self.get(man, HAS_GUN) { Weapon::MG42 } else { self.get(man, WEAPON) }
    }

    pub fn is_leader(&self, man: FigureId) -> bool {
        self.kit(man).is_leader()
    }

    /// A fighting man who is still on the table.
    pub fn is_present(&self, man: FigureId) -> bool {
        !self[man].removed
            && self[man].place != Place::Away
            && self.get(man, ROLE) != Role::Casualty
    }

    /// A side's fighting men on the table, so far as they are known.
    pub fn men(&self, side: Side) -> Vec<FigureId> {
        self.in_action(side).filter(|&man| self.is_present(man)).collect()
    }

    pub fn enemies_of(&self, man: FigureId) -> Vec<FigureId> {
        self.men(self[man].side.opponent())
    }

    pub fn friends_of(&self, man: FigureId) -> Vec<FigureId> {
        only(&self.men(self[man].side), &|other| other != man)
    }

    pub fn suppressions(&self, man: FigureId) -> i8 {
        self.count(man, SUPPRESSIONS).clamp(0, 20) as i8
    }

    pub fn is_wounded(&self, man: FigureId) -> bool {
        self.has(man, WOUNDED)
    }

    pub fn is_under_fire(&self, man: FigureId) -> bool {
        self.has(man, UNDER_FIRE)
    }

    /// Neither running away nor locked in a fight.
    pub fn is_free(&self, man: FigureId) -> bool {
        self.is_present(man) && !self.has(man, ROUTING) && !self.has(man, FIGHTING)
    }

    /// Free and not suppressed, so that he will do as he is told.
    pub fn is_able(&self, man: FigureId) -> bool {
        self.is_free(man) && self.suppressions(man) == 0
    }

    pub fn check_able(&self, man: FigureId) -> Step<()> {
        let trouble = match () {
            _ if self.is_able(man) => return Ok(()),
            _ if self.has(man, ROUTING) => "is routing",
            _ if self.has(man, FIGHTING) => "is in close combat",
            _ => "is suppressed",
        };
        refuse(format!("{} {trouble}", self.name(man)))
    }

    /// Able, and with no casualty on his back.
    pub fn check_hands_free(&self, man: FigureId) -> Step<()> {
        self.check_able(man)?;
        if self.has(man, CARRYING) {
            return refuse(format!("{} is carrying a casualty", self.name(man)));
        }
        Ok(())
    }

    pub fn able_men(&self, side: Side) -> Vec<FigureId> {
        only(&self.men(side), &|man| self.is_able(man))
    }

    pub fn able_leaders(&self, side: Side) -> Vec<FigureId> {
        only(&self.able_men(side), &|man| self.is_leader(man))
    }

    /// A group holds together only while its leader is able to lead it.
    pub fn group_of(&self, man: FigureId) -> Option<&'a Group> {
        let mut groups = self.state.groups.iter();
        groups.find(|group| group.men.contains(&man) && self.is_able(group.leader))
    }

    pub fn men_in(&self, building: TerrainId, side: Side) -> Vec<FigureId> {
        only(&self.men(side), &|man| self[man].place == Place::In(building))
    }

    /// From base to base, by geometry alone. Rules ask a question instead.
    pub fn gap(&self, a: FigureId, b: FigureId) -> Length {
        self.ground().range(self.position(a), self.position(b))
    }

    pub fn in_sight(&self, a: FigureId, b: FigureId) -> bool {
        self.ground().sight(self.position(a), self.position(b)).is_clear()
    }

    /// The man of a side whom an order names. A hidden one is refused like one who does not exist.
    pub fn man_at(&self, target: Target, side: Side) -> Step<FigureId> {
        match target {
            Target::Figure(man) if self.men(side).contains(&man) => Ok(man),
            _ => refuse("there is no such man there"),
        }
    }

    pub fn building_at(&self, id: TerrainId) -> Step<TerrainId> {
        match self.table().get(id) {
            Some(piece) if piece.is_building() => Ok(id),
            _ => refuse("there is no such building"),
        }
    }
}

/// Those of some men of whom something is true.
pub fn only(men: &[FigureId], holds: &dyn Fn(FigureId) -> bool) -> Vec<FigureId> {
    men.iter().copied().filter(|&man| holds(man)).collect()
}

/// Those of some men who pass a check. If nobody does, the first man's refusal stands.
pub fn those_who_can(
    men: &[FigureId],
    check: &dyn Fn(FigureId) -> Step<()>,
) -> Step<Vec<FigureId>> {
    let willing = only(men, &|man| check(man).is_ok());
    match (men.first(), willing.is_empty()) {
        (None, _) => refuse("choose a man first"),
        (Some(&first), true) => check(first).map(|()| vec![first]),
        (Some(_), false) => Ok(willing),
    }
}
