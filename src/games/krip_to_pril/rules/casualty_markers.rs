//! Phase (h): casualty markers are diced for further losses.

use super::Rule;
use super::loss_points::{harm_of, suffer};
use super::units::all_units;
use crate::games::krip_to_pril::prelude::*;

pub fn marker_table(numbers: &Numbers) -> Bands<Loss> {
    let CasualtyMarkers { up_to: [low, middle, high], costs } = numbers.casualty_markers;
    let [least, second, third, most] = costs.map(Loss);
    Bands::new(&[(low, least), (middle, second), (high, third)], most)
}

/// Ours: each is diced once, and one earned here waits for the next bound.
pub fn dice_markers(play: &mut Play) -> Step<()> {
    let table = marker_table(play.numbers);
    for unit in all_units(&play.view()) {
        let side = play.view()[unit].side;
        for _ in 0..play.view().count(unit, CASUALTY_MARKERS) {
            if play.view()[unit].removed {
                break;
            }
            let entry = play.entry(unit, "dices a casualty marker", Rule::Markers);
            let roll = Roll::on(&table, Die::PERCENT, entry).high_favours(side.opponent());
            let Loss(loss) = play.referee.roll(roll)?;
            play.referee.add_to_count(unit, CASUALTY_MARKERS, -1);
            if harm_of(&play.view(), unit, loss.into()) == Harm::Down {
                play.referee.set(unit, SUCCUMBED, true);
            }
            suffer(play, unit, loss.into());
        }
    }
    Ok(())
}
