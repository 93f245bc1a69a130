//! Editing a table of hexes, by painting them.

use super::dragging::is_wobble;
use super::mode::Mode;
use super::{Desk, Effect, Focus, Notice};
use crate::geometry::{Hex, HexKind, Length, Point};
use crate::interaction::{Input, Touch};

pub struct Brush {
    pub kind: HexKind,
    /// The hex that the keyboard has reached.
    pub(super) cursor: Option<Hex>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { kind: HexKind::Jungle, cursor: None }
    }
}

/// The hexes under a drag so far.
#[derive(Debug)]
pub struct Stroke {
    press: Touch,
    last: Point,
    pub hexes: Vec<Hex>,
}

impl Stroke {
    fn begin(desk: &mut Desk, press: Touch) -> Self {
        desk.brush.cursor = None;
        Self { press, last: press.at, hexes: hex_at(desk, press.at).into_iter().collect() }
    }

    /// A quick pointer is reported only now and then, so the hexes between are filled in.
    fn drawn_to(mut self, desk: &Desk, to: Point) -> Self {
        if is_wobble(self.press, to) && self.last == self.press.at {
            return self;
        }
        let steps = self.last.distance(to).in_tenths() / (Hex::WIDTH / 2).in_tenths() + 1;
        for step in 1..=steps {
            let at = self.last.part_way(to, f64::from(step) / f64::from(steps));
            self.hexes.extend(hex_at(desk, at).filter(|hex| !self.hexes.contains(hex)));
        }
        Self { last: to, ..self }
    }
}

pub fn point(desk: &mut Desk, mode: Mode, input: Input) -> Mode {
    match (mode, input) {
        (Mode::Idle, Input::Tap(touch)) => {
            let stroke = Stroke::begin(desk, touch);
            paint(desk, &stroke.hexes);
            Mode::Idle
        }
        (Mode::Idle, Input::Lift(touch)) => Mode::Painting(Stroke::begin(desk, touch)),
        (Mode::Painting(stroke), Input::Drag(touch)) => {
            Mode::Painting(stroke.drawn_to(desk, touch.at))
        }
        (Mode::Painting(stroke), Input::Drop) => {
            paint(desk, &stroke.hexes);
            Mode::Idle
        }
        (mode, Input::Cancel) => mode.called_off(),
        (mode, _) => mode,
    }
}

/// The keyboard's hex, unless a smaller table has left it behind.
pub fn cursor(desk: &Desk) -> Option<Hex> {
    desk.brush.cursor.filter(|&hex| kind_of(desk, hex).is_some())
}

/// One hex along a bearing on the screen. The cursor first appears in the middle of the table.
pub fn move_cursor(desk: &mut Desk, degrees: i32) {
    desk.ask(Effect::Focus(Focus::Table));
    let bearing = desk.bearing_on_table(degrees);
    let step = |hex: Hex| hex.centre().offset(bearing, Hex::WIDTH, Length::ZERO);
    let Some(hex) = hex_at(desk, cursor(desk).map_or(desk.table().centre(), step)) else { return };
    let kind = kind_of(desk, hex).map_or("", HexKind::name);
    desk.tell(Notice::spoken(format!("Column {}, row {}: {kind}.", hex.column + 1, hex.row + 1)));
    (desk.brush.cursor, desk.follow) = (Some(hex), Some(hex.centre()));
}

pub fn paint(desk: &mut Desk, hexes: &[Hex]) {
    let kind = desk.brush.kind;
    match desk.edit(|draft| draft.paint(hexes, kind)) {
        Ok(()) if hexes.is_empty() => {}
        Ok(()) => desk.tell(Notice::spoken(format!("Painted: {}.", kind.name()))),
        Err(refusal) => desk.tell(refusal),
    }
}

fn hex_at(desk: &Desk, at: Point) -> Option<Hex> {
    desk.table().hexes.as_ref()?.hex_at(at)
}

fn kind_of(desk: &Desk, hex: Hex) -> Option<HexKind> {
    desk.table().hexes.as_ref()?.get(hex)
}
