//! What is drawn round the chosen unit: how far it can move, and whom it can hit.

use super::sequence::Phase;
use super::state::Stage;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        let phase = self.state.phase;
        let mut overlays = Vec::new();
        let &[unit] = chosen else { return overlays };
        if self.state.stage != Stage::Deciding || !self.ready_units().contains(&unit) {
            return overlays;
        }
        if phase.is_general() || phase.is_one_at_a_time() {
            overlays.extend(self.reach(unit));
        }
        if phase == Phase::ReturnFire || phase.is_one_at_a_time() {
            for shot in self.known_shots(&[unit]) {
                let lines = self.sight_line(unit, shot.target);
                overlays.extend(lines.into_iter().flat_map(|line| aim(line, shot.chance.sum())));
            }
        }
        overlays
    }

    fn reach(&self, unit: FigureId) -> Option<Overlay> {
        let (centre, radius) = (self.starting_stand(unit)?.centre, self.numbers.full_move.length());
        let bearings = (0..360).step_by(6).map(Angle::degrees);
        let circle = bearings.map(|bearing| centre.offset(bearing, radius, Length::ZERO));
        Some(Overlay::Area { loops: vec![circle.collect()], tone: Tone::Plain })
    }
}

fn aim(line: Segment, chance: i32) -> [Overlay; 2] {
    let (at, tone) = (line.from.part_way(line.to, 0.82), Tone::Danger);
    [Overlay::Arrow { line, tone }, Overlay::Label { at, text: format!("{chance}%"), tone }]
}
