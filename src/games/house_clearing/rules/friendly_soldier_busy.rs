//! Friendly Soldier Busy: who adds nothing to a comrade's roll.

use super::friendly_actions::{has_action_left, is_pinned, is_unengaged};
use super::who_is_where::friends_in;
use crate::games::house_clearing::prelude::*;

/// A busy man adds nothing to a comrade's roll.
pub fn is_busy(view: &View, man: FigureId) -> bool {
    !has_action_left(view, man) || is_pinned(view, man) || view.state.turn.engaged.contains(&man)
}

/// The men in a building, besides this one, who are not busy.
pub fn extra_friends(view: &View, building: TerrainId, besides: FigureId) -> usize {
    let friends = friends_in(view, building).into_iter();
    friends.filter(|&man| man != besides && !is_busy(view, man)).count()
}

/// The friend whom an enemy in a building faces: the one who brought this on, unless he has
/// fallen or is locked in a fight, and otherwise the first who is least occupied.
pub fn friend_confronted(
    view: &View,
    building: TerrainId,
    cause: Option<FigureId>,
) -> Option<FigureId> {
    let friends = friends_in(view, building).into_iter();
    friends.min_by_key(|&man| {
        let is_fighting = view.has(man, FIGHTING);
        (is_fighting, Some(man) != cause, is_busy(view, man), !is_unengaged(view, man))
    })
}
