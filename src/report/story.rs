//! The log boiled down to a story: its turning points, and just enough to link them.

use std::ops::RangeInclusive;

use super::wording::{Advance, advance, sentence};
use crate::record::{Event, Replay};
use crate::table::{Board, ClashKind, Counter, Entry, Fact, Marker, Weight};
use crate::words::capitalised;

/// One turn in which something turned, or a run of turns in which nothing did.
#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// In a campaign, which is told as a diary: "Week 3".
    pub name: Option<String>,
    pub turns: RangeInclusive<u16>,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    pub weight: Weight,
}

/// Something to tell. Like beats that follow one another share a sentence.
enum Beat {
    Told(Sentence),
    Advance(Advance),
    /// The title of a shot that changed nothing.
    WastedShot(String),
}

pub fn tell(replay: &Replay, board: &Board) -> Vec<Chapter> {
    if board.chapter().is_some() { diary(replay, board) } else { turn_by_turn(replay, board) }
}

/// A campaign is too long for more than its turning points.
fn diary(replay: &Replay, board: &Board) -> Vec<Chapter> {
    let name = |event: &Event| match event.facts.first() {
        Some(Fact::Chapter(chapter)) => Some(chapter.name.clone()),
        _ => None,
    };
    let chapter = |events: &[Event]| {
        let told = beats(events, board).into_iter().filter_map(|beat| match beat {
            Beat::Told(told) if told.weight == Weight::TurningPoint => Some(told.text),
            _ => None,
        });
        let sentences: Vec<_> =
            told.map(|text| Sentence { text, weight: Weight::Notable }).collect();
        let (first, last) = (events.first()?, events.last()?);
        let chapter = Chapter { name: name(first), turns: first.turn..=last.turn, sentences };
        (!chapter.sentences.is_empty()).then_some(chapter)
    };
    replay.events().chunk_by(|_, next| name(next).is_none()).filter_map(chapter).collect()
}

fn turn_by_turn(replay: &Replay, board: &Board) -> Vec<Chapter> {
    let is_quiet = |beats: &[Beat]| !beats.iter().any(|beat| matches!(beat, Beat::Told(_)));
    let mut drafts: Vec<(RangeInclusive<u16>, Vec<Beat>)> = Vec::new();
    for events in replay.events().chunk_by(|one, next| one.turn == next.turn) {
        let Some(turn) = events.first().map(|event| event.turn).filter(|&turn| turn > 0) else {
            continue;
        };
        let beats = beats(events, board);
        match drafts.last_mut() {
            Some((turns, earlier)) if is_quiet(earlier) && is_quiet(&beats) => {
                *turns = *turns.start()..=turn;
                earlier.extend(beats);
            }
            _ => drafts.push((turn..=turn, beats)),
        }
    }
    drafts.retain(|(_, beats)| !beats.is_empty());
    let chapter = |(turns, beats): (_, Vec<Beat>)| Chapter {
        name: None,
        turns,
        sentences: beats.chunk_by(Beat::runs_on_into).filter_map(Beat::together).collect(),
    };
    drafts.into_iter().map(chapter).collect()
}

fn beats(events: &[Event], board: &Board) -> Vec<Beat> {
    let mut beats = Vec::new();
    for event in events {
        if let Some(beat) = event.entry().and_then(|entry| Beat::of(entry, event, board)) {
            if beats.last().is_some_and(|last| beat.repeats(last)) {
                beats.pop();
            }
            beats.push(beat);
        }
        let advances = event.facts.iter().filter_map(|fact| advance(fact, event, board));
        beats.extend(advances.map(Beat::Advance));
    }
    beats
}

impl Beat {
    fn of(entry: &Entry, event: &Event, board: &Board) -> Option<Self> {
        let has_consequences = event.facts.iter().any(is_a_consequence);
        let text = match (entry.weight, entry.clash.map(|clash| clash.kind)) {
            (Weight::TurningPoint, _) => sentence(entry, event, board),
            (_, Some(ClashKind::Shot)) if !has_consequences => {
                return Some(Self::WastedShot(entry.title.clone()));
            }
            // The entries that follow say how it went.
            (_, Some(ClashKind::HandToHand)) => format!("{}.", entry.title),
            (Weight::Notable, _) if has_consequences => sentence(entry, event, board),
            _ => return None,
        };
        Some(Self::Told(Sentence { text: capitalised(&text), weight: entry.weight }))
    }

    /// "Hale enters the Barn, revealing…" needs no "Hale leads the way into the Barn" before it.
    fn repeats(&self, earlier: &Self) -> bool {
        let (Self::Told(told), Self::Advance(advance)) = (self, earlier) else {
            return false;
        };
        told.text.starts_with(&advance.leader) && told.text.contains(&advance.building)
    }

    fn runs_on_into(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Advance(one), Self::Advance(next)) => one.leader == next.leader,
            (Self::WastedShot(_), Self::WastedShot(_)) => true,
            _ => false,
        }
    }

    fn together(run: &[Self]) -> Option<Sentence> {
        let text = match (run.first()?, run.len()) {
            (Self::Told(sentence), _) => return Some(sentence.clone()),
            (Self::WastedShot(title), 1) => format!("{title}, to no effect."),
            (Self::WastedShot(_), 2) => "Two shots come to nothing.".into(),
            (Self::WastedShot(_), shots) => format!("The next {shots} shots come to nothing."),
            (Self::Advance(first), _) => {
                let buildings = run.iter().filter_map(|beat| match beat {
                    Self::Advance(advance) => Some(advance.building.as_str()),
                    _ => None,
                });
                let buildings = buildings.collect::<Vec<_>>().join(", then ");
                format!("{} leads the way into {buildings}.", first.leader)
            }
        };
        Some(Sentence { text: capitalised(&text), weight: Weight::Routine })
    }
}

fn is_a_consequence(fact: &Fact) -> bool {
    use Marker::{Escaped, Neutralized, Prisoner, Rallied, Routing, Running, Suppressed, Wounded};
    matches!(
        fact,
        Fact::Placed(_)
            | Fact::Revealed(_)
            | Fact::Removed(_)
            | Fact::Marked(_, Prisoner | Neutralized | Suppressed | Running)
            | Fact::Marked(_, Wounded | Routing | Rallied | Escaped)
            | Fact::Counted(_, Counter::LevelsLost, _)
    )
}
