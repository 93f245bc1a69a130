//! The entries that several sections make in the log.

use super::Rule;
use crate::games::kokoda::prelude::*;

/// Logs something routine that a figure does.
pub fn note(play: &mut Play, man: FigureId, does: &str, rule: Rule) {
    play.referee.note(play.entry(man, does, rule));
}

/// Logs a turning point of a battle.
pub fn note_turning_point(play: &mut Play, entry: Entry, kind: EntryKind) {
    play.referee.note(entry.rule(Rule::Missions).weight(Weight::TurningPoint).kind(kind));
}

/// The entry for an attack, with any reason that a bot has given for it.
pub fn attack_entry(play: &Play, man: FigureId, does: &str, reason: &str, rule: Rule) -> Entry {
    let comma = if reason.is_empty() { "" } else { ", " };
    play.entry(man, &format!("{does}{comma}{reason}"), rule).weight(Weight::Notable)
}

/// Says what came of the latest entry in the log.
pub fn set_result(play: &mut Play, result: String) {
    play.referee.amend(|entry| entry.result = result);
}
