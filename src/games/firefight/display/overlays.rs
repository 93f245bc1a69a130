//! What is drawn over the table: objectives, the enemy's last moves, and who is in command.

use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::command::is_commanded_by;
use crate::games::firefight::rules::deployment::deployment_depth;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::stretcher_cases::lying_out;
use crate::games::firefight::rules::supporting_fire::suspect_places;
use crate::games::firefight::rules::table::in_from_edge;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{is_a_trench, is_leader, own_men, place_name};

pub fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
    let mut overlays = objective_overlays(view);
    if view.state.is_over() {
        return overlays;
    }
    if view.state.phase == Phase::Deploy(view.side()) {
        let depth = deployment_depth(view, view.side());
        overlays.push(strip_along(view, view.side(), depth, Tone::Plain));
    }
    let targets = possible_targets(view);
    for trail in view.state.trails.iter().filter(|trail| targets.contains(&trail.0)) {
        let legs = trail.1.windows(2).map(|pair| Segment::new(pair[0], pair[1]));
        overlays.extend(legs.map(|line| Overlay::Arrow { line, tone: Tone::Danger }));
    }
    overlays.extend(view.state.spray.as_ref().and_then(|spray| line_of_fire(view, spray)));
    if !chosen.is_empty() && view.turn() > 0 {
        overlays.extend(trench_numbers(view));
    }
    let squad = own_men(view);
    if let Some(&leader) = chosen.iter().find(|&&man| squad.contains(&man) && is_leader(view, man))
    {
        let commanded = only(&squad, |man| man != leader && is_commanded_by(view, man, leader));
        overlays.extend(commanded.into_iter().filter_map(|man| ring(view, man, Tone::Good)));
    }
    overlays
}

fn line_of_fire(view: &View, spray: &Spray) -> Option<Overlay> {
    let line = view.sight_line(*spray.men.first()?, spray.target)?;
    Some(Overlay::Arrow { line, tone: Tone::Warning })
}

/// For the trenches that orders can name.
fn trench_numbers(view: &View) -> Vec<Overlay> {
    let label = |id: TerrainId| Overlay::Label {
        at: view.table()[id].footprint.centre,
        text: capitalised(&place_name(view, id)),
        tone: Tone::Plain,
    };
    only(&suspect_places(view), |id| is_a_trench(view, id)).into_iter().map(label).collect()
}

/// Only a man in the open has a point of his own to draw round.
fn ring(view: &View, man: FigureId, tone: Tone) -> Option<Overlay> {
    let centre = view[man].place.point()?;
    Some(Overlay::Ring { centre, radius: Base::RADIUS + Length::mm(6), tone })
}

fn objective_overlays(view: &View) -> Vec<Overlay> {
    let (table, zone, tone) = (view.table(), view.numbers.scenarios.zone, Tone::Warning);
    let label = |at, text: &str| Overlay::Label { at, text: text.into(), tone };
    let edge = |side, text| {
        let at = in_from_edge(table, side, zone / 2, Length::inches(1));
        vec![strip_along(view, side, zone, tone), label(at, text)]
    };
    match view.state.terms.scenario {
        Scenario::Centre => {
            let centre = table.centre();
            let top = Point::new(centre.x, centre.y - zone);
            vec![Overlay::Ring { centre, radius: zone, tone }, label(top, "The centre")]
        }
        Scenario::Breakthrough => edge(GERMANS, "Way out"),
        Scenario::Wounded => {
            let rings = lying_out(view).into_iter().filter_map(|man| ring(view, man, tone));
            rings.chain(edge(ALLIES, "Aid post")).collect()
        }
        Scenario::Officer => {
            wanted_officer(view).and_then(|officer| ring(view, officer, tone)).into_iter().collect()
        }
        Scenario::Meeting | Scenario::Attack => Vec::new(),
    }
}

fn strip_along(view: &View, side: Side, depth: Length, tone: Tone) -> Overlay {
    let (table, flat) = (view.table(), Length::ZERO);
    let corners = [(flat, flat), (depth, flat), (depth, table.depth), (flat, table.depth)];
    let outline = corners.map(|(far, y)| in_from_edge(table, side, far, y));
    Overlay::Area { loops: vec![outline.into()], tone }
}
