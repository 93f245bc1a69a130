//! What cover, pace and care add to the rolls of Sections 1 to 3. On each, low is the enemy's
//! surprise and high is yours.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::men::stealth;

/// Whether a wall, a hedge or a tree covers a man from a building. Another building does not count.
pub fn has_cover_from(view: &View, man: FigureId, building: TerrainId) -> Step<bool> {
    if view.building_of(man).is_some() {
        return Ok(false);
    }
    let measure = || view.ground().cover(Position::In(building), view.position(man)).is_some();
    let wording = || {
        let title = format!("Is {} in cover from {}?", view.name(man), view.name(building));
        Wording::yes_or_no(title).switch("In cover", Start::At(Start::NO))
    };
    view.whether_as(&format!("cover-from:{}", building.0), &[man], measure, wording)
}

/// The light umpire takes a man whose pace it does not know to be running.
pub fn approach_modifiers(view: &View, man: FigureId, building: TerrainId) -> Step<Modifiers> {
    let (adds, speed) = (&view.numbers.field, view.state.turn.speed(man));
    if view.state.field.is_none() {
        return Ok(Modifiers::default());
    }
    let is_at_the_wall = view.is_light() && speed != Speed::Still;
    let has_cover = !is_at_the_wall && has_cover_from(view, man, building)?;
    Ok(stealth(view, man).when(has_cover, "In cover", adds.in_cover).when(
        !has_cover && speed != Speed::Cautious,
        "Running in the open",
        adds.in_the_open,
    ))
}

pub fn entry_modifiers(view: &View, man: FigureId) -> Modifiers {
    let (adds, is_storming) = (&view.numbers.field, view.state.step.is_storming);
    stealth(view, man)
        .when(view.state.field.is_some() && !is_storming, "Careful", adds.careful)
        .when(is_storming, "Storming", adds.storming)
}

/// For an enemy who is found.
pub fn shock(view: &View, building: TerrainId) -> Modifiers {
    let adds = &view.numbers.field;
    Modifiers::default().when(view.state.step.is_storming, "Storming", adds.storming).when(
        view.count(building, SMOKE) > 0,
        "Choking",
        adds.choking,
    )
}
