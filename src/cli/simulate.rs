//! `sandtable simulate`.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sandtable::internal::lab::{Findings, Played, Trial};
use sandtable::internal::record::Game;

use crate::summary::{self, Run};
use crate::{Failure, trials};

const EXAMPLES: &str = "Examples:
  sandtable simulate house-clearing --games 1000 --option buildings=8
  sandtable simulate house-clearing --sweep fire.cover=1,2,3
  sandtable simulate house-clearing --rules sandtable-modern-rules.json --csv > games.csv
  sandtable simulate kokoda --bot japanese=random --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The game's id, as `sandtable games` lists it
    pub game: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first game's seed; each later game adds one
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Set an option, or one of the numbers that `sandtable games --json` lists
    #[arg(long = "option", value_name = "KEY=VALUE")]
    pub options: Vec<String>,
    /// Choose a side's bot, as `sandtable games` lists them
    #[arg(long = "bot", value_name = "SIDE=NAME")]
    pub bots: Vec<String>,
    /// Play under house rules exported from the app
    #[arg(long, value_name = "FILE")]
    pub rules: Option<String>,
    /// Play the same seeds with each of several values of an option or a number
    #[arg(long, value_name = "KEY=A,B,C", conflicts_with = "save")]
    pub sweep: Option<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, with one row for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a save file for each game into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<String, Failure> {
    let trials = trials::read(arguments)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into());
    let pool = pool.build().map_err(|error| Failure::BadInput(error.to_string()))?;

    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(u64::from(arguments.games) * trials.len() as u64);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go") {
        progress.set_style(style);
    }
    let run = |(value, trial): (Option<String>, Trial)| {
        let findings = pool.install(|| play_all(&trial, arguments, &progress))?;
        Ok(Run { value, trial, findings })
    };
    let runs: Result<Vec<Run>, String> = trials.into_iter().map(run).collect();
    progress.finish_and_clear();

    let runs = runs.map_err(Failure::BadInput)?;
    let key = arguments.sweep.as_deref().and_then(|sweep| Some(sweep.split_once('=')?.0.trim()));
    match (arguments.json, arguments.csv) {
        (true, _) => Ok(summary::as_json(key, &runs)),
        (_, true) => {
            summary::as_csv(key, &runs).map_err(|error| Failure::BadInput(error.to_string()))
        }
        _ => Ok(summary::in_words(key, &runs)),
    }
}

fn play_all(
    trial: &Trial,
    arguments: &Arguments,
    progress: &ProgressBar,
) -> Result<Findings, String> {
    let play_one = |number: u32| {
        let game = trial.game(number)?;
        arguments.save.iter().try_for_each(|folder| save(&game, folder))?;
        progress.inc(1);
        Ok(Played::of(&game))
    };
    (0..arguments.games).into_par_iter().map(play_one).collect::<Result<_, _>>().map(Findings)
}

fn save(game: &Game, folder: &Path) -> Result<(), String> {
    let path = folder.join(format!("{}-{}.json", game.setup().title.id, game.setup().seed));
    let written =
        std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, game.to_json()));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
