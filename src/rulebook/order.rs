//! Orders, the offers that they are made from, and previews of what they would do.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Danger, Forecast, Overlay, Particulars};
use crate::board::{FigureId, Place};
use crate::geometry::{Angle, Length, Point, Route, Segment, TerrainId};
use crate::is_default;
use crate::referee::Pace;

/// What is to be done. Each game has its own verbs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verb(pub Cow<'static, str>);

/// One decision: these figures are to do this, to that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub verb: Verb,
    pub actors: Vec<FigureId>,
    pub target: Target,
    /// The waypoints of a move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub via: Vec<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub particulars: Particulars,
    /// A bot's reason, for the log.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Cow<'static, str>,
}

impl Order {
    pub fn new(verb: Verb, actors: &[FigureId], target: Target) -> Self {
        let (via, particulars, reason) = Default::default();
        Self { verb, actors: actors.to_vec(), target, via, particulars, reason }
    }

    /// Whether it is the same order, whatever the reason.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.verb, &self.actors, self.target) == (&other.verb, &other.actors, other.target)
            && (&self.via, &self.particulars) == (&other.via, &other.particulars)
    }

    pub fn because(self, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { reason: reason.into(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    None,
    Ground(Point),
    Terrain(TerrainId),
    Figure(FigureId),
}

impl From<Place> for Target {
    /// What to point at, to send a figure there.
    fn from(place: Place) -> Self {
        match place {
            Place::At(point) => Self::Ground(point),
            Place::In(building) => Self::Terrain(building),
            _ => Self::None,
        }
    }
}

/// An order waiting for its target. Whether a given target will do is for `check` to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub verb: Verb,
    /// The words that go before the target's name, for when there can be no preview yet: "Fire at".
    pub name: &'static str,
    pub actors: Vec<FigureId>,
    pub aim: Aim,
    pub kind: OfferKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// Any open ground, with the paces whose reach should be shown.
    Ground(Vec<Pace>),
    /// Any point up to about so far. The game draws the reach itself, as an [`Overlay`].
    Point(Length),
    /// Any point at all, in straight lines by way of any waypoints.
    Anywhere,
    /// Another way to make a move that is already on offer, such as at a set pace: to a point up
    /// to about so far, or to one of these places. It is never listed, and used only if picked.
    IfPicked(Length, Vec<Target>),
    /// One of these. An order that needs no target lists [`Target::None`].
    OneOf(Vec<Target>),
}

impl Aim {
    /// For an order that needs no target.
    pub fn no_target() -> Self {
        Self::OneOf(vec![Target::None])
    }

    pub fn figures(figures: &[FigureId]) -> Self {
        Self::OneOf(figures.iter().copied().map(Target::Figure).collect())
    }

    pub fn pieces(pieces: impl IntoIterator<Item = TerrainId>) -> Self {
        Self::OneOf(pieces.into_iter().map(Target::Terrain).collect())
    }
}

/// What sort of thing an offer is, which decides where the app puts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Move,
    Attack,
    /// Something done on the spot, worth a button of its own.
    Task,
    /// The same, but seldom wanted.
    Minor,
    /// Done to a place from a distance, and offered beside the moves that go there.
    Support,
    /// Hands figures to the bot for a while. Random play never takes it.
    Standing,
    EndTurn,
    /// Ends the game by choice. Random play never takes it.
    EndGame,
}

impl Offer {
    pub fn at(&self, target: Target) -> Order {
        Order::new(self.verb.clone(), &self.actors, target)
    }

    pub fn takes(&self, target: Target) -> bool {
        match &self.aim {
            Aim::Ground(_) | Aim::Point(_) | Aim::Anywhere => matches!(target, Target::Ground(_)),
            Aim::IfPicked(_, places) => {
                matches!(target, Target::Ground(_)) || places.contains(&target)
            }
            Aim::OneOf(targets) => targets.contains(&target),
        }
    }

    pub fn must_be_picked(&self) -> bool {
        matches!(self.aim, Aim::IfPicked(..))
    }

    /// The targets that can be listed.
    pub fn targets(&self) -> &[Target] {
        match &self.aim {
            Aim::Ground(_) | Aim::Point(_) | Aim::Anywhere | Aim::IfPicked(..) => &[],
            Aim::OneOf(targets) => targets,
        }
    }

    pub fn orders(&self) -> Vec<Order> {
        self.targets().iter().map(|&target| self.at(target)).collect()
    }
}

/// What an order would do: its reach, its odds and its risks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// "Reed: move 17 cm".
    pub title: String,
    /// A few words for the button that gives the order: "Move 17 cm".
    pub button: String,
    pub details: Vec<String>,
    /// A question to put to the player before giving it.
    pub confirmation: Option<String>,
    /// Whether a move, or an end to the game, is worth a button of its own just now.
    pub is_timely: bool,
    /// This turn's move for each figure that makes one.
    pub routes: Vec<(FigureId, Route)>,
    /// The way that a figure would face at the end of its route, where that matters.
    pub facings: Vec<(FigureId, Angle)>,
    /// Drawn while the order is aimed. Any shade in them replaces the chosen figure's.
    pub overlays: Vec<Overlay>,
    /// What it spends: "2 AP".
    pub cost: Option<String>,
    /// The rest of the way, when it takes more than a turn.
    pub journey: Option<Route>,
    /// The distance to show by the pointer, and a word to go with it.
    pub distance: Option<(Length, String)>,
    /// About how long it takes everyone to get there: "this turn", "3 turns".
    pub takes: Option<String>,
    /// From each enemy who would see the move's end.
    pub watchers: Vec<Segment>,
    /// To the first who moves, where this turn's move ends.
    pub danger: Option<Danger>,
    /// The zones that the move would set off.
    pub alerts: Vec<TerrainId>,
    pub line_of_fire: Option<Segment>,
    pub forecast: Option<Forecast>,
}

impl Preview {
    pub fn new(title: impl Into<String>, button: impl Into<String>) -> Self {
        Self { title: title.into(), button: button.into(), ..Self::default() }
    }

    /// With the same words for its title and its button.
    pub fn plain(button: impl Into<String>) -> Self {
        let button = button.into();
        Self::new(button.clone(), button)
    }

    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.details.push(detail.into());
        self
    }

    pub fn detail_if(self, applies: bool, detail: impl Into<String>) -> Self {
        if applies { self.detail(detail) } else { self }
    }
}
