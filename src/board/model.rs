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

crate::named! {
    /// How a miniature is painted. It never affects a ruling.
    #[derive(Default)]
    pub enum Uniform {
        /// Khaki for the blue side and grey for the red.
        #[default]
        Plain = "plain", "Plain";
        American = "american", "American";
        Australian = "australian", "Australian";
        British = "british", "British";
        German = "german", "German";
        Japanese = "japanese", "Japanese";
    }
}

crate::named! {
    /// What a base can be painted. The sides differ in its shape as well.
    pub enum BaseColour {
        Blue = "blue", "Blue";
        Red = "red", "Red";
        Green = "green", "Green";
        Yellow = "yellow", "Yellow";
        Orange = "orange", "Orange";
        Purple = "purple", "Purple";
        White = "white", "White";
        Black = "black", "Black";
    }
}
