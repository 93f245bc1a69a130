//! What is drawn on the table before the PIPs are closed.

use glam::dvec2;

use super::orders::Deed;
use super::pieces::EVALON;
use super::pips::pips;
use super::state::Phase;
use super::view::View;
use crate::board::FigureId;
use crate::geometry::{Length, Point, Segment};
use crate::rulebook::{Overlay, Tone};

/// After this turn the player knows what the ring is, and needs the room.
const NAMED_UNTIL: u16 = 2;
/// Clear of the corners of a square base.
const RING: Length = Length::mm(31);

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let Some(evalon) = self.crowd().get(EVALON) else { return Vec::new() };
        let mut overlays = Vec::new();
        if matches!(self.state.phase, Phase::Deployment | Phase::Orders) {
            let outline = evalon.stand.around(self.numbers.pips.command.in_mm());
            let name = self.roomiest(&outline).filter(|_| self.turn() <= NAMED_UNTIL);
            overlays.push(Overlay::Area { loops: vec![outline], tone: Tone::Plain });
            overlays.extend(name.map(|at| Overlay::Label {
                at,
                text: "Command radius".into(),
                tone: Tone::Plain,
            }));
        }
        if self.state.phase == Phase::Orders {
            overlays.extend(self.reach_of(chosen));
            let group = self.followers().ok().filter(|_| chosen.contains(&EVALON));
            overlays.extend(
                group.into_iter().flatten().filter_map(|member| self.ring(member, Tone::Good)),
            );
            overlays.extend(self.what_will_happen());
        }
        overlays
    }

    /// The one of some points where a label would be furthest from every base.
    fn roomiest(&self, points: &[Point]) -> Option<Point> {
        let room = |point: &Point| {
            self.crowd().on_the_table().map(|base| point.distance(base.stand.centre.into())).min()
        };
        points
            .iter()
            .copied()
            .filter(|&point| self.table().holds(point, Length::mm(80)))
            .max_by_key(room)
    }

    fn reach_of(&self, chosen: &[FigureId]) -> Option<Overlay> {
        let plan = self.marching(chosen, false, Deed::Move).ok()?;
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
        overlays.extend(caught.into_iter().filter_map(|element| self.ring(element, Tone::Danger)));
        for base in self.bases(&running) {
            let at = Point::from(base.stand.centre + dvec2(0.0, RING.in_mm() + 12.0));
            let text = format!("{}, or runs", pips(self.cost_to_halt(base.id).unwrap_or_default()));
            overlays.extend(self.ring(base.id, Tone::Warning));
            overlays.push(Overlay::Label { at, text, tone: Tone::Warning });
        }
        overlays
    }

    fn ring(&self, element: FigureId, tone: Tone) -> Option<Overlay> {
        let base = self.crowd().get(element).filter(|base| !base.is_waiting())?;
        Some(Overlay::Ring { centre: base.stand.centre.into(), radius: RING, tone })
    }
}
