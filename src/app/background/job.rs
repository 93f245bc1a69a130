//! Work that would hold up the page. It goes to the worker, and comes back, as JSON.

use sandtable::internal::engine::Game;
use sandtable::internal::lab::{Played, Trial};
use sandtable::internal::rulebook::{Bot, Order};
use sandtable::internal::storage::{Shared as Linked, read_save, write_position};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::parts::{self, Needs, titles};

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// One of the lab's games, of the set-up in a challenge link. It gives a [`Played`].
    Play { challenge: String, number: u32 },
    /// It gives the veteran's [`Order`].
    Think(Position),
    /// It gives a `Judgement`.
    Judge(Position, Option<Order>),
}

/// A game as it stands, in the text of a save.
#[derive(Serialize, Deserialize)]
pub struct Position(String);

impl Position {
    pub fn of(game: &Game) -> Self {
        Self(write_position(game))
    }

    fn open(&self) -> Result<Game, String> {
        read_save(&self.0, titles()).map_err(|bad| bad.to_string())
    }
}

/// The worker's script calls this once, with the id of the game that its jobs are of.
#[wasm_bindgen]
pub async fn prepare_for_jobs(game: &str) -> Result<(), JsError> {
    Ok(parts::fetch(|| Needs::game(game)).await?)
}

#[wasm_bindgen]
pub fn do_job(job: &str) -> String {
    match serde_json::from_str(job) {
        Ok(Job::Play { challenge, number }) => written(play(&challenge, number)),
        Ok(Job::Think(position)) => written(position.open().and_then(|game| think(&game))),
        Ok(Job::Judge(position, order)) => {
            written(position.open().map(|game| game.judge(order.as_ref())))
        }
        Err(fault) => fault.to_string(),
    }
}

fn written(outcome: Result<impl Serialize, String>) -> String {
    serde_json::to_string(&outcome).unwrap_or_default()
}

fn play(challenge: &str, number: u32) -> Result<Played, String> {
    let Linked::Challenge(setup) =
        Linked::read(challenge, titles()).map_err(|bad| bad.to_string())?
    else {
        return Err("that is not a set-up".into());
    };
    Ok(Played::of(&Trial { setup, bots: [Bot::Default; 2] }.game(number)?))
}

fn think(game: &Game) -> Result<Order, String> {
    game.suggest(Bot::Veteran).map_err(|_| "there is nothing to decide".into())
}
