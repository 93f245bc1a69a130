//! What each man is, and what he carries.

use crate::rulebook::prelude::*;

/// A weapon's place in the table of them. House rules may add more after the printed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon(pub u8);

impl Weapon {
    pub const MG42: Self = Self(0);
    pub const LMG: Self = Self(1);
    const SMG: Self = Self(2);
    const CARBINE: Self = Self(3);
    const GARAND: Self = Self(4);
    pub const RIFLE: Self = Self(5);
    pub const PISTOL: Self = Self(6);
}

impl Recordable for Weapon {
    fn to_count(self) -> i16 {
        self.0.into()
    }

    fn from_count(count: i16) -> Self {
        Self(count as u8)
    }
}

named! {
    pub enum Role {
        Private = "private";
        Assault = "assault";
        /// Always the figure after his gunner.
        Loader = "loader";
        Nco = "nco";
        Officer = "officer";
        /// Lies where he fell until he is carried in.
        Casualty = "casualty";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    pub role: Role,
    pub weapon: Weapon,
}

impl Kit {
    pub const LOADER: Self = Self { role: Role::Loader, weapon: Weapon::PISTOL };
    pub const CASUALTY: Self = Self { role: Role::Casualty, weapon: Weapon::PISTOL };

    pub fn is_leader(self) -> bool {
        matches!(self.role, Role::Nco | Role::Officer)
    }

    pub fn is_crew(self) -> bool {
        self.role == Role::Loader || self.weapon == Weapon::MG42
    }
}

named! {
    /// A row of the force editor.
    pub enum Recruit {
        Rifle = "rifle", "Bolt rifle";
        Garand = "garand", "Garand";
        Carbine = "carbine", "Carbine";
        Smg = "smg", "SMG";
        Pistol = "pistol", "Pistol";
        Lmg = "lmg", "LMG (Bren or BAR)";
        Mg42 = "mg42", "MG42 team of two";
        AssaultRifle = "assault-rifle", "Assault trooper, bolt rifle";
        AssaultGarand = "assault-garand", "Assault trooper, Garand";
        AssaultCarbine = "assault-carbine", "Assault trooper, carbine";
        AssaultSmg = "assault-smg", "Assault trooper, SMG";
        OfficerPistol = "officer-pistol", "Officer, pistol";
        OfficerCarbine = "officer-carbine", "Officer, carbine";
        OfficerSmg = "officer-smg", "Officer, SMG";
        NcoRifle = "nco-rifle", "NCO, bolt rifle";
        NcoGarand = "nco-garand", "NCO, Garand";
        NcoCarbine = "nco-carbine", "NCO, carbine";
        NcoSmg = "nco-smg", "NCO, SMG";
    }
}

impl Recruit {
    pub fn kit(self) -> Kit {
        let (role, weapon) = match self {
            Self::Rifle => (Role::Private, Weapon::RIFLE),
            Self::Garand => (Role::Private, Weapon::GARAND),
            Self::Carbine => (Role::Private, Weapon::CARBINE),
            Self::Smg => (Role::Private, Weapon::SMG),
            Self::Pistol => (Role::Private, Weapon::PISTOL),
            Self::Lmg => (Role::Private, Weapon::LMG),
            Self::Mg42 => (Role::Private, Weapon::MG42),
            Self::AssaultRifle => (Role::Assault, Weapon::RIFLE),
            Self::AssaultGarand => (Role::Assault, Weapon::GARAND),
            Self::AssaultCarbine => (Role::Assault, Weapon::CARBINE),
            Self::AssaultSmg => (Role::Assault, Weapon::SMG),
            Self::OfficerPistol => (Role::Officer, Weapon::PISTOL),
            Self::OfficerCarbine => (Role::Officer, Weapon::CARBINE),
            Self::OfficerSmg => (Role::Officer, Weapon::SMG),
            Self::NcoRifle => (Role::Nco, Weapon::RIFLE),
            Self::NcoGarand => (Role::Nco, Weapon::GARAND),
            Self::NcoCarbine => (Role::Nco, Weapon::CARBINE),
            Self::NcoSmg => (Role::Nco, Weapon::SMG),
        };
        Kit { role, weapon }
    }
}
