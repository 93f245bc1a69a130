//! Morale checks.

use super::Rule;
use super::falling_back::fall_back;
use super::percentage_dice::{Stakes, throw};
use super::units::{all_units, full_levels, levels_of};
use crate::games::krip_to_pril::prelude::*;

const MORALE: Stakes = Stakes { within: PercentageTest::Holds, over: PercentageTest::Fails };

/// One check for each level lost. Ours: checks wait for the end of the phase.
pub fn check_morale(play: &mut Play) -> Step<()> {
    let Morale { pass, earlier_level, .. } = play.numbers.morale;
    for unit in all_units(&play.view()) {
        let view = play.view();
        let (due, side) = (view.get(unit, CHECKS_DUE), view[unit].side);
        let lost = full_levels(&view, unit) - levels_of(&view, unit);
        if due > 0 {
            play.referee.set(unit, CHECKS_DUE, 0);
        }
        for earlier in lost - due..lost {
            let chance = Modifiers::from_base("Morale", pass);
            let chance = chance.each(earlier as usize, "Levels lost before", earlier_level);
            let entry = play.entry(unit, "checks morale", Rule::Morale);
            if !throw(play, entry, chance, MORALE, side.opponent())? {
                fall_back(play, unit);
            }
        }
    }
    Ok(())
}
