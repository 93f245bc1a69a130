//! The report in Markdown, with tables as GitHub writes them.

use super::{Block, Report, Span, entity, on_one_line};

impl Report {
    pub fn to_markdown(&self) -> String {
        self.blocks().iter().map(block).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Title(text) => format!("# {}", escaped(text)),
        Block::Heading(text) => format!("## {}", escaped(text)),
        Block::Paragraph(spans) => line(spans),
        Block::List(items) => {
            items.iter().map(|item| format!("- {}", line(item))).collect::<Vec<_>>().join("\n")
        }
        Block::Table { headings, rows, .. } => {
            let mut table =
                format!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
            for row in rows {
                let cells: Vec<String> = row.iter().map(|cell| escaped(cell)).collect();
                table += &format!("\n| {} |", cells.join(" | "));
            }
            table
        }
        Block::Histogram(histogram) => format!("```\n{}\n```", histogram.as_text()),
    }
}

fn line(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Plain(text) => escaped(text),
        Span::Strong(text) => format!("**{}**", escaped(text).trim()),
    };
    spans.iter().map(span).collect::<Vec<_>>().join(" ")
}

/// No line of a report begins with a player's words, so only markup within a line matters.
fn escaped(text: &str) -> String {
    let text = on_one_line(text);
    let mut escaped = String::new();
    for (at, letter) in text.char_indices() {
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' => true,
            // These would make a link, or let a bare address become one.
            '(' => text[..at].ends_with(']'),
            ':' => text[at..].starts_with("://"),
            '.' => text[..at].ends_with("www"),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        match entity(letter) {
            Some(entity) => escaped += entity,
            None => escaped.push(letter),
        }
    }
    escaped
}
