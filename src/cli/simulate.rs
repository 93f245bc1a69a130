//! `sandtable simulate`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use sandtable::internal::record::{Bot, Game, MatchId, Setup};
use sandtable::internal::rules::{Next, Title};
use sandtable::internal::table::{Seed, Side};
use serde_json::{Value, json};

use crate::Failure;

/// A game still going after this many orders counts as unfinished.
const MOST_ORDERS: usize = 20_000;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  sandtable simulate house-clearing --games 1000 --option buildings=8"
)]
pub struct Arguments {
    /// The game's id, as `sandtable games` lists it
    game: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first game's seed; each later game adds one
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Set one of the game's options
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Choose a side's bot: default or random
    #[arg(long = "bot", value_name = "SIDE=NAME")]
    bots: Vec<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write a save file for each game into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

struct Played {
    winner: Option<Side>,
    turns: usize,
    orders: usize,
    points: Option<u16>,
}

pub fn run(arguments: &Arguments) -> Result<String, Failure> {
    let setup = read_setup(arguments).map_err(Failure::WrongArguments)?;
    let bots = read_bots(setup.title, &arguments.bots).map_err(Failure::WrongArguments)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into());
    let pool = pool.build().map_err(|error| Failure::BadInput(error.to_string()))?;

    let play_one = |number: u32| {
        let seed = Seed(arguments.seed.wrapping_add(number.into()));
        play(Setup { seed, ..setup.clone() }, bots, arguments.save.as_deref())
    };
    let played: Result<Vec<Played>, String> =
        pool.install(|| (0..arguments.games).into_par_iter().map(play_one).collect());
    let summary = summarise(setup.title, &played.map_err(Failure::BadInput)?);
    Ok(if arguments.json { summary.to_string() } else { in_words(setup.title, &summary) })
}

fn read_setup(arguments: &Arguments) -> Result<Setup, String> {
    let mut setup =
        Setup::new(&arguments.game, Seed(arguments.seed)).map_err(|bad| bad.to_string())?;
    for option in &arguments.options {
        let (key, value) =
            option.split_once('=').ok_or(format!("--option takes KEY=VALUE, not “{option}”"))?;
        setup.set(key, value).map_err(|bad| bad.to_string())?;
    }
    Ok(setup)
}

fn read_bots(title: &Title, choices: &[String]) -> Result<[Bot; 2], String> {
    let mut bots = [Bot::Default; 2];
    for choice in choices {
        let (side, name) =
            choice.split_once('=').ok_or(format!("--bot takes SIDE=NAME, not “{choice}”"))?;
        let sides = title.sides.each_ref().map(|side| side.id);
        let position = sides.iter().position(|id| *id == side);
        let position =
            position.ok_or(format!("there is no side “{side}”; choose {}", sides.join(" or ")))?;
        let bot = title.bots.iter().copied().find(|bot| bot.name() == name);
        let names = crate::list::bot_names(title).join(" or ");
        bots[position] = bot.ok_or(format!("there is no bot “{name}”; choose {names}"))?;
    }
    Ok(bots)
}

fn play(setup: Setup, bots: [Bot; 2], folder: Option<&Path>) -> Result<Played, String> {
    let (game_id, seed) = (setup.title.id, setup.seed);
    let mut game =
        Game::start_against(setup, MatchId(seed.0), bots).map_err(|bad| bad.to_string())?;
    for _ in 0..MOST_ORDERS {
        let Next::Decision(side) = game.next() else { break };
        game.play_bot(bots[side as usize]).map_err(|refusal| format!("seed {seed}: {refusal}"))?;
    }
    if let Some(folder) = folder {
        let path = folder.join(format!("{game_id}-{seed}.json"));
        let written =
            std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, game.to_json()));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(Played {
        winner: game.verdict().map(|verdict| verdict.winner),
        turns: game.board().turn().into(),
        orders: game.orders_given(),
        points: game.verdict().and_then(|verdict| verdict.points),
    })
}

fn summarise(title: &Title, played: &[Played]) -> Value {
    let wins = |side: Side| played.iter().filter(|game| game.winner == Some(side)).count();
    let median = |of: fn(&Played) -> usize| {
        let mut values: Vec<usize> = played.iter().map(of).collect();
        values.sort_unstable();
        values[values.len() / 2]
    };
    let mut summary = json!({
        "games": played.len(),
        "finished": played.iter().filter(|game| game.winner.is_some()).count(),
        "player": title.side(title.player).id,
        "wins": Side::BOTH.into_iter().map(|side| (title.side(side).id, wins(side))).collect::<Value>(),
        "median_turns": median(|game| game.turns),
        "median_orders": median(|game| game.orders),
    });
    if played.iter().any(|game| game.points.is_some()) {
        summary["median_score"] = median(|game| game.points.unwrap_or(0).into()).into();
    }
    summary
}

fn in_words(title: &Title, summary: &Value) -> String {
    let mut lines = vec![format!(
        "{}: {} games, {} finished",
        title.name, summary["games"], summary["finished"]
    )];
    for side in &title.sides {
        let wins = &summary["wins"][side.id];
        let share = wins.as_f64().unwrap_or(0.0) / summary["games"].as_f64().unwrap_or(1.0);
        lines.push(format!("  {} won {wins} ({:.1}%)", side.name, share * 100.0));
    }
    lines.push(format!(
        "  Median length: {} turns, {} orders",
        summary["median_turns"], summary["median_orders"]
    ));
    lines.extend(summary.get("median_score").map(|score| format!("  Median score: {score}")));
    lines.join("\n")
}
