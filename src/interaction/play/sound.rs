//! What a beat sounds like.

use super::{Beat, Line};
use crate::board::{AttackKind, Board, Clash, ClashKind, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Dice,
    Card,
    Shot,
    /// An automatic weapon, or several men at once.
    Burst,
    /// A gun, a shell or a grenade.
    Blast,
    Arrows,
    Blows,
    Fall,
}

impl Sound {
    pub(super) fn of(beat: &Beat, board: &Board) -> Option<Self> {
        let of_clash = |clash| Self::of_clash(clash, board);
        match beat {
            Beat::Moves => None,
            Beat::Casualty(..) => Some(Self::Fall),
            Beat::Drawn(entry, _) => Some(entry.clash.map_or(Self::Card, of_clash)),
            Beat::Told(Line::Entry(entry)) => {
                entry.clash.map(of_clash).or(entry.throw.map(|_| Self::Dice))
            }
            Beat::Told(line @ Line::Volley(volley)) => {
                let has_grenades = volley.attacks.iter().any(|it| it.kind == AttackKind::Grenade);
                let first = line.clashes().first().copied().filter(|_| !has_grenades);
                Some(match first.map_or(Self::Blast, of_clash) {
                    Self::Shot if volley.attacks.len() > 1 => Self::Burst,
                    sound => sound,
                })
            }
        }
    }

    fn of_clash(clash: Clash, board: &Board) -> Self {
        match board.figure(clash.attacker).map_or(Model::RIFLE, |figure| figure.model) {
            _ if clash.kind == ClashKind::HandToHand => Self::Blows,
            Model::SMG | Model::LMG | Model::MACHINE_GUN | Model::INFANTRY => Self::Burst,
            Model::MORTAR | Model::LIGHT_TANK | Model::HEAVY_TANK => Self::Blast,
            // The stock holds every firearm.
            model if Model::STOCK.contains(&model) => Self::Shot,
            _ => Self::Arrows,
        }
    }
}
