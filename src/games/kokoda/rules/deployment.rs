//! Where everyone starts a battle. All of this is ours.

use super::deck::make_the_deck;
use super::enlisting::issue_vehicle;
use super::log::note_turning_point;
use super::missions::{
    attackers_edge, defenders_post, edge_column, hexes_from_the_edge, task_in_words,
};
use super::movement::{OFF_ROAD, cost_of_entering};
use super::who_is_where::{arms_of, everyone_standing, hex_map, hexes_of, is_attacker, is_vehicle};
use super::winning::end_battle;
use crate::games::kokoda::prelude::*;

/// Each squad is listed weakest first.
pub fn begin_battle(play: &mut Play, mut squads: PerSide<Vec<FigureId>>) -> Step<()> {
    play.state.phase = Phase::Battle(Battle::default());
    let sides = play.state.attacker_first();
    if let Some(absent) = sides.into_iter().find(|&side| squads[side].is_empty()) {
        return end_battle(play, absent.opponent(), Cause::Forfeit);
    }
    squads.0.iter().flatten().for_each(|&man| play.referee.add(man, BATTLES, 1));
    announce_the_attack(play, sides.map(|side| squads[side].len()));
    // The box tells of each later table as it is laid.
    if play.state.week == 1 {
        play.referee.instruct("Lay out the jungle from the Table plan in the menu.".into());
    }

    for (side, vehicle) in sides.into_iter().zip([Vehicle::Armour, Vehicle::Softskin]) {
        if play.state.terms.vehicles {
            squads[side].push(issue_vehicle(play, side, vehicle));
        }
        // A vehicle has first choice of a place, and then the strongest men.
        squads[side].iter().rev().for_each(|&man| deploy(play, man));
        for &man in &squads[side] {
            direct_to_his_start(play, man);
        }
    }
    make_the_deck(play);
    let placing = Some(play.state.defender());
    play.state.in_battle(|battle| battle.placing = placing);
    Ok(())
}

/// One side is content with its places. When both are, the first card is turned.
pub fn finish_placing(play: &mut Play, side: Side) {
    let next = Some(play.state.attacker()).filter(|&attacker| attacker != side);
    play.state.in_battle(|battle| battle.placing = next);
}

pub fn may_start_in(view: &View, side: Side, hex: Hex) -> bool {
    if side == view.state.attacker() {
        hexes_from_the_edge(view, hex) < view.numbers.deployment.edge_depth
    } else {
        hex.range(defenders_post(view)) <= view.numbers.deployment.post_range
    }
}

fn announce_the_attack(play: &mut Play, [ours, theirs]: [usize; 2]) {
    let (side, place) = (play.state.attacker(), play.state.space.place());
    let title = format!("{} attack at {place}, {ours} against {theirs}", side_name(side));
    let result = format!("they must {}", task_in_words(&play.view()));
    note_turning_point(play, Entry::new(side, title).result(result), EntryKind::Milestone);
}

fn deploy(play: &mut Play, man: FigureId) {
    let view = &play.view();
    let hex = starting_hex(view, man).filter(|_| !view.is_real_table());
    let place = hex.map_or(Place::Unmeasured, |hex| Place::At(hex.centre()));
    set_down(play, man, place, Vec::new());
}

/// Facing the enemy, whichever way he came.
pub fn set_down(play: &mut Play, man: FigureId, place: Place, path: Vec<Point>) {
    let about_turn = if is_attacker(&play.view(), man) { 0 } else { 180 };
    let facing = attackers_edge(&play.view()).inwards().turned(about_turn);
    play.referee.shift(man, place, path);
    play.referee.record(Fact::Faced(man, facing));
}

/// The best free hex for a figure to start in.
fn starting_hex(view: &View, man: FigureId) -> Option<Hex> {
    let (map, post, edge) = (hex_map(view), defenders_post(view), edge_column(view));
    let taken = hexes_of(view, &everyone_standing(view));
    let (cost_of, is_a_mortar) = (cost_of_entering(view, man), arms_of(view, man) == MORTAR);
    let unsuitability = |&hex: &Hex| {
        let distance = if is_attacker(view, man) {
            let from_the_middle = hex.row.abs_diff(map.rows_in(hex.column) / 2);
            i32::from(hex.column.abs_diff(edge)) * 20 + i32::from(from_the_middle)
        } else {
            let needs_room = is_a_mortar && hex.range(post) < 2;
            let is_bare = !map.gives_cover(hex) && map.get(hex) != Some(HexKind::Objective);
            i32::from(hex.range(post)) * 2 + 3 * i32::from(is_bare) + 9 * i32::from(needs_room)
        };
        // Anywhere else, a vehicle might be walled in by jungle.
        let is_off_the_road = is_vehicle(view, man) && map.get(hex) != Some(HexKind::Track);
        let is_out_of_place = !may_start_in(view, view[man].side, hex);
        (cost_of(hex) != Some(1), is_out_of_place, distance + 10 * i32::from(is_off_the_road))
    };
    map.hexes().filter(|hex| !taken.contains(hex)).min_by_key(unsuitability)
}

/// At a real table the player picks the hex.
pub fn direct_to_his_start(play: &mut Play, man: FigureId) {
    let view = &play.view();
    let Deployment { edge_depth, post_range } = view.numbers.deployment;
    let (edge, hexes) =
        (attackers_edge(view).name(), hexes_from_the_edge(view, defenders_post(view)));
    let spot = match view.state.objective() {
        _ if is_attacker(view, man) => {
            format!("in the {edge_depth} columns of hexes along the {edge} edge")
        }
        Some(objective) => {
            format!("within {post_range} hexes of {objective}, {hexes} hexes from the {edge} edge")
        }
        None => format!(
            "within {post_range} hexes of a spot {hexes} hexes from the middle of the {edge} edge"
        ),
    };
    let advice = match () {
        _ if is_vehicle(view, man) => OFF_ROAD,
        _ if is_attacker(view, man) => "",
        _ => "Cover is best.",
    };
    play.referee.direct(Directions::putting(&[man], spot).advising(advice));
}
