//! Setting a mission up: the clock, the men, the pile and its shares.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::field::missions::aim;
use crate::games::house_clearing::rules::field::shares::{first_signs_show, share_out};
use crate::games::house_clearing::rules::field::time::{dusk_for, price_of_weapons};
use crate::games::house_clearing::rules::forces::{
    make_the_pile, prepare_the_village, soldiers_in,
};
use crate::games::house_clearing::rules::who_is_where::distance_to;

/// So many buildings pin a patrol down.
const BESIEGING: usize = 2;

/// A mission, and what it is up against.
#[derive(Clone, Copy)]
pub struct Operation {
    pub mission: Mission,
    pub entry: Edges,
    pub garrison: Garrison,
    pub is_held_in_strength: bool,
}

impl Operation {
    /// A counter-attack is half as strong again.
    pub fn soldiers(self, numbers: &Numbers, buildings: usize) -> usize {
        soldiers_in(buildings, self.garrison)
            + if self.mission == Mission::Hold { buildings / 2 } else { 0 }
            + if self.is_held_in_strength { numbers.tour.strong_garrison.into() } else { 0 }
    }
}

pub fn canisters(view: &View) -> u8 {
    let has_more = view.state.tour.as_ref().is_some_and(|it| it.earned == Some(Reward::Smoke));
    view.numbers.field.smoke + if has_more { view.numbers.tour.more_smoke } else { 0 }
}

pub fn set_out(play: &mut Play, men: &[FigureId], operation: Operation) -> Step<()> {
    let (view, mission) = (play.view(), operation.mission);
    let buildings = view.buildings();
    let dusk = dusk_for(&view, mission, buildings.len(), men);
    let falls = if mission == Mission::Hold { "night" } else { "dusk" };
    let time = match price_of_weapons(&view, men) as usize {
        0 => format!("{falls} falls after turn {dusk}"),
        price => format!(
            "weapons have cost {}, so {falls} falls after turn {dusk}",
            counted(price, "turn", "turns")
        ),
    };
    let (began, smoke) = (view.turn(), canisters(&view));
    play.state.field = Some(Field { mission, began, dusk, is_sprung: false, smoke });
    let soldiers = operation.soldiers(play.numbers, buildings.len());
    prepare_the_village(play, soldiers);
    play.referee.note(Entry::new(SQUAD, aim(mission)).result(time).rule(Rule::Missions));
    take_up_positions(play, men, operation);
    make_the_pile(play, soldiers, operation.garrison)?;
    let likeliest = match mission {
        Mission::Hold => return Ok(()),
        Mission::Patrol => cut_off_a_patrol(play, men),
        _ => {
            share_out(play, &buildings);
            buildings
        }
    };
    first_signs_show(play, &likeliest);
    Ok(())
}

/// A section that is to hold a village begins in the middle of it.
fn take_up_positions(
    play: &mut Play,
    men: &[FigureId],
    Operation { mission, entry, .. }: Operation,
) {
    let table = play.view().table().clone();
    let middle =
        table.buildings().min_by_key(|&it| table[it].footprint.centre.distance(table.centre()));
    let held = middle.filter(|_| mission == Mission::Hold);
    for &man in men {
        play.referee.shift(man, held.map_or(Place::OffTable(entry), Place::In), Vec::new());
        play.referee
            .record(Fact::Faced(man, entry.iter().next().map(Edge::inwards).unwrap_or_default()));
    }
    table.buildings().filter(|_| held.is_some()).for_each(|it| play.referee.mark(it, ENTERED));
}

/// It is in the furthest building, which has no cards. Gives those that pin it down.
fn cut_off_a_patrol(play: &mut Play, men: &[FigureId]) -> Vec<TerrainId> {
    let (view, mut others) = (play.view(), play.view().buildings());
    others.arrange_by_key(|&building| men.first().map(|&man| distance_to(&view, man, building)));
    let Some(refuge) = others.pop() else { return others };
    others.arrange_by_key(|&building| view.gap(refuge, building));
    let besiegers = others[..BESIEGING.min(others.len())].to_vec();
    let names: Vec<String> = besiegers.iter().map(|&building| view.name(building)).collect();
    let entry = Entry::new(SQUAD, format!("The patrol is in {}", view.name(refuge)));
    let result = format!("pinned down from {}", listed(&names, "and"));
    play.referee.note(entry.result(result).weight(Weight::Notable).rule(Rule::Missions));
    play.referee.mark(refuge, PATROL);
    besiegers.iter().for_each(|&building| play.referee.mark(building, BESIEGERS));
    share_out(play, &others);
    besiegers
}
