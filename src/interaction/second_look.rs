//! A costly decision put back on the table, with the order that was given beside the better one.

use super::{Anchor, Label, Mark, Tabletop, names, plaques};
use crate::account::Lapse;
use crate::board::{Base, FigureId};
use crate::engine::Game;
use crate::geometry::{Angle, Length, Point, Segment};
use crate::rulebook::{Order, Overlay, Preview, Target, Tone};

pub struct SecondLook {
    /// As the side that decided could see it.
    pub tabletop: Tabletop,
    pub given: Sketch,
    pub better: Sketch,
}

/// An order, as it is told and drawn.
pub struct Sketch {
    /// "Reed: fire at Lang".
    pub title: String,
    marks: Vec<Mark>,
    /// Where it leads, if that is anywhere.
    at: Option<Point>,
    actors: Vec<Point>,
}

impl SecondLook {
    pub fn at(game: &Game, lapse: &Lapse) -> Option<Self> {
        let then = game.before(lapse.decision).ok()?;
        let tabletop = Tabletop::new(then.board().seen_by(lapse.decision.side));
        let sketch =
            |order, tone| Some(Sketch::of(order, &then.preview(order).ok()?, &tabletop, tone));
        let given = sketch(lapse.decision.order.as_ref()?, Tone::Danger)?;
        let better = sketch(&lapse.mistake.better, Tone::Good)?;
        Some(Self { tabletop, given, better })
    }

    pub fn marks(&self) -> Vec<Mark> {
        [self.given.marks.as_slice(), &self.better.marks].concat()
    }

    /// What the camera should have in view.
    pub fn places(&self) -> Vec<Point> {
        [&self.given, &self.better]
            .into_iter()
            .flat_map(|it| it.actors.iter().chain(&it.at))
            .copied()
            .collect()
    }

    pub fn labels(&self) -> Vec<Label> {
        let ends = [(self.better.at, "Better", Tone::Good), (self.given.at, "Given", Tone::Danger)];
        let notes = ends.into_iter().filter_map(|(at, text, tone)| {
            Some(Label { anchor: Anchor::Points(round(at?)), ..Label::note(at?, text, tone) })
        });
        let board = &self.tabletop.board;
        notes.chain(plaques(board)).chain(names(board)).collect()
    }
}

impl Sketch {
    fn of(order: &Order, preview: &Preview, tabletop: &Tabletop, tone: Tone) -> Self {
        let spot = |figure: &FigureId| tabletop.spot(*figure);
        let target = match order.target {
            Target::None => None,
            Target::Ground(point) => Some(point),
            Target::Terrain(piece) => {
                tabletop.board.table().get(piece).map(|it| it.footprint.centre)
            }
            Target::Figure(figure) => spot(&figure),
        };
        let actors: Vec<Point> = order.actors.iter().filter_map(spot).collect();
        let moves = preview
            .routes
            .iter()
            .filter_map(|(figure, route)| Some(Segment::new(spot(figure)?, route.end())));
        let aims = actors.iter().filter_map(|&from| Some(Segment::new(from, target?)));
        let is_one_move = !preview.routes.is_empty() && preview.journey.is_none();
        let lines: Vec<Segment> = if is_one_move { moves.collect() } else { aims.collect() };
        let at = lines.first().map(|line| line.to).or(target).or(actors.first().copied());
        let ring = at.map(|centre| Overlay::Ring { centre, radius: Base::RADIUS * 2, tone });
        let arrows = lines.into_iter().map(|line| Overlay::Arrow { line, tone });
        let marks = arrows.chain(ring).flat_map(|overlay| Mark::of_overlay(&overlay)).collect();
        Self { title: preview.title.clone(), marks, at, actors }
    }
}

/// A point and some near it, since figures often crowd the point itself.
fn round(at: Point) -> Vec<Point> {
    let ring = |mm| {
        (0..8)
            .map(move |eighth| at.offset(Angle::degrees(eighth * 45), Length::mm(mm), Length::ZERO))
    };
    [at].into_iter().chain([40, 70, 100].into_iter().flat_map(ring)).collect()
}
