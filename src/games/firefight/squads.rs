//! The ready-made squads, and the names that men are given.

use super::kit::{Kit, Recruit, Role, Weapon};
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Nation {
    Us,
    British,
    German,
}

/// One side's men before they are put on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    pub nation: Nation,
    /// Rows of the force editor.
    pub rows: Vec<Recruit>,
    /// Of each leader in order.
    pub quality: Vec<u8>,
}

impl Nation {
    /// Each leader is followed by the men who start beside him.
    pub fn squad(self) -> &'static [Recruit] {
        use Recruit::*;
        match self {
            Self::Us => &[
                NcoCarbine, Garand, Garand, Garand, Garand, Garand, NcoSmg, Lmg, Garand, Garand,
                Garand, Garand,
            ],
            Self::British => {
                &[NcoSmg, Rifle, Rifle, Rifle, Rifle, Rifle, NcoRifle, Lmg, Rifle, Rifle]
            }
            Self::German => &[NcoSmg, Mg42, Rifle, Rifle, NcoRifle, Rifle, Rifle, Rifle, Rifle],
        }
    }

    pub fn uniform(self) -> Uniform {
        match self {
            Self::Us => Uniform::American,
            Self::British => Uniform::British,
            Self::German => Uniform::German,
        }
    }

    /// Enough for the largest squad, with two stretcher cases.
    fn surnames(self) -> &'static str {
        match self {
            Self::Us => {
                "Boone Diaz Carter Flynn Gray Hicks Kowal Lopez Miller Nash Olsen Price Reese \
                 Shaw Tucker Vega Walsh Young Zeller Abbot Baker Cole Dunn Ellis Ford Gibbs"
            }
            Self::British => {
                "Archer Bell Clarke Dodd Evans Frost Gough Hardy Innes Jones Kemp Lowe Moss Nunn \
                 Owen Platt Quinn Rudd Stone Tate Unwin Vine Webb Yates Ames Birch"
            }
            Self::German => {
                "Adler Brandt Eckert Fuchs Graf Huber Jung Koch Lang Maier Nagel Otto Pohl Roth \
                 Stein Thiel Ulrich Vogel Weber Zander Arndt Beck Dorn Ernst Falk Groth"
            }
        }
    }

    /// The name of a side's man number so many, who has so many NCOs before him.
    pub fn name(self, number: usize, role: Role, earlier_ncos: usize) -> String {
        let rank = match (role, self == Self::German, earlier_ncos) {
            (Role::Officer, ..) => "Lt ",
            (Role::Nco, false, 0) => "Sgt ",
            (Role::Nco, false, _) => "Cpl ",
            (Role::Nco, true, 0) => "Uffz ",
            (Role::Nco, true, _) => "Gefr ",
            _ => "",
        };
        format!("{rank}{}", self.surnames().split(' ').nth(number).unwrap_or("Smith"))
    }
}

impl Squad {
    pub const MOST_MEN: usize = 24;

    /// The last that is listed stands for any later leaders.
    pub fn quality_of(&self, leader: usize) -> i16 {
        self.quality.get(leader).or(self.quality.last()).map_or(2, |&quality| quality.into())
    }

    /// One for each man: an MG42 brings its loader.
    pub fn kits(&self) -> Vec<Kit> {
        let mut kits = Vec::new();
        for kit in self.rows.iter().map(|row| row.kit()) {
            kits.push(kit);
            kits.extend((kit.weapon == Weapon::MG42).then_some(Kit::LOADER));
        }
        kits
    }
}
