//! What is drawn on the table before the PIPs are closed.

use glam::dvec2;

use crate::games::rearguard::orders::action::own_elements;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{
    check_movers, cost_to_halt, evalons_followers, pips,
};
use crate::games::rearguard::rules::moving_and_contact::{Move, crowd_of};
use crate::games::rearguard::rules::outlook::look_ahead_from_now;
use crate::games::rearguard::rules::who_is_where::is_fleeing;
use crate::geometry::elements::reach_of;

/// After this turn the player knows what the ring is, and needs the room.
const NAMED_UNTIL: u16 = 2;

/// Clear of the corners of a square base.
const RING: Length = Length::mm(31);

pub fn overlays(view: &View, chosen: &[FigureId]) -> Vec<Overlay> {
    let Some(evalon) = crowd_of(view).get(EVALON) else { return Vec::new() };
    let mut overlays = Vec::new();
    if matches!(view.state.phase, Phase::Deployment | Phase::Orders) {
        let outline = evalon.stand.around(view.numbers.pips.command.in_mm());
        let name = roomiest(view, &outline).filter(|_| view.turn() <= NAMED_UNTIL);
        overlays.push(Overlay::Area { loops: vec![outline], tone: Tone::Plain });
        let label = |at| Overlay::Label { at, text: "Command radius".into(), tone: Tone::Plain };
        overlays.extend(name.map(label));
    }
    if view.state.phase == Phase::Orders {
        overlays.extend(reach_overlay(view, chosen));
        let group = evalons_followers(view).ok().filter(|_| chosen.contains(&EVALON));
        overlays.extend(
            group.into_iter().flatten().filter_map(|member| ring(view, member, Tone::Good)),
        );
        overlays.extend(what_will_happen(view));
    }
    overlays
}

/// The one of some points where a label would be furthest from every base.
fn roomiest(view: &View, points: &[Point]) -> Option<Point> {
    let room = |point: &Point| {
        crowd_of(view).on_the_table().map(|base| point.distance(base.stand.centre.into())).min()
    };
    only(points, |point| view.table().holds(point, Length::mm(80))).into_iter().max_by_key(room)
}

fn reach_overlay(view: &View, chosen: &[FigureId]) -> Option<Overlay> {
    let (party, _) = check_movers(view, own_elements(view, chosen).ok()?, false).ok()?;
    let crowd = crowd_of(view);
    let outline = reach_of(crowd, &crowd.get_all(&party)).into_iter().map(Into::into).collect();
    Some(Overlay::Area { loops: vec![outline], tone: Tone::Good })
}

/// An arrow for each pursuer's move, and a ring round each element that will run or be caught.
fn what_will_happen(view: &View) -> Vec<Overlay> {
    let (outlook, running) = look_ahead_from_now(view);
    let mut overlays = Vec::new();
    for chase in &outlook.chases {
        let is_worth_an_arrow =
            |step: &&Move| step.id == chase.pursuer && step.track.length() > 10.0;
        let Some(step) = chase.moves.iter().find(is_worth_an_arrow) else { continue };
        let nose = step.end.point(step.end.depth / 2.0, 0.0);
        let tone =
            if chase.makes_contact || chase.crosses() { Tone::Danger } else { Tone::Warning };
        let line = Segment::new(step.track.start().into(), nose.into());
        overlays.push(Overlay::Arrow { line, tone });
    }

    for Fight { ours, .. } in outlook.fights() {
        if is_fleeing(view, ours) && !view.state.is_locked(ours) {
            overlays.extend(ring(view, ours, Tone::Danger));
        }
    }
    for base in crowd_of(view).get_all(&running) {
        let at = Point::from(base.stand.centre + dvec2(0.0, RING.in_mm() + 12.0));
        let text = format!("{}, or runs", pips(cost_to_halt(view, base.id).unwrap_or_default()));
        overlays.extend(ring(view, base.id, Tone::Warning));
        overlays.push(Overlay::Label { at, text, tone: Tone::Warning });
    }
    overlays
}

fn ring(view: &View, element: FigureId, tone: Tone) -> Option<Overlay> {
    let base = crowd_of(view).get(element).filter(|base| !base.is_waiting())?;
    Some(Overlay::Ring { centre: base.stand.centre.into(), radius: RING, tone })
}
