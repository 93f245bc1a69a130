//! A spray that its firer divides, die by die, before any is thrown.

use super::automatic_fire::spray_dice;
use super::shooting::{Burst, Volley, fire_dice};
use super::targets::check_fire;
use crate::games::firefight::prelude::*;

/// The first burst whose firer has a choice to make, and how many dice he has yet to place.
pub fn undivided<'v>(view: &View, volley: &'v Volley) -> Option<(&'v Burst, usize)> {
    volley.bursts.iter().filter(|burst| burst.spray.len() > 1).find_map(|burst| {
        let dice = spray_dice(fire_dice(view, &burst.shot, burst.shot.range.band).sum());
        Some((burst, dice.checked_sub(burst.placed.len()).filter(|&left| left > 0)?))
    })
}

/// The fire that is being divided, as `check_fire` gives it, with the dice placed so far.
pub fn check_divided_fire(view: &View, spray: &Spray) -> Step<(Volley, Vec<FigureId>)> {
    let (mut volley, firers) = check_fire(view, &spray.men, Target::Figure(spray.target))?;
    for burst in &mut volley.bursts {
        let his = spray.dice.iter().filter(|die| die.by == burst.shot.firer);
        burst.placed = his.map(|die| die.at).collect();
    }
    Ok((volley, firers))
}
