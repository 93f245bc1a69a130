//! Friendly Actions: each man has one a turn, if he is able and free to take it.
//! The actions themselves are in `orders/`.

use super::who_is_where::{at_large, squad};
use crate::games::house_clearing::prelude::*;

/// Neither out of action nor neutralized.
pub fn can_act(view: &View, figure: FigureId) -> bool {
    !view[figure].removed && !view.has(figure, NEUTRALIZED)
}

pub fn is_pinned(view: &View, figure: FigureId) -> bool {
    view.has(figure, SUPPRESSED) || view.has(figure, NEUTRALIZED)
}

/// Able, and not tied down by prisoners or a fight.
pub fn is_unengaged(view: &View, man: FigureId) -> bool {
    can_act(view, man) && !view.has(man, GUARDING) && !view.has(man, FIGHTING)
}

/// Free, and with this turn's action still to take.
pub fn has_action_left(view: &View, man: FigureId) -> bool {
    is_unengaged(view, man) && !view.has(man, ACTED)
}

pub fn are_all_guards(view: &View) -> bool {
    squad(view).into_iter().all(|man| view.has(man, GUARDING))
}

/// Those whom the turn waits for: the free men or, in a squad of guards, the guards.
pub fn on_call(view: &View) -> Vec<FigureId> {
    let takes_guards = are_all_guards(view);
    let is_able = |man| check_able(view, man).is_ok();
    only(&squad(view), |man| if takes_guards { is_able(man) } else { is_unengaged(view, man) })
}

/// Those of them who have neither acted nor a standing order. To cover a building is one, unless
/// he has an enemy to deal with or there is nobody else to wait for.
pub fn awaiting_orders(view: &View) -> Vec<FigureId> {
    let men = on_call(view);
    let are_all_covering = men.iter().all(|&man| view.has(man, COVERING));
    let is_only_covering =
        |man| view.has(man, COVERING) && !are_all_covering && !has_an_enemy_before_him(view, man);
    only(&men, |man| {
        !view.has(man, ACTED) && view.state.task(man).is_none() && !is_only_covering(man)
    })
}

/// One who is running, in the man's own building, or showing in the one that he covers.
fn has_an_enemy_before_him(view: &View, man: FigureId) -> bool {
    at_large(view).into_iter().any(|enemy| match view.building_of(enemy) {
        None => true,
        Some(_) if view.has(enemy, HIDING) => false,
        Some(lair) => view.building_of(man) == Some(lair) || view.get(man, COVERS) == lair.into(),
    })
}

pub fn check_able(view: &View, man: FigureId) -> Step<()> {
    if view[man].removed {
        return refuse(Refused::OutOfAction(view.name(man)));
    }
    check_lacks(view, man, NEUTRALIZED, Refused::Neutralized)?;
    check_lacks(view, man, FIGHTING, Refused::Fighting)
}

/// A guard may move, taking his prisoners with him, but do nothing else.
pub fn check_can_move(view: &View, man: FigureId) -> Step<()> {
    check_able(view, man)?;
    check_lacks(view, man, ACTED, Refused::Acted)
}

pub fn check_ready(view: &View, man: FigureId) -> Step<()> {
    check_can_move(view, man)?;
    check_lacks(view, man, GUARDING, Refused::Guarding)
}
