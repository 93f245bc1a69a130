//! Friendly Actions: each man has one a turn, if he is able and free to take it.
//! The actions themselves are in `orders/`.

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

/// The men who could act and have no standing order.
pub fn awaiting_orders(view: &View) -> Vec<FigureId> {
    let men = view.in_action(SQUAD);
    men.filter(|&man| has_action_left(view, man) && view.state.task(man).is_none()).collect()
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
