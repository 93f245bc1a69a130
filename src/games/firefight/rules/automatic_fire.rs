//! Automatic fire: the spray at men who are bunched with the target.

use super::range::{Mark, topic_for};
use super::real_table::switched_off;
use super::who_is_where::{friends_of, may_be_shot, weapon_of};
use crate::games::firefight::prelude::*;

/// The friends who are bunched with a target, or with one who is, within the width of a spray.
pub fn bunched_with(view: &View, firers: &[FigureId], mark: Mark) -> Step<Vec<FigureId>> {
    let AutomaticFire { bunched, spray } = view.numbers.automatic_fire;
    let matters = !view.is_light() || firers.iter().any(|&man| weapon_of(view, man).is_automatic());
    let friends = only(&friends_of(view, mark.man), |man| matters && may_be_shot(view, man));
    let mut bunch = vec![(mark.man, mark.at)];
    let mut nearest_first: Vec<_> = friends.iter().map(|&man| (man, view.position(man))).collect();
    nearest_first.arrange_by_key(|(_, at)| view.ground().range(*at, mark.at));
    for (man, at) in nearest_first {
        let gaps = || bunch.iter().map(|(_, other)| view.ground().range(at, *other));
        if gaps().any(|gap| gap <= bunched) && gaps().all(|gap| gap <= spray) {
            bunch.push((man, at));
        }
    }
    view.which_are_as(
        switched_off("Bunched with him"),
        &topic_for(view, "bunch", firers, mark),
        (&friends, &[mark.man]),
        &|man| bunch.iter().any(|(other, _)| *other == man),
        &|| {
            format!(
                "bunched with {} (gaps of {} or less)",
                view.name(mark.man),
                view.label(bunched)
            )
        },
    )
}

/// Half as many dice again. By our ruling they are rounded down.
pub fn spray_dice(dice: i32) -> usize {
    dice.max(0) as usize / 2
}
