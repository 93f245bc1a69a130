//! Section 2: the roll for going into a building, and the test for an enemy who shares it.

use super::Rule;
use super::drawing_cards::{could_hold_a_surprise, encounter, explain};
use super::enemy_surrender::surrender;
use super::field::going_in::entry_modifiers;
use super::firing::{Shot, open_fire};
use super::friendly_soldier_busy::{extra_friends, friend_confronted};
use super::reactions::react;
use super::who_is_where::{enemies_in, fallen_in};
use crate::games::house_clearing::prelude::*;

/// Section 2, for a man who has just gone in.
pub fn enter(play: &mut Play, man: FigureId, building: TerrainId) -> Step<()> {
    let reason = why_no_entry_roll(&play.view(), building);
    play.state.turn.entries.push((man, building));
    test_enemies(play, enemies_in(&play.view(), building), Some(man))?;

    if play.view()[man].removed {
        return Ok(());
    }
    let does = format!("enters {}", play.name(building));
    let (entry, modifiers) =
        (play.entry(man, &does, Rule::Entering), entry_modifiers(&play.view(), man));
    if let Some(reason) = reason {
        explain(play, entry, reason);
    } else if let Some((encounter, enemy)) =
        encounter(play, &play.numbers.section_2.entry, building, (entry, modifiers))?
    {
        open_fire(play, encounter, Shot::new(man, enemy).target_moving(Speed::Cautious))?;
    }
    Ok(())
}

/// Why a man who goes into a building does not roll, if he does not.
pub fn why_no_entry_roll(view: &View, building: TerrainId) -> Option<String> {
    let first_in = view.numbers.section_2.first_in.into();
    let gone_in = view.state.turn.entries.iter().filter(|(_, into)| *into == building).count();
    if view.state.turn.occupied.contains(&building) {
        Some(format!("No entry roll: your men held {} when the turn began", view.name(building)))
    } else if view.count(building, SMOKE) > 0 {
        Some(format!("No entry roll: {} is full of smoke", view.name(building)))
    } else if !could_hold_a_surprise(view, building) {
        Some(format!("No entry roll: {} has no cards left", view.name(building)))
    } else {
        (gone_in >= first_in).then(|| {
            format!("No entry roll: {} men have already gone in this turn", spelt(first_in))
        })
    }
}

/// The roof comes off, and whoever was at a window turns to face the room.
pub fn go_inside(play: &mut Play, building: TerrainId) {
    play.referee.mark(building, ENTERED);
    for enemy in enemies_in(&play.view(), building) {
        play.referee.unmark(enemy, AT_WINDOW);
    }
}

/// Tests those of these enemies who have friends with them and have not tested this turn.
pub fn test_enemies(play: &mut Play, enemies: Vec<FigureId>, cause: Option<FigureId>) -> Step<()> {
    for enemy in enemies {
        let view = play.view();
        let Some(building) = view.building_of(enemy) else { continue };
        let Some(friend) = friend_confronted(&view, building, cause) else { continue };
        if view.has(enemy, HIDING) || view.has(enemy, FIGHTING) {
            continue;
        }
        if view.has(enemy, NEUTRALIZED) {
            play.announce(enemy, "is neutralized, and gives up without a roll", Rule::Indoors);
            surrender(play, enemy, Some(friend));
        } else if !play.state.turn.tested_indoors.contains(&enemy) {
            test_indoors(play, enemy, friend, building)?;
        }
    }
    Ok(())
}

fn test_indoors(
    play: &mut Play,
    enemy: FigureId,
    friend: FigureId,
    building: TerrainId,
) -> Step<()> {
    play.state.make_contact();
    play.state.turn.tested_indoors.push(enemy);
    let view = play.view();
    let does = format!("faces {} in {}", view.name(friend), view.name(building));
    let modifiers = indoor_modifiers(&view, view.has(enemy, SUPPRESSED), friend, building);
    let roll = Roll::on(
        &play.numbers.section_2.indoors.results,
        play.numbers.die,
        play.entry(enemy, &does, Rule::Indoors),
    );
    let reaction = play.referee.roll(roll.adding(modifiers).high_favours(SQUAD))?;
    react(play, reaction, Shot::new(enemy, friend).target_moving(Speed::Cautious))
}

pub fn indoor_modifiers(
    view: &View,
    is_suppressed: bool,
    friend: FigureId,
    building: TerrainId,
) -> Modifiers {
    let adds = &view.numbers.section_2.indoors;
    let surrendered = view.count(building, SURRENDERED).max(0) as usize;
    Modifiers::default()
        .each(extra_friends(view, building, friend), "Extra men", adds.each_extra_friend)
        .when(is_suppressed, "Suppressed", adds.suppressed)
        .each(
            surrendered + fallen_in(view, building, ENEMY),
            "Comrades lost here",
            adds.each_enemy_lost,
        )
        .each(fallen_in(view, building, SQUAD), "Your men down here", adds.each_friend_lost)
}
