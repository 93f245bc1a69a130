//! What a game wants shown besides the board itself. A game describes; the app draws.

use crate::table::{CardFace, FigureId, Length, Ruler, Side, TerrainId};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Short phrases on how far the game has got: "3 of 6 buildings entered".
    pub progress: Vec<String>,
    pub prompt: Prompt,
    pub roster: Vec<RosterLine>,
    pub pile: Option<PilePanel>,
    pub zones: Vec<Zone>,
    pub ruler: Ruler,
    /// Set once the game is over.
    pub verdict: Option<Verdict>,
}

/// What to do now.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub heading: String,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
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
    /// Whether the turn is waiting for him.
    pub is_ready: bool,
    /// Whether he could be moved, even if the turn would not wait for it.
    pub can_move: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PilePanel {
    pub cards: usize,
    pub lines: Vec<String>,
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
    pub winner: Side,
    pub headline: String,
    pub reason: String,
    /// A few figures worth knowing, each with its name.
    pub tallies: Vec<(String, String)>,
    pub medals: Vec<Medal>,
    /// Secret piles, now open, each with its name.
    pub opened: Vec<(String, Vec<CardFace>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Medal {
    pub name: String,
    pub citation: String,
}
