//! Reads the little Markdown that a `rules.md` is written in. A blank line ends each block.
//!
//! | Block | Written |
//! |---|---|
//! | The credit | The paragraph between the `# Title` and the first section |
//! | A section | `## Heading {#id}` |
//! | Steps | `1. `, `2. `, with any further lines indented |
//! | Terms | `- **Opening words** and the rest`, with any further lines indented |
//! | A table | Rows between `\|`, the second of them dashes. One with no rows is left out |
//! | Something of ours | A paragraph or table in a `>` quote that opens with one of [`MARKS`] |
//!
//! [`Places`] are filled after the text is cut up, so a weapon's name is never read as markup.

use super::{Block, Places, RulePage, Section};
use crate::rulebook::Source;

const MARKS: [(&str, Source); 2] =
    [("**Our ruling.**", Source::Ruling), ("**Our numbers.**", Source::Supplied)];

pub fn read_rule_page(markdown: &'static str, places: &Places) -> RulePage {
    let mut page = RulePage { credit: String::new(), sections: Vec::new() };
    let lines: Vec<_> = markdown.lines().filter(|line| !line.starts_with("# ")).collect();
    for lines in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        match (heading(lines[0]), page.sections.last_mut()) {
            (Some(section), _) => page.sections.push(section),
            (None, Some(section)) => section.blocks.extend(block(lines, places)),
            (None, None) => page.credit = lines.join(" "),
        }
    }
    page
}

fn heading(line: &'static str) -> Option<Section> {
    let (title, id) = line.strip_prefix("## ")?.strip_suffix('}')?.split_once('{')?;
    Some(Section { id: id.strip_prefix('#')?, title: title.trim(), blocks: Vec::new() })
}

fn block(lines: &[&'static str], places: &Places) -> Option<Block> {
    let (source, lines) = unquoted(lines);
    match &lines[..] {
        [headings, _dashes, rows @ ..] if headings.starts_with('|') => {
            let rows: Vec<_> = rows.iter().flat_map(|row| places.fill_row(&cells(row))).collect();
            (!rows.is_empty()).then(|| Block::Table { source, headings: cells(headings), rows })
        }
        [first, ..] if first.starts_with("1. ") => {
            Some(Block::Steps(items(&lines).map(|step| places.fill(&step)).collect()))
        }
        [first, ..] if first.starts_with("- **") => {
            let term = |item: String| {
                let item = item.trim_start_matches('*');
                let (term, rest) = item.split_once("** ").unwrap_or(("", item));
                (term.into(), places.fill(rest))
            };
            Some(Block::Terms(items(&lines).map(term).collect()))
        }
        _ => Some(Block::Text(source, places.fill(&joined(&lines)))),
    }
}

/// Those of a list, without their numbers or dashes.
fn items(lines: &[&str]) -> impl Iterator<Item = String> {
    let items = lines.chunk_by(|_, next| next.starts_with(' ')).map(joined);
    items.map(|item| item.split_once(' ').map_or("", |(_mark, text)| text).into())
}

fn unquoted(lines: &[&'static str]) -> (Source, Vec<&'static str>) {
    let mut quoted: Vec<_> = lines.iter().map(|line| line.trim_start_matches(['>', ' '])).collect();
    for (mark, source) in MARKS {
        if let Some(rest) = quoted[0].strip_prefix(mark) {
            quoted[0] = rest;
            quoted.retain(|line| !line.is_empty());
            return (source, quoted);
        }
    }
    (Source::Article, lines.into())
}

fn cells(row: &str) -> Vec<&str> {
    row.trim_matches('|').split('|').map(str::trim).collect()
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}
