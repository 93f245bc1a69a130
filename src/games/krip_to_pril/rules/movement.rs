//! Movement, in phases (a), (b), (c) and (f). An order names a goal; geometry finds the
//! spot on screen, and the player at a real table.

use super::Rule;
use super::contact::drive_out;
use super::goals::{MoveGoal, NEAR_MOVES, spot_for};
use super::stands::{
    avoids_the_enemy, kept_on, remember_origin, room_near, route_in_words, starting_stand,
};
use super::units::{acting_side, all_units};
use crate::games::krip_to_pril::prelude::*;

/// A goal, and the reason for it if it was advised.
#[derive(Clone, Copy, PartialEq)]
pub struct Intent {
    pub goal: MoveGoal,
    pub reason: Option<&'static str>,
    /// With the light umpire, an enemy that it follows instead if the player finds him near.
    pub quarry: Option<FigureId>,
}

#[derive(Clone, Copy)]
pub struct March {
    pub unit: FigureId,
    pub intent: Intent,
    /// Missing on a real table.
    pub line: Option<Segment>,
}

impl March {
    /// One that finds no room stays where it is.
    pub fn gets_away(&self) -> bool {
        self.line.is_none_or(|line| line.from != line.to)
    }
}

/// Those with least far to go are given room first, so that the rest can close up behind.
pub fn marches(view: &View, intents: &[(FigureId, Intent)]) -> Vec<March> {
    let mut marches: Vec<March> =
        intents.iter().map(|&(unit, intent)| March { unit, intent, line: None }).collect();
    let mut queue: Vec<_> = marches.iter_mut().collect();
    queue.arrange_by_key(|march| {
        let goal = match march.intent.goal {
            MoveGoal::Ordered(line) => line.map(far_beyond),
            goal => spot_for(view, march.unit, goal, &[]),
        }?;
        Some(starting_stand(view, march.unit)?.centre.distance(goal))
    });

    let mut centres: Vec<_> =
        all_units(view).into_iter().map(|unit| (unit, view[unit].place.point())).collect();
    for march in queue {
        centres.retain(|&(unit, _)| unit != march.unit);
        let crowd: Vec<Point> = centres.iter().filter_map(|&(_, centre)| centre).collect();
        let goal = spot_for(view, march.unit, march.intent.goal, &crowd);
        march.line = goal.and_then(|goal| move_towards(view, march.unit, goal, &crowd));
        centres.push((march.unit, march.line.map(|line| line.to)));
    }
    marches
}

/// A point so far along a line that those nearest to it are those in front.
fn far_beyond(line: Segment) -> Point {
    line.from.offset(line.from.bearing_to(line.to), Length::feet(12), Length::ZERO)
}

/// One move towards a goal, ending as near to it as there is room.
fn move_towards(view: &View, unit: FigureId, goal: Point, crowd: &[Point]) -> Option<Segment> {
    let Segment { from, to: wanted } = straight_move(view, unit, goal)?;
    let allowance = view.numbers.full_move();
    let line = room_near(view.table(), wanted, crowd)
        .map(|spot| Segment::new(from, spot))
        .find(|&line| line.length() <= allowance && avoids_the_enemy(view, unit, line));
    line.or(Some(Segment::new(from, view[unit].place.point()?)))
}

/// One move towards a goal, heedless of what is in the way.
pub fn straight_move(view: &View, unit: FigureId, goal: Point) -> Option<Segment> {
    let from = starting_stand(view, unit)?.centre;
    let goal = kept_on(view.table(), goal);
    Some(Segment::new(from, from.towards(goal, view.numbers.full_move())))
}

/// The units that share each intent, in the order in which the intents first come.
pub fn parties(marches: &[March]) -> Vec<(Intent, Vec<FigureId>)> {
    let mut parties: Vec<(Intent, Vec<FigureId>)> = Vec::new();
    for march in marches {
        match parties.iter_mut().find(|(intent, _)| *intent == march.intent) {
            Some((_, units)) => units.push(march.unit),
            None => parties.push((march.intent, vec![march.unit])),
        }
    }
    parties
}

/// `why` is the order's reason, for a move that has none of its own.
pub fn march(play: &mut Play, marches: &[March], why: &str) {
    for march in marches.iter().filter(|march| march.gets_away()) {
        drive_out(play, march.unit);
    }
    let mut told = Vec::new();
    for (intent @ Intent { goal, reason, .. }, units) in parties(marches) {
        let view = play.view();
        let title = format!("{} {}", view.names(&units), move_in_words(&view, goal, units.len()));
        let is_news = reason.is_some() || view.is_light();
        let weight = if is_news { Weight::Notable } else { Weight::Routine };
        let entry = Entry::new(acting_side(&view), title).result(reason.unwrap_or(why));
        if !view.is_reported(reason.unwrap_or_default()) {
            let (first, again): (Vec<_>, Vec<_>) =
                units.iter().partition(|&&unit| view.state.origin(unit).is_none());
            told.extend([first, again].map(|units| directions(&view, &units, intent)));
        }
        play.referee.note(entry.rule(Rule::Moving).weight(weight));
    }
    for &March { unit, line, .. } in marches {
        remember_origin(play, unit);
        match line {
            Some(line) => play.referee.shift(unit, Place::At(line.to), vec![line.from, line.to]),
            None => play.referee.shift(unit, play.view()[unit].place, Vec::new()),
        }
    }
    told.into_iter().for_each(|directions| play.referee.direct(directions));
}

/// What so many units do for a goal: "advances on Krip", "pull back".
pub fn move_in_words(view: &View, goal: MoveGoal, units: usize) -> String {
    let (verb, rest) = match goal {
        MoveGoal::Ordered(_) => ("move", String::new()),
        MoveGoal::Town(town) => ("advance", format!(" on {}", view.name(town))),
        MoveGoal::LastLine(town) => ("regroup", format!(" on {}", view.name(town))),
        MoveGoal::Quarry(enemy) => ("follow", format!(" up {}", view.name(enemy))),
        MoveGoal::Cover => ("make", " for cover".into()),
        MoveGoal::Safety => ("pull", " back".into()),
    };
    format!("{verb}{}{rest}", if units == 1 { "s" } else { "" })
}

/// The light umpire has not asked where anybody is, so its advice allows for that.
fn directions(view: &View, units: &[FigureId], Intent { goal, quarry, .. }: Intent) -> Directions {
    const NO_CONTACT: &str = "Stay out of contact.";
    let full_move = view.numbers.full_move();
    let (whither, advice) = match goal {
        MoveGoal::Ordered(_) => ("wherever you choose".into(), NO_CONTACT),
        MoveGoal::Town(town) | MoveGoal::LastLine(town) => {
            (format!("towards the middle of {}", view.name(town)), NO_CONTACT)
        }
        MoveGoal::Quarry(enemy) => (format!("towards {}", view.name(enemy)), NO_CONTACT),
        MoveGoal::Cover => (
            "towards the nearest town or wood".into(),
            if view.is_light() {
                "Stop once inside, or stay if inside."
            } else {
                "Stop inside it."
            },
        ),
        MoveGoal::Safety => (
            "out of the enemy’s sight or range, or else straight away from him".into(),
            if view.is_light() { "Stay put if safe already." } else { "" },
        ),
    };
    let pursuit = quarry.map(|enemy| {
        let (reach, enemy) = (view.label(full_move * NEAR_MOVES), view.name(enemy));
        format!("If within {reach} of {enemy}, go towards it instead. ")
    });
    let way = route_in_words(view, units, &format!("up to {} {whither}", view.label(full_move)));
    Directions::moving(units, way).advising(pursuit.unwrap_or_default() + advice)
}
