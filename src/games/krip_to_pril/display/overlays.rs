//! What is drawn round the chosen unit: how far it can move, and whom it can hit.

use crate::games::krip_to_pril::orders::targets::known_shots;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::stands::starting_stand;
use crate::games::krip_to_pril::rules::units::ready_units;

pub fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
    let phase = view.state.phase;
    let mut overlays = Vec::new();
    let &[unit] = chosen else { return overlays };
    if view.state.stage != Stage::Deciding || !ready_units(view).contains(&unit) {
        return overlays;
    }
    if phase.allows_moving() {
        overlays.extend(reach(view, unit));
    }
    if phase.allows_firing() {
        for shot in known_shots(view, &[unit]) {
            let line = view.sight_line(unit, shot.target);
            overlays.extend(line.map(|line| Overlay::Arrow { line, tone: Tone::Danger }));
        }
    }
    overlays
}

fn reach(view: &View, unit: FigureId) -> Option<Overlay> {
    let (centre, radius) = (starting_stand(view, unit)?.centre, view.numbers.full_move());
    let bearings = (0..360).step_by(6).map(Angle::degrees);
    let circle = bearings.map(|bearing| centre.offset(bearing, radius, Length::ZERO));
    Some(Overlay::Area { loops: vec![circle.collect()], tone: Tone::Plain })
}
