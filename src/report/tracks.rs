//! Where each figure went, and where the fighting was.

use crate::account::Moment;
use crate::board::{Board, Clash, ClashKind, Fact, FigureId, Place, Side};
use crate::engine::{Event, Replay};
use crate::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub figure: FigureId,
    pub side: Side,
    /// A building counts as its centre. On a real table, buildings are all that is known.
    pub points: Vec<Point>,
}

/// One shot, or one round of hand to hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fight {
    /// As its chapter counts it.
    pub turn: u16,
    pub kind: ClashKind,
    /// The attacker's.
    pub side: Side,
    /// Missing where the attacker was unseen or unmeasured.
    pub from: Option<Point>,
    pub at: Point,
}

pub fn trace(replay: &Replay) -> (Vec<Track>, Vec<Fight>) {
    // There is a track for every figure while tracing, so that its id finds it.
    let (mut tracks, mut ended, mut fights) = (Vec::<Track>::new(), Vec::new(), Vec::new());
    // The map is of the table as it was last laid.
    let relays = |event: &Event| matches!(event.facts.first(), Some(Fact::Relaid(_)));
    let first = replay.events().iter().rposition(relays);
    catch_up(&mut tracks, &replay.board_at(first.map_or(0, |step| step + 1)));
    for (event, board) in replay.scenes_from(first.unwrap_or(0)) {
        for fact in &event.facts {
            if let Fact::Moved { figure, to, path } = fact
                && let Some(track) = tracks.get_mut(usize::from(figure.0))
            {
                path.iter().copied().chain(point(&board, *to)).for_each(|step| track.go_to(step));
                // Wherever he comes back, he has not walked there.
                if *to == Place::Away {
                    ended.push(Track { points: std::mem::take(&mut track.points), ..*track });
                }
            }
        }
        catch_up(&mut tracks, &board);
        let clash = event.entry().and_then(|entry| entry.clash);
        fights.extend(clash.and_then(|clash| fight(clash, &board)));
    }
    tracks.extend(ended);
    tracks.retain(|track| track.points.len() > 1);
    (tracks, fights)
}

impl Track {
    fn go_to(&mut self, point: Point) {
        if self.points.last() != Some(&point) {
            self.points.push(point);
        }
    }
}

/// Starts the tracks of figures who have just appeared.
fn catch_up(tracks: &mut Vec<Track>, board: &Board) {
    for figure in board.figures().iter().skip(tracks.len()) {
        tracks.push(Track { figure: figure.id, side: figure.side, points: Vec::new() });
    }
    for (track, figure) in tracks.iter_mut().zip(board.figures()) {
        if track.points.is_empty() {
            track.points.extend(point(board, figure.place));
        }
    }
}

fn fight(clash: Clash, board: &Board) -> Option<Fight> {
    let (attacker, target) = (board.figure(clash.attacker)?, board.figure(clash.target)?);
    Some(Fight {
        turn: Moment::of(board).turn_in_chapter(),
        kind: clash.kind,
        side: attacker.side,
        from: point(board, attacker.place),
        at: point(board, target.place)?,
    })
}

fn point(board: &Board, place: Place) -> Option<Point> {
    match place {
        Place::At(point) => Some(point),
        Place::In(building) => Some(board.table().get(building)?.footprint.centre),
        Place::Unmeasured | Place::OffTable(_) | Place::Away => None,
    }
}
