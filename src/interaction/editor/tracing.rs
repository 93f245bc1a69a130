//! A table with a picture: laying one from a file, and tracing its buildings and walls.

use super::carrying::new_piece;
use super::dragging::is_wobble;
use super::mode::Mode;
use super::{Desk, Notice};
use crate::editing;
use crate::geometry::{Point, Segment, Terrain, TerrainKind};
use crate::interaction::Touch;
use crate::pictures::Laid;
use crate::words::sentence;

/// A piece that is being drawn.
#[derive(Debug)]
pub struct Trace {
    press: Touch,
    pub at: Point,
    pub piece: Terrain,
}

impl Trace {
    /// Nothing, unless he is tracing. The chosen piece can still be moved, turned and resized.
    pub fn begin(desk: &mut Desk, press: Touch) -> Option<Self> {
        let (kind, chosen) = (desk.tracing()?, desk.draft().chosen());
        let held = editing::grip_at(desk.ground(), chosen, press.at, press.slack);
        if chosen.is_some() && held.map(|(piece, _)| piece) == chosen {
            return None;
        }
        desk.choose(None);
        Some(Self { press, at: press.at, piece: new_piece(desk, kind) }.drawn_to(desk, press.at))
    }

    pub fn drawn_to(mut self, desk: &Desk, at: Point) -> Self {
        let drag = Segment::new(self.press.at, at);
        self.piece.footprint = editing::traced(&self.piece, drag, self.press.slack, desk.table());
        Self { at, ..self }
    }

    pub fn put_down(self, desk: &mut Desk) {
        if is_wobble(self.press, self.at) {
            return;
        }
        desk.add(self.piece);
        // The next is likely to start where this one's handles would be.
        desk.edit(|draft| draft.choose(None));
    }
}

pub fn toggle(desk: &mut Desk) {
    match desk.tracing() {
        Some(_) => desk.tracing = None,
        None => desk.setup.title.tray.first().into_iter().for_each(|&kind| pick(desk, kind)),
    }
}

pub fn pick(desk: &mut Desk, kind: TerrainKind) {
    desk.tracing = Some(kind);
    desk.choose(None);
    let way = if editing::is_strip(kind) { "end to end" } else { "corner to corner" };
    desk.tell(Notice::shown(format!("Drag over each {} from {way}.", kind.noun())));
}

/// Takes the table that a file has given, or says why it gave none.
pub fn import(desk: &mut Desk, mode: Mode, outcome: Result<Laid, String>) -> Mode {
    mode.give_way(desk);
    match outcome.and_then(|laid| lay(desk, laid).map_err(|refusal| refusal.to_string())) {
        Ok(remark) => {
            let is_bare = desk.table().terrain.is_empty();
            desk.tracing = desk.setup.title.tray.first().copied().filter(|_| is_bare);
            desk.tell(Notice::shown(remark));
        }
        Err(cause) => desk.tell(Notice::warning(sentence(&cause))),
    }
    Mode::Idle
}

/// Gives what to tell the player.
fn lay(
    desk: &mut Desk,
    Laid { mut table, mut remark, keeps_the_pieces }: Laid,
) -> Result<String, editing::Refusal> {
    if keeps_the_pieces {
        table.terrain = desk.draft().stretched_to(table.width, table.depth)?.terrain;
        remark = "Your pieces keep their places.".into();
    }
    desk.edit(|draft| draft.start_over(table))?;
    Ok(remark)
}
