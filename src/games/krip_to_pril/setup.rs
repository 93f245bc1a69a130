//! Before the first bound: the British line, the German assembly and the deck.

use super::options::{Muster, Recruit};
use super::play::Play;
use super::stands::room_near;
use super::units::{PROFILE, STAND};
use super::view::View;
use super::{BRITISH, GERMANS, home_edge};
use crate::table::{Fact, Figure, Length, Place, Point, Side, Uniform};
use crate::words::listed;

/// Between the centres of neighbours in the German line, and from them to the north edge.
const INTERVAL: Length = Length::inches(3);

/// The share of the way from the first town to the last that the British leave empty.
const GAP: f64 = 0.4;

/// A line from west to east, with infantry on the wings and the heavy tanks in the middle.
fn in_line(units: Vec<Recruit>) -> Vec<Recruit> {
    let (mut west, mut east) = (Vec::new(), Vec::new());
    for (rank, unit) in units.into_iter().enumerate() {
        if rank % 2 == 0 { &mut west } else { &mut east }.push(unit);
    }
    west.into_iter().chain(east.into_iter().rev()).collect()
}

impl View<'_> {
    /// The British are strung from the first town to the last. The Germans face the first.
    fn post(&self, side: Side, file: usize, files: usize) -> Point {
        let (table, towns) = (self.table(), self.towns());
        let middle =
            |town: Option<&_>| town.map_or(table.centre(), |&id| table[id].footprint.centre);
        let (west, east) = (middle(towns.first()), middle(towns.last()));
        if side == BRITISH {
            let from_the_east = (files - 1 - file) as f64 / (files.max(3) - 2) as f64;
            return if file == 0 { west } else { east.part_way(west, from_the_east * (1.0 - GAP)) };
        }
        let frontage = INTERVAL * (files as i32 - 1);
        let flank = (west.x - frontage / 2).min(table.width - frontage - INTERVAL).max(INTERVAL);
        Point::new(flank + INTERVAL * file as i32, INTERVAL)
    }
}

impl Play<'_, '_> {
    pub fn set_up(&mut self, muster: Muster) {
        let view = self.view();
        let towns: Vec<_> = view.towns().into_iter().map(|town| view.name(town)).collect();
        let (first, last) = (towns.first().cloned(), towns.last().cloned());
        let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
        self.referee.instruct(format!(
            "Lay out {} from west to east. The app holds the support cards.",
            listed(&towns, "and")
        ));

        for side in Side::BOTH {
            let line = in_line(muster.roll_call(side, self.numbers));
            for (file, &unit) in line.iter().enumerate() {
                self.enlist(side, unit, self.view().post(side, file, line.len()));
            }
            let named = |unit: &Recruit| {
                format!("{} ({})", unit.name, self.numbers.profiles[unit.profile].name)
            };
            let names: Vec<_> = line.iter().map(named).collect();
            self.referee.instruct(match (side, names.as_slice()) {
                (BRITISH, [lone]) => format!("Put {lone} in {first}."),
                (BRITISH, [lone, rest @ ..]) => format!(
                    "Put {lone} in {first}. From two fifths of the way to {last}, and ending in it, \
                     space out {}.",
                    listed(rest, "and")
                ),
                _ => format!("On the north edge, opposite {first}, line up {}.", listed(&names, "and")),
            });
        }
        self.shuffle_deck();
        self.begin_bound();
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
        self.referee.set_count(id, PROFILE, recruit.profile as i16);
        self.set_levels(id, profile.levels.into());
    }
}
