//! Move: to a spot or a town, or as advised.

use super::action::Action;
use super::advice::advised_moves;
use super::assault;
use super::danger::{danger_of, shots_against};
use super::forecast::leaving_contact;
use super::targets::enemies_by_strength;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::Rule;
use crate::games::krip_to_pril::rules::goals::MoveGoal;
use crate::games::krip_to_pril::rules::movement::{
    Intent, March, march, marches, move_in_words, parties, straight_move,
};
use crate::games::krip_to_pril::rules::stands::{
    gap_from, is_clear_between, is_sheltered_at, stand_at,
};
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::units::{acting_side, free_units, range_of, unmoved_units};

/// With nobody chosen, the order goes to all who have yet to move.
pub fn general_move_offers(view: &View, chosen: &[FigureId]) -> Vec<Offer> {
    let units = if chosen.is_empty() {
        led_from_the_middle(view, unmoved_units(view))
    } else {
        chosen.to_vec()
    };
    if units.is_empty() {
        return Vec::new();
    }
    let mut offers = offers(view, &units);
    if let [unit] = *chosen {
        offers.push(assault::offer(unit, &enemies_by_strength(view)));
    } else if !view.state.is_advised {
        offers.push(Action::MoveAsAdvised.plain(OfferKind::Standing, &units));
    }
    offers
}

/// The first actor leads, and a tap on the table is most naturally aimed from a force's middle.
fn led_from_the_middle(view: &View, mut units: Vec<FigureId>) -> Vec<FigureId> {
    let centres: Vec<_> = units.iter().filter_map(|&unit| view[unit].place.point()).collect();
    let spread = |&at: &usize| centres.iter().map(|other| other.distance(centres[at])).max();
    if let Some(middle) = (0..centres.len()).min_by_key(spread) {
        units[..=middle].rotate_right(1);
    }
    units
}

/// On screen a lone unit is not offered a town, so that it can be put on any spot inside one.
pub fn offers(view: &View, units: &[FigureId]) -> Vec<Offer> {
    let is_real = view.is_real_table();
    let anywhere = if is_real { Aim::no_target() } else { Aim::Point(view.numbers.full_move()) };
    let mut offers = vec![Action::Move.offer(OfferKind::Move, units, anywhere)];
    if units.len() > 1 && !is_real {
        offers.push(Action::Move.offer(OfferKind::Move, units, Aim::pieces(towns(view.table()))));
    }
    offers
}

/// The first unit leads.
pub fn check(view: &View, units: &[FigureId], target: Target) -> Step<Vec<March>> {
    let goal = match target {
        Target::Terrain(town) if towns(view.table()).contains(&town) => MoveGoal::Town(town),
        Target::Ground(point) if !view.is_real_table() => {
            MoveGoal::Ordered(straight_move(view, units[0], point))
        }
        Target::None if view.is_real_table() => MoveGoal::Ordered(None),
        _ => return refuse(Refused::NoGoal),
    };
    let intent = Intent { goal, reason: None, quarry: None };
    Ok(marches(view, &units.iter().map(|&unit| (unit, intent)).collect::<Vec<_>>()))
}

pub fn check_advised(view: &View, units: &[FigureId]) -> Step<Vec<March>> {
    let advice = advised_moves(view, &only(units, |unit| view.state.origin(unit).is_none()))?;
    if advice.is_empty() { refuse(Refused::StayPut) } else { Ok(marches(view, &advice)) }
}

pub fn preview(view: &View, marches: &[March]) -> Preview {
    let units: Vec<_> = marches.iter().map(|march| march.unit).collect();
    let lines: Vec<_> =
        marches.iter().filter_map(|march| Some((march.unit, march.line?))).collect();
    let who = match *units {
        [unit] => view.name(unit),
        _ => counted(units.len(), "unit", "units"),
    };
    let intent = marches.first().map(|march| march.intent);
    let button = match intent.filter(|intent| intent.reason.is_none()).map(|it| it.goal) {
        Some(goal @ MoveGoal::Town(_)) => capitalised(&move_in_words(view, goal, 2)),
        Some(_) if view.is_light() && view.state.phase.is_general() => format!("{who} drives away"),
        Some(_) => format!("Move {who}"),
        None if units.len() == 1 => format!("Move {who} as advised"),
        None => "Move as advised".into(),
    };
    let route = |line: Segment| Route::through(vec![line.from, line.to]);
    let longest = lines.iter().map(|(_, line)| line.length()).max();
    let mut preview = Preview {
        routes: lines.iter().map(|&(unit, line)| (unit, route(line))).collect(),
        facings: lines.iter().map(|&(unit, line)| (unit, facing_after(view, unit, line))).collect(),
        distance: longest.map(|length| (length, String::new())),
        is_timely: !view.is_light()
            && intent.is_some_and(|intent| !matches!(intent.goal, MoveGoal::Ordered(_))),
        ..Preview::plain(button)
    };

    for (intent, units) in parties(marches) {
        if intent.reason.is_some() {
            let doing = move_in_words(view, intent.goal, units.len());
            preview.details.push(format!("{} {doing}", view.names(&units)));
        }
    }
    if let Some(&(leader, line)) = lines.first() {
        show_danger(view, leader, line, &mut preview);
    }
    match *lines {
        [(unit, line)] => describe_end(view, unit, line, &mut preview),
        [] => {}
        _ if !preview.details.is_empty() => {}
        _ => preview.details.push("Any of them can be adjusted afterwards".into()),
    }
    for march in marches.iter().filter(|it| it.gets_away() && view.state.is_in_contact(it.unit)) {
        preview.details.insert(0, leaving_contact(view, march.unit));
    }
    preview
}

fn facing_after(view: &View, unit: FigureId, line: Segment) -> Angle {
    if line.from == line.to { view[unit].facing } else { line.from.bearing_to(line.to) }
}

fn end_of(view: &View, unit: FigureId, line: Segment) -> Footprint {
    stand_at(line.to, facing_after(view, unit, line))
}

/// Its cover there, and whom it could fire at.
fn describe_end(view: &View, unit: FigureId, line: Segment, preview: &mut Preview) {
    let there = Some(end_of(view, unit, line));
    let is_target = |enemy: FigureId| {
        view[enemy].place.point().is_some_and(|at| is_clear_between(view, at, line.to))
            && gap_from(view, there, enemy) <= range_of(view, unit)
    };
    let targets = only(&free_units(view, view[unit].side.opponent()), is_target);
    let ground = if is_sheltered_at(view, line.to) { "in cover" } else { "in the open" };
    preview.distance = Some((line.length(), ground.into()));
    preview.details.push(match *targets {
        [] => format!("Ends {ground}, with no target"),
        _ => format!("Ends {ground}, able to fire at {}", view.names(&targets)),
    });
}

/// Who could fire at it there, and with what chance.
fn show_danger(view: &View, unit: FigureId, line: Segment, preview: &mut Preview) {
    let shots = shots_against(view, unit, end_of(view, unit, line));
    let firers = shots.iter().filter_map(|shot| view[shot.firer].place.point());
    preview.watchers = firers.map(|centre| Segment::new(centre, line.to)).collect();
    preview.danger = Some(danger_of(view, &shots));
}

/// With the light umpire, a move in phase (c) or (f) that is paid for without naming its unit.
pub fn preview_unnamed() -> Preview {
    Preview::plain("Move a unit")
}

pub fn carry_out_unnamed(play: &mut Play) {
    let side = acting_side(&play.view());
    let entry = Entry::new(side, format!("A {} unit moves", adjective(side)));
    let entry = entry.result(format!("up to {}", play.view().label(play.numbers.full_move())));
    play.referee.note(entry.rule(Rule::Moving).weight(Weight::Notable));
}

pub fn carry_out(play: &mut Play, marches: &[March], reason: &str) {
    march(play, marches, reason);
}
