//! Before the first turn: the men, their names and their weapons.

use super::deployment::direct_to_own_ground;
use super::hidden_defence::lift_roof;
use super::placing::{resting_place, starting_places};
use super::real_table::{edge_of, in_the_open};
use super::scenarios::wanted_officer;
use super::table::{forwards, in_from_edge};
use super::who_is_where::men_of;
use crate::games::firefight::options::{MOST_MEN, Nation, Scenario};
use crate::games::firefight::prelude::*;

pub fn set_up(play: &mut Play, squads: &PerSide<Squad>) {
    play.referee.instruct(edges_in_words(play.state.terms.scenario));
    for side in Side::BOTH {
        place_squad(play, side, &squads[side]);
        direct_to_own_ground(play, &men_of(&play.view(), side));
    }
    if play.state.terms.scenario == Scenario::Wounded {
        lay_stretcher_cases(play, squads[ALLIES].nation);
    }
    house_the_officer(play);
    play.state.phase = Phase::Deploy(GERMANS);
}

fn place_squad(play: &mut Play, side: Side, squad: &Squad) {
    let kits = issue_weapons(play, side, squad.kits());
    let (places, mut ncos) = (starting_places(&play.view(), side, &kits), 0);
    for (number, (&kit, place)) in kits.iter().zip(places).enumerate() {
        let name = name_for(squad.nation, number, kit.role, ncos);
        let man = enlist(play, side, squad.nation, &name, kit, place);
        let leaders = kits[..=number].iter().filter(|kit| kit.is_leader()).count();
        play.referee.set(man, QUALITY, squad.quality_of(leaders.saturating_sub(1)));
        ncos += usize::from(kit.role == Role::Nco);
    }
}

/// House rules may hand other weapons to the privates at the end of the list.
fn issue_weapons(play: &Play, side: Side, mut kits: Vec<Kit>) -> Vec<Kit> {
    let privates = kits.iter_mut().rev().filter(|kit| kit.role == Role::Private && !kit.is_crew());
    let issued = WeaponId::issued(&play.numbers.weapons, |it| it.issued[side]);
    privates.zip(issued).for_each(|(kit, id)| kit.weapon = id);
    kits
}

fn lay_stretcher_cases(play: &mut Play, nation: Nation) {
    let table = play.view().table().clone();
    let count = i32::from(play.numbers.scenarios.stretcher_cases);
    for number in 1..=count {
        let near = Point::new(table.width / 2, table.depth * number / (count + 1));
        let place = resting_place(&play.view(), near);
        let name = name_for(nation, MOST_MEN + number as usize - 1, Role::Casualty, 0);
        let casualty = enlist(play, ALLIES, nation, &name, Kit::CASUALTY, place);
        play.referee.mark(casualty, NEUTRALIZED);
        let view = play.view();
        let spot = format!("halfway across, {} from the north edge", view.label(near.y));
        play.referee.direct(Directions::putting(&in_the_open(&view, &[casualty]), spot));
    }
}

/// The building nearest the middle of the German front is his headquarters.
fn house_the_officer(play: &mut Play) {
    let view = play.view();
    let (table, Some(officer)) = (view.table(), wanted_officer(&view)) else { return };
    let ideal = in_from_edge(table, GERMANS, table.width * 2 / 7, table.depth / 2);
    let centre = |id: TerrainId| table[id].footprint.centre;
    let behind_the_lines = table.buildings().filter(|&id| centre(id).x > table.width / 2);
    if let Some(house) = behind_the_lines.min_by_key(|&id| centre(id).distance(ideal)) {
        play.referee.shift(officer, Place::In(house), Vec::new());
        play.referee.direct(Directions::putting(&[officer], format!("in {}", play.name(house))));
        lift_roof(play, officer);
    }
}

fn enlist(
    play: &mut Play,
    side: Side,
    nation: Nation,
    name: &str,
    kit: Kit,
    place: Place,
) -> FigureId {
    let (view, terms) = (play.view(), &play.state.terms);
    let id = view.next_figure_id();
    let is_hidden = terms.scenario.hides(side);
    let grenades = match kit.role {
        Role::Casualty => Supply::Attacks(0),
        Role::Assault if terms.supply_roll => Supply::Plenty,
        Role::Assault => Supply::Attacks(play.numbers.grenades.assault_troops),
        _ => Supply::Attacks((is_hidden || !kit.is_crew()).into()),
    };
    let weapon = play.numbers.weapon(kit.weapon);
    let role = match kit.role {
        Role::Loader => "Loader".into(),
        Role::Casualty => "Stretcher case".into(),
        Role::Assault => format!("Assault, {}", weapon.name),
        Role::Private | Role::Nco | Role::Officer => weapon.name.clone(),
    };
    play.referee.record(Fact::Placed(Figure {
        uniform: nation.uniform(),
        facing: forwards(side),
        concealed: is_hidden,
        ..Figure::new(id, side, name, &role, weapon.model, place)
    }));
    play.referee.set(id, ROLE, kit.role);
    play.referee.set(id, WEAPON, kit.weapon);
    play.referee.set(id, GRENADES, grenades);
    if kit.is_leader() {
        play.referee.mark(id, LEADER);
    }
    id
}

/// The name of a side's man number so many, who has so many NCOs before him.
fn name_for(nation: Nation, number: usize, role: Role, earlier_ncos: usize) -> String {
    let rank = match (role, nation == Nation::German, earlier_ncos) {
        (Role::Officer, ..) => "Lt ",
        (Role::Nco, false, 0) => "Sgt ",
        (Role::Nco, false, _) => "Cpl ",
        (Role::Nco, true, 0) => "Uffz ",
        (Role::Nco, true, _) => "Gefr ",
        _ => "",
    };
    let surnames = [US_SURNAMES, BRITISH_SURNAMES, GERMAN_SURNAMES][nation as usize];
    format!("{rank}{}", surnames.split(' ').nth(number).unwrap_or("Smith"))
}

// Enough for the largest squad, with two stretcher cases.
const US_SURNAMES: &str = "Boone Diaz Carter Flynn Gray Hicks Kowal Lopez Miller Nash Olsen Price \
    Reese Shaw Tucker Vega Walsh Young Zeller Abbot Baker Cole Dunn Ellis Ford Gibbs";

const BRITISH_SURNAMES: &str = "Archer Bell Clarke Dodd Evans Frost Gough Hardy Innes Jones Kemp \
    Lowe Moss Nunn Owen Platt Quinn Rudd Stone Tate Unwin Vine Webb Yates Ames Birch";

const GERMAN_SURNAMES: &str = "Adler Brandt Eckert Fuchs Graf Huber Jung Koch Lang Maier Nagel \
    Otto Pohl Roth Stein Thiel Ulrich Vogel Weber Zander Arndt Beck Dorn Ernst Falk Groth";

fn edges_in_words(scenario: Scenario) -> String {
    let [allied, german] = Side::BOTH.map(edge_of);
    let edges = format!("The short edges are {allied} (Allied) and {german} (German).");
    match scenario.hides(GERMANS) {
        true => format!("{edges} Keep the Germans off the table: they hide in their half."),
        false => edges,
    }
}
