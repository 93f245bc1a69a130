//! The lab: bots play a set-up many times, to see whether it is fair.

mod findings;

use serde::{Deserialize, Serialize};

pub use findings::{Bar, Findings, Rate};

use crate::board::Side;
use crate::chance::Seed;
use crate::engine::{Game, MatchId, Setup};
use crate::rulebook::{Bot, Next, Seats};

/// A game still going after this many orders counts as unfinished.
const MOST_ORDERS: usize = 20_000;

/// A set-up, and the bots that are to play it.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// Its seed is the first game's. Each later game adds one.
    pub setup: Setup,
    /// Blue, then red.
    pub bots: [Bot; 2],
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub seed: Seed,
    /// Nobody, if it did not finish.
    pub winner: Option<Side>,
    pub turns: u32,
    pub orders: u32,
    /// Blue, then red.
    pub losses: [u32; 2],
    pub points: Option<u16>,
}

impl Trial {
    /// The table that the player is looking at, with other dice each time.
    pub fn on_this_table(setup: &Setup) -> Self {
        // A campaign lays a new table of hexes for each battle.
        let generated = Some(setup.generated_table()).filter(|table| table.hexes.is_none());
        let table = setup.table.clone().or(generated);
        let (options, house_rules) = (setup.options.clone(), setup.house_rules.clone());
        let setup =
            Setup { table, options, house_rules, ..Setup::standard(setup.title, setup.seed) };
        Self { setup, bots: [Bot::Default; 2] }
    }

    /// The standard game, on a new table each time.
    pub fn standard(setup: &Setup) -> Self {
        Self { setup: Setup::standard(setup.title, setup.seed), bots: [Bot::Default; 2] }
    }

    /// The side whose results are of interest.
    pub fn player(&self) -> Side {
        match Seats::of(self.setup.title, &self.setup.options) {
            Seats::Solo(side) => side,
            _ => Side::Blue,
        }
    }

    /// Plays one of the games, counting from zero. It is the same wherever it is played.
    pub fn game(&self, number: u32) -> Result<Game, String> {
        let seed = Seed(self.setup.seed.0.wrapping_add(number.into()));
        let game =
            Game::start_against(Setup { seed, ..self.setup.clone() }, MatchId(seed.0), self.bots);
        let mut game = game.map_err(|bad| bad.to_string())?;
        let fault = |refusal| format!("seed {seed}: {refusal}");
        for _ in 0..MOST_ORDERS {
            game.wait_for_the_veteran().map_err(fault)?;
            let Next::Decision(side) = game.next() else { break };
            game.play_bot(self.bots[side as usize]).map_err(fault)?;
        }
        Ok(game)
    }
}

impl Played {
    pub fn of(game: &Game) -> Self {
        let verdict = game.verdict();
        Self {
            seed: game.setup().seed,
            winner: verdict.as_ref().and_then(|verdict| verdict.winner),
            turns: game.board().turn().into(),
            orders: game.orders_given() as u32,
            losses: Side::BOTH.map(|side| game.losses(side).into()),
            points: verdict.and_then(|verdict| verdict.points),
        }
    }
}
