//! What any action takes: the points to pay for it, and men who are able to carry it out.

use super::firing_back::has_a_claim;
use super::who_is_where::is_able;
use crate::games::firefight::prelude::*;

pub fn own_points(view: &View) -> u8 {
    view.state.points[view.side()]
}

/// Gives the cost back, if the side can pay it.
pub fn afford(view: &View, cost: u8) -> Step<u8> {
    match own_points(view) {
        points if points < cost => refuse(Refused::TooDear("that", cost, points)),
        _ => Ok(cost),
    }
}

pub fn enemy_can_afford_to_fire(view: &View) -> bool {
    view.state.points[view.side().opponent()] >= view.numbers.costs.fire
}

/// Refuses if none of them is.
pub fn able_among(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    those_who(men, Refused::Nobody, &|man| check_able(view, man))
}

pub fn check_able(view: &View, man: FigureId) -> Step<()> {
    if view[man].removed {
        return refuse(Refused::Dead(view.name(man)));
    }
    check_lacks(view, man, ROUTING, Refused::Routing)?;
    check_lacks(view, man, FIGHTING, Refused::Fighting)?;
    if is_able(view, man) { Ok(()) } else { refuse(Refused::Suppressed(view.name(man))) }
}

/// Able, and with no casualty on his back.
pub fn check_hands_free(view: &View, man: FigureId) -> Step<()> {
    check_able(view, man)?;
    check_lacks(view, man, CARRYING, Refused::Carrying)
}

/// For an attack from where he stands, which a man who has just been hit may still make.
pub fn check_may_attack(view: &View, man: FigureId) -> Step<()> {
    if has_a_claim(view, man) { Ok(()) } else { check_hands_free(view, man) }
}
