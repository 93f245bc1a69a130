//! Section 1: the roll for coming near a building, and the enemy at a window.

use super::Rule;
use super::drawing_cards::{encounter, explain};
use super::firing::{Shot, fire, open_fire};
use super::friendly_actions::can_act;
use super::who_is_where::{at_large, holds_friends, on_the_table};
use crate::games::house_clearing::prelude::*;

/// Wherever a man ends his action, or stands without one, the village may take notice.
pub fn roll_approach_and_windows(play: &mut Play, man: FigureId) -> Step<()> {
    if !play.view()[man].removed {
        approach(play, man)?;
        other_enemies_react(play, man)?;
    }
    Ok(())
}

pub fn is_unrolled(view: &View, building: TerrainId) -> bool {
    !view.state.turn.occupied.contains(&building) && view.state.turn.first_near(building).is_none()
}

/// The unoccupied buildings within the alert distance of a man.
pub fn buildings_near(view: &View, man: FigureId) -> Step<Vec<TerrainId>> {
    let others = only(&view.buildings(), |building| Some(building) != view.building_of(man));
    let mut near = view.within(view.numbers.section_1.distance, man, &others)?;
    near.retain(|&building| !view.state.turn.occupied.contains(&building));
    Ok(near)
}

/// Why a man who comes near a building does not roll, if he does not.
pub fn why_no_approach_roll(view: &View, building: TerrainId) -> Option<String> {
    let first = view.name(view.state.turn.first_near(building)?);
    Some(format!("No approach roll: {first} already rolled for {}", view.name(building)))
}

/// Section 1, for each building that he is the first this turn to come near.
fn approach(play: &mut Play, man: FigureId) -> Step<()> {
    let near = buildings_near(&play.view(), man)?;
    near.into_iter().try_for_each(|building| approach_building(play, man, building))
}

pub fn approach_building(play: &mut Play, man: FigureId, building: TerrainId) -> Step<()> {
    if play.view()[man].removed || !is_unrolled(&play.view(), building) {
        return Ok(());
    }
    play.state.turn.approaches.push((man, building));
    // Comrades who follow him in the same order need not be told that he has rolled.
    play.state.step.explained.extend(why_no_approach_roll(&play.view(), building));
    let does = format!("is near {}", play.name(building));
    let entry = play.entry(man, &does, Rule::Approaching);
    if let Some((encounter, enemy)) =
        encounter(play, &play.numbers.section_1.approach, building, entry)?
    {
        take_a_window(play, enemy, man);
        open_fire(play, encounter, Shot::new(man, enemy).target_in_cover())?;
    }
    Ok(())
}

/// Says why a man who has just moved makes no roll for a building that he has come near.
pub fn explain_approaches(play: &mut Play, man: FigureId) -> Step<()> {
    if !play.view()[man].removed {
        for building in buildings_near(&play.view(), man)? {
            explain_approach(play, man, building);
        }
    }
    Ok(())
}

pub fn explain_approach(play: &mut Play, man: FigureId, building: TerrainId) {
    if let Some(reason) = why_no_approach_roll(&play.view(), building) {
        let does = format!("is near {}", play.name(building));
        explain(play, play.entry(man, &does, Rule::Approaching), reason);
    }
}

/// The enemies who have a building to themselves and are fit to look out of it.
pub fn at_windows(view: &View) -> Vec<FigureId> {
    let mut enemies = at_large(view);
    enemies.retain(|&enemy| {
        let is_alone =
            view.building_of(enemy).is_some_and(|building| !holds_friends(view, building));
        is_alone && can_act(view, enemy) && !view.state.is_lying_low(enemy)
    });
    enemies
}

/// Puts an enemy at the window nearest a friend.
pub fn take_a_window(play: &mut Play, enemy: FigureId, friend: FigureId) {
    if at_windows(&play.view()).contains(&enemy) {
        let view = play.view();
        if let (Some(building), false) = (view.building_of(enemy), view.has(enemy, AT_WINDOW)) {
            let [enemy, building, friend] =
                [view.name(enemy), view.name(building), view.name(friend)];
            play.referee.instruct(format!("Put {enemy} at {building}’s window nearest {friend}."));
        }
        play.referee.face(enemy, friend);
        play.referee.mark(enemy, AT_WINDOW);
    }
}

fn yet_to_roll(view: &View) -> Vec<FigureId> {
    let mut enemies = at_windows(view);
    enemies.retain(|enemy| !view.state.turn.rolled_at_window.contains(enemy));
    enemies
}

/// The enemies who would roll before a man moves or fires, if they see him.
pub fn first_to_react(view: &View, man: FigureId) -> Step<Vec<FigureId>> {
    view.within(view.numbers.section_1.distance, man, &yet_to_roll(view))
}

/// Before a man moves or fires.
pub fn nearby_enemies_react(play: &mut Play, man: FigureId) -> Step<()> {
    let enemies = first_to_react(&play.view(), man)?;
    react_to(play, man, enemies)
}

/// After a man has acted, or has let the turn go by.
fn other_enemies_react(play: &mut Play, man: FigureId) -> Step<()> {
    react_to(play, man, yet_to_roll(&play.view()))
}

fn react_to(play: &mut Play, man: FigureId, enemies: Vec<FigureId>) -> Step<()> {
    for enemy in enemies {
        if !play.view()[man].removed && play.view().sees(enemy, man)? {
            roll_at_window(play, enemy, man)?;
        }
    }
    Ok(())
}

fn roll_at_window(play: &mut Play, enemy: FigureId, man: FigureId) -> Step<()> {
    play.state.turn.rolled_at_window.push(enemy);
    take_a_window(play, enemy, man);
    let entry = play.entry(enemy, &format!("sees {}", play.name(man)), Rule::Windows);
    let modifiers = window_modifiers(&play.view(), enemy)?;
    let choice = play.referee.roll(
        Roll::on(&play.numbers.section_1.window.results, play.numbers.die, entry).adding(modifiers),
    )?;

    play.referee.unmark(enemy, HIDING);
    play.referee.unmark(enemy, LOADING);
    match choice {
        AtWindow::Reloads => play.referee.mark(enemy, LOADING),
        AtWindow::Hides => play.referee.mark(enemy, HIDING),
        AtWindow::Fires => fire(play, Shot::new(enemy, man))?,
    }
    Ok(())
}

fn window_modifiers(view: &View, enemy: FigureId) -> Step<Modifiers> {
    let adds = &view.numbers.section_1.window;
    Ok(Modifiers::default()
        .when(view.has(enemy, SUPPRESSED), "Suppressed", adds.suppressed)
        .when(view.state.turn.under_fire.contains(&enemy), "Under fire", adds.under_fire)
        .when(view.has(enemy, HIDING), "Hidden", adds.hidden)
        .when(view.has(enemy, LOADING), "Loading", adds.loading)
        .each(pursuers(view, enemy)?, "Men closing in", adds.each_pursuer))
}

/// The men on the move near the building that he fled to in an earlier turn.
fn pursuers(view: &View, enemy: FigureId) -> Step<usize> {
    let arrived = view.state.runner(enemy).and_then(|runner| runner.arrived);
    if arrived.is_none_or(|turn| turn >= view.turn()) {
        return Ok(0);
    }
    let moving = only(&on_the_table(view), |man| view.state.turn.speed(man) != Speed::Still);
    Ok(view.within(view.numbers.section_1.distance, enemy, &moving)?.len())
}
