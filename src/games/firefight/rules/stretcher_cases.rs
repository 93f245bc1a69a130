//! Ours: how the wounded of the rescue scenario are picked up, carried and dropped.

use super::Rule;
use super::command::beside_any;
use super::costs::{afford, check_hands_free};
use super::real_table::in_the_open;
use super::who_is_where::{kit_of, noted_figure};
use crate::games::firefight::prelude::*;

/// The stretcher cases, wherever they are.
pub fn stretcher_cases(view: &View) -> Vec<FigureId> {
    let ids = view.figures().map(|figure| figure.id);
    ids.filter(|&id| kit_of(view, id).role == Role::Casualty).collect()
}

pub fn lying_out(view: &View) -> Vec<FigureId> {
    only(&stretcher_cases(view), |man| !view[man].removed && view[man].place != Place::Away)
}

pub fn load_of(view: &View, man: FigureId) -> Option<FigureId> {
    noted_figure(view, man, LOAD).filter(|_| view.has(man, CARRYING))
}

/// Gives the bearer, and the casualty.
pub fn check_lift(view: &View, men: &[FigureId], target: Target) -> Step<(FigureId, FigureId)> {
    let casualty = match target {
        Target::Figure(man) if view.side() == ALLIES && lying_out(view).contains(&man) => man,
        _ => return refuse(Refused::NoCasualty),
    };
    let men = those_who(men, Refused::Nobody, &|man| check_hands_free(view, man))?;
    afford(view, view.numbers.costs.lift)?;
    match view.granting(men.clone(), || beside_any(view, &men, &[casualty], Manner::Alone))?.first()
    {
        Some(&man) => Ok((man, casualty)),
        None => refuse(Refused::TooFarToLift(
            view.label(view.numbers.command.beside),
            view.name(casualty),
        )),
    }
}

pub fn pick_up(play: &mut Play, man: FigureId, casualty: FigureId) {
    play.referee.mark(man, CARRYING);
    play.referee.set(man, LOAD, casualty);
    play.referee.shift(casualty, Place::Away, Vec::new());
}

pub fn drop_load(play: &mut Play, man: FigureId) {
    let Some(casualty) = load_of(&play.view(), man) else { return };
    play.referee.unmark(man, CARRYING);
    play.referee.unmark(man, AT_OBJECTIVE);
    play.referee.shift(casualty, play.view().beside(casualty, man), Vec::new());
    let spot = format!("where {} drops him", play.name(man));
    play.referee.direct(Directions::putting(&in_the_open(&play.view(), &[casualty]), spot));
    let does = format!("drops {}", play.name(casualty));
    play.announce(man, &does, Rule::Scenarios);
}
