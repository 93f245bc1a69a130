//! The tape measure. It reads the same ground as the rules, so the two always agree.

use crate::board::{Board, Subject};
use crate::geometry::{Length, Point, Position, Ruler, Segment, Sight};
use crate::interaction::{Callout, Input, Mark, Pen, Tabletop, Touch, UnderThePointer};
use crate::words::capitalised;

#[derive(Clone, Default, PartialEq)]
pub struct Tape {
    start: Option<End>,
    end: Option<End>,
    /// Both ends are down, and the next tap starts again.
    is_fixed: bool,
    cursor: Option<Point>,
}

#[derive(Clone, PartialEq)]
struct End {
    position: Position,
    /// What it has snapped to.
    subject: Option<Subject>,
    name: String,
}

/// An end snaps to a figure or a building.
fn end_at(tabletop: &Tabletop, touch: Touch) -> End {
    let board = &tabletop.board;
    let figure = tabletop.figure_at(touch).and_then(|id| {
        let position =
            board.position(id.into()).filter(|at| !matches!(at, Position::OffTable(_)))?;
        Some(End { position, subject: Some(id.into()), name: board[id].name.to_string() })
    });
    let piece = board
        .ground()
        .piece_at(touch.at, Length::ZERO)
        .filter(|&id| board.table()[id].is_building());
    let building = piece.map(|id| End {
        position: Position::In(id),
        subject: Some(id.into()),
        name: board.table()[id].title(),
    });
    figure.or(building).unwrap_or(End {
        position: Position::Spot(touch.at),
        subject: None,
        name: "a spot".into(),
    })
}

impl Tape {
    /// Says whether there is anything new to draw.
    pub(super) fn point(&mut self, tabletop: &Tabletop, input: Input) -> bool {
        let is_stretching = self.start.is_some() && !self.is_fixed;
        match input {
            Input::Tap(touch) if is_stretching => {
                self.stretch(tabletop, touch);
                self.is_fixed = true;
            }
            Input::Tap(touch) | Input::Lift(touch) => {
                *self = Self {
                    start: Some(end_at(tabletop, touch)),
                    cursor: Some(touch.at),
                    ..Self::default()
                };
            }
            Input::Drag(touch) | Input::Hover(touch) if is_stretching => {
                self.stretch(tabletop, touch)
            }
            Input::Drop => self.is_fixed = true,
            Input::Cancel => *self = Self::default(),
            _ => return false,
        }
        true
    }

    pub(super) fn stretch(&mut self, tabletop: &Tabletop, touch: Touch) {
        self.cursor = Some(touch.at);
        self.end = Some(end_at(tabletop, touch));
    }

    /// For the keyboard: the cursor becomes the start.
    pub(super) fn fix_an_end(&mut self) {
        (self.start, self.is_fixed) = (self.end.take().or(self.start.take()), false);
    }

    pub(super) fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    fn ends(&self) -> Option<(&End, &End)> {
        self.start.as_ref().zip(self.end.as_ref())
    }

    /// A headline, and a line of detail.
    pub(super) fn reading(&self, board: &Board, ruler: &Ruler) -> (String, String) {
        let Some((start, end)) = self.ends() else {
            let next = if self.start.is_some() {
                "Now pick the other end."
            } else {
                "Drag between two points, or tap each."
            };
            return ("Tape measure".into(), next.into());
        };
        let (ground, name) = (board.ground(), |id| board.table()[id].title());
        let verdict = match (
            ground.sight(start.position, end.position),
            ground.cover(start.position, end.position),
        ) {
            (Sight::Blocked(piece), _) => format!("{} blocks sight", name(piece)),
            (_, Some(piece)) => format!("in sight, with cover from {}", name(piece)),
            (_, None) => "in clear sight".into(),
        };
        let range = ruler.label(ground.range(start.position, end.position));
        let ends = if start.subject == end.subject {
            String::new()
        } else {
            format!(", {} to {}", start.name, end.name)
        };
        (format!("{range}{ends}"), capitalised(&verdict))
    }

    pub(super) fn draw(&self, board: &Board, ruler: &Ruler) -> UnderThePointer {
        let ground = board.ground();
        let pins = self.start.iter().map(|start| ground.centre(start.position)).chain(self.cursor);
        let mut drawing = UnderThePointer::default();
        if let Some((start, end)) = self.ends().map(|(start, end)| (start.position, end.position)) {
            let span = ground
                .range_line(start, end)
                .unwrap_or(Segment::new(ground.centre(start), ground.centre(end)));
            let (sight, verdict) = match ground.sight(start, end) {
                Sight::Clear(clear) => (Some(Mark::segment(Pen::Seen, clear)), "in sight"),
                Sight::Blocked(piece) => {
                    let outline = ground.outline(piece).corners().to_vec();
                    (Some(Mark::Outline(Pen::Danger, vec![outline])), "blocked")
                }
                Sight::OffTable => (None, ""),
            };
            drawing.lines.extend(sight.into_iter().chain([Mark::segment(Pen::Tape, span)]));
            drawing.callout = Some(Callout {
                danger: None,
                at: self.cursor.unwrap_or(span.to),
                lead: ruler.label(ground.range(start, end)),
                rest: verdict.into(),
                warning: String::new(),
            });
        }
        drawing.lines.extend(pins.map(Mark::Pin));
        drawing
    }
}
