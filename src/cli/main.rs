//! The `sandtable` command.

mod list;
mod simulate;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Solo miniature wargames: list the games, or have bots play them.
#[derive(Parser)]
#[command(name = "sandtable", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the games, with their sides, bots and options
    Games {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play bots against each other
    Simulate(simulate::Arguments),
}

/// Why a command gave up, in one line.
enum Failure {
    WrongArguments(String),
    BadInput(String),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Games { json } => Ok(if json { list::as_json() } else { list::as_text() }),
        Command::Simulate(arguments) => simulate::run(&arguments),
    };
    let (cause, status) = match outcome {
        Ok(output) => {
            // A reader that has gone away, such as `head`, is no error.
            writeln!(std::io::stdout(), "{}", output.trim_end()).ok();
            return ExitCode::SUCCESS;
        }
        Err(Failure::BadInput(cause)) => (cause, 1),
        Err(Failure::WrongArguments(cause)) => (cause, 2),
    };
    eprintln!("sandtable: {}", cause.replace(char::is_control, " "));
    ExitCode::from(status)
}
