//! The ground that a chosen figure can reach, and the alert zones that he could walk into.

use crate::arrange::Arrange;
use crate::board::{Board, FigureId};
use crate::geometry::{Angle, Ground, Length, Point, Position};
use crate::interaction::{Anchor, Label, LabelKind, Mark, Pen, Wash};
use crate::rulebook::{Aim, Offer, Scene, Tone};

/// A label tries so many places along its line.
const PLACES_FOR_A_LABEL: usize = 40;

#[derive(Default)]
pub(super) struct Reach {
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
}

impl Reach {
    pub fn of(leader: FigureId, board: &Board, scene: &Scene, offers: &[Offer]) -> Option<Self> {
        let (ground, from) = (board.ground(), board.position(leader.into())?);
        let paces = offers.iter().find_map(|offer| match &offer.aim {
            Aim::Ground(paces) => Some(paces),
            Aim::Point(_) | Aim::Anywhere | Aim::IfPicked(..) | Aim::OneOf(_) => None,
        })?;

        let (mut reach, mut furthest) = (Self::default(), Vec::new());
        for pace in paces {
            let loops = ground.reach(from, pace.allowance);
            let frontier: Vec<_> = loops.iter().flat_map(|it| open_stretches(ground, it)).collect();
            reach.labels.push(Label {
                kind: LabelKind::Note(Tone::Plain),
                text: format!("{} {}", pace.name, scene.ruler.label(pace.allowance.open)),
                anchor: Anchor::Points(places_for_a_label(board, frontier.concat())),
            });
            furthest = loops.concat();
            reach.marks.insert(0, Mark::Area(Wash::Reachable, loops));
            reach.marks.extend(frontier.into_iter().map(|stretch| Mark::Line(Pen::Reach, stretch)));
        }

        let zones = scene.zones.iter().filter(|alert| {
            let range = |&at: &Point| ground.range(Position::Man(at), Position::In(alert.around));
            furthest.iter().step_by(4).any(|at| range(at) <= alert.reach)
        });
        let around = |id| board.table()[id].footprint;
        reach.marks.extend(zones.map(|it| Mark::zone(Pen::Zone, around(it.around), it.reach)));
        Some(reach)
    }
}

/// The stretches of a loop where the move runs out. A line along every wall is clutter.
fn open_stretches(ground: &Ground, outline: &[Point]) -> Vec<Vec<Point>> {
    let is_hemmed_in = |at: &Point| {
        let around = [0, 90, 180, 270].map(Angle::degrees);
        around.iter().any(|&way| !ground.has_room(at.offset(way, Length::mm(1), Length::ZERO), &[]))
    };
    let closed: Vec<Point> = outline.iter().chain(outline.first()).copied().collect();
    closed.split(is_hemmed_in).filter(|stretch| stretch.len() > 1).map(<[Point]>::to_vec).collect()
}

/// Those furthest from any building come first.
fn places_for_a_label(board: &Board, frontier: Vec<Point>) -> Vec<Point> {
    let (table, step) = (board.table(), frontier.len() / PLACES_FOR_A_LABEL + 1);
    let inland = frontier.into_iter().step_by(step).filter(|&at| table.holds(at, Length::mm(20)));
    let mut places: Vec<Point> = inland.collect();
    let clearance = |at| table.buildings().map(|id| board.ground().outline(id).distance(at)).min();
    places.arrange_by_key(|&at| -clearance(at).unwrap_or_default());
    places
}
