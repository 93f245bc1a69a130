//! Move and Advance.

use super::action::Action;
use super::danger::danger_after;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::advance::{check_advance, directions_to_advance, may_advance};
use crate::games::firefight::rules::command::is_in_command;
use crate::games::firefight::rules::cover::{is_in_cover, places_in_cover};
use crate::games::firefight::rules::fire_teams::look_for_enemy;
use crate::games::firefight::rules::movement::{
    MoveKind, check_move, cost_of_move, directions_to_move, is_watched, move_allowance, move_men,
};
use crate::games::firefight::rules::real_table::in_the_open;
use crate::games::firefight::rules::routes::Leg;
use crate::games::firefight::rules::scenarios::has_an_objective;
use crate::games::firefight::rules::supporting_fire::suspect_places;
use crate::games::firefight::rules::who_is_where::{
    enemies_of, friends_of, is_a_trench, own_men, place_name, suppressions_on,
};

pub fn offers_to_move(view: &View, men: &[FigureId]) -> Vec<Offer> {
    // A trench that other orders can name must be named here too, or a drag to it would do nothing.
    let trenches = only(&suspect_places(view), |id| is_a_trench(view, id));
    let places = Aim::pieces([view.buildings(), trenches].concat());
    let mut offers = vec![Action::Move.offer(OfferKind::Move, men, places)];
    if view.is_real_table() {
        offers.push(Action::Move.plain(OfferKind::Move, men));
        return offers;
    }
    let far = move_allowance(view, men[0]);
    let name = if suppressions_on(view, men[0]) > 0 { "Dive" } else { "Move" };
    let pace = Pace { name, allowance: Allowance { open: far, crossing: far } };
    offers.push(Action::Move.offer(OfferKind::Move, men, Aim::Ground(vec![pace])));
    if let [man] = *men {
        let aim = Aim::OneOf(nearest_cover(view, man).into_iter().collect());
        let dive = Action::Move.offer(OfferKind::Task, men, aim);
        offers.push(Offer { name: "Dive to cover", ..dive });
    }
    offers
}

/// Somewhere to dive to, for a man in the open.
pub fn nearest_cover(view: &View, man: FigureId) -> Option<Target> {
    let ground = view.ground();
    let far = |place: &Place| match place.position() {
        Position::Man(at) => view.centre_of(man).distance(at),
        building => ground.range(view.position(man), building),
    };
    let post = places_in_cover(ground).into_iter().min_by_key(far);
    let is_a_dive = |post: &Place| far(post) <= view.numbers.movement.dive;
    post.filter(is_a_dive).filter(|_| !is_in_cover(ground, view[man].place)).map(Target::from)
}

pub fn check(view: &View, men: &[FigureId], order: &Order) -> Step<Plan> {
    let (kind, legs) = check_move(view, men, order, Action::of(order)?.kind_of_move())?;
    Ok(Plan::new(cost_of_move(view, kind), Leg::men(&legs), Effect::Move(kind, legs)))
}

pub fn plan_to_reach(view: &View, men: &[FigureId], order: &Order) -> Step<Plan> {
    if !men.iter().any(|&man| has_an_objective(view, man)) {
        return refuse(Refused::NoObjective);
    }
    let (kind, legs) = check_move(view, men, order, None)?;
    Ok(Plan::new(cost_of_move(view, kind), Leg::men(&legs), Effect::Reach(kind, legs)))
}

pub fn preview(view: &View, kind: MoveKind, legs: &[Leg], target: Target) -> Preview {
    let (first, cost) = (&legs[0], cost_of_move(view, kind));
    let into = first.to.building().map(|building| format!("into {}", view.name(building)));
    let button = match (&into, target) {
        (Some(into), _) if kind == MoveKind::Dive => format!("Dive {into}"),
        (Some(into), _) => capitalised(into),
        (None, Target::Terrain(place)) => format!("Towards {}", place_name(view, place)),
        (None, _) => kind.name().into(),
    };
    if view.is_light() {
        let button = format!("{}, {cost} AP", capitalised(kind.in_brief()));
        return Preview::plain(button).detail_if(into.is_some(), into.unwrap_or_default());
    }
    let preview = Preview::plain(button).detail(format!("{}: {cost} AP", kind.name()));
    if view.is_real_table() {
        return preview;
    }

    let line = |enemy| view.ground().sight(view.position(enemy), first.to.position()).line();
    let mut watchers: Vec<_> = enemies_of(view, first.man).into_iter().filter_map(line).collect();
    watchers.arrange_by_key(|line| line.length());
    watchers.truncate(2);
    let is_exposed = kind != MoveKind::Safe && legs.iter().any(|leg| is_watched(view, leg));
    let strays = left_out_of_command(view, legs);
    let preview = preview
        .detail_if(is_exposed, "Can be shot on the way")
        .detail_if(!strays.is_empty(), format!("Leaves {} out of command", view.names(&strays)))
        .detail_if(ends_bunched(view, legs), "Bunched: one burst could catch several");
    Preview {
        watchers,
        danger: Some(danger_after(view, first, is_exposed)),
        routes: Leg::routes(legs),
        is_timely: matches!(target, Target::Terrain(_)) && into.is_some(),
        distance: Some((first.length(), into.unwrap_or(kind.in_brief().into()))),
        ..preview
    }
}

/// The view as it would be after a move.
fn after<'a>(view: &View<'a>, legs: &[Leg]) -> View<'a> {
    legs.iter().fold(view.clone(), |view, leg| view.supposing(leg.man, leg.to))
}

fn ends_bunched(view: &View, legs: &[Leg]) -> bool {
    let (after, bunched) = (after(view, legs), view.numbers.automatic_fire.bunched);
    let is_bunched = |man| friends_of(view, man).iter().any(|&it| after.gap(man, it) <= bunched);
    Leg::men(legs).into_iter().any(is_bunched)
}

/// The men who are in command now, and would not be after a move.
fn left_out_of_command(view: &View, legs: &[Leg]) -> Vec<FigureId> {
    let after = after(view, legs);
    only(&own_men(view), |man| is_in_command(view, man) && !is_in_command(&after, man))
}

pub fn offer_to_advance(view: &View) -> Option<Offer> {
    may_advance(view, view.side()).then(|| Action::Advance.plain(OfferKind::Task, &own_men(view)))
}

pub fn plan_advance(view: &View, actors: &[FigureId]) -> Step<Plan> {
    let legs = check_advance(view, actors)?;
    Ok(Plan::new(view.numbers.costs.advance, Leg::men(&legs), Effect::Advance(legs)))
}

pub fn preview_advance(view: &View, legs: &[Leg]) -> Preview {
    let detail = format!("All go {} ahead", view.label(view.numbers.movement.full_move));
    let first = legs.first().filter(|_| !view.is_real_table());
    Preview {
        routes: Leg::routes(legs),
        danger: first.map(|leg| danger_after(view, leg, is_watched(view, leg))),
        ..Preview::plain(Action::Advance.name()).detail(detail)
    }
}

pub fn carry_out(play: &mut Play, kind: MoveKind, legs: &[Leg], order: &Order) -> Step<()> {
    let is_reported = play.view().is_reported(&order.reason);
    make_move(play, legs, &|view, man| {
        (!is_reported).then(|| directions_to_move(view, man, kind, order))
    })
}

pub fn reach(play: &mut Play, kind: MoveKind, legs: &[Leg], order: &Order) -> Step<()> {
    carry_out(play, kind, legs, order)?;
    for man in only(&Leg::men(legs), |man| has_an_objective(&play.view(), man)) {
        play.referee.mark(man, AT_OBJECTIVE);
    }
    Ok(())
}

/// It has only one way, which even a player who makes his own moves is told.
pub fn advance(play: &mut Play, legs: &[Leg]) -> Step<()> {
    make_move(play, legs, &|view, man| Some(directions_to_advance(view, man)))
}

fn make_move(
    play: &mut Play,
    legs: &[Leg],
    directions: &dyn Fn(&View, FigureId) -> Option<Directions>,
) -> Step<()> {
    move_men(play, legs);
    for man in in_the_open(&play.view(), &Leg::men(legs)) {
        directions(&play.view(), man).into_iter().for_each(|it| play.referee.direct(it));
    }
    look_for_enemy(play)
}
