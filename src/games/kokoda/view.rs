//! The position, and the plain questions that every rule asks of it.

use super::missions::Mission;
use super::numbers::Assignment;
use super::state::{Activation, Phase, State};
use crate::rulebook::prelude::*;

pub type View<'a> = crate::rulebook::View<'a, State>;

impl<'a> View<'a> {
    pub fn next(&self) -> Next {
        match &self.state.phase {
            Phase::Enlisting(_) => Next::Automatic,
            Phase::Resting(side) | Phase::Drawn(side, _) => Next::Decision(*side),
            Phase::Battle(battle) => match battle.card {
                Some(card) if !self.acts_by_himself(card.man) => {
                    Next::Decision(self[card.man].side)
                }
                _ => Next::Automatic,
            },
            Phase::Decided(_) => Next::Decision(self.state.terms.host),
            Phase::Over(_) => Next::Over,
        }
    }

    pub fn mission(&self) -> Mission {
        self.state.space.mission
    }

    pub fn assignment(&self) -> Assignment {
        self.numbers.assignment(self.mission())
    }

    pub fn attacker(&self) -> Side {
        self.state.space.attacker
    }

    pub fn defender(&self) -> Side {
        self.state.space.defender()
    }

    pub fn card(&self) -> Option<Activation> {
        self.state.battle()?.card
    }

    /// The turn of this battle. The board counts on through the whole campaign.
    pub fn battle_turn(&self) -> u8 {
        self.state.battle().map_or(1, |battle| battle.stops.saturating_add(1))
    }

    pub fn map(&self) -> &HexMap {
        static NO_HEXES: HexMap = HexMap::EMPTY;
        self.table().hexes.as_ref().unwrap_or(&NO_HEXES)
    }

    /// Nothing for a man who is away, or on a real table.
    pub fn hex_of(&self, man: FigureId) -> Option<Hex> {
        match self[man].place {
            Place::At(point) => self.map().hex_at(point),
            _ => None,
        }
    }

    /// Who stands where.
    pub fn positions(&self, side: Side) -> Vec<(FigureId, Hex)> {
        self.in_action(side).filter_map(|man| Some((man, self.hex_of(man)?))).collect()
    }

    pub fn occupant(&self, hex: Hex) -> Option<FigureId> {
        let mut standing = Side::BOTH.into_iter().flat_map(|side| self.in_action(side));
        standing.find(|&man| self.hex_of(man) == Some(hex))
    }

    pub fn enemies_of(&self, man: FigureId) -> Vec<FigureId> {
        self.standing(self[man].side.opponent())
    }
}
