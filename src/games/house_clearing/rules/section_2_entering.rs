//! Section 2: the roll for going into a building, and the test for an enemy who shares it.

use super::Rule;
use super::drawing_cards::{encounter, explain};
use super::enemy_exiting::run_for_it;
use super::enemy_surrender::surrender;
use super::firing::{Shot, exchange_fire, fire, open_fire};
use super::friendly_actions::is_free;
use super::friendly_soldier_busy::{extra_friends, facing};
use super::hand_to_hand_combat::{Round, fight_a_round};
use super::who_is_where::{enemies_in, fallen_in};
use crate::games::house_clearing::numbers::Reaction;
use crate::games::house_clearing::pieces::{
    AT_WINDOW, ENEMY, ENTERED, FIGHTING, HIDING, LOADING, NEUTRALIZED, SQUAD, SUPPRESSED,
    SURRENDERED,
};
use crate::games::house_clearing::state::{Fight, Play, Speed, View};
use crate::rulebook::prelude::*;

/// Section 2, for a man who has just gone in.
pub fn enter(play: &mut Play, man: FigureId, building: TerrainId) -> Step<()> {
    let excuse = entry_excuse(&play.view(), building);
    play.state.turn.entries.push((man, building));
    go_inside(play, building);
    test_enemies(play, enemies_in(&play.view(), building), Some(man))?;

    if play.view()[man].removed {
        return Ok(());
    }
    let does = format!("enters {}", play.name(building));
    let entry = play.entry(man, &does, Rule::Entering);
    if let Some(excuse) = excuse {
        explain(play, entry, excuse);
    } else if let Some((encounter, enemy)) = encounter(play, &play.numbers.entry, building, entry)?
    {
        open_fire(play, encounter, Shot::new(man, enemy).target_moving(Speed::Cautious))?;
    }
    Ok(())
}

/// Why a man who goes into a building does not roll, if he does not.
pub fn entry_excuse(view: &View, building: TerrainId) -> Option<String> {
    let gone_in = view.state.turn.entries.iter().filter(|(_, into)| *into == building).count();
    if view.state.turn.occupied.contains(&building) {
        Some(format!("No entry roll: your men held {} when the turn began", view.name(building)))
    } else {
        (gone_in >= view.numbers.first_in.into())
            .then(|| "No entry roll: two men have already gone in this turn".into())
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
        let Some(friend) = facing(&view, building, cause) else { continue };
        if view.has(enemy, HIDING) || view.has(enemy, FIGHTING) {
            continue;
        }
        if view.has(enemy, NEUTRALIZED) {
            play.announce(enemy, "is neutralized, and gives up without a roll", Rule::Indoors);
            surrender(play, enemy)?;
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
    // Loading lasts out the turn in which it began.
    if !play.state.turn.rolled_at_window.contains(&enemy) {
        play.referee.unmark(enemy, LOADING);
    }
    let view = play.view();
    let does = format!("faces {} in {}", view.name(friend), view.name(building));
    let modifiers = indoor_modifiers(&view, enemy, friend, building);
    let roll = Roll::on(
        &play.numbers.indoors.results,
        play.numbers.die,
        play.entry(enemy, &does, Rule::Indoors),
    );
    let reaction = play.referee.roll(roll.adding(modifiers).high_favours(SQUAD))?;
    react(play, reaction, Shot::new(enemy, friend).target_moving(Speed::Cautious))
}

fn indoor_modifiers(
    view: &View,
    enemy: FigureId,
    friend: FigureId,
    building: TerrainId,
) -> Modifiers {
    let adds = &view.numbers.indoors;
    let surrendered = view.count(building, SURRENDERED).max(0) as usize;
    Modifiers::default()
        .each(extra_friends(view, building, friend), "Extra men", adds.each_extra_friend)
        .when(view.has(enemy, SUPPRESSED), "Suppressed", adds.suppressed)
        .each(
            surrendered + fallen_in(view, building, ENEMY),
            "Comrades lost here",
            adds.each_enemy_lost,
        )
        .each(fallen_in(view, building, SQUAD), "Your men down here", adds.each_friend_lost)
}

/// Carries out a reaction. `shot` is the enemy's, should he fire.
pub fn react(play: &mut Play, reaction: Reaction, shot: Shot) -> Step<()> {
    let (enemy, friend) = (shot.firer, shot.target);
    let friend_can_act = is_free(&play.view(), friend);
    match reaction {
        Reaction::Assaults => fight_a_round(play, Fight::new(enemy, friend), Round::First),
        Reaction::Fires => fire(play, shot),
        Reaction::IsAssaulted | Reaction::IsFiredAt if !friend_can_act => {
            play.announce(friend, "is in no state to take the chance", Rule::Searching);
            Ok(())
        }
        Reaction::IsAssaulted => {
            fight_a_round(play, Fight::new(friend, enemy).into_cover(), Round::First)
        }
        Reaction::IsFiredAt => exchange_fire(play, Shot::new(friend, enemy).target_in_cover()),
        Reaction::Runs => run_for_it(play, enemy),
        Reaction::Surrenders => surrender(play, enemy),
    }
}
