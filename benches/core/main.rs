//! Benchmarks of the rules core, each beside its baseline. `./dev bench` runs them.
//!
//! Two of the commands print JSON for the benchmarks that run in Node.

mod bots;
mod campaign;
mod crowded;
mod field_rules;
mod first_table;
mod pointing;
mod sitting;
mod strength;
mod terrain;
mod timing;
mod visible_area;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    match arguments.first().map(String::as_str) {
        Some("strength") => strength::measure(&arguments[1..]),
        Some("field-rules") => field_rules::measure(&arguments[1..]),
        Some("terrain") => terrain::compare(),
        Some("campaign") => campaign::measure(),
        Some("bots") => bots::compare(),
        Some("core-crowded") => crowded::compare(),
        Some("core-drag") => pointing::measure(),
        Some("core-start-up") => first_table::measure(),
        Some("terrain-links") => println!("{}", terrain::links()),
        Some("visible-area-scenes") => println!("{}", visible_area::scenes()),
        _ => {
            eprintln!("Name a benchmark, such as terrain or bots. `./dev bench` runs them all.");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
