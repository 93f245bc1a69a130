//! Markers: states that are either on or off, and how each is shown.

use serde::{Deserialize, Serialize};

use super::badge::Badge;
use super::id::Id;

/// One of the markers that a game declares with [`pieces!`](crate::pieces!).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker(pub(super) Id);

impl Marker {
    pub const fn with_id(id: &str) -> Self {
        Self(Id::new(id))
    }
}

/// A way in which a marker changes how its bearer is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A figure has his hands up, and is no threat.
    HandsUp,
    Faint,
    /// A figure is ringed in amber, as one whose card is up.
    Ringed,
    /// A man wears a gold star, and his base a gold rim.
    Leader,
    /// A figure in a building stands at the window that he faces.
    AtWindow,
    /// A building is seen into.
    RoofOff,
}

#[derive(Clone, Copy, Debug)]
pub struct MarkerSpec {
    pub marker: Marker,
    pub name: &'static str,
    /// What it does in this game, for a player who taps it. Empty if it is not drawn.
    pub meaning: &'static str,
    pub badge: Option<Badge>,
    pub look: Option<Look>,
    /// One and many, where its bearers are counted apart among those in a building.
    pub counted_as: Option<(&'static str, &'static str)>,
    /// Whether a player at a real table is told to put it by the figure.
    pub is_put_on_the_table: bool,
}

/// Begins a marker's declaration. So far it has a name, and is not drawn.
pub const fn marker(id: &str, name: &'static str) -> MarkerSpec {
    let marker = Marker::with_id(id);
    MarkerSpec {
        marker,
        name,
        meaning: "",
        badge: None,
        look: None,
        counted_as: None,
        is_put_on_the_table: false,
    }
}

impl MarkerSpec {
    /// From the parts in [`badge`](super::badge).
    pub const fn badge(
        self,
        outline: &'static str,
        ground: u32,
        emblem: &'static str,
        ink: u32,
        weight: f64,
    ) -> Self {
        Self { badge: Some(Badge { outline, ground, emblem, ink, weight }), ..self }
    }

    pub const fn look(self, look: Look) -> Self {
        Self { look: Some(look), ..self }
    }

    /// One sentence, with its full stop and no number that house rules can change.
    pub const fn means(self, meaning: &'static str) -> Self {
        Self { meaning, ..self }
    }

    pub const fn put_on_the_table(self) -> Self {
        Self { is_put_on_the_table: true, ..self }
    }

    pub const fn counted_as(self, one: &'static str, many: &'static str) -> Self {
        Self { counted_as: Some((one, many)), ..self }
    }
}
