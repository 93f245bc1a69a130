//! What is drawn on the table before the PIPs are closed.

use super::EVALON;
use super::geometry::Stand;
use super::pips::pips;
use super::state::Phase;
use super::view::View;
use crate::landscape::Xy;
use crate::rules::{Overlay, Tone};
use crate::table::{FigureId, Length, Point, Segment};

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let Some(evalon) = self.crowd().get(EVALON) else { return Vec::new() };
        let mut overlays = Vec::new();
        if matches!(self.state.phase, Phase::Deployment | Phase::Orders) {
            let outline = around(&evalon.stand, self.numbers.pips.command.in_mm());
            let on_the_table =
                outline.iter().filter(|&&point| self.table().holds(point, Length::mm(15)));
            let foot = on_the_table.max_by_key(|point| point.y).copied();
            overlays.push(Overlay::Area { loops: vec![outline], tone: Tone::Plain });
            overlays.extend(foot.map(|at| Overlay::Label {
                at,
                text: "Command".into(),
                tone: Tone::Plain,
            }));
        }
        if self.state.phase == Phase::Orders {
            overlays.extend(self.reach_of(chosen));
            overlays.extend(self.what_will_happen());
        }
        overlays
    }

    fn reach_of(&self, chosen: &[FigureId]) -> Option<Overlay> {
        let plan = self.marching(chosen, false, super::orders::Deed::Move).ok()?;
        let reach = self.crowd().reach(&self.bases(&plan.party));
        Some(Overlay::Area {
            loops: vec![reach.into_iter().map(Into::into).collect()],
            tone: Tone::Good,
        })
    }

    /// An arrow for each pursuer's move, and a ring round each element that will run or be caught.
    fn what_will_happen(&self) -> Vec<Overlay> {
        let running = self.wavering().unwrap_or_default();
        let outlook = self.outlook(self.crowd().clone(), &running);
        let mut overlays = Vec::new();
        for chase in &outlook.chases {
            let Some(step) = chase
                .moves
                .iter()
                .find(|step| step.id == chase.pursuer && step.track.length() > 10.0)
            else {
                continue;
            };
            let nose = step.end.point(step.end.depth / 2.0, 0.0);
            let tone =
                if chase.makes_contact || chase.crosses() { Tone::Danger } else { Tone::Warning };
            overlays.push(Overlay::Arrow {
                line: Segment::new(step.track.start().into(), nose.into()),
                tone,
            });
        }

        let is_fleeing =
            |element: &FigureId| self.is_fleeing(*element) && !self.is_locked(*element);
        let caught: Vec<_> =
            outlook.fights().into_iter().map(|fight| fight.ours).filter(is_fleeing).collect();
        for base in self.crowd().on_the_table() {
            let (text, tone) = match self.cost_to_halt_if(running.contains(&base.id), base.id) {
                Some(cost) => (format!("{}, or runs", pips(cost)), Tone::Warning),
                None if caught.contains(&base.id) => ("Will be caught".into(), Tone::Danger),
                None => continue,
            };
            let radius = Length::mm(31);
            let centre = Point::from(base.stand.centre);
            overlays.push(Overlay::Ring { centre, radius, tone });
            overlays.push(Overlay::Label {
                at: Point::new(centre.x, centre.y + radius),
                text,
                tone,
            });
        }
        overlays
    }

    fn cost_to_halt_if(&self, is_wavering: bool, element: FigureId) -> Option<u8> {
        is_wavering.then(|| self.cost_to_halt(element).ok()).flatten()
    }
}

/// The line that keeps a distance from the edge of a base.
fn around(stand: &Stand, distance: f64) -> Vec<Point> {
    let arc = |(corner, quarter): (Xy, i32)| {
        let first = stand.facing.in_degrees() + 180 + 90 * quarter;
        (0..=10).map(move |step| {
            Point::from(corner + Xy::heading(f64::from(first + 9 * step)) * distance)
        })
    };
    stand.corners().into_iter().zip(0..).flat_map(arc).collect()
}
