//! The plain questions that every section asks: who is where, and with what.

use crate::engine::campaign::{fielded, standing};
use crate::games::kokoda::prelude::*;

pub fn hex_map<'a>(view: &'a View) -> &'a HexMap {
    static NO_HEXES: HexMap = HexMap::EMPTY;
    view.table().hexes.as_ref().unwrap_or(&NO_HEXES)
}

/// Nothing for a man who is away, or on a real table.
pub fn hex_of(view: &View, man: FigureId) -> Option<Hex> {
    match view[man].place {
        Place::At(point) => hex_map(view).hex_at(point),
        _ => None,
    }
}

pub fn hexes_of(view: &View, men: &[FigureId]) -> Vec<Hex> {
    men.iter().filter_map(|&man| hex_of(view, man)).collect()
}

pub fn hexes_between(view: &View, man: FigureId, other: FigureId) -> Option<u8> {
    Some(hex_of(view, man)?.range(hex_of(view, other)?))
}

/// Whether his hex covers him, so far as the app can see.
pub fn is_sheltered(view: &View, man: FigureId) -> bool {
    hex_of(view, man).is_some_and(|hex| hex_map(view).gives_cover(hex))
}

pub fn hexes_held(view: &View, side: Side) -> Vec<Hex> {
    view.in_action(side).filter_map(|man| hex_of(view, man)).collect()
}

/// Who stands where.
pub fn figures_in_hexes(view: &View, side: Side) -> Vec<(FigureId, Hex)> {
    view.in_action(side).filter_map(|man| Some((man, hex_of(view, man)?))).collect()
}

pub fn occupant(view: &View, hex: Hex) -> Option<FigureId> {
    everyone_standing(view).into_iter().find(|&man| hex_of(view, man) == Some(hex))
}

pub fn everyone_standing(view: &View) -> Vec<FigureId> {
    Side::BOTH.map(|side| standing(view, side)).concat()
}

pub fn enemies_of(view: &View, man: FigureId) -> Vec<FigureId> {
    standing(view, view[man].side.opponent())
}

pub fn number_down(view: &View, side: Side) -> usize {
    fielded(view, side).len() - standing(view, side).len()
}

pub fn is_attacker(view: &View, man: FigureId) -> bool {
    view[man].side == view.state.attacker()
}

pub fn arms_of(view: &View, man: FigureId) -> WeaponId {
    view.get(man, ARMS)
}

pub fn has_grenade(view: &View, man: FigureId) -> bool {
    let thrown = view.get(man, GRENADES_THROWN);
    !is_vehicle(view, man) && thrown < view.numbers.shooting.grenades.into()
}

pub fn vehicle_of(view: &View, figure: FigureId) -> Option<Vehicle> {
    Vehicle::of(view[figure].model)
}

pub fn is_vehicle(view: &View, figure: FigureId) -> bool {
    vehicle_of(view, figure).is_some()
}

pub fn is_tank(view: &View, figure: FigureId) -> bool {
    vehicle_of(view, figure) == Some(Vehicle::Armour)
}
