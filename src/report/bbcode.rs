//! The report for a forum, in only those tags that every forum has. Tables become lists.

use super::{Block, Report, Span, on_one_line};

impl Report {
    pub fn to_bbcode(&self) -> String {
        self.blocks().iter().map(block).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Title(text) => format!("[b][u]{}[/u][/b]", escaped(text)),
        Block::Heading(text) => format!("[u]{}[/u]", escaped(text)),
        Block::Paragraph(spans) => line(spans),
        Block::List(items) => list(items.iter().map(|item| line(item)).collect()),
        Block::Table { headings, rows, .. } => {
            list(rows.iter().map(|row| item(headings, row)).collect())
        }
        Block::Histogram(histogram) => format!("[code]\n{}\n[/code]", histogram.as_text()),
    }
}

fn line(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Plain(text) => escaped(text),
        Span::Strong(text) => format!("[b]{}[/b]", escaped(text)),
    };
    spans.iter().map(span).collect::<Vec<_>>().join(" ")
}

fn list(items: Vec<String>) -> String {
    format!("[list]\n[*]{}\n[/list]", items.join("\n[*]"))
}

/// A row as a line. A bare number means nothing without its heading.
fn item(headings: &[&str], row: &[String]) -> String {
    let mut item = format!("[b]{}:[/b]", escaped(row.first().map_or("", String::as_str)));
    for (heading, cell) in headings.iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty()) {
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            item += &format!(" {heading}");
        }
        item += &format!(" {}.", escaped(cell));
    }
    item
}

/// Forums share no way to escape a bracket, so the full-width ones stand in for them.
fn escaped(text: &str) -> String {
    on_one_line(text).replace('[', "［").replace(']', "］")
}
