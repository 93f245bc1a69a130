//! Every screen but the game's own.

mod daily;
mod home;
mod new_game;
mod problem;
mod rules;

pub use daily::{daily_result, spent_try};
pub use home::Home;
pub use new_game::{NewGame, play_again};
pub use problem::problem;
pub use rules::rules_screen;
