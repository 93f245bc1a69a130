//! The fugitives' move. Each gives way only to those ahead of it in the queue, so the one at the
//! head can always get on, and the bridge cannot jam.

use super::crowd::{Crowd, Element, Move};
use crate::arrange::Arrange;
use crate::geometry::{Polyline, RouteTree};

/// Fugitives give a standing base this much more room than they must, so that they can stop anywhere on the way round.
const ROOM_TO_WHEEL: f64 = 4.0;

impl Crowd {
    /// Moves every fugitive that is not fighting, nearest the bridge first.
    pub fn flee(&mut self) -> Vec<Move> {
        let fugitives =
            self.lift(&|crowd, element| element.is_fleeing && crowd.foe_of(element).is_none());
        let Some(sample) =
            fugitives.iter().find(|fugitive| !fugitive.is_aerial).or(fugitives.first())
        else {
            return Vec::new();
        };
        let (exit, size) = (self.field.bridge.exit(), self.field.size);
        let terrain = self.field.barriers_but_at(&[]);
        let standing = self.in_the_way(sample, size.length());
        let standing = standing.iter().map(|base| base.grown(ROOM_TO_WHEEL)).collect();
        // If those who stand and fight leave no way round, a fugitive comes up behind them and waits.
        let guides = [[terrain.clone(), standing].concat(), terrain, self.field.water_barriers()]
            .map(|barriers| self.field.routes_to(exit, barriers));

        let mut queue: Vec<_> = fugitives
            .into_iter()
            .map(|fugitive| (fugitive, self.way_home(&fugitive, &guides)))
            .collect();
        let to_go = |way: &Option<(&RouteTree, Polyline)>| {
            way.as_ref().map_or(f64::MAX, |(_, route)| route.length())
        };
        queue.arrange_by(|a, b| to_go(&a.1).total_cmp(&to_go(&b.1)));

        let mut moves = Vec::new();
        for (fugitive, way) in queue {
            let step = way.and_then(|(guide, route)| {
                self.cross(&fugitive, &route).or_else(|| self.press_on(&fugitive, guide, &route))
            });
            moves.extend(self.put_down(fugitive, step));
        }
        moves
    }

    fn way_home<'a>(
        &self,
        fugitive: &Element,
        guides: &'a [RouteTree],
    ) -> Option<(&'a RouteTree, Polyline)> {
        let from = fugitive.stand.centre;
        let route = |guide: &RouteTree| {
            if fugitive.is_aerial { Some(self.flight_path(from)) } else { guide.route(from) }
        };
        guides.iter().find_map(|guide| Some((guide, route(guide)?)))
    }
}
