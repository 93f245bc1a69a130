//! `sandtable report`.

use sandtable::internal::geometry::Units;
use sandtable::internal::report::Report;
use sandtable::internal::storage::Enclosures;

use crate::input::{Input, text_of};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  sandtable report game.json > report.md")]
pub struct Arguments {
    /// A save file, a link, a file holding a link, or - for standard input
    input: String,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Markdown)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Markdown,
    /// For a forum
    Bbcode,
    /// The map, with tracks and fights
    Svg,
}

pub fn run(arguments: &Arguments) -> Result<String, String> {
    let text = text_of(&arguments.input)?;
    let report = Report::of(&Input::from_text(&text)?.into_game()?);
    Ok(match arguments.format {
        Format::Markdown => report.to_markdown(),
        Format::Bbcode => report.to_bbcode(),
        Format::Svg => report.to_svg_with(Units::default(), &Enclosures::of(&text).album),
    })
}
