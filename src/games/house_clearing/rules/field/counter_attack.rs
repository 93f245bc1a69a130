//! Hold it: the pile comes on in waves, each seen making for two buildings before it gets there.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{discover, face, take_cards};
use crate::games::house_clearing::rules::field::covering::covering_fire;
use crate::games::house_clearing::rules::field::shares::{by_lot, share_of};
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::section_1_windows::take_a_window;
use crate::games::house_clearing::rules::who_is_where::{holds_friends, squad};

/// The buildings that the next wave is making for.
pub fn threatened(view: &View) -> Vec<TerrainId> {
    let is_under_attack = view.state.mission() == Some(Mission::Hold);
    only(&view.buildings(), |building| is_under_attack && share_of(view, building) > 0)
}

pub fn turns_to_the_wave(view: &View) -> u16 {
    let every = u16::from(view.numbers.field.missions.turns_between_waves);
    every - turn_here(view).saturating_sub(1) % every
}

/// At the start of a turn, every so often, one wave arrives and the next is seen.
pub fn waves_come_on(play: &mut Play) -> Step<()> {
    let (view, missions) = (play.view(), &play.numbers.field.missions);
    let is_due = turns_to_the_wave(&view) == u16::from(missions.turns_between_waves);
    if view.state.mission() != Some(Mission::Hold) || !is_due {
        return Ok(());
    }
    threatened(&view).into_iter().try_for_each(|building| arrive(play, building))?;
    let mut left = play.view().pile_size(PILE);
    for thrust in [missions.main_thrust, missions.second_thrust] {
        let cards = left.min(thrust.into());
        left -= cards;
        send(play, cards);
    }
    Ok(())
}

/// To a building that has none of your men, if there is one.
fn send(play: &mut Play, cards: usize) {
    let view = play.view();
    if cards == 0 || view.state.pile_odds.chance_of_no_soldier().is_certain() {
        return;
    }
    let others = only(&view.buildings(), |building| share_of(&view, building) == 0);
    let empty = only(&others, |building| !holds_friends(&view, building));
    let Some(building) = by_lot(play, if empty.is_empty() { &others } else { &empty }) else {
        return;
    };
    let entry = Entry::new(ENEMY, format!("A wave makes for {}", play.name(building)));
    let result = counted(cards, "card", "cards");
    play.referee.note(entry.result(result).weight(Weight::Notable).rule(Rule::Missions));
    play.referee.set_count(building, CARDS, cards as i16);
    play.state.drop_standing_orders();
}

/// Covering men fire at them as they run up. Those who get in take windows, or face your men.
fn arrive(play: &mut Play, building: TerrainId) -> Step<()> {
    let cards = take_cards(play, building, share_of(&play.view(), building));
    let soldiers: Vec<WeaponId> = cards.iter().copied().filter_map(weapon_on).collect();
    let result = match soldiers.len() {
        0 => "a feint".into(),
        men => counted(men, "enemy", "enemies"),
    };
    let entry = Entry::new(ENEMY, format!("The wave reaches {}", play.name(building)));
    play.referee.note(Entry {
        cards: cards.into_iter().map(|card| face(card, play.numbers)).collect(),
        ..entry.result(result).weight(Weight::Notable).rule(Rule::Missions)
    });
    for weapon in soldiers {
        let enemy = discover(play, weapon, building);
        play.state.make_contact();
        if let (true, Some(&man)) = (covering_fire(play, enemy)?, squad(&play.view()).first()) {
            take_a_window(play, enemy, man);
        }
    }
    Ok(())
}
