//! Before the first bound: the British line, the German assembly and the deck.

use super::home_edge;
use super::options::{Muster, Recruit};
use super::pieces::{BRITISH, GERMANS, PROFILE};
use super::play::Play;
use super::stands::room_near;
use super::units::STAND;
use super::view::View;
use crate::rulebook::prelude::*;

/// Between the centres of neighbours in the German line.
const INTERVAL: Length = Length::inches(3);
/// From the north edge. One move on from here, a unit can fall back and stay on the table.
const START_LINE: Length = Length::inches(6);

/// The share of the way from the first town to the last that the British leave empty.
const GAP: f64 = 0.4;

/// A line from west to east, with infantry on the wings and the heavy tanks in the middle.
fn in_line(units: &[Recruit]) -> Vec<Recruit> {
    let (mut west, mut east) = (Vec::new(), Vec::new());
    for alike in units.chunk_by(|one, next| one.profile == next.profile) {
        let (first, second) = alike.split_at(alike.len().div_ceil(2));
        west.extend(first);
        east = [second, &east].concat();
    }
    [west, east].concat()
}

impl View<'_> {
    /// The British are strung from the first town to the last. The Germans face the first.
    fn post(&self, side: Side, file: usize, files: usize) -> Point {
        let (table, towns) = (self.table(), self.towns());
        let middle =
            |town: Option<&_>| town.map_or(table.centre(), |&id| table[id].footprint.centre);
        let (west, east) = (middle(towns.first()), middle(towns.last()));
        if side == BRITISH {
            let from_the_east = files.saturating_sub(file + 1) as f64 / (files.max(3) - 2) as f64;
            return if file == 0 { west } else { east.part_way(west, from_the_east * (1.0 - GAP)) };
        }
        let frontage = INTERVAL * (files as i32 - 1);
        let flank = (west.x - frontage / 2).min(table.width - frontage - INTERVAL).max(INTERVAL);
        Point::new(flank + INTERVAL * file as i32, START_LINE)
    }
}

impl Play<'_, '_> {
    pub fn set_up(&mut self, muster: Muster) {
        for side in Side::BOTH {
            let line = in_line(&muster.roll_call(side, self.numbers));
            for (file, &unit) in line.iter().enumerate() {
                self.enlist(side, unit, self.view().post(side, file, line.len()));
            }
        }
        self.shuffle_deck();
        self.begin_bound();
    }

    /// Tells a player at a real table how to copy the layout and the deployment.
    pub fn instruct_set_up(&mut self) {
        let view = self.view();
        let (table, label) = (view.table(), |length| view.label(length));
        let at = |spot: Point| format!("{} east and {} south", label(spot.x), label(spot.y));
        let piece = |id| format!("{} {}", view.name(id), at(table[id].footprint.centre));
        let mut instructions = vec![format!(
            "Table {} by {}. From the north-west corner: {}.",
            label(table.width),
            label(table.depth),
            view.shelters().map(piece).collect::<Vec<_>>().join("; ")
        )];
        for side in Side::BOTH {
            let units = view.units_of(side);
            let post = |file| view.post(side, file, units.len());
            let names = |units: &[FigureId]| {
                listed(&units.iter().map(|&unit| view.name(unit)).collect::<Vec<_>>(), "and")
            };
            instructions.push(match (side, units.as_slice()) {
                (BRITISH, [lone]) => format!("British: {} {}.", names(&[*lone]), at(post(0))),
                (BRITISH, [lone, rest @ ..]) => format!(
                    "British: {} in the first town; {} spaced out from {} to the last town.",
                    names(&[*lone]),
                    names(rest),
                    at(post(1))
                ),
                _ => format!(
                    "Germans: {}, {} apart, eastwards from {}.",
                    names(&units),
                    label(INTERVAL),
                    at(post(0))
                ),
            });
        }
        instructions.into_iter().for_each(|instruction| self.referee.instruct(instruction));
    }

    fn enlist(&mut self, side: Side, recruit: Recruit, post: Point) {
        let profile = &self.numbers.profiles[recruit.profile];
        let view = self.view();
        let id = view.next_figure_id();
        let place = if view.is_real_table() {
            Place::Unmeasured
        } else {
            Place::At(room_near(view.table(), post, &view.crowd(id)).next().unwrap_or(post))
        };
        self.referee.record(Fact::Placed(Figure {
            uniform: if side == GERMANS { Uniform::German } else { Uniform::British },
            base: STAND,
            facing: home_edge(side).inwards(),
            ..Figure::new(id, side, recruit.name, &profile.name, profile.arm.model(), place)
        }));
        self.referee.set(id, PROFILE, recruit.profile as u16);
        self.set_levels(id, profile.levels.into());
    }
}
