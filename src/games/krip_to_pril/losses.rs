//! Loss points and efficiency levels, morale, falling back, and the dicing of casualty markers.

use std::fmt;

use super::dice::{Stakes, Told};
use super::home_edge;
use super::numbers::Numbers;
use super::pieces::{CASUALTY_MARKERS, CHECKS_DUE, LAST_LEVELS, LEVELS, LEVELS_LOST, LOSS_POINTS};
use super::play::Play;
use super::rules::Rule;
use super::stands::room_near;
use super::view::View;
use crate::rulebook::prelude::*;

const MORALE: Stakes =
    Stakes { within: Told("holds", Weight::Notable), over: Told("fails", Weight::Notable) };

/// What a casualty marker costs.
#[derive(Clone, Copy, PartialEq)]
pub struct Loss(u8);

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} loss points", self.0)
    }
}

impl Outcome for Loss {}

pub fn marker_table(numbers: &Numbers) -> Bands<Loss> {
    let [least, second, third, most] = numbers.losses.marker.map(Loss);
    Bands::new(&[(25, least), (50, second), (75, third)], most)
}

impl View<'_> {
    /// The levels that a unit would have left after a loss, and the points carried over.
    pub fn record_after(&self, unit: FigureId, loss: i16) -> (i16, i16) {
        let total = self.count(unit, LOSS_POINTS) + loss;
        let level = i16::from(self.numbers.losses.level);
        ((self.levels(unit) - total / level).max(0), total % level)
    }

    pub fn harm_of(&self, unit: FigureId, loss: i16) -> Harm {
        match self.record_after(unit, loss) {
            _ if loss == 0 => Harm::None,
            (0, _) => Harm::Down,
            _ => Harm::Hurt,
        }
    }

    /// Where falling back from a spot takes a unit, whether or not that is on the table.
    fn straight_back(&self, unit: FigureId, from: Point) -> Point {
        let rearwards = home_edge(self[unit].side).inwards().turned(180);
        from.offset(rearwards, self.numbers.fall_back.length(), Length::ZERO)
    }

    /// Whether falling back from a spot would take a unit off the table.
    pub fn is_on_the_brink(&self, unit: FigureId, at: Point) -> bool {
        !self.table().holds(self.straight_back(unit, at), Length::ZERO)
    }
}

impl Play<'_, '_> {
    pub fn suffer(&mut self, unit: FigureId, loss: i16) {
        if loss == 0 {
            return;
        }
        let (levels, carried) = self.view().record_after(unit, loss);
        let lost = self.view().levels(unit) - levels;
        if levels == 0 {
            let entry = self.entry(unit, "is destroyed", Rule::Losses);
            self.referee.note(entry.weight(Weight::TurningPoint));
            return self.remove(unit);
        }
        self.referee.set_count(unit, LOSS_POINTS, carried);
        if lost > 0 {
            self.set_levels(unit, levels);
            self.referee.add_to_count(unit, CASUALTY_MARKERS, lost);
            self.referee.add(unit, CHECKS_DUE, lost);
            let loses = format!("loses {}", counted(lost as usize, "level", "levels"));
            let result = match carried {
                0 => format!("{levels} left"),
                _ => format!("{levels} left, with {carried} loss points carried over"),
            };
            let entry = self.entry(unit, &loses, Rule::Losses).result(result);
            self.referee.note(entry.weight(Weight::Notable));
        }
    }

    pub fn set_levels(&mut self, unit: FigureId, levels: i16) {
        let lost = i16::from(self.view().profile(unit).levels) - levels;
        self.referee.set_count(unit, LEVELS, levels);
        if lost != self.view().count(unit, LEVELS_LOST) {
            self.referee.set_count(unit, LEVELS_LOST, lost);
        }
    }

    pub fn remove(&mut self, unit: FigureId) {
        self.break_contact(unit);
        self.referee.set(unit, CHECKS_DUE, 0);
        self.referee.set(unit, LAST_LEVELS, self.view().levels(unit));
        self.referee.record(Fact::Removed(unit));
        self.referee.instruct(format!("Take {} off the table.", self.name(unit)));
    }

    /// One check for each level lost in this phase.
    pub fn check_morale(&mut self) -> Step<()> {
        for unit in self.view().all_units() {
            let view = self.view();
            let (due, side) = (view.get(unit, CHECKS_DUE), view[unit].side);
            let lost = i16::from(view.profile(unit).levels) - view.levels(unit);
            if due > 0 {
                self.referee.set(unit, CHECKS_DUE, 0);
            }
            for earlier in lost - due..lost {
                let morale = &self.numbers.morale;
                let chance = Modifiers::from_base("Morale", morale.pass).each(
                    earlier as usize,
                    "Levels lost before",
                    morale.earlier_level,
                );
                let entry = self.entry(unit, "checks morale", Rule::Morale);
                if !self.view()[unit].removed
                    && !self.throw(entry, chance, MORALE, side.opponent())?
                {
                    self.fall_back(unit)?;
                }
            }
        }
        Ok(())
    }

    /// Straight towards its own edge, still facing as it was.
    pub fn fall_back(&mut self, unit: FigureId) -> Step<()> {
        if self.view().would_fall_off(unit)? {
            let entry = self.entry(unit, "falls back off the table, and is lost", Rule::Morale);
            self.referee.note(entry.weight(Weight::TurningPoint));
            self.remove(unit);
            return Ok(());
        }
        let view = self.view();
        let crowd = view.crowd(unit);
        let wanted = view.centre(unit).map(|from| view.straight_back(unit, from));
        let end = wanted.and_then(|end| room_near(view.table(), end, &crowd).next());
        let (to, edge) = (end.map_or(view[unit].place, Place::At), home_edge(view[unit].side));
        let path = view.centre(unit).into_iter().chain(end).collect();

        self.break_contact(unit);
        self.referee.record(Fact::Moved { figure: unit, to, path });
        self.referee.note(self.entry(unit, "falls back", Rule::Morale).weight(Weight::Notable));
        let distance = self.label(self.numbers.fall_back.length());
        self.referee.instruct(format!("Move {} {distance} due {}.", self.name(unit), edge.name()));
        Ok(())
    }

    /// Phase (h). A marker earned here waits for the next bound.
    pub fn dice_markers(&mut self) -> Step<()> {
        let table = marker_table(self.numbers);
        for unit in self.view().all_units() {
            let side = self.view()[unit].side;
            for _ in 0..self.view().count(unit, CASUALTY_MARKERS) {
                if self.view()[unit].removed {
                    break;
                }
                let entry = self.entry(unit, "dices a casualty marker", Rule::Markers);
                let roll = Roll::on(&table, Die::PERCENT, entry).high_favours(side.opponent());
                let Loss(loss) = self.referee.roll(roll)?;
                self.referee.add_to_count(unit, CASUALTY_MARKERS, -1);
                self.suffer(unit, loss.into());
            }
        }
        Ok(())
    }
}
