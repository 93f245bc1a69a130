//! Who fought, and what became of each.

use std::fmt;

use crate::record::{Event, Replay};
use crate::rules::Title;
use crate::table::{Board, Fact, Figure, FigureId, Marker, Place, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    pub side: Side,
    pub name: &'static str,
    /// Of the enemy, only those who have been seen.
    pub soldiers: Vec<Soldier>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Soldier {
    pub figure: FigureId,
    pub name: String,
    pub role: String,
    pub fate: Fate,
    /// How many he put out of action.
    pub accounted_for: usize,
}

/// A turn is missing where it came before the record begins.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    InAction,
    GotAway,
    Prisoner { turn: Option<u16> },
    OutOfAction { turn: Option<u16>, place: Option<String>, by: Option<String> },
}

struct Casualty {
    figure: FigureId,
    turn: u16,
    /// In a campaign, which places it better than the turn does.
    chapter: Option<String>,
    by: Option<FigureId>,
}

impl Force {
    pub(super) fn of(
        side: Side,
        title: &Title,
        replay: &Replay,
        board: &Board,
        viewer: Side,
    ) -> Self {
        let casualties = casualties(replay.events());
        let soldier = |figure: &Figure| Soldier {
            figure: figure.id,
            name: figure.name.to_string(),
            role: figure.role.to_string(),
            fate: fate(figure, &casualties, replay.events(), board),
            accounted_for: casualties.iter().filter(|fallen| fallen.by == Some(figure.id)).count(),
        };
        let known = board.figures().iter().filter(|f| f.side == side && f.is_known_to(viewer));
        Self { side, name: title.side(side).name, soldiers: known.map(soldier).collect() }
    }

    pub fn out_of_action(&self) -> usize {
        self.soldiers.iter().filter(|man| matches!(man.fate, Fate::OutOfAction { .. })).count()
    }

    pub fn prisoners(&self) -> usize {
        self.soldiers.iter().filter(|man| matches!(man.fate, Fate::Prisoner { .. })).count()
    }
}

/// Each is credited to his opponent in the latest clash of the turn, if he was in it.
fn casualties(events: &[Event]) -> Vec<Casualty> {
    let mut casualties = Vec::new();
    let (mut latest, mut chapter) = (None, None);
    for event in events {
        latest = event.entry().and_then(|entry| entry.clash).or(latest);
        latest = latest.filter(|_| !event.begins_a_turn());
        for fact in &event.facts {
            if let Fact::Chapter(begun) = fact {
                chapter = Some(begun.name.to_ascii_lowercase());
            }
            let Fact::Removed(figure) = *fact else { continue };
            let by = match latest {
                Some(clash) if clash.target == figure => Some(clash.attacker),
                Some(clash) if clash.attacker == figure => Some(clash.target),
                _ => None,
            };
            casualties.push(Casualty { figure, turn: event.turn, chapter: chapter.clone(), by });
        }
    }
    casualties
}

fn fate(figure: &Figure, casualties: &[Casualty], events: &[Event], board: &Board) -> Fate {
    if figure.removed {
        let casualty = casualties.iter().rfind(|casualty| casualty.figure == figure.id);
        let opponent = casualty.and_then(|casualty| board.figure(casualty.by?));
        return Fate::OutOfAction {
            turn: casualty
                .filter(|casualty| casualty.chapter.is_none())
                .map(|casualty| casualty.turn),
            place: match figure.place {
                Place::In(building) => Some(board.table()[building].title()),
                _ => casualty.and_then(|casualty| casualty.chapter.clone()),
            },
            by: opponent.map(|other| other.name.to_string()).filter(|name| !name.is_empty()),
        };
    }
    if board.has(figure.id, Marker::Escaped) {
        return Fate::GotAway;
    }
    if !board.has(figure.id, Marker::Prisoner) {
        return Fate::InAction;
    }
    let surrender = Fact::Marked(figure.id.into(), Marker::Prisoner);
    let event = events.iter().rfind(|event| event.facts.contains(&surrender));
    Fate::Prisoner { turn: event.map(|event| event.turn) }
}

/// "Fell to Hale in the Dairy, turn 2".
impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = match self {
            Self::InAction => return f.write_str("In action"),
            Self::GotAway => return f.write_str("Got away"),
            Self::Prisoner { turn } => {
                f.write_str("Taken prisoner")?;
                turn
            }
            Self::OutOfAction { turn, place, by } => {
                match by {
                    Some(opponent) => write!(f, "Fell to {opponent}")?,
                    None => f.write_str("Fell")?,
                }
                if let Some(place) = place {
                    write!(f, " in {place}")?;
                }
                turn
            }
        };
        turn.map_or(Ok(()), |turn| write!(f, ", turn {turn}"))
    }
}
