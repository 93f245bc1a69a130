//! Lines and areas over the table, and what follows the pointer. The app chooses their colours.

use super::{Bounds, Frame};
use crate::board::{ClashKind, FigureId};
use crate::geometry::{Angle, Footprint, Length, Point, Segment, Shadows};
use crate::rulebook::{Overlay, Tone};

/// How far any pen reaches from its line, in pixels.
const INK: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line(Pen, Vec<Point>),
    /// Closed loops.
    Outline(Pen, Vec<Vec<Point>>),
    /// The inside of some loops, by the even-odd rule.
    Area(Wash, Vec<Vec<Point>>),
    /// Unseen ground: whatever lies in a shadow of every set.
    Shade(Vec<Shadows>),
    Pin(Point),
}

/// What a line stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Reach,
    Route,
    /// The route of one who follows the leader.
    Follower,
    /// The rest of the way, in later turns.
    Journey,
    Zone,
    ZoneSetOff,
    /// A line of fire, or something in the way.
    Danger,
    Seen,
    Tape,
    Clash(ClashKind),
    Edge(Tone),
    Radius(Tone),
    Heading(Tone),
    Picked,
    Gap,
}

/// What an area stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wash {
    Reachable,
    Tint(Tone),
    /// Where a piece of terrain was, before it was picked up.
    Vacated,
}

impl Mark {
    pub fn segment(pen: Pen, line: Segment) -> Self {
        Self::Line(pen, vec![line.from, line.to])
    }

    /// The line at a set distance all round a rectangle.
    pub fn zone(pen: Pen, around: Footprint, reach: Length) -> Self {
        let corners = [(1, 1), (-1, 1), (-1, -1), (1, -1)].into_iter().zip((0..).step_by(90));
        let arcs = corners.flat_map(|((along, out), first)| {
            let corner = around.point(around.width / 2 * along, around.depth / 2 * out);
            let bearings = (first..=first + 90).step_by(6);
            bearings.map(move |turn| corner.offset(around.angle.turned(turn), reach, Length::ZERO))
        });
        Self::Outline(pen, vec![arcs.collect()])
    }

    /// What some marks cover, ink included. Only lines and pins reach over the rim.
    pub fn bounds_of(marks: &[Self], frame: Frame) -> Option<Bounds> {
        let of = |points: &[Point]| Bounds::of(points.iter().map(|&point| frame.pixel(point)));
        let table = of(&[Point::default(), Point::from_mm(frame.table.0, frame.table.1)]);
        let each = marks.iter().map(|mark| match mark {
            Self::Line(_, points) => of(points).grown(INK),
            Self::Outline(_, loops) | Self::Area(_, loops) => {
                of(&loops.concat()).grown(INK).within(table.grown(2.0))
            }
            Self::Shade(_) => table,
            Self::Pin(at) => of(&[*at]).grown(INK),
        });
        each.reduce(Bounds::with)
    }

    /// What a game has asked to have drawn. Its labels are no marks.
    pub fn of_overlay(overlay: &Overlay) -> Vec<Self> {
        match *overlay {
            Overlay::Area { ref loops, tone } => vec![
                Self::Area(Wash::Tint(tone), loops.clone()),
                Self::Outline(Pen::Edge(tone), loops.clone()),
            ],
            Overlay::Shade(ref loops) => vec![Self::Shade(vec![Shadows(loops.clone())])],
            Overlay::Ring { centre, radius, tone } => {
                let point = Footprint::along(Segment::new(centre, centre), Length::ZERO);
                vec![Self::zone(Pen::Radius(tone), point, radius)]
            }
            Overlay::Border { around, reach, tone } => {
                vec![Self::zone(Pen::Radius(tone), around, reach)]
            }
            Overlay::Arrow { line, tone } => {
                let bearing = line.from.bearing_to(line.to);
                let barb =
                    |side: i32| line.to.offset(bearing, Length::mm(-9), Length::mm(5 * side));
                let points = vec![line.from, line.to, barb(-1), line.to, barb(1)];
                vec![Self::Line(Pen::Heading(tone), points)]
            }
            Overlay::Label { .. } => Vec::new(),
        }
    }
}

/// All that can change with every move of the pointer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UnderThePointer {
    pub shade: Vec<Mark>,
    /// Those that the order would set off.
    pub zones: Vec<Mark>,
    pub lines: Vec<Mark>,
    pub ghosts: Vec<Ghost>,
    pub callout: Option<Callout>,
}

/// A figure where he would be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub figure: FigureId,
    pub at: Point,
    /// Otherwise, as he faces now.
    pub facing: Option<Angle>,
    pub kind: GhostKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostKind {
    Leading,
    Following,
    Refused,
}

/// Words by the pointer: "17 cm", "normal", and "In the enemy’s sight".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Callout {
    pub at: Point,
    pub lead: String,
    pub rest: String,
    pub warning: String,
    pub danger: Option<(Tone, String)>,
}
