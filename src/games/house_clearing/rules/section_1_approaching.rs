//! Section 1: the roll for coming near a building. An enemy whom it turns up takes a window.

use super::Rule;
use super::drawing_cards::{could_hold_a_surprise, encounter, explain};
use super::field::covering::covering_fire;
use super::field::going_in::approach_modifiers;
use super::firing::{Shot, open_fire};
use super::section_1_windows::take_a_window;
use crate::games::house_clearing::prelude::*;

fn is_rolled_for(view: &View, building: TerrainId) -> bool {
    !view.state.turn.occupied.contains(&building) && could_hold_a_surprise(view, building)
}

pub fn is_unrolled(view: &View, building: TerrainId) -> bool {
    is_rolled_for(view, building) && view.state.turn.first_near(building).is_none()
}

/// The unoccupied buildings within the alert distance of a man who is outdoors.
pub fn buildings_near(view: &View, man: FigureId) -> Step<Vec<TerrainId>> {
    let reach = view.numbers.section_1.distance;
    let mut near = view.granting(Vec::new(), || view.within(reach, man, &view.buildings()))?;
    near.retain(|&building| is_rolled_for(view, building));
    Ok(near)
}

/// Why a man who comes near a building does not roll, if he does not.
pub fn why_no_approach_roll(view: &View, building: TerrainId) -> Option<String> {
    let first = view.name(view.state.turn.first_near(building)?);
    Some(format!("No approach roll: {first} already rolled for {}", view.name(building)))
}

/// Section 1, for a man who has just moved outdoors. Any building that he is `entering` comes first.
pub fn approach(play: &mut Play, man: FigureId, entering: Option<TerrainId>) -> Step<()> {
    if let Some(building) = entering {
        approach_building(play, &[man], building)?;
    }
    if !play.view()[man].removed {
        for building in buildings_near(&play.view(), man)? {
            approach_building(play, &[man], building)?;
        }
    }
    Ok(())
}

/// Of several men, only the one who meets an enemy need be singled out.
pub fn approach_building(play: &mut Play, men: &[FigureId], building: TerrainId) -> Step<()> {
    let view = play.view();
    let men = only(men, |man| !view[man].removed);
    let Some(&man) = men.first().filter(|_| is_rolled_for(&view, building)) else {
        return Ok(());
    };
    let is = agreeing(men.len(), "is", "are");
    let title = format!("{} {is} near {}", view.names(&men), view.name(building));
    let entry = play.entry_for(&men, title, Rule::Approaching);
    if let Some(reason) = why_no_approach_roll(&view, building) {
        explain(play, entry, reason);
        return Ok(());
    }
    let modifiers = approach_modifiers(&view, man, building)?;
    play.state.turn.approaches.push((man, building));
    // Comrades who follow him in the same order need not be told that he has rolled.
    play.state.step.explained.extend(why_no_approach_roll(&play.view(), building));
    if let Some((encounter, enemy)) =
        encounter(play, &play.numbers.section_1.approach, building, (entry, modifiers))?
    {
        let man = play.view().switch_for("Nearest", man, &men)?;
        if play.state.turn.speed(man) == Speed::Still {
            play.state.turn.set_speed(man, Speed::Cautious);
        }
        take_a_window(play, enemy, man);
        if covering_fire(play, enemy)? {
            open_fire(play, encounter, Shot::new(man, enemy).target_in_cover())?;
        }
    }
    Ok(())
}
