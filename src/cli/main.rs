//! The `sandtable` command.

mod input;
mod link;
mod list;
mod report;
mod simulate;
mod summary;
mod trials;

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

/// Solo miniature wargames: list the games, have bots play them, or report and share one.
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
    /// Write a game's after-action report
    Report(report::Arguments),
    /// Write the link for a game
    Link(link::Arguments),
}

/// Why a command gave up, in one line.
enum Failure {
    WrongArguments(String),
    BadInput(String),
}

fn main() -> ExitCode {
    let (cause, status) = match parse().and_then(run) {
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

fn run(command: Command) -> Result<String, Failure> {
    match command {
        Command::Games { json } => Ok(if json { list::as_json() } else { list::as_text() }),
        Command::Simulate(arguments) => simulate::run(&arguments),
        Command::Report(arguments) => report::run(&arguments).map_err(Failure::BadInput),
        Command::Link(arguments) => link::run(&arguments).map_err(Failure::BadInput),
    }
}

/// Help is printed as clap writes it, and a complaint is cut down to one line.
fn parse() -> Result<Command, Failure> {
    let error = match Arguments::try_parse() {
        Ok(arguments) => return Ok(arguments.command),
        Err(error) => error,
    };
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let complaint = error.to_string();
    let cause = complaint.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    Err(Failure::WrongArguments(format!("{cause}; try --help")))
}
