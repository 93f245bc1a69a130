//! One event of a game, in words.

use crate::record::Event;
use crate::table::{Board, CardFace, Entry, Fact, FigureId, Marker, Place, Subject};
use crate::words::listed;

/// "Hale fires at Rifleman C: out of action (rolled 8, needs 7)."
pub fn sentence(entry: &Entry, event: &Event, board: &Board) -> String {
    let found = discoveries(entry, event, board);
    if !found.is_empty() {
        return format!("{}, revealing {}.", entry.title, listed(&found, "and"));
    }
    let fallen = event.facts.iter().find_map(|fact| match fact {
        Fact::Removed(figure) => name(board, *figure),
        _ => None,
    });
    // A clash names its target last, so its result reads as his. Anything else must say who fell.
    if let (Some(fallen), None) = (fallen, entry.clash) {
        return format!("{}, and {fallen} falls.", entry.title);
    }

    let mut text = entry.title.clone();
    if !entry.result.is_empty() {
        text += if entry.result.starts_with(char::is_uppercase) { ". " } else { ": " };
        text += &entry.result;
    }
    if let (Some(throw), Some(_)) = (entry.throw, entry.clash) {
        let separator = if entry.working.is_empty() { "" } else { ", " };
        let working = entry.working.to_ascii_lowercase();
        text += &format!(" (rolled {}{separator}{working})", throw.face);
    }
    text + "."
}

/// The figures that an event brought to light, or failing that the cards.
fn discoveries(entry: &Entry, event: &Event, board: &Board) -> Vec<String> {
    let figures = event.facts.iter().filter_map(|fact| match fact {
        Fact::Placed(figure) => Some(figure.name.to_string()),
        Fact::Revealed(figure) => name(board, *figure),
        _ => None,
    });
    let cards = entry.cards.iter().filter_map(|card| match card {
        CardFace::Named(name) => Some(name.clone()),
        CardFace::Of(..) | CardFace::Playing(_) | CardFace::Down | CardFace::Blank => None,
    });
    let figures: Vec<String> = figures.collect();
    if figures.is_empty() { cards.collect() } else { figures }
}

/// The first figure into a building.
pub struct Advance {
    pub leader: String,
    pub building: String,
}

pub fn advance(fact: &Fact, event: &Event, board: &Board) -> Option<Advance> {
    let Fact::Marked(Subject::Terrain(building), Marker::Entered) = *fact else {
        return None;
    };
    let leader = event.facts.iter().find_map(|fact| match fact {
        Fact::Moved { figure, to, .. } if *to == Place::In(building) => name(board, *figure),
        _ => None,
    })?;
    Some(Advance { leader, building: board.table().get(building)?.title() })
}

fn name(board: &Board, figure: FigureId) -> Option<String> {
    board.figure(figure).map(|figure| figure.name.to_string())
}
