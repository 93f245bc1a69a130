//! The roster: who has served, who is still on strength, and who is on the table.

use std::num::NonZeroU8;

use crate::board::{
    Counter, Fact, Figure, FigureId, Marker, Model, Place, RecordField, Side, Uniform,
};
use crate::chance::Seed;
use crate::geometry::{Angle, Table};
use crate::referee::{Referee, Seen};
use crate::rulebook::{PerSide, only};

/// One way of leaving for good, such as death or capture. It holds the chapter in which he did.
pub type StruckOff = RecordField<Option<NonZeroU8>>;

/// How a game keeps its men from one chapter to the next.
#[derive(Clone, Copy, Debug)]
pub struct Roster {
    /// Given out in order, and then again from the first.
    pub names: PerSide<&'static [&'static str]>,
    pub uniforms: PerSide<Uniform>,
    /// Any other figure, such as a vehicle, is fielded but is not on the roster.
    pub is_a_man: fn(&Figure) -> bool,
    pub struck_off: &'static [StruckOff],
    /// What nobody takes into the next chapter.
    pub passing_markers: &'static [Marker],
    pub passing_counters: &'static [Counter],
}

impl Roster {
    /// Every figure is a man, nobody leaves, and nothing passes.
    pub const fn new(blue: &'static [&'static str], red: &'static [&'static str]) -> Self {
        Self {
            names: PerSide([blue, red]),
            uniforms: PerSide([Uniform::Plain; 2]),
            is_a_man: |_| true,
            struck_off: &[],
            passing_markers: &[],
            passing_counters: &[],
        }
    }

    /// Everyone who has served with a side, in the order in which they joined.
    pub fn served(&self, seen: &Seen, side: Side) -> Vec<FigureId> {
        let men = seen.figures().filter(|figure| figure.side == side && (self.is_a_man)(figure));
        men.map(|man| man.id).collect()
    }

    /// The men that a side still has, in the line or out of it.
    pub fn on_strength(&self, seen: &Seen, side: Side) -> Vec<FigureId> {
        only(&self.served(seen, side), |man| !self.is_struck_off(seen, man))
    }

    pub fn is_struck_off(&self, seen: &Seen, man: FigureId) -> bool {
        self.struck_off.iter().any(|&how| seen.get(man, how).is_some())
    }

    /// Puts a new man in camp, under his side's next name. A latecomer's record should then say
    /// when he [`Joined`](super::Joined).
    pub fn enlist(&self, referee: &mut Referee, side: Side, role: &str, model: Model) -> FigureId {
        let served = self.served(&referee.seen_in_full(), side).len();
        let name = self.names[side].iter().cycle().nth(served).unwrap_or(&role);
        self.add(referee, side, name, role, model)
    }

    /// Puts a new figure in camp, under a name of its own.
    pub fn add(
        &self,
        referee: &mut Referee,
        side: Side,
        name: &str,
        role: &str,
        model: Model,
    ) -> FigureId {
        let id = referee.seen_in_full().next_figure_id();
        let figure = Figure::new(id, side, name, role, model, Place::Away);
        referee.record(Fact::Placed(Figure { uniform: self.uniforms[side], ..figure }));
        id
    }

    /// Clears the table, lays the next from a drawn seed, and brings everyone back to camp, where
    /// the fallen who have not been struck off get up.
    ///
    /// `see_to` is called for each man on strength as he comes in, with whether he was fielded.
    pub fn return_to_camp(
        &self,
        referee: &mut Referee,
        lay_table: impl FnOnce(Seed) -> Table,
        mut see_to: impl FnMut(&mut Referee, FigureId, bool),
    ) {
        let figures: Vec<Figure> = referee.seen_in_full().figures().cloned().collect();
        let seed = Seed(referee.draw_lots(u32::MAX).into());
        referee.record(Fact::Relaid(lay_table(seed).into()));
        for figure in figures {
            let was_fielded = figure.place != Place::Away;
            if was_fielded {
                self.come_in(referee, &figure);
            }
            self.passing_markers.iter().for_each(|&marker| referee.unmark(figure.id, marker));
            if (self.is_a_man)(&figure) && !self.is_struck_off(&referee.seen_in_full(), figure.id) {
                see_to(referee, figure.id, was_fielded);
            }
        }
    }

    fn come_in(&self, referee: &mut Referee, &Figure { id, removed, .. }: &Figure) {
        // A bearing that nobody can see would only lengthen a link.
        referee.record(Fact::Faced(id, Angle::default()));
        for &counter in self.passing_counters {
            if referee.seen_in_full().count(id, counter) != 0 {
                referee.set_count(id, counter, 0);
            }
        }
        if removed && !self.is_struck_off(&referee.seen_in_full(), id) {
            referee.record(Fact::Restored(id));
        }
    }
}

/// Takes a man off his side's strength for good. `how` is one of the roster's `struck_off`.
pub fn strike_off(referee: &mut Referee, man: FigureId, how: StruckOff, chapter: u8) {
    referee.set(man, how, NonZeroU8::new(chapter));
}

/// A side's figures that are out of camp, standing or fallen.
pub fn fielded(seen: &Seen, side: Side) -> Vec<FigureId> {
    let figures = seen.figures().filter(|it| it.side == side && it.place != Place::Away);
    figures.map(|figure| figure.id).collect()
}

/// Those of them that have not fallen.
pub fn standing(seen: &Seen, side: Side) -> Vec<FigureId> {
    seen.in_action(side).filter(|&figure| seen[figure].place != Place::Away).collect()
}
