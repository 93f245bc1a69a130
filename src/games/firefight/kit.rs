//! What each man is, and what he carries.

/// A weapon's place in the table of them. House rules may add more after the printed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon(pub u8);

impl Weapon {
    /// As the force editor spells the printed ones.
    pub const IDS: [&str; 7] = ["mg42", "lmg", "smg", "carbine", "garand", "rifle", "pistol"];
    pub const MG42: Self = Self(0);
    pub const LMG: Self = Self(1);
    pub const RIFLE: Self = Self(5);
    pub const PISTOL: Self = Self(6);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Private,
    Assault,
    /// Always the figure after his gunner.
    Loader,
    Nco,
    Officer,
    /// Lies where he fell until he is carried in.
    Casualty,
}

impl Role {
    const ALL: [Self; 6] =
        [Self::Private, Self::Assault, Self::Loader, Self::Nco, Self::Officer, Self::Casualty];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    pub role: Role,
    pub weapon: Weapon,
}

impl Kit {
    pub const LOADER: Self = Self { role: Role::Loader, weapon: Weapon::PISTOL };
    pub const CASUALTY: Self = Self { role: Role::Casualty, weapon: Weapon::PISTOL };

    /// From a row of the force editor, such as `nco-smg` or `garand`.
    pub fn named(row: &str) -> Self {
        let (role, weapon) = match row.split_once('-') {
            Some(("assault", weapon)) => (Role::Assault, weapon),
            Some(("nco", weapon)) => (Role::Nco, weapon),
            Some(("officer", weapon)) => (Role::Officer, weapon),
            _ => (Role::Private, row),
        };
        let weapon = Weapon::IDS.iter().position(|id| *id == weapon);
        Self { role, weapon: weapon.map_or(Weapon::RIFLE, |at| Weapon(at as u8)) }
    }

    /// As a counter holds it: hundreds for the role, and the rest for the weapon.
    pub fn code(self) -> i16 {
        self.role as i16 * 100 + i16::from(self.weapon.0)
    }

    pub fn from_code(code: i16) -> Self {
        let code = usize::from(code.unsigned_abs());
        Self {
            role: Role::ALL.get(code / 100).copied().unwrap_or(Role::Private),
            weapon: Weapon((code % 100) as u8),
        }
    }

    pub fn is_leader(self) -> bool {
        matches!(self.role, Role::Nco | Role::Officer)
    }

    pub fn is_crew(self) -> bool {
        self.role == Role::Loader || self.weapon == Weapon::MG42
    }
}
