//! Moves, and what each kind costs.

use super::command::{is_in_command, is_near_a_leader};
use super::costs::{able_among, own_points};
use super::cover::is_in_cover;
use super::firing_back::acts_as;
use super::hidden_defence::lift_roof;
use super::routes::{Formation, Leg, SAMPLED_EVERY};
use super::simple_orders::{TaskKind, end_tasks_after_move, task_of};
use super::who_is_where::{
    building_at, enemies_of, group_of, is_a_trench, is_able, is_free, is_under_fire, just_now,
    men_in, place_name, suppressions_on,
};
use crate::games::firefight::prelude::*;

/// The kinds of move. By our ruling a party pays for the cheapest that all its men can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Safe,
    Dive,
    ToCover,
    Open,
}

impl MoveKind {
    pub const ALL: [Self; 4] = [Self::Safe, Self::Dive, Self::ToCover, Self::Open];

    pub fn in_brief(self) -> &'static str {
        ["safe", "dive", "to cover", "in the open"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Safe move", "Dive to cover", "Move to cover", "Move in the open"][self as usize]
    }

    pub fn is_open_to(self, view: &View, man: FigureId) -> bool {
        match self {
            Self::Dive => may_dive(view, man),
            Self::Safe => is_able(view, man) && !is_under_fire(view, man),
            Self::ToCover | Self::Open => is_able(view, man),
        }
    }
}

pub fn cost_of_move(view: &View, kind: MoveKind) -> u8 {
    let costs = &view.numbers.costs;
    [costs.safe_move, costs.dive, costs.move_to_cover, costs.move_in_open][kind as usize]
}

pub fn move_allowance(view: &View, man: FigureId) -> Length {
    let movement = &view.numbers.movement;
    match () {
        _ if suppressions_on(view, man) > 0 => movement.dive,
        _ if view.has(man, CARRYING) => movement.carrying,
        _ => movement.full_move,
    }
}

pub fn may_dive(view: &View, man: FigureId) -> bool {
    is_free(view, man) && !acts_as(view, man, WOUNDED) && !view.has(man, CARRYING)
}

/// Suppressed men are left behind by any who are not. By themselves they can still dive.
pub fn movers_among(view: &View, men: &[FigureId]) -> Step<Vec<FigureId>> {
    able_among(view, men).or_else(|refusal| {
        let divers = only(men, |man| may_dive(view, man));
        if divers.is_empty() { Err(refusal) } else { Ok(divers) }
    })
}

/// Whether the enemy holds a building, or is fighting for it.
pub fn is_contested(view: &View, building: TerrainId) -> bool {
    !men_in(view, building, view.side().opponent()).is_empty()
        || view.state.melees.iter().any(|melee| melee.building == Some(building))
}

/// The light umpire may be told with the order what kind of move it is.
pub fn check_move(
    view: &View,
    men: &[FigureId],
    order: &Order,
    stated: Option<MoveKind>,
) -> Step<(MoveKind, Vec<Leg>)> {
    // A suppressed man who is told to dive does so alone, whatever his mate could do.
    let is_a_dive = order.actors.iter().all(|&man| suppressions_on(view, man) > 0);
    let mut men =
        movers_among(view, &only(men, |man| !is_a_dive || suppressions_on(view, man) > 0))?;
    let legs = match order.target {
        Target::Terrain(id) if is_a_trench(view, id) => match view.is_real_table() {
            true => Leg::all_to(&men, Place::Unmeasured),
            false => measured_legs(view, &men, Position::Man(view.table()[id].footprint.centre))?,
        },
        Target::Terrain(id) => {
            let building = building_at(view, id)?;
            if is_contested(view, building) {
                let legs = legs_towards_the_enemy(view, &men, building)?;
                return Ok((kind_of_move(view, &legs, order, stated)?, legs));
            }
            men.retain(|&man| view[man].place != Place::In(building));
            if men.is_empty() {
                return refuse(Refused::AlreadyIn(view.name(building)));
            }
            legs_to_building(view, &men, building)?
        }
        Target::None if view.is_real_table() => Leg::all_to(&men, Place::Unmeasured),
        Target::Ground(point) if !view.is_real_table() => {
            measured_legs(view, &men, Position::Man(point))?
        }
        _ => return refuse(Refused::NotAPlace),
    };
    Ok((kind_of_move(view, &legs, order, stated)?, legs))
}

/// Men who are sent at an enemy's building close on it, until it is near enough for an assault.
fn legs_towards_the_enemy(view: &View, men: &[FigureId], building: TerrainId) -> Step<Vec<Leg>> {
    let goal = Position::In(building);
    let legs = (!view.is_real_table()).then(|| measured_legs(view, men, goal)).transpose()?;
    let stays_outside = |legs: &Vec<Leg>| legs.iter().all(|leg| leg.to != Place::In(building));
    legs.filter(stays_outside).map_or_else(|| refuse(Refused::Contested(view.name(building))), Ok)
}

/// Those who cannot get inside go as near as they can.
fn legs_to_building(view: &View, men: &[FigureId], building: TerrainId) -> Step<Vec<Leg>> {
    let goal = Position::In(building);
    let measured = (!view.is_real_table()).then(|| measured_legs(view, men, goal)).transpose()?;
    let is_inside =
        |man| measured.iter().flatten().any(|leg| leg.man == man && leg.to == Place::In(building));
    let inside = view.granting(men.to_vec(), || {
        view.which_are(
            &just_now(view, &format!("enter:{}", building.0), men),
            (men, &[]),
            &is_inside,
            &|| {
                format!(
                    "within {} of {}",
                    view.label(move_allowance(view, men[0])),
                    view.name(building)
                )
            },
        )
    })?;
    let place = |man| if inside.contains(&man) { Place::In(building) } else { Place::Unmeasured };
    let reported = || men.iter().map(|&man| Leg::unmeasured(man, place(man))).collect();
    Ok(measured.unwrap_or_else(reported))
}

fn measured_legs(view: &View, men: &[FigureId], goal: Position) -> Step<Vec<Leg>> {
    let mut party = Formation::new(view);
    for &man in men {
        let limit = move_allowance(view, man);
        let inside = match goal {
            Position::In(building) => party.entering(man, building, limit),
            _ => None,
        };
        let leg = inside.or_else(|| match party.ahead_of(man) {
            Some(ahead) => party.following(man, ahead, limit).or(party.standing_still(man)),
            None => party.towards(man, goal, limit),
        });
        let Some(leg) = leg else { return refuse(Refused::NoWay(view.name(man))) };
        party.legs.push(leg);
    }
    Ok(party.legs)
}

/// At a real table this is one question, which lists only what the side can pay for.
fn kind_of_move(
    view: &View,
    legs: &[Leg],
    order: &Order,
    stated: Option<MoveKind>,
) -> Step<MoveKind> {
    let men = Leg::men(legs);
    let mut kinds = only(&MoveKind::ALL, |kind| stated.is_none_or(|stated| stated == kind));
    kinds.retain(|&kind| men.iter().all(|&man| kind.is_open_to(view, man)));
    if stated.is_some() && kinds.is_empty() {
        return refuse(Refused::NoSuchMove(view.names(&men)));
    }
    kinds.arrange_by_key(|&kind| cost_of_move(view, kind));
    let suits = |kind| view.is_real_table() || legs.iter().all(|leg| qualifies(view, leg, kind));
    let Some(&cheapest) = kinds.iter().find(|&&kind| suits(kind)) else {
        let (who, dive) = (view.names(&men), view.label(view.numbers.movement.dive));
        return refuse(Refused::CanOnlyDive(who, dive));
    };
    let (cost, points) = (cost_of_move(view, cheapest), own_points(view));
    if cost > points {
        return refuse(Refused::TooDear(cheapest.name(), cost, points));
    }

    if let Some(kind) = stated {
        return Ok(kind);
    }

    kinds.retain(|&kind| cost_of_move(view, kind) <= points);
    let wording = || {
        let title = move_in_words(view, &men, order);
        if view.is_light() {
            let usual =
                kinds.iter().position(|&kind| kind == MoveKind::ToCover).unwrap_or_default();
            let choices = kinds.iter().map(|&kind| priced(view, kind)).collect();
            return Wording::new(title, choices).switch("Move", Start::At(usual));
        }
        let choices = kinds.iter().map(|&kind| move_kind_in_words(view, kind));
        Wording::new(title, choices.chain(["None of these".into()]).collect())
    };
    let measure = || kinds.iter().position(|&kind| kind == cheapest).unwrap_or_default();
    let topic = match order.target {
        Target::Terrain(building) => just_now(view, &format!("move:{}", building.0), &men),
        _ => just_now(view, "move", &men),
    };
    match kinds.get(view.which_one_as(&topic, &[], measure, wording)?) {
        Some(&kind) => Ok(kind),
        None => refuse(Refused::NoSuchMove(view.names(&men))),
    }
}

fn qualifies(view: &View, leg: &Leg, kind: MoveKind) -> bool {
    let man = leg.man;
    let ends_in_cover = || is_in_cover(view.ground(), leg.to);
    let has_reason_to_dive = || {
        is_under_fire(view, man)
            || suppressions_on(view, man) > 0
            || is_in_command(view, man)
            || enemies_of(view, man).into_iter().any(|enemy| view.in_sight(man, enemy))
    };
    match kind {
        MoveKind::Safe => is_led_along(view, leg) && !is_watched(view, leg),
        MoveKind::Dive => {
            leg.length() <= view.numbers.movement.dive && ends_in_cover() && has_reason_to_dive()
        }
        MoveKind::ToCover => ends_in_cover(),
        MoveKind::Open => true,
    }
}

/// Ours: orders keep a man in command only for a move that carries them out.
fn is_led_along(view: &View, leg: &Leg) -> bool {
    let man = leg.man;
    let Some(task) = task_of(view, man) else { return is_in_command(view, man) };
    let from_place = |position| view.ground().range(position, view.position(task.place));
    task.kind == TaskKind::Clear && from_place(leg.to.position()) < from_place(view.position(man))
        || group_of(view, man).is_some()
        || is_near_a_leader(view, man)
}

/// Whether any known enemy would see some part of a move.
pub fn is_watched(view: &View, leg: &Leg) -> bool {
    let on_the_way = points_along(&leg.path(), SAMPLED_EVERY).into_iter().map(Position::Man);
    let way: Vec<Position> = on_the_way.chain([leg.to.position()]).collect();
    let sees = |enemy, at| view.ground().sight(view.position(enemy), at).is_clear();
    enemies_of(view, leg.man).into_iter().any(|enemy| way.iter().any(|&at| sees(enemy, at)))
}

/// "up to 6 in towards the Barn".
pub fn way_in_words(view: &View, far: Length, order: &Order) -> String {
    let whither = match order.target {
        Target::Terrain(place) => format!("towards {}", place_name(view, place)),
        _ => order.reason.to_string(),
    };
    format!("up to {} {whither}", view.label(far)).trim_end().into()
}

pub fn directions_to_move(view: &View, man: FigureId, kind: MoveKind, order: &Order) -> Directions {
    let far =
        if kind == MoveKind::Dive { view.numbers.movement.dive } else { move_allowance(view, man) };
    let how = match kind {
        MoveKind::Safe => "unseen by the enemy",
        MoveKind::Dive | MoveKind::ToCover => "ending in cover",
        MoveKind::Open => "ending in the open",
    };
    Directions::moving(&[man], format!("{}, {how}", way_in_words(view, far, order)))
}

fn move_in_words(view: &View, men: &[FigureId], order: &Order) -> String {
    let way = way_in_words(view, move_allowance(view, men[0]), order);
    format!("{} will move {way}. Which is it?", view.names(men))
}

/// "Move to cover (2 AP)".
pub fn priced(view: &View, kind: MoveKind) -> String {
    format!("{} ({} AP)", kind.name(), cost_of_move(view, kind))
}

fn move_kind_in_words(view: &View, kind: MoveKind) -> String {
    let terms = match kind {
        MoveKind::Safe => "In command, and unseen by the enemy all the way".into(),
        MoveKind::Dive => format!(
            "A dive into cover within {}, in command or with the enemy in view",
            view.label(view.numbers.movement.dive)
        ),
        MoveKind::ToCover => "Ending in cover".into(),
        MoveKind::Open => "Ending in the open".to_owned(),
    };
    format!("{terms} ({} AP)", cost_of_move(view, kind))
}

/// Moves men by order, which lays them open to fire on the way.
pub fn move_men(play: &mut Play, legs: &[Leg]) {
    for leg in legs {
        put(play, leg.man, leg.to, leg.path());
        play.state.trails.push(Trail(leg.man, leg.path()));
    }
}

/// Puts a man in a new place, where he starts afresh: unaimed, and not yet fired on.
pub fn put(play: &mut Play, man: FigureId, to: Place, path: Vec<Point>) {
    play.referee.shift(man, to, path);
    lift_roof(play, man);
    play.referee.set(man, MOVED, play.state.step);
    play.referee.set(man, SHOWED, play.state.step);
    play.referee.set(man, VOLUME, 0);
    play.referee.unmark(man, AIMING);
    play.referee.unmark(man, AT_OBJECTIVE);
    end_tasks_after_move(play, man);
}
