//! The plain questions that every section asks: who is in action, and where.

use crate::engine::campaign::{fielded, standing};
use crate::games::house_clearing::prelude::*;

/// None of these counts a man who is not in this village.
pub fn squad(view: &View) -> Vec<FigureId> {
    standing(view, SQUAD)
}

pub fn fallen(view: &View, side: Side) -> Vec<FigureId> {
    only(&fielded(view, side), |figure| view[figure].removed)
}

pub fn on_the_table(view: &View) -> Vec<FigureId> {
    only(&squad(view), |man| !matches!(view[man].place, Place::OffTable(_)))
}

/// The known enemies who are neither out of action nor prisoners.
pub fn at_large(view: &View) -> Vec<FigureId> {
    only(&standing(view, ENEMY), |enemy| !view.has(enemy, PRISONER))
}

pub fn prisoners(view: &View) -> Vec<FigureId> {
    only(&standing(view, ENEMY), |enemy| view.has(enemy, PRISONER))
}

/// The officer whom a mission is to take.
pub fn is_wanted_alive(view: &View, figure: FigureId) -> bool {
    view.state.mission() == Some(Mission::Officer)
        && view[figure].side == ENEMY
        && view.state.arms_of(figure).0 == PISTOL
}

pub fn share_a_building(view: &View, a: FigureId, b: FigureId) -> bool {
    view.building_of(a).is_some() && view[a].place == view[b].place
}

pub fn friends_in(view: &View, building: TerrainId) -> Vec<FigureId> {
    view.in_action(SQUAD).filter(|&man| view.building_of(man) == Some(building)).collect()
}

pub fn holds_friends(view: &View, building: TerrainId) -> bool {
    view.in_action(SQUAD).any(|man| view.building_of(man) == Some(building))
}

pub fn enemies_in(view: &View, building: TerrainId) -> Vec<FigureId> {
    only(&at_large(view), |enemy| view.building_of(enemy) == Some(building))
}

pub fn hidden_in(view: &View, building: TerrainId) -> Vec<FigureId> {
    only(&enemies_in(view, building), |enemy| view.has(enemy, HIDING))
}

pub fn fallen_in(view: &View, building: TerrainId, side: Side) -> usize {
    view.fallen(side).filter(|&man| view.building_of(man) == Some(building)).count()
}

pub fn holds_the_officer(view: &View, building: TerrainId) -> bool {
    enemies_in(view, building).into_iter().any(|enemy| is_wanted_alive(view, enemy))
}

/// Those of some figures who are in the same building as one, or within reach in the open.
pub fn at_hand(view: &View, figure: FigureId, among: &[FigureId]) -> Step<Vec<FigureId>> {
    with_him(view, figure, among, view.numbers.ours.arms_length)
}

/// The same, for any reach.
pub fn with_him(
    view: &View,
    figure: FigureId,
    among: &[FigureId],
    reach: Length,
) -> Step<Vec<FigureId>> {
    let among = only(among, |other| view.building_of(other) == view.building_of(figure));
    if view.building_of(figure).is_some() {
        return Ok(among);
    }
    view.granting(among.clone(), || view.within(reach, figure, &among))
}

pub fn weapon<'a>(view: &View<'a>, figure: FigureId) -> &'a Weapon {
    view.numbers.weapon(view.state.arms_of(figure).0)
}

pub fn not_entered(view: &View) -> Vec<TerrainId> {
    view.table().buildings().filter(|&building| !view.has(building, ENTERED)).collect()
}

/// By geometry alone. A man who waits to come on is at the middle of his edge.
pub fn distance_to(view: &View, man: FigureId, building: TerrainId) -> Length {
    let from = match view[man].place {
        Place::OffTable(_) => Position::Spot(view.centre_of(man)),
        _ => view.position(man),
    };
    view.ground().range(from, Position::In(building))
}
