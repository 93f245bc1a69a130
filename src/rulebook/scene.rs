//! What a game wants shown besides the board itself. A game describes; the app draws.

use super::{Order, Staging};
use crate::board::{CardFace, FigureId, Side};
use crate::geometry::{Length, Ruler, Table, TerrainId};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Short phrases on how far the game has got: "3 of 6 buildings entered".
    pub progress: Vec<String>,
    pub prompt: Prompt,
    pub roster: Vec<RosterLine>,
    pub pile: Option<PilePanel>,
    pub zones: Vec<Zone>,
    pub notes: Vec<Note>,
    pub ruler: Ruler,
    /// Set once the game is over.
    pub verdict: Option<Verdict>,
    /// The only figure who may act, whom the app then chooses by itself.
    pub active: Option<FigureId>,
    /// The phases of a turn.
    pub strip: Option<Track>,
    /// Points and scores, always in view.
    pub gauges: Vec<Gauge>,
    /// Shown in place of the table.
    pub briefing: Option<Briefing>,
    pub staging: Staging,
    /// In a campaign, whose force it is and where it has got to, as a sentence with no full stop.
    pub whereabouts: Option<String>,
}

impl Scene {
    /// With nothing in it but a prompt.
    pub fn new(prompt: Prompt, ruler: Ruler) -> Self {
        Self {
            progress: Vec::new(),
            prompt,
            roster: Vec::new(),
            pile: None,
            zones: Vec::new(),
            notes: Vec::new(),
            ruler,
            verdict: None,
            active: None,
            strip: None,
            gauges: Vec::new(),
            briefing: None,
            staging: Staging::default(),
            whereabouts: None,
        }
    }

    /// Those whom the turn is waiting for.
    pub fn ready(&self) -> Vec<FigureId> {
        self.roster.iter().filter(|line| line.is_ready).map(|line| line.figure).collect()
    }
}

/// A row of steps, of which one has been reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub steps: Vec<TrackStep>,
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackStep {
    /// A letter or two, which is all that a phone has room for.
    pub mark: String,
    pub name: String,
    /// The side that acts in it, or whose ground it is.
    pub side: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    /// In words, since a new player reads it first: "Action points".
    pub name: String,
    pub value: i32,
    pub out_of: Option<i32>,
    pub side: Side,
    /// Whether it is being spent now.
    pub is_live: bool,
}

/// A page between battles. It lists the roster in full; tapping a man gives the first `Task` that
/// is offered for him alone, and the orders offered with nobody chosen are its buttons.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Briefing {
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The campaign, drawn as a trail.
    pub trail: Option<Track>,
    /// Or as a road from place to place, on a map.
    pub map: Option<Track>,
    pub choices: Vec<BriefingChoice>,
    /// Cards that have just been turned, each row with its name.
    pub cards: Vec<(String, Vec<CardFace>)>,
}

/// One of the battles that a briefing offers.
#[derive(Clone, Debug, PartialEq)]
pub struct BriefingChoice {
    pub order: Order,
    pub heading: String,
    /// What there is to know of it, each line with its name.
    pub lines: Vec<(String, String)>,
    /// Its ground.
    pub table: Option<Table>,
}

/// What to do now. A phone has room for about 110 characters, heading and text together.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub heading: String,
    pub text: String,
    pub tone: Tone,
}

impl Prompt {
    pub fn new(heading: impl Into<String>, text: impl Into<String>, tone: Tone) -> Self {
        Self { heading: heading.into(), text: text.into(), tone }
    }

    /// For the side whose view it is.
    pub fn game_over(verdict: &Verdict, side: Side) -> Self {
        let tone = match verdict.winner {
            Some(winner) if winner == side => Tone::Good,
            Some(_) => Tone::Danger,
            None => Tone::Plain,
        };
        Self::new("Game over", &verdict.headline, tone)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Danger,
}

/// One of the player's figures.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterLine {
    pub figure: FigureId,
    pub status: String,
    /// What an unusual status does to him.
    pub meaning: Option<&'static str>,
    pub tone: Tone,
    /// Whether the turn is waiting for him: there is an order that he could be given now.
    pub is_ready: bool,
    /// Whether he could be moved now, even if the turn would not wait for it.
    pub can_move: bool,
    /// What he has left, out of what he began with.
    pub meter: Option<(i16, i16)>,
    /// The meter as it stood in each chapter so far.
    pub chart: Vec<i16>,
    /// What he has been through, in a phrase or two.
    pub history: String,
    /// For a man whom the player is to know by sight.
    pub face: Option<Likeness>,
}

impl RosterLine {
    /// For a figure who can do nothing just now.
    pub fn new(figure: FigureId, status: impl Into<String>, tone: Tone) -> Self {
        Self {
            figure,
            status: status.into(),
            meaning: None,
            tone,
            is_ready: false,
            can_move: false,
            meter: None,
            chart: Vec::new(),
            history: String::new(),
            face: None,
        }
    }
}

/// Each number is another face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness(pub u16);

/// One line of a figure's whole record.
pub fn record_line(name: &str, words: impl Into<String>) -> (String, String) {
    (name.into(), words.into())
}

#[derive(Clone, Debug, PartialEq)]
pub struct PilePanel {
    /// "pile", "deck".
    pub name: &'static str,
    pub cards: usize,
    /// The latest to be turned over.
    pub turned: Vec<CardFace>,
    pub lines: Vec<String>,
}

/// A few words beside a building's name: "73%".
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub on: TerrainId,
    pub text: String,
    pub tone: Tone,
}

/// Ground round a piece of terrain where something will happen to a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub around: TerrainId,
    /// To the edge of a base.
    pub reach: Length,
    pub label: String,
}

/// How a game came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    pub headline: String,
    pub reason: String,
    /// For a game that is played for a score.
    pub points: Option<u16>,
    /// A few figures worth knowing, each with its name.
    pub tallies: Vec<(String, String)>,
    pub medals: Vec<Medal>,
    /// Figures to be remembered, each with what is said of him. These are no medals.
    pub roll_of_honour: Vec<(String, String)>,
    /// Secret piles, now open, each with its name.
    pub opened: Vec<(String, Vec<CardFace>)>,
}

impl Verdict {
    pub fn new(winner: Side, headline: impl Into<String>, reason: impl Into<String>) -> Self {
        Self {
            winner: Some(winner),
            headline: headline.into(),
            reason: reason.into(),
            points: None,
            tallies: Vec::new(),
            medals: Vec::new(),
            roll_of_honour: Vec::new(),
            opened: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Medal {
    pub name: String,
    /// With no full stop: "Slew the Dragon".
    pub citation: String,
}
