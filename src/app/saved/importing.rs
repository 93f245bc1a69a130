//! Putting on the shelf whatever the player hands over.

use sandtable::internal::engine::Game;
use sandtable::internal::storage::{Import, Restored, Shared as Linked};

use crate::browser::{fresh_id, now};
use crate::files::Opened;
use crate::settings::Preferences;
use crate::share::follow;
use crate::storage::{self, shelf};

/// What to tell the player: a sentence if it worked, and otherwise the cause.
pub type Outcome = Result<String, String>;

pub fn add(mut game: Game) -> Outcome {
    shelf().adopt(&mut game, fresh_id(), now()).map_err(|cause| cause.to_string())?;
    Ok(format!("Added “{}”.", game.heading()))
}

pub fn bring_in((import, (pictures, losses)): Opened, preferences: &Preferences) -> Outcome {
    Ok(shelve(import, pictures, preferences)? + &losses)
}

fn shelve(import: Import, pictures: usize, preferences: &Preferences) -> Outcome {
    match import {
        // His own export from another device joins the match here, if a link can carry it.
        Import::Save(game) if shelf().receive(&Linked::WholeGame(game.clone())).is_some() => {
            let opened = follow(&Linked::WholeGame(game.clone()));
            opened.map(|()| "Opening the game.".into()).or_else(|_| add(game))
        }
        Import::Save(game) => add(game),
        Import::Link(linked) => follow(&linked).map(|()| "Opening the link.".into()),
        Import::RuleSet(set) => {
            let game = set.title.name;
            Ok(match shelf().adopt_rule_set(set).map_err(|fault| fault.to_string())? {
                Some(name) => format!("Added “{name}” to the house rules for {game}."),
                None => "You have those house rules already.".into(),
            })
        }
        Import::Backup(backup) => {
            let restored = Restored { pictures, ..storage::restore(&backup) };
            if restored.has_settings {
                preferences.on_change.emit(shelf().settings());
            }
            Ok(restored.to_string())
        }
    }
}
