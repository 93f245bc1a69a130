//! The three orders: move, fire and end the turn.

use sandtable::internal::engine::campaign::standing;

use super::prelude::*;
use super::rules::{Rule, fire, paces, ready, shot};

actions! {
    Move = "move", "Move";
    Fire = "fire", "Fire at";
    EndTurn = "end-turn", "End turn";
}

pub enum Plan {
    Move { man: FigureId, stride: Stride },
    Fire { man: FigureId, enemy: FigureId, has_cover: bool },
    EndTurn,
}

/// With nobody chosen, the first man who is ready.
pub fn offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let man = chosen.first().or(ready(view).first()).map(|&man| [man]);
    let Some(man) = man.filter(|_| !view.state.is_over) else { return Vec::new() };
    let to = if view.is_real_table() { Aim::no_target() } else { Aim::Ground(paces(view.numbers)) };
    vec![
        Action::Fire.offer(OfferKind::Attack, &man, Aim::figures(&enemies(view))),
        Action::Move.offer(OfferKind::Move, &man, to),
        Action::EndTurn.plain(OfferKind::EndTurn, &[]),
    ]
}

pub fn enemies(view: &View) -> Vec<FigureId> {
    standing(view, view.state.to_act.opponent())
}

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let man = || match order.actors[..] {
        [man] if ready(view).contains(&man) => Ok(man),
        _ => refuse(Refused::NotReady),
    };
    match Action::of(order)? {
        Action::Move => check_move(view, man()?, order.target),
        Action::Fire => check_fire(view, man()?, order.target),
        Action::EndTurn => Ok(Plan::EndTurn),
    }
}

fn check_move(view: &View, man: FigureId, target: Target) -> Step<Plan> {
    let goal = match target {
        Target::Ground(point) => Goal::Spot(point),
        _ => Goal::OpenGround,
    };
    match view.follow(man, goal, &paces(view.numbers))? {
        Some(stride) => Ok(Plan::Move { man, stride }),
        None => refuse(Refused::NoWay(view.name(man))),
    }
}

fn check_fire(view: &View, man: FigureId, target: Target) -> Step<Plan> {
    match target {
        Target::Figure(enemy) if enemies(view).contains(&enemy) => match view.sees(man, enemy)? {
            true => Ok(Plan::Fire { man, enemy, has_cover: view.is_in_cover(enemy, man)? }),
            false => refuse(Refused::OutOfSight(view.name(man))),
        },
        _ => refuse(Refused::NoTarget),
    }
}

pub fn preview(view: &View, plan: Plan) -> Preview {
    match plan {
        Plan::Move { man, stride } => Preview {
            routes: Vec::from_iter(stride.route.map(|route| (man, route))),
            ..Preview::plain(format!("Move {}", view.name(man)))
        },
        Plan::Fire { enemy, has_cover, .. } => {
            let kills = shot(view.numbers, has_cover, Entry::default()).odds().of(Hit::Killed);
            Preview::plain(format!("Fire at {}", view.name(enemy)))
                .detail(format!("{kills} to kill"))
        }
        Plan::EndTurn => Preview::plain(Action::EndTurn.name()),
    }
}

pub fn carry_out(play: &mut Play, plan: Plan) -> Step<()> {
    match plan {
        Plan::Move { man, stride } => {
            play.referee.mark(man, ACTED);
            play.referee.note(play.entry(man, "moves", Rule::Night));
            play.referee.shift(man, stride.end, stride.path());
            play.referee.direct(Directions::moving(&[man], "as far as you said"));
        }
        Plan::Fire { man, enemy, has_cover } => {
            play.referee.mark(man, ACTED);
            fire(play, man, enemy, has_cover)?;
        }
        Plan::EndTurn => {
            ready(&play.view()).into_iter().for_each(|it| play.referee.mark(it, ACTED))
        }
    }
    Ok(())
}
