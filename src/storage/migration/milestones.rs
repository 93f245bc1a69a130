//! Format 1 did not mark the log entries that a report tells. They are known by their rule and shape.

use crate::board::{ClashKind, Entry, EntryKind, Fact, Weight};

/// The entry at some place, marked, if it is one of them.
pub fn marked(game: &str, facts: &[Fact], at: usize) -> Option<Entry> {
    let entry = facts[at].entry().filter(|entry| entry.kind == EntryKind::Event)?;
    let has_a_result = !entry.result.is_empty();
    // Control is judged at a STOP, as soon as the deck has been made up again.
    let follows_a_stop = matches!(facts[..at].last(), Some(Fact::Stacked(..)));
    let is_an_assault = entry.clash.is_some_and(|clash| clash.kind == ClashKind::HandToHand);
    let kind = match (game, entry.rule.as_str(), entry.weight) {
        ("firefight", "scenarios", Weight::Notable) if has_a_result && entry.working.is_empty() => {
            EntryKind::Progress
        }
        ("kokoda", "missions", Weight::TurningPoint) if has_a_result && follows_a_stop => {
            EntryKind::Progress
        }
        ("kokoda", "missions", Weight::TurningPoint) | ("kokoda", "track", _) => {
            EntryKind::Milestone
        }
        ("krip-to-pril", "winning", Weight::TurningPoint) if !has_a_result => EntryKind::Milestone,
        ("krip-to-pril", "assault", _) if is_an_assault => EntryKind::Milestone,
        _ => return None,
    };
    Some(entry.clone().kind(kind))
}
