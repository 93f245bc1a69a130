//! Automatic fire: the spray at men who are bunched with the target.

use super::range::{Mark, topic_for};
use super::shooting::{Burst, Shot, Volley, fire_dice};
use super::targets::check_fire;
use super::who_is_where::{friends_of, may_be_shot};
use crate::games::firefight::prelude::*;

/// The friends who are bunched with a target, or with one who is, within the width of a spray.
pub fn bunched_with(view: &View, firers: &[FigureId], mark: Mark) -> Step<Vec<FigureId>> {
    let AutomaticFire { bunched, spray } = view.numbers.automatic_fire;
    let friends = only(&friends_of(view, mark.man), |man| may_be_shot(view, man));
    let mut bunch = vec![(mark.man, mark.at)];
    let mut nearest_first: Vec<_> = friends.iter().map(|&man| (man, view.position(man))).collect();
    nearest_first.arrange_by_key(|(_, at)| view.ground().range(*at, mark.at));
    for (man, at) in nearest_first {
        let gaps = || bunch.iter().map(|(_, other)| view.ground().range(at, *other));
        if gaps().any(|gap| gap <= bunched) && gaps().all(|gap| gap <= spray) {
            bunch.push((man, at));
        }
    }
    view.which_are(
        &topic_for(view, "bunch", firers, mark),
        (&friends, &[mark.man]),
        &|man| bunch.iter().any(|(other, _)| *other == man),
        &|| format!("bunched with {} (gaps of {} or less)", view.name(mark.man), inches(bunched)),
    )
}

/// Half as many dice again. By our ruling they are rounded down.
pub fn spray_dice(dice: i32) -> usize {
    dice.max(0) as usize / 2
}

/// The dice at each man in the spray: those that the firer has placed, and the rest evenly.
pub fn spray_shares<'b>(view: &View, burst: &'b Burst, dice: i32) -> Vec<(&'b Shot, i8)> {
    let standing = burst.spray.iter().filter(|shot| !view[shot.mark.man].removed);
    let mut shares: Vec<(&Shot, i8)> = standing.map(|shot| (shot, 0)).collect();
    for die in 0..spray_dice(dice) {
        let is_named = |shot: &Shot| burst.placed.get(die) == Some(&shot.mark.man);
        if let Some((_, share)) = shares.iter_mut().min_by_key(|it| (!is_named(it.0), it.1)) {
            *share += 1;
        }
    }
    shares
}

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
