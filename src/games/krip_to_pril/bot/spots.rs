//! Turning a goal into a spot on the screen's table, as a player would at a real one.

use crate::games::krip_to_pril::moving::Goal;
use crate::games::krip_to_pril::stands::{ELBOW_ROOM, kept_on, room_near};
use crate::games::krip_to_pril::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The spot that a unit makes for, which may be more than a move away.
    pub fn spot_for(&self, unit: FigureId, goal: Goal, crowd: &[Point]) -> Option<Point> {
        let from = self.starting_stand(unit)?.centre;
        match goal {
            Goal::Ordered(way) => way.map(|Segment { from: start, to }| {
                Point::new(to.x + from.x - start.x, to.y + from.y - start.y)
            }),
            Goal::Town(town) => Some(self.table()[town].footprint.centre),
            Goal::NearestEnemy => Some(self.nearest_enemy(unit, from).unwrap_or(from)),
            Goal::Cover => Some(self.nearest_cover(from, crowd).unwrap_or(from)),
            Goal::Safety => self.safest_spot(unit, from),
        }
    }

    fn nearest_enemy(&self, unit: FigureId, from: Point) -> Option<Point> {
        let enemies = self.in_action(self[unit].side.opponent());
        enemies.filter_map(|enemy| self.centre(enemy)).min_by_key(|enemy| enemy.distance(from))
    }

    /// A little way inside the nearest town or wood, where there is room.
    fn nearest_cover(&self, from: Point, crowd: &[Point]) -> Option<Point> {
        let outlines =
            self.shelters().map(|piece| self.table()[piece].outline_grown(-ELBOW_ROOM / 5));
        let outline = outlines.min_by_key(|outline| outline.distance(from))?;
        let edge = outline.sides().map(|side| side.nearest_to(from));
        let edge = edge.min_by_key(|point| point.distance(from))?;
        let is_in_reach = |spot: Point| from.distance(spot) <= self.numbers.full_move.length();
        room_near(self.table(), edge, crowd)
            .find(|&spot| is_in_reach(spot) && self.is_sheltered_at(spot))
            .or(Some(edge))
    }

    /// Of the full moves open to it, the one that draws least fire, and then the furthest off. It
    /// will not stand under fire where a failed check would put it off the table.
    fn safest_spot(&self, unit: FigureId, from: Point) -> Option<Point> {
        let full_move = self.numbers.full_move.length();
        let bearings = (0..360).step_by(30).map(Angle::degrees);
        bearings
            .map(|bearing| kept_on(self.table(), from.offset(bearing, full_move, Length::ZERO)))
            .filter(|&spot| self.skirts_the_enemy(unit, Segment::new(from, spot)))
            .min_by_key(|&spot| {
                let nearest = self.nearest_enemy(unit, spot).map(|enemy| -enemy.distance(spot));
                let danger = self.danger_at(unit, spot);
                (danger > 0 && self.is_on_the_brink(unit, spot), danger, nearest)
            })
            .or(Some(from))
    }

    /// The hit chances of the enemies who could fire at a spot, roughly, added up.
    fn danger_at(&self, unit: FigureId, spot: Point) -> i32 {
        let cover = if self.is_sheltered_at(spot) { self.numbers.fire.cover } else { 0 };
        let threat = |enemy: FigureId| {
            let (centre, profile) = (self.centre(enemy)?, self.profile(enemy));
            let is_in_range = centre.distance(spot) <= profile.range.length() + ELBOW_ROOM;
            (is_in_range && self.is_clear_between(centre, spot))
                .then(|| (profile.hit + cover).max(self.numbers.fire.least))
        };
        self.in_action(self[unit].side.opponent()).filter_map(threat).map(i32::from).sum()
    }
}
