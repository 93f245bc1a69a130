//! The moves that come of a fight: recoil, flight and following up.

use super::crowd::{Crowd, Element, Move};
use crate::board::{FigureId, Side};
use crate::geometry::{Polyline, Stand};

#[derive(Clone, Debug)]
pub enum Recoil {
    /// With the friends that it pushes.
    Back(Vec<Move>),
    Blocked,
    /// Off the far end of the bridge, and so away.
    OverTheBridge,
}

impl Crowd {
    pub fn recoil(&self, element: &Element) -> Recoil {
        let (mut after, mut moves) = (self.clone(), Vec::new());
        let end = element.stand.advanced(-element.stand.depth);
        let is_away = element.side == Side::Blue && self.field.bridge.is_crossed_at(end.centre);
        if self.pressure_on(element).is_held {
            Recoil::Blocked
        } else if is_away
            && !self
                .on_the_table()
                .any(|other| other.id != element.id && other.stand.overlaps(&end))
        {
            Recoil::OverTheBridge
        } else if after.push_back(*element, element.stand.depth, &[], &mut moves) {
            Recoil::Back(moves)
        } else {
            Recoil::Blocked
        }
    }

    /// Moves an element straight back, pushing friends who face its way. Says whether it could.
    fn push_back(
        &mut self,
        element: Element,
        distance: f64,
        pushers: &[FigureId],
        moves: &mut Vec<Move>,
    ) -> bool {
        let pushers = [pushers, &[element.id]].concat();
        let (start, end) = (element.stand, element.stand.advanced(-distance));
        let swept = start.swept(-distance);
        let behind = self
            .on_the_table()
            .filter(|other| other.id != element.id && other.stand.overlaps(&swept));
        for id in behind.map(|other| other.id).collect::<Vec<_>>() {
            let Some(&other) = self.get(id) else { continue };
            let gives_way = other.side == element.side
                && !pushers.contains(&id)
                && other.stand.is_turned_from(&start, 0)
                && start.sees_at(other.stand.centre).x < -1.0
                && !self.is_fighting(&other);
            let its_front = end.sees_at(other.stand.centre).x + other.stand.extent(end.ahead);
            let needed = its_front + end.depth / 2.0 + Stand::HAIR;
            if !gives_way || needed > 0.0 && !self.push_back(other, needed, &pushers, moves) {
                return false;
            }
        }
        let step = Move::straight(&element, end);
        self.make(&step);
        moves.push(step);
        self.fits(&end, &[element.id])
    }

    /// Turns about and runs, until something is in the way.
    pub fn run_away(&self, element: &Element, distance: f64) -> Option<Move> {
        let start = element.stand;
        let track = Polyline::from(start.centre).to(start.point(-distance, 0.0));
        let mut barriers = self.in_the_way(element, distance);
        if !element.is_aerial {
            barriers.extend(self.field.water_barriers());
        }
        self.walk(element, &track, track.free_run(&barriers))
    }

    /// Its own depth straight ahead, or as much of that as there is room for.
    pub fn follow_up(&self, element: &Element) -> Option<Move> {
        let mut steps = (1..=(element.stand.depth / Stand::HAIR) as u32)
            .map(|n| element.stand.advanced(f64::from(n) * Stand::HAIR));
        let end = steps.rfind(|stand| self.fits(stand, &[element.id]))?;
        Some(Move::straight(element, end))
    }

    /// The nearest enemy that some shooters can shoot at: ahead of them within range, no more
    /// than a base's width to either side, not fighting, and with no base on the ground between.
    pub fn target_of(&self, shooters: &Element, range: f64) -> Option<FigureId> {
        let stand = shooters.stand;
        let [left, right] = stand.abreast(stand.depth);
        let lanes = [left, stand, right].map(|lane| lane.swept(range));
        let is_in_sight = |enemy: &Element| {
            let mut others =
                self.on_the_table().filter(|other| ![shooters.id, enemy.id].contains(&other.id));
            let screens = |other: &Element| {
                other
                    .stand
                    .polygon()
                    .stops(stand.point(stand.depth / 2.0, 0.0), enemy.stand.centre)
                    .is_some()
            };
            enemy.is_aerial || !others.any(|other| !other.is_aerial && screens(other))
        };
        let is_a_target = |enemy: &&Element| {
            lanes.iter().any(|lane| lane.overlaps(&enemy.stand))
                && stand.range(&enemy.stand) <= range
                && !self.is_fighting(enemy)
                && is_in_sight(enemy)
        };
        let targets: Vec<_> = self.of_side(shooters.side.opponent()).filter(is_a_target).collect();
        Self::nearest(&stand, &targets).map(|(enemy, _)| enemy.id)
    }
}
