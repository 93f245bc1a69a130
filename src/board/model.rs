//! Which miniature stands for a figure, and the stock of them that any game may use.

use serde::{Deserialize, Serialize};

use super::id::Id;

/// One from the stock, or a game's own [`Miniature`](super::Miniature).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Model(pub(super) Id);

impl Model {
    pub const PISTOL: Self = Self::with_id("pistol");
    pub const RIFLE: Self = Self::with_id("rifle");
    pub const CARBINE: Self = Self::with_id("carbine");
    pub const SNIPER: Self = Self::with_id("sniper");
    pub const SMG: Self = Self::with_id("smg");
    pub const LMG: Self = Self::with_id("lmg");
    /// On a tripod.
    pub const MACHINE_GUN: Self = Self::with_id("machine-gun");
    pub const MORTAR: Self = Self::with_id("mortar");
    /// Several men on one base.
    pub const INFANTRY: Self = Self::with_id("infantry");
    pub const LIGHT_TANK: Self = Self::with_id("light-tank");
    pub const HEAVY_TANK: Self = Self::with_id("heavy-tank");
    pub const TRUCK: Self = Self::with_id("truck");

    pub const STOCK: [Self; 12] = [
        Self::PISTOL,
        Self::RIFLE,
        Self::CARBINE,
        Self::SNIPER,
        Self::SMG,
        Self::LMG,
        Self::MACHINE_GUN,
        Self::MORTAR,
        Self::INFANTRY,
        Self::LIGHT_TANK,
        Self::HEAVY_TANK,
        Self::TRUCK,
    ];

    pub const fn with_id(id: &str) -> Self {
        Self(Id::new(id))
    }
}

/// How a miniature is painted. It never affects a ruling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Uniform {
    /// Khaki for the blue side and grey for the red.
    #[default]
    Plain,
    American,
    Australian,
    British,
    German,
    Japanese,
}
