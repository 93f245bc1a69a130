//! Time: the turns until dusk, what weapons cost of them, and the few that are left after it.

use crate::games::house_clearing::prelude::*;

/// The turn, as this village counts it.
pub fn turn_here(view: &View) -> u16 {
    view.turn().saturating_sub(view.state.field.map_or(0, |field| field.began))
}

/// The turns that it takes to draw these men's weapons from the stores.
pub fn price_of_weapons(view: &View, men: &[FigureId]) -> i32 {
    men.iter().map(|&man| i32::from(view.numbers.weapon(view.state.arms_of(man).0).price)).sum()
}

/// The last turn of daylight, for some men in a village of so many buildings.
pub fn dusk_for(view: &View, mission: Mission, buildings: usize, men: &[FigureId]) -> u8 {
    let Numbers { field, tour, .. } = view.numbers;
    let has_a_lorry = view.state.tour.as_ref().is_some_and(|it| it.earned == Some(Reward::Lorry));
    let turns = field.missions.turns_for(mission).last_turn(buildings) as i32
        + i32::from(field.extra_turns)
        + if has_a_lorry { tour.lorry.into() } else { 0 }
        - price_of_weapons(view, men);
    let fewest = match mission {
        Mission::Hold => field.missions.last_wave() + 1,
        _ => field.fewest_turns.into(),
    };
    turns.max(fewest).min(u8::MAX.into()) as u8
}

/// The turns that a mission allows after dusk.
pub fn twilight(view: &View, mission: Mission) -> u8 {
    if matches!(mission, Mission::ByDusk | Mission::Hold) { 0 } else { view.numbers.field.twilight }
}

/// The last turn of all, as this village counts it.
pub fn nightfall(view: &View, field: Field) -> u16 {
    u16::from(field.dusk) + u16::from(twilight(view, field.mission))
}
