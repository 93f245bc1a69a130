//! Tools: orders that are not found by pointing, each a button or a small form. A game lays them
//! out, and the app draws them.

mod field;

use serde::{Deserialize, Serialize};

pub use self::field::{FieldKind, FormField, Particulars};
use super::{Order, Verb};
use crate::board::badge::Badge;
use crate::board::{Figure, FigureId};
use crate::geometry::{TerrainId, TerrainKind};
use crate::is_default;

/// What the player has picked out on the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The first leads.
    pub figures: Vec<FigureId>,
    pub piece: Option<TerrainId>,
    /// The one way of moving that is to be offered, for as long as these figures stay chosen.
    pub only_move: Option<Verb>,
}

impl Selection {
    pub fn of(figures: Vec<FigureId>) -> Self {
        Self { figures, ..Self::default() }
    }

    pub fn of_a_piece(piece: Option<TerrainId>) -> Self {
        Self { piece, ..Self::default() }
    }
}

/// The tools for one selection.
#[derive(Clone, Default)]
pub struct Toolbox {
    /// What there is to say of the selection, most important first.
    pub remarks: Vec<String>,
    /// Rows of buttons under the table. Each has room for about six short names, and a small phone
    /// for only the first and the last.
    pub at_hand: Vec<Vec<Tool>>,
    pub panels: Vec<Panel>,
    /// The order that puts the chosen piece of terrain at a point, when it is dragged there.
    pub carry: Option<Order>,
}

/// A sheet of tools, which another tool opens.
#[derive(Clone)]
pub struct Panel {
    pub id: PanelId,
    pub name: String,
    pub rows: Vec<ToolRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelId(pub &'static str);

#[derive(Clone, Default)]
pub struct ToolRow {
    pub heading: String,
    pub words: String,
    pub tools: Vec<Tool>,
    /// The player's kept orders of this kind are offered after the tools.
    pub kept: Option<&'static str>,
}

impl ToolRow {
    pub fn new(heading: impl Into<String>, tools: impl IntoIterator<Item = Tool>) -> Self {
        Self { heading: heading.into(), tools: Vec::from_iter(tools), ..Self::default() }
    }

    pub fn saying(self, words: impl Into<String>) -> Self {
        Self { words: words.into(), ..self }
    }

    pub fn with_kept(self, kind: &'static str) -> Self {
        Self { kept: Some(kind), ..self }
    }
}

#[derive(Clone)]
pub struct Tool {
    pub name: String,
    pub does: Use,
    /// What it asks first. They start as its order's particulars have them.
    pub fields: &'static [FormField],
    /// For the button that ends its form, which is then folded away under its name.
    pub ends_with: Option<&'static str>,
    /// Set for a switch.
    pub is_on: Option<bool>,
    /// Whether what is typed in its form is given even if he goes on to something else.
    pub saves_itself: bool,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    Give(Order),
    /// Gives an order at the next point that the player picks. The words say what that is for.
    Point(Order, String),
    Keep(KeptOrder),
    Open(PanelId),
    Choose(Selection),
    /// Has each tap add a figure to those who are chosen, as a finger cannot hold Shift.
    ChooseMore,
}

#[derive(Clone)]
pub enum Picture {
    Figure(Figure),
    Terrain(TerrainKind),
    Badge(Badge),
    /// A character or two, which stand for its name where there is little room.
    Sign(&'static str),
}

/// An order that the player keeps, to give in later games: a force, or a table that he has written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptOrder {
    pub kind: String,
    pub name: String,
    pub order: Order,
    #[serde(rename = "placed", default, skip_serializing_if = "is_default")]
    pub needs_a_point: bool,
}

impl KeptOrder {
    /// The one field that a tool which keeps an order may have.
    pub const NAME: FormField = FormField::line("name", "Name");
    pub const LONGEST_NAME: usize = 40;

    pub fn tool(&self) -> Tool {
        match self.order.clone() {
            order if self.needs_a_point => {
                Tool::point(&self.name, order, &format!("{} goes", self.name))
            }
            order => Tool::give(&self.name, order),
        }
    }
}

impl Tool {
    pub fn new(name: &str, does: Use) -> Self {
        Self {
            name: name.into(),
            does,
            fields: &[],
            ends_with: None,
            is_on: None,
            saves_itself: false,
            picture: None,
        }
    }

    pub fn give(name: &str, order: Order) -> Self {
        Self::new(name, Use::Give(order))
    }

    /// `purpose` finishes "Tap where".
    pub fn point(name: &str, order: Order, purpose: &str) -> Self {
        Self::new(name, Use::Point(order, purpose.into()))
    }

    pub fn open(name: &str, panel: PanelId) -> Self {
        Self::new(name, Use::Open(panel))
    }

    pub fn asking(self, fields: &'static [FormField]) -> Self {
        Self { fields, ..self }
    }

    pub fn ending_with(self, button: &'static str) -> Self {
        Self { ends_with: Some(button), ..self }
    }

    pub fn saving_itself(self) -> Self {
        Self { saves_itself: true, ..self }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn showing(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn order(&self) -> Option<&Order> {
        match &self.does {
            Use::Give(order) | Use::Point(order, _) => Some(order),
            Use::Keep(_) | Use::Open(_) | Use::Choose(_) | Use::ChooseMore => None,
        }
    }
}
