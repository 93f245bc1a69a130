//! The report's blocks as a page: the same words as in Markdown and BBCode.

use sandtable::internal::geometry::PictureId;
use sandtable::internal::report::{Block, Report, Span};
use yew::prelude::*;

use super::dice::{histogram, luck_gauge};
use crate::pictures::token_picture;

/// What comes before the first heading, and the sections that follow.
pub fn parts(report: &Report) -> (Html, Html) {
    let blocks = report.blocks();
    let mut runs = blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    let opening = runs.next().unwrap_or_default().iter().map(block).collect();
    (opening, runs.map(|blocks| section(report, blocks)).collect())
}

fn section(report: &Report, blocks: &[Block]) -> Html {
    let is_about_dice = blocks.iter().any(|block| matches!(block, Block::Histogram(_)));
    let mut parts: Vec<Html> = blocks.iter().map(block).collect();
    if is_about_dice {
        parts.insert(1, luck_gauge(&report.luck));
    }
    html! { <section class={classes!(is_about_dice.then_some("dice"))}>{for parts}</section> }
}

fn block(block: &Block) -> Html {
    match block {
        // The banner says it.
        Block::Title(_) => Html::default(),
        Block::Heading(text) => html! { <h3>{text}</h3> },
        Block::Paragraph(words) => html! { <p>{spans(words)}</p> },
        Block::List(items) => {
            html! { <ul>{for items.iter().map(|words| html! { <li>{spans(words)}</li> })}</ul> }
        }
        Block::Table { headings, rows, tokens } => table(headings, rows, tokens),
        Block::Histogram(rolls) => histogram(rolls),
    }
}

fn spans(spans: &[Span]) -> Html {
    let span = |span: &Span| match span {
        Span::Plain(text) => html! { <>{text}{" "}</> },
        Span::Strong(text) => html! { <b>{text}{" "}</b> },
    };
    spans.iter().map(span).collect()
}

fn table(headings: &[&'static str], rows: &[Vec<String>], tokens: &[Option<PictureId>]) -> Html {
    let cell = |(text, &heading): (&String, &&'static str)| {
        html! { <td data-heading={(!text.is_empty()).then_some(heading)}>{text}</td> }
    };
    let row = |(cells, token): (&Vec<String>, &Option<PictureId>)| {
        html! {
            <tr>
                <th scope="row">{token.map(token_picture)}{cells.first().cloned()}</th>
                {for cells.iter().zip(headings).skip(1).map(cell)}
            </tr>
        }
    };
    html! {
        <table>
            <thead><tr>{for headings.iter().map(|&text| html! { <th scope="col">{text}</th> })}</tr></thead>
            <tbody>{for rows.iter().zip(tokens).map(row)}</tbody>
        </table>
    }
}
