//! Hold it: the pile comes on in waves, each seen making for two buildings before it gets there.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::Rule;
use crate::games::house_clearing::rules::drawing_cards::{discover, turn_up};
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
    let every = u16::from(missions.turns_between_waves);
    if view.state.mission() != Some(Mission::Hold) || turns_to_the_wave(&view) != every {
        return Ok(());
    }
    let waves_left = u16::from(missions.waves).saturating_sub(turn_here(&view) / every).max(1);
    threatened(&view).into_iter().try_for_each(|building| arrive(play, building))?;
    let cards = play.view().pile_size(PILE).div_ceil(waves_left.into());
    send(play, cards.div_ceil(2), true);
    send(play, cards / 2, false);
    Ok(())
}

/// To a building that your men hold, or to one that they do not, if there is any such.
fn send(play: &mut Play, cards: usize, is_at_your_men: bool) {
    let view = play.view();
    if cards == 0 || view.state.pile_odds.chance_of_no_soldier().is_certain() {
        return;
    }
    let others = only(&view.buildings(), |building| share_of(&view, building) == 0);
    let wanted = only(&others, |building| holds_friends(&view, building) == is_at_your_men);
    let Some(building) = by_lot(play, if wanted.is_empty() { &others } else { &wanted }) else {
        return;
    };
    let entry = Entry::new(ENEMY, format!("A wave makes for {}", play.name(building)));
    let result = counted(cards, "card", "cards");
    play.referee.note(entry.result(result).weight(Weight::Notable).rule(Rule::Missions));
    play.referee.set_count(building, CARDS, cards as i16);
    play.state.drop_standing_orders();
}

/// A covering man fires as they run up. Those who get in take windows, or face your men.
fn arrive(play: &mut Play, building: TerrainId) -> Step<()> {
    let entry = Entry::new(ENEMY, format!("The wave reaches {}", play.name(building)));
    play.referee.note(entry.weight(Weight::Notable).rule(Rule::Missions));
    let enemies = turn_up(play, building, share_of(&play.view(), building), discover);
    let result = match enemies.len() {
        0 => "a feint".into(),
        men => counted(men, "enemy", "enemies"),
    };
    play.referee.amend(|entry| entry.result = result);
    for enemy in enemies {
        play.state.make_contact();
        if let (true, Some(&man)) = (covering_fire(play, enemy)?, squad(&play.view()).first()) {
            take_a_window(play, enemy, man);
        }
    }
    Ok(())
}
