//! `sandtable link`.

use crate::input::Input;
use sandtable::internal::storage::{
    challenge_link, check_challenge, position_link, setup_link, whole_game_link,
};

#[derive(clap::Args)]
#[command(
    after_help = "A link to a game played by link opens on the opponent’s side.\n\nExample:\n  sandtable link game.json --position --base https://example.org/"
)]
pub struct Arguments {
    /// A save file, a link, a file holding a link, or - for standard input
    input: String,
    /// Link to the game as it stands, without its history
    #[arg(long)]
    position: bool,
    /// Link to the same table and dice from the start, with the result to beat if there is one
    #[arg(long, conflicts_with = "position")]
    challenge: bool,
    /// The address of the site [default: none, so the link starts at its #]
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<String, String> {
    let base = arguments.base.as_deref().unwrap_or_default();
    let game = match Input::read(&arguments.input)? {
        Input::Challenge(setup) if !arguments.position => return Ok(setup_link(&setup, base)),
        input => input.into_game()?,
    };
    if arguments.challenge {
        check_challenge(&game).map_err(|cause| cause.to_string())?;
        Ok(challenge_link(&game, base, game.score()))
    } else if arguments.position {
        Ok(position_link(&game, base))
    } else {
        whole_game_link(&game, base).map_err(|too_long| format!("{too_long} (--position)"))
    }
}
