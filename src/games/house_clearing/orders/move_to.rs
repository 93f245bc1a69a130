//! Move: to a spot in the open, this turn.

use super::action::Action;
use super::routes::{check_movers, with_routes};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::check_can_move;
use crate::games::house_clearing::rules::movement::{
    Course, full_allowance, leg_to, paces, why_halved,
};
use crate::games::house_clearing::rules::moving_men::move_men;
use crate::games::house_clearing::rules::standing_orders::assign;

pub struct Move {
    men: Vec<FigureId>,
    course: Course,
}

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    if view.is_real_table() {
        return men.first().map(|_| Action::Move.plain(OfferKind::Move, men));
    }
    let paces = paces(view, *men.first()?, ChosenPace::ToSuit, false);
    Some(Offer {
        name: "Auto pace",
        ..Action::Move.offer(OfferKind::Move, men, Aim::Ground(paces))
    })
}

/// The first man must be able to get there. The others get as near as they can.
pub fn check(view: &View, order: &Order) -> Step<Move> {
    let goal = match order.target {
        _ if view.is_real_table() => Goal::OpenGround,
        Target::Ground(point) => Goal::Spot(point),
        _ => return refuse(Refused::Nonsense),
    };
    let men = check_movers(view, order)?;
    let men = those_who(&men, Refused::Nobody, &|man| check_can_move(view, man))?;
    if let Goal::Spot(point) = goal
        && !view.table().holds(point, Length::ZERO)
    {
        return refuse(Refused::OffTable);
    }
    let course = Course { goal, pace: Action::of(order)?.pace() };
    match (leg_to(view, men[0], course)?, goal) {
        (Some(_), _) => Ok(Move { men, course }),
        (None, Goal::Spot(point)) => refuse(why_not_reach(view, men[0], point, course.pace)),
        (None, _) => refuse(Refused::NoWay(view.name(men[0]))),
    }
}

fn why_not_reach(view: &View, man: FigureId, point: Point, pace: ChosenPace) -> Refused {
    let allowance = full_allowance(view, man, pace);
    let Some(route) = view.route_to(man, Goal::Spot(point), allowance) else {
        return match view.in_the_way(point) {
            Some(piece) => Refused::NoRoom(view.name(piece)),
            None => Refused::NoWay(view.name(man)),
        };
    };
    let ruler = view.numbers.ruler(view.units());
    let (length, limit) = (ruler.label(route.length), ruler.label(allowance.limit_for(&route)));
    let cautiously = (pace == ChosenPace::Cautious).then(|| "cautiously".into());
    let reasons = cautiously.into_iter().chain(why_halved(view, man, &route, pace));
    Refused::TooFar(view.name(man), length, limit, reasons.map(|why| format!(" {why}")).collect())
}

pub fn preview(view: &View, chosen: &[FigureId], Move { men, course }: Move) -> Step<Preview> {
    let heading = Preview::new(format!("{}: move", view.names(&men)), "Move");
    with_routes(view, heading, chosen, &men, course)
}

pub fn carry_out(play: &mut Play, Move { men, course }: Move) -> Step<()> {
    assign(play, &men, None, course.pace);
    move_men(play, &men, course)
}
