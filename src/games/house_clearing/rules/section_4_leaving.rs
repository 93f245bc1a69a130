//! Section 4: the roll for the last man out of a building.

use super::Rule;
use super::drawing_cards::{could_hold_a_surprise, encounter};
use super::field::covering::covering_fire;
use super::firing::{Shot, fire};
use super::section_1_windows::take_a_window;
use super::who_is_where::holds_friends;
use crate::games::house_clearing::prelude::*;

/// Section 4, for a man who has just come out.
pub fn leave(play: &mut Play, man: FigureId, building: TerrainId) -> Step<()> {
    if holds_friends(&play.view(), building) || !could_hold_a_surprise(&play.view(), building) {
        return Ok(());
    }
    let does = format!("is the last to leave {}", play.name(building));
    let entry = play.entry(man, &does, Rule::Leaving);
    if let Some((_, enemy)) =
        encounter(play, &play.numbers.section_4.leaving, building, (entry, Modifiers::default()))?
    {
        take_a_window(play, enemy, man);
        if covering_fire(play, enemy)? {
            fire(play, Shot::new(enemy, man).target_moving(Speed::Normal))?;
        }
    }
    Ok(())
}
