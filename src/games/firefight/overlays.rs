//! What is drawn over the table: objectives, the enemy's last moves, and who is in command.

use super::formation::point_of;
use super::pieces::{ALLIES, GERMANS};
use super::scenario::{Scenario, in_from_edge};
use super::state::Phase;
use super::view::{View, only};
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let mut overlays = self.objective();
        if matches!(self.state.phase, Phase::Over(_)) {
            return overlays;
        }
        if self.state.phase == Phase::Deploy(self.side()) {
            let depth = self.state.terms.scenario.deployment_depth(self.side(), self.table());
            overlays.push(self.strip_along(self.side(), depth, Tone::Plain));
        }
        let targets = self.targets();
        for trail in self.state.trails.iter().filter(|trail| targets.contains(&trail.0)) {
            let legs = trail.1.windows(2).map(|pair| Segment::new(pair[0], pair[1]));
            overlays.extend(legs.map(|line| Overlay::Arrow { line, tone: Tone::Danger }));
        }
        let squad = self.men(self.side());
        if let Some(&leader) =
            chosen.iter().find(|&&man| squad.contains(&man) && self.is_leader(man))
        {
            let commanded = only(&squad, &|man| man != leader && self.is_commanded_by(man, leader));
            overlays.extend(commanded.into_iter().filter_map(|man| self.ring(man, Tone::Good)));
        }
        overlays
    }

    /// Only a man in the open has a point of his own to draw round.
    fn ring(&self, man: FigureId, tone: Tone) -> Option<Overlay> {
        let centre = point_of(self[man].place)?;
        Some(Overlay::Ring { centre, radius: Base::RADIUS + Length::mm(6), tone })
    }

    fn objective(&self) -> Vec<Overlay> {
        let (table, zone, tone) = (self.table(), self.numbers.aims.zone, Tone::Warning);
        let label = |at, text: &str| Overlay::Label { at, text: text.into(), tone };
        let edge = |side, text| {
            let at = in_from_edge(table, side, zone / 2, Length::inches(1));
            vec![self.strip_along(side, zone, tone), label(at, text)]
        };
        match self.state.terms.scenario {
            Scenario::Centre => {
                let centre = table.centre();
                let top = Point::new(centre.x, centre.y - zone);
                vec![Overlay::Ring { centre, radius: zone, tone }, label(top, "The centre")]
            }
            Scenario::Breakthrough => edge(GERMANS, "Way out"),
            Scenario::Wounded => {
                let rings =
                    self.casualties_lying_out().into_iter().filter_map(|man| self.ring(man, tone));
                rings.chain(edge(ALLIES, "Aid post")).collect()
            }
            Scenario::Officer => {
                self.quarry().and_then(|officer| self.ring(officer, tone)).into_iter().collect()
            }
            Scenario::Meeting | Scenario::Attack => Vec::new(),
        }
    }

    fn strip_along(&self, side: Side, depth: Length, tone: Tone) -> Overlay {
        let (table, flat) = (self.table(), Length::ZERO);
        let corners = [(flat, flat), (depth, flat), (depth, table.depth), (flat, table.depth)];
        Overlay::Area {
            loops: vec![corners.map(|(far, y)| in_from_edge(table, side, far, y)).into()],
            tone,
        }
    }
}
