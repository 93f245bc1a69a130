//! Links: making them, pasting them and opening them.

mod arrival;
mod match_arrival;
mod paste;
mod pictures;
mod qr;
mod replies;
mod scenario;
mod sheet;

pub use arrival::{arrival, game_in};
pub use paste::{PasteBox, follow};
pub use replies::{replies_left, reply_choices};
pub use scenario::{ScenarioWriter, scenario_words};
pub use sheet::ShareChoices;
pub use sheet::page_for_links;
