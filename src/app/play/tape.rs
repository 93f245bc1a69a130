//! The tape measure. It reads the same ground as the rules, so the two always agree.

use sandtable::internal::board::{Board, Subject};
use sandtable::internal::geometry::{Length, Point, Position, Ruler, Segment, Sight};
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use super::playback::Playback;
use crate::table::{Input, Label, Layer, Touch, figure_at, line, loops};

#[derive(Clone, Default, PartialEq)]
pub struct Tape {
    start: Option<End>,
    end: Option<End>,
    /// Both ends are down, and the next tap starts again.
    is_fixed: bool,
    pub cursor: Option<Point>,
}

#[derive(Clone, PartialEq)]
struct End {
    position: Position,
    /// What it has snapped to.
    subject: Option<Subject>,
    name: String,
}

/// An end snaps to a figure or a building.
fn end_at(playback: &Playback, touch: Touch) -> End {
    let board = &playback.board;
    let figure = figure_at(board, &playback.spots, touch.at, touch.slack).and_then(|id| {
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
    pub fn point(&mut self, playback: &Playback, input: Input) -> bool {
        let is_stretching = self.start.is_some() && !self.is_fixed;
        match input {
            Input::Tap(touch) if is_stretching => {
                self.stretch(playback, touch);
                self.is_fixed = true;
            }
            Input::Tap(touch) | Input::Lift(touch) => {
                *self = Self {
                    start: Some(end_at(playback, touch)),
                    cursor: Some(touch.at),
                    ..Self::default()
                };
            }
            Input::Drag(touch) | Input::Hover(touch) if is_stretching => {
                self.stretch(playback, touch)
            }
            Input::Drop => self.is_fixed = true,
            Input::Cancel => *self = Self::default(),
            _ => return false,
        }
        true
    }

    pub fn stretch(&mut self, playback: &Playback, touch: Touch) {
        self.cursor = Some(touch.at);
        self.end = Some(end_at(playback, touch));
    }

    /// For the keyboard: the cursor becomes the start.
    pub fn fix_an_end(&mut self) {
        (self.start, self.is_fixed) = (self.end.take().or(self.start.take()), false);
    }

    fn ends(&self) -> Option<(&End, &End)> {
        self.start.as_ref().zip(self.end.as_ref())
    }

    /// A headline, and a line of detail.
    pub fn reading(&self, board: &Board, ruler: &Ruler) -> (String, String) {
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

    pub fn draw(&self, board: &Board, ruler: &Ruler) -> Html {
        let ground = board.ground();
        let pins = self.start.iter().map(|start| ground.centre(start.position)).chain(self.cursor);
        let pins: Html = pins.map(|at| html! { <Label {at} class="pin">{""}</Label> }).collect();
        let Some((start, end)) = self.ends().map(|(start, end)| (start.position, end.position))
        else {
            return pins;
        };
        let span = ground
            .range_line(start, end)
            .unwrap_or(Segment::new(ground.centre(start), ground.centre(end)));
        let (sight, verdict) = match ground.sight(start, end) {
            Sight::Clear(clear) => (line("seen", clear), "in sight"),
            Sight::Blocked(piece) => {
                (loops("blocker", &[ground.outline(piece).corners().to_vec()]), "blocked")
            }
            Sight::OffTable => (Html::default(), ""),
        };
        html! {
            <>
                <Layer unclipped={html! { <>{sight}{line("tape", span)}</> }} />
                {pins}
                <Label at={self.cursor.unwrap_or(span.to)} class="callout">
                    <b>{ruler.label(ground.range(start, end))}</b>{" "}{verdict}
                </Label>
            </>
        }
    }
}
