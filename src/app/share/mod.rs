//! Links: making them, pasting them and opening them.

mod arrival;
mod paste;
mod qr;
mod sheet;

pub use arrival::{arrival, game_in};
pub use paste::{PasteBox, follow};
pub use sheet::ShareChoices;
