//! A board as it is drawn: where each figure stands, how large he is, and who is under a finger.

use super::bounds::apart;
use super::gesture::REACH_PX;
use super::{Bounds, Frame, Pixel, Touch};
use crate::art::RIM;
use crate::board::{Base, Board, CounterSpec, Figure, FigureId, VisibleBoard, spots};
use crate::geometry::{Footprint, Length, Point, Position};

/// Of a round base with its rim. Every miniature is drawn to this scale.
const RADIUS: Length = Length::mm(16);
/// A figure is drawn at least so many pixels across, where there is room.
const READABLE_MAN: f64 = 27.0;
const READABLE_STAND: f64 = 19.0;
/// In a crowd he may reach this share of the way to his neighbour's middle.
const ELBOW_ROOM: f64 = 0.66;

#[derive(Debug, PartialEq)]
pub struct Tabletop {
    pub board: VisibleBoard,
    spots: Vec<(FigureId, Point)>,
}

/// A figure on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawn {
    pub figure: FigureId,
    /// What a round base would measure at his scale.
    pub size: f64,
    pub bounds: Bounds,
}

impl Tabletop {
    pub fn new(board: VisibleBoard) -> Self {
        Self { spots: spots(&board), board }
    }

    pub fn spots(&self) -> &[(FigureId, Point)] {
        &self.spots
    }

    pub fn spot(&self, figure: FigureId) -> Option<Point> {
        self.spots.iter().find(|(id, _)| *id == figure).map(|(_, spot)| *spot)
    }

    fn in_play(&self) -> impl Iterator<Item = (FigureId, Point)> {
        self.spots.iter().copied().filter(|&(id, _)| !self.board[id].removed)
    }

    /// The figure in play that is nearest a touch, within its slack.
    pub fn figure_at(&self, Touch { at, slack, .. }: Touch) -> Option<FigureId> {
        // On a small table, a man at the edge is drawn far enough in to be whole.
        let margin = Length::from_mm(slack.in_mm() * READABLE_MAN / 2.0 / REACH_PX - RIM);
        let as_drawn = |spot| self.board.table().nearest_held(spot, margin);
        let gap = |id: FigureId, spot: Point| match self.board.position(id.into()) {
            Some(stand @ Position::Stand(_)) => {
                self.board.ground().range(Position::Spot(at), stand)
            }
            Some(Position::Disc(_, radius)) if radius > RADIUS => {
                (spot.distance(at) - radius).max(Length::ZERO)
            }
            _ => (spot.distance(at).min(as_drawn(spot).distance(at)) - RADIUS).max(Length::ZERO),
        };
        // Of bases that lie on one another, the smallest is on top.
        let size = |id: FigureId, spot: Point| {
            let [front, depth] = self.board[id].base.size();
            if spot.distance(at) <= front.min(depth) / 2 { front.min(depth) } else { Length::LIMIT }
        };
        let gaps =
            self.in_play().map(|(id, spot)| (gap(id, spot), size(id, spot), spot.distance(at), id));
        let (gap, .., id) = gaps.min()?;
        (gap + RADIUS <= slack.max(RADIUS)).then_some(id)
    }

    /// Each is true to scale or large enough to read, but never so large as to hide a neighbour.
    pub fn drawn(&self, frame: Frame) -> Vec<Drawn> {
        let centre = |figure: &Figure, spot: Point| {
            let readable = bounds(figure, frame, frame.pixel(spot), readable_size(figure, frame));
            readable.kept_within(frame.bounds()).centre()
        };
        let centres: Vec<(&Figure, Pixel)> = (self.spots.iter())
            .map(|&(id, spot)| (&self.board[id], centre(&self.board[id], spot)))
            .collect();
        let drawn = centres.iter().map(|&(figure, at)| {
            let others =
                centres.iter().filter(|(other, _)| other.id != figure.id && !other.removed);
            let nearest = others.map(|&(_, other)| apart(at, other)).fold(f64::MAX, f64::min);
            let room = nearest * ELBOW_ROOM * 2.0 * RADIUS.in_mm() / half_breadth(figure);
            let size = readable_size(figure, frame).min(room).max(least_size(figure, frame));
            Drawn { figure: figure.id, size, bounds: bounds(figure, frame, at, size) }
        });
        drawn.collect()
    }

    /// One who is being carried, and so stands in no crowd.
    pub fn carried(&self, frame: Frame, figure: FigureId, at: Point) -> Drawn {
        let size = readable_size(&self.board[figure], frame);
        let bounds = bounds(&self.board[figure], frame, frame.pixel(at), size);
        Drawn { figure, size, bounds: bounds.kept_within(frame.bounds()) }
    }

    /// For a screen reader.
    pub fn describe(&self, id: FigureId) -> String {
        let (board, figure) = (&self.board, &self.board[id]);
        let mut parts = vec![figure.name.to_string(), figure.role.to_string()];
        parts.extend(figure.place.building().map(|id| format!("in {}", board.table()[id].title())));
        parts.extend(figure.removed.then(|| "out of action".into()));
        parts.extend(board.markers(id.into()).map(|marker| marker.name.to_lowercase()));
        let counts = counts_shown(board, id);
        parts.extend(counts.map(|(counter, count)| format!("{} {count}", counter.name)));
        parts.join(", ")
    }
}

/// The numbers that are drawn on a figure: those that are not zero.
pub fn counts_shown(board: &Board, id: FigureId) -> impl Iterator<Item = (&CounterSpec, i16)> {
    let shown = board.pieces().counters.iter().filter(|spec| spec.is_shown_on_a_figure());
    shown.map(move |spec| (spec, board.count(id, spec.counter))).filter(|&(_, count)| count != 0)
}

fn true_size(frame: Frame) -> f64 {
    2.0 * RADIUS.in_mm() * frame.scale
}

fn readable_size(figure: &Figure, frame: Frame) -> f64 {
    let readable = match figure.base {
        Base::Round | Base::Disc(_) => READABLE_MAN * (RADIUS.in_mm() / half_length(figure)),
        Base::Rectangle { .. } => READABLE_STAND * RADIUS.in_mm() / half_length(figure),
    };
    readable.max(true_size(frame))
}

/// Men in a small room stand closer than their bases would allow.
fn least_size(figure: &Figure, frame: Frame) -> f64 {
    true_size(frame) * if figure.place.building().is_some() { 0.6 } else { 1.0 }
}

fn half_length(figure: &Figure) -> f64 {
    match figure.base {
        Base::Round => RADIUS.in_mm(),
        Base::Disc(across) => across.in_mm() / 2.0,
        Base::Rectangle { front, depth } => front.max(depth).in_mm() / 2.0,
    }
}

/// Stands touch edge to edge, and must not seem to overlap.
fn half_breadth(figure: &Figure) -> f64 {
    match figure.base {
        Base::Round | Base::Disc(_) => half_length(figure),
        Base::Rectangle { .. } => half_length(figure) * 2.0 * ELBOW_ROOM,
    }
}

fn bounds(figure: &Figure, frame: Frame, at: Pixel, size: f64) -> Bounds {
    let Base::Rectangle { front, depth } = figure.base else {
        let across = size * (half_length(figure) / RADIUS.in_mm());
        return Bounds::around(at, (across, across));
    };
    let base = Footprint::of_base(Point::default(), frame.on_screen(figure.facing), front, depth);
    let (width, height) =
        Bounds::of(base.rectangle().corners().iter().map(|corner| corner.in_mm())).size();
    let scale = size / (2.0 * RADIUS.in_mm());
    Bounds::around(at, (width * scale, height * scale))
}
