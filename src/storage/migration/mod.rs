//! From format 1 to format 2, done as a document is read, so that nothing else knows the old one.
//!
//! This is frozen history. It names games and rules as format 1 spelt them, whatever they become.

mod attacks;
mod milestones;
mod pieces;
mod service;

pub use pieces::{respelt, unpacked};
pub use service::{OldLine, judge_line};

use crate::board::{Fact, Marker, Place};

const ESCAPED: Marker = Marker::with_id("escaped");

/// A page's facts with whatever format 1 left out. Nothing, if it lacks nothing.
///
/// It goes fact by fact and not by the document's format, since a stored game keeps its old pages
/// as they were packed, under a newer head.
pub fn upgraded_page(game: &str, facts: &[Fact]) -> Option<Vec<Fact>> {
    let unpacked = unpacked(game, facts);
    completed(game, unpacked.as_deref().unwrap_or(facts)).or(unpacked)
}

fn completed(game: &str, facts: &[Fact]) -> Option<Vec<Fact>> {
    let missing_after = |at| {
        let attacks = attacks::missing_after(game, facts, at).into_iter().map(Fact::Attacked);
        attacks.chain(crossing(game, &facts[at..]))
    };
    let marked = |at| milestones::marked(game, facts, at).map(Fact::Noted);
    (0..facts.len()).find(|&at| missing_after(at).next().or_else(|| marked(at)).is_some())?;
    let upgraded = |at: usize| {
        [marked(at).unwrap_or_else(|| facts[at].clone())].into_iter().chain(missing_after(at))
    };
    Some((0..facts.len()).flat_map(upgraded).collect())
}

/// A pursuer who had crossed the bridge was not told apart from a Dragon that had flown away.
fn crossing(game: &str, facts: &[Fact]) -> Option<Fact> {
    match facts {
        [Fact::Noted(entry), Fact::Moved { figure, to: Place::Away, .. }, ..]
            if game == "rearguard" && entry.rule == "pursuit" =>
        {
            Some(Fact::Marked((*figure).into(), ESCAPED))
        }
        _ => None,
    }
}
