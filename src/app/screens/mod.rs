//! Every screen but the game's own.

mod daily;
mod home;
mod loading;
mod new_game;
mod problem;
mod routing;
mod rules;

pub use daily::daily_result;
pub use loading::{loading, not_loaded};
pub use new_game::play_again;
pub use problem::problem;
pub use routing::{extra_screen, play_new, screen_for};
