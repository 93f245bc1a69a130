//! The position as one side knows it, and the plain questions that every rule asks of it.

use super::kit::{Kit, Role, Weapon};
use super::state::{Group, State};
use crate::rulebook::prelude::*;

/// The numbers that are kept with each man. Their order is part of the save format.
#[derive(Clone, Copy)]
pub enum Note {
    Kit,
    /// Grenade attacks left.
    Grenades,
    /// The step at which he last moved.
    Moved,
    /// The step at which he last moved or fired.
    Showed,
    /// The turn in which he last fired.
    Fired,
    /// The turn in which he last came under fire.
    ShotAt,
    /// How much fire has been put on him where he is.
    Volume,
    /// The place named in his orders, and the leader who gave them.
    TaskPlace,
    TaskLeader,
    /// Whether a loader has taken over the gun.
    HasGun,
    /// The casualty whom he carries.
    Load,
    Fate,
    /// Whether he has been given his place before the game.
    Posted,
    Quality,
}

impl From<Note> for Counter {
    fn from(note: Note) -> Self {
        Self::Own(note as u8)
    }
}

/// The rules are in inches, whatever the tape is set to.
pub fn inches(length: Length) -> String {
    Units::Inches.label(length)
}

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    pub fn note(&self, man: FigureId, note: Note) -> i16 {
        self.count(man, note.into())
    }

    /// The figure whose number a note holds.
    pub fn noted_figure(&self, man: FigureId, note: Note) -> Option<FigureId> {
        let id = FigureId(self.note(man, note).unsigned_abs());
        self.figure(id).map(|figure| figure.id)
    }

    pub fn kit(&self, man: FigureId) -> Kit {
        Kit::from_code(self.note(man, Note::Kit))
    }

    pub fn weapon(&self, man: FigureId) -> Weapon {
        if self.note(man, Note::HasGun) == 1 { Weapon::MG42 } else { self.kit(man).weapon }
    }

    pub fn is_leader(&self, man: FigureId) -> bool {
        self.kit(man).is_leader()
    }

    /// A fighting man who is still on the table.
    pub fn is_present(&self, man: FigureId) -> bool {
        !self[man].removed && self[man].place != Place::Away && self.kit(man).role != Role::Casualty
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
        self.count(man, Counter::Suppressions).clamp(0, 20) as i8
    }

    pub fn is_wounded(&self, man: FigureId) -> bool {
        self.has(man, Marker::Wounded)
    }

    pub fn is_under_fire(&self, man: FigureId) -> bool {
        self.has(man, Marker::UnderFire)
    }

    /// Neither running away nor locked in a fight.
    pub fn is_free(&self, man: FigureId) -> bool {
        self.is_present(man) && !self.has(man, Marker::Routing) && !self.has(man, Marker::Fighting)
    }

    /// Free and not suppressed, so that he will do as he is told.
    pub fn is_able(&self, man: FigureId) -> bool {
        self.is_free(man) && self.suppressions(man) == 0
    }

    pub fn check_able(&self, man: FigureId) -> Step<()> {
        let trouble = match () {
            _ if self.is_able(man) => return Ok(()),
            _ if self.has(man, Marker::Routing) => "is routing",
            _ if self.has(man, Marker::Fighting) => "is in close combat",
            _ => "is suppressed",
        };
        refuse(format!("{} {trouble}", self.name(man)))
    }

    /// Able, and with no casualty on his back.
    pub fn check_hands_free(&self, man: FigureId) -> Step<()> {
        self.check_able(man)?;
        if self.has(man, Marker::Carrying) {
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
