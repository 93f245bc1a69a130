//! Before the first turn: the village, the squad and the pile.

use super::numbers::Weapon;
use super::options::{BUILDINGS, Muster};
use super::pieces::{SEARCHES_LEFT, SQUAD};
use super::play::Play;
use super::state::Arms;
use crate::landscape;
use crate::rulebook::prelude::*;

const SURNAMES: [&str; 32] = [
    "Hale", "Reed", "Novak", "Ortiz", "Finch", "Adler", "Burke", "Costa", "Doyle", "Evans",
    "Grant", "Ito", "Jonas", "Kemp", "Lowe", "Marsh", "Pike", "Quinn", "Shaw", "Tate", "Unwin",
    "Vance", "Webb", "Young", "Zane", "Abbot", "Bell", "Crane", "Dunn", "Ellis", "Frost", "Gill",
];

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    landscape::village(seed, BUILDINGS.of(options).into(), Length::feet(3), Length::feet(2))
}

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let (buildings, most) = (table.buildings().count(), SURNAMES.len() / 2);
    if (2..=most).contains(&buildings) {
        return Ok(());
    }
    Err(Impossible(format!(
        "House Clearing needs 2 to {most} buildings, and the table has {buildings}"
    )))
}

impl Play<'_, '_> {
    pub fn set_up(&mut self, muster: &Muster) -> Step<()> {
        let buildings = self.view().buildings();
        for &building in &buildings {
            self.referee.set_count(building, SEARCHES_LEFT, self.numbers.search.allowed.into());
        }

        let men = buildings.len() * if muster.is_doubled { 2 } else { 1 };
        let facing = muster.entry.iter().next().map(Edge::inwards).unwrap_or_default();
        for (name, &arms) in SURNAMES.iter().zip(muster.arms.iter().cycle()).take(men) {
            self.enlist(SQUAD, name, arms, Place::OffTable(muster.entry), facing);
        }

        let edges: Vec<String> = muster.entry.iter().map(|edge| edge.name().into()).collect();
        self.referee.instruct(format!(
            "Lay out {} buildings, and stand {men} men off the {} edge. Keep {} enemy to hand. The app holds the cards.",
            buildings.len(),
            listed(&edges, "or"),
            buildings.len()
        ));

        let all_blanks = buildings.len() * usize::from(self.numbers.blanks_a_building);
        let blanks = if muster.has_half_the_blanks { all_blanks / 2 } else { all_blanks };
        self.make_the_pile(buildings.len(), blanks)?;
        self.begin_turn();
        Ok(())
    }

    pub fn enlist(
        &mut self,
        side: Side,
        name: &str,
        arms: Arms,
        place: Place,
        facing: Angle,
    ) -> FigureId {
        let id = self.view().next_figure_id();
        let Weapon { name: role, model, .. } = self.numbers.weapon(arms.0);
        self.state.arms.push(arms);
        let figure = Figure { facing, ..Figure::new(id, side, name, role, *model, place) };
        self.referee.record(Fact::Placed(figure));
        id
    }
}
