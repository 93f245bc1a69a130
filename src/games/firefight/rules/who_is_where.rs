//! The plain questions that every section asks: who a man is, what state he is in, and where.

use crate::games::firefight::prelude::*;

pub fn kit_of(view: &View, man: FigureId) -> Kit {
    Kit { role: view.get(man, ROLE), weapon: view.get(man, WEAPON) }
}

pub fn weapon_carried(view: &View, man: FigureId) -> WeaponId {
    if view.get(man, HAS_GUN) { MG42 } else { view.get(man, WEAPON) }
}

pub fn weapon_of<'a>(view: &View<'a>, man: FigureId) -> &'a Weapon {
    view.numbers.weapon(weapon_carried(view, man))
}

pub fn is_leader(view: &View, man: FigureId) -> bool {
    kit_of(view, man).is_leader()
}

/// The figure whom a man's record names, if there is one.
pub fn noted_figure(view: &View, man: FigureId, field: RecordField<FigureId>) -> Option<FigureId> {
    view.figure(view.get(man, field)).map(|figure| figure.id)
}

/// A fighting man who is still on the table.
pub fn is_present(view: &View, man: FigureId) -> bool {
    !view[man].removed && view[man].place != Place::Away && view.get(man, ROLE) != Role::Casualty
}

/// A side's fighting men on the table, so far as they are known.
pub fn men_of(view: &View, side: Side) -> Vec<FigureId> {
    view.in_action(side).filter(|&man| is_present(view, man)).collect()
}

pub fn own_men(view: &View) -> Vec<FigureId> {
    men_of(view, view.side())
}

pub fn enemy_men(view: &View) -> Vec<FigureId> {
    men_of(view, view.side().opponent())
}

pub fn all_men(view: &View) -> Vec<FigureId> {
    Side::BOTH.map(|side| men_of(view, side)).concat()
}

pub fn enemies_of(view: &View, man: FigureId) -> Vec<FigureId> {
    men_of(view, view[man].side.opponent())
}

pub fn friends_of(view: &View, man: FigureId) -> Vec<FigureId> {
    only(&men_of(view, view[man].side), |other| other != man)
}

pub fn men_in(view: &View, building: TerrainId, side: Side) -> Vec<FigureId> {
    only(&men_of(view, side), |man| view[man].place == Place::In(building))
}

pub fn suppressions_on(view: &View, man: FigureId) -> i8 {
    view.count(man, SUPPRESSIONS).clamp(0, 20) as i8
}

pub fn is_wounded(view: &View, man: FigureId) -> bool {
    view.has(man, WOUNDED)
}

pub fn is_under_fire(view: &View, man: FigureId) -> bool {
    view.has(man, UNDER_FIRE)
}

pub fn shots_this_turn(view: &View, man: FigureId) -> u16 {
    if view.get(man, FIRED) == view.turn() { view.get(man, SHOTS) } else { 0 }
}

/// Ours: how often he may still fire this turn.
pub fn shots_left(view: &View, man: FigureId) -> u8 {
    u16::from(view.numbers.shooting.shots_a_turn).saturating_sub(shots_this_turn(view, man)) as u8
}

/// Neither running away nor locked in a fight.
pub fn is_free(view: &View, man: FigureId) -> bool {
    is_present(view, man) && !view.has(man, ROUTING) && !view.has(man, FIGHTING)
}

/// Free and not suppressed, so that he will do as he is told.
pub fn is_able(view: &View, man: FigureId) -> bool {
    is_free(view, man) && suppressions_on(view, man) == 0
}

pub fn able_men(view: &View, side: Side) -> Vec<FigureId> {
    only(&men_of(view, side), |man| is_able(view, man))
}

pub fn able_leaders(view: &View, side: Side) -> Vec<FigureId> {
    only(&able_men(view, side), |man| is_leader(view, man))
}

/// Nobody fires into a close combat.
pub fn may_be_shot(view: &View, man: FigureId) -> bool {
    !view.has(man, FIGHTING)
}

/// A group holds together only while its leader is able to lead it.
pub fn group_of<'a>(view: &View<'a>, man: FigureId) -> Option<&'a Group> {
    let mut groups = view.state.groups.iter();
    groups.find(|group| group.men.contains(&man) && is_able(view, group.leader))
}

/// The man of a side whom an order names. A hidden one is refused like one who does not exist.
pub fn man_at(view: &View, target: Target, side: Side) -> Step<FigureId> {
    match target {
        Target::Figure(man) if men_of(view, side).contains(&man) => Ok(man),
        _ => refuse(Refused::NoSuchMan),
    }
}

pub fn building_at(view: &View, id: TerrainId) -> Step<TerrainId> {
    match view.table().get(id) {
        Some(piece) if piece.is_building() => Ok(id),
        _ => refuse(Refused::NoSuchBuilding),
    }
}

pub fn is_a_trench(view: &View, id: TerrainId) -> bool {
    view.table().get(id).is_some_and(|piece| piece.kind == TerrainKind::Trench)
}

pub fn trenches(view: &View) -> Vec<TerrainId> {
    view.table().pieces().map(|(id, _)| id).filter(|&id| is_a_trench(view, id)).collect()
}

/// A building or a trench.
pub fn shelter_at(view: &View, id: TerrainId) -> Step<TerrainId> {
    match is_a_trench(view, id) || building_at(view, id).is_ok() {
        true => Ok(id),
        false => refuse(Refused::NoSuchShelter),
    }
}

/// "the Barn", or "trench 2", since trenches have no names to tell them apart.
pub fn place_name(view: &View, id: TerrainId) -> String {
    let number = trenches(view).iter().position(|&trench| trench == id);
    number.map_or_else(|| view.name(id), |number| format!("trench {}", number + 1))
}

/// The place that an enemy is at, as orders name it.
pub fn place_of(view: &View, enemy: FigureId) -> Subject {
    view.building_of(enemy).map_or(enemy.into(), Into::into)
}

/// A topic whose answer depends on more than where these men stand, and so lasts one step.
pub fn just_now(view: &View, topic: &str, men: &[FigureId]) -> String {
    let numbers: Vec<String> = men.iter().map(|man| man.0.to_string()).collect();
    format!("{topic}:{}:{}", view.state.step, numbers.join(","))
}
