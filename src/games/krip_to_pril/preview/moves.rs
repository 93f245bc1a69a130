//! Previews of moves.

use crate::games::krip_to_pril::moving::{Goal, March, parties};
use crate::games::krip_to_pril::stands::stand_at;
use crate::games::krip_to_pril::view::View;
use crate::rulebook::prelude::*;

pub fn route(way: Segment) -> Route {
    Route { points: vec![way.from, way.to], length: way.length(), crosses: None }
}

impl View<'_> {
    pub(super) fn preview_move(&self, marches: &[March]) -> Preview {
        let units: Vec<_> = marches.iter().map(|march| march.unit).collect();
        let ways: Vec<_> =
            marches.iter().filter_map(|march| Some((march.unit, march.way?))).collect();
        let longest = ways.iter().map(|(_, way)| way.length()).max();
        let mut preview = Preview {
            routes: ways.iter().map(|&(unit, way)| (unit, route(way))).collect(),
            facings: ways.iter().map(|&(unit, way)| (unit, self.facing_after(unit, way))).collect(),
            distance: longest.map(|length| (length, String::new())),
            ..Preview::default()
        };

        let who = match *units {
            [unit] => self.name(unit),
            _ => counted(units.len(), "unit", "units"),
        };
        let intent = marches.first().map(|march| march.intent);
        preview.button = match intent.filter(|intent| intent.reason.is_empty()).map(|it| it.goal) {
            Some(goal @ Goal::Town(_)) => capitalised(&self.doing(goal, 2)),
            Some(_) => format!("Move {who}"),
            None if units.len() == 1 => format!("Move {who} as advised"),
            None => "Move as advised".into(),
        };
        preview.title = preview.button.clone();
        preview.is_timely = intent.is_some_and(|intent| !matches!(intent.goal, Goal::Ordered(_)));

        for (intent, units) in parties(marches) {
            if !intent.reason.is_empty() {
                let doing = self.doing(intent.goal, units.len());
                preview.details.push(format!("{} {doing}", self.names(&units)));
            }
        }
        match *ways {
            [(unit, way)] => self.describe_end(unit, way, &mut preview),
            [] => {}
            _ if !preview.details.is_empty() => {}
            _ => preview.details.push("Any of them can be adjusted afterwards".into()),
        }
        preview
    }

    fn facing_after(&self, unit: FigureId, way: Segment) -> Angle {
        if way.from == way.to { self[unit].facing } else { way.from.bearing_to(way.to) }
    }

    /// Its cover there, whom it could fire at, and who could fire at it.
    fn describe_end(&self, unit: FigureId, way: Segment, preview: &mut Preview) {
        let there = Some(stand_at(way.to, self.facing_after(unit, way)));
        let (mut targets, mut threats) = (Vec::new(), Vec::new());
        for enemy in self.free_units(self[unit].side.opponent()) {
            let Some(centre) = self.centre(enemy).filter(|&at| self.is_clear_between(at, way.to))
            else {
                continue;
            };
            let gap = self.gap(there, enemy);
            if gap <= self.profile(unit).range.length() {
                targets.push(enemy);
            }
            if gap <= self.profile(enemy).range.length() {
                threats.push(enemy);
                preview.watchers.push(Segment::new(centre, way.to));
            }
        }
        let ground = if self.is_sheltered_at(way.to) { "in cover" } else { "in the open" };
        preview.distance = Some((way.length(), ground.into()));
        preview.details.push(match *targets {
            [] => format!("Ends {ground}, with no target"),
            _ => format!("Ends {ground}, able to fire at {}", self.names(&targets)),
        });
        if self.is_on_the_brink(unit, way.to) {
            preview.details.push("Falling back from there would lose it".into());
        }
        if !threats.is_empty() {
            preview.details.push(format!("{} could fire at it", self.names(&threats)));
        }
    }
}
