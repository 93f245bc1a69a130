//! What taps and drags on the table mean. Both end in the same aim, and so the same order.

use super::flow::{choose, commit, select, skip};
use super::{Aim, Interaction, Mode, Redraw, freehand, overruling, tools, words};
use crate::board::{FigureId, Place, Side};
use crate::geometry::{Going, Length, Point};
use crate::interaction::{Input, Tabletop, Touch};
use crate::rulebook::{Selection, Target};

/// A pointer that has been still for this long has come to rest.
const REST_MS: u32 = 120;

pub(super) fn point(ui: &mut Interaction, input: Input) {
    let is_a_press = matches!(input, Input::Tap(_) | Input::Lift(_));
    if is_a_press && ui.is_watching() {
        ui.mode = Mode::Idle;
    }
    if is_a_press && ui.playback.is_running() {
        // The camera is about to come back, so the place means nothing.
        let is_only_a_skip = !ui.playback.contact.is_empty();
        skip(ui);
        if is_only_a_skip {
            return;
        }
    }

    let before = subject(ui);
    let has_changed = match &mut ui.mode {
        _ if ui.playback.is_running() => false,
        Mode::Watching => false,
        Mode::Measuring(tape) => tape.point(&ui.playback.tabletop, input),
        Mode::Placing { .. } | Mode::Unlocked { .. } => overruling::point(ui, input),
        Mode::Pointing(_) => tools::point(ui, input),
        _ => order_by_pointer(ui, input),
    };
    let can_wait = match input {
        Input::Drag(_) => true,
        // F takes the first card, so the dock must never be a target behind.
        Input::Hover(_) => subject(ui) == before,
        _ => false,
    };
    if !has_changed {
        ui.response.redraw = Redraw::Nothing;
    } else if can_wait {
        (ui.response.redraw, ui.response.wait) = (Redraw::Pointer, Some(REST_MS));
    }
}

/// What is aimed at, if it is more than a spot.
fn subject(ui: &Interaction) -> Option<Target> {
    ui.aim().map(|aim| aim.target).filter(|target| !matches!(target, Target::Ground(_)))
}

/// Whether a press would take hold of something. Otherwise dragging pans.
pub fn grabs(ui: &Interaction) -> impl Fn(Touch) -> bool + use<> {
    let (tabletop, side) = (ui.tabletop().clone(), side_in_hand(ui));
    let takes_anything =
        matches!(ui.mode, Mode::Measuring(_) | Mode::Placing { .. } | Mode::Pointing(_));
    let is_at_a_contact = !ui.playback.contact.is_empty();
    let (is_free, piece, loose_end) = (!ui.title().enforces_rules, ui.orders.piece, ui.loose_end());
    move |touch| {
        takes_anything
            || !is_at_a_contact && figure_of(side, &tabletop, touch).is_some()
            || loose_end.is_some_and(|end| end.distance(touch.at) <= touch.slack)
            || is_free && freehand::piece_to_drag(&tabletop.board, piece, touch).is_some()
    }
}

/// The side whose figures the player may pick up, unless he may pick up any.
fn side_in_hand(ui: &Interaction) -> Option<Side> {
    (ui.title().enforces_rules && !ui.is_unlocked()).then(|| ui.game.player())
}

/// Says whether there is anything new to draw.
fn order_by_pointer(ui: &mut Interaction, input: Input) -> bool {
    match (input, &ui.mode) {
        (Input::Hover(touch), Mode::Idle | Mode::Hovering(_)) => return hover(ui, touch),
        (Input::Tap(touch), _) => tap(ui, touch),
        (Input::Lift(touch), _) => lift(ui, touch),
        (Input::Drag(touch), &Mode::Dragging { from, .. }) => drag(ui, from, touch),
        (Input::Drop, Mode::Dragging { aim: Some(aim), .. }) => commit(ui, aim.clone()),
        (Input::Drop | Input::Cancel, Mode::Dragging { .. }) | (Input::Left, Mode::Hovering(_)) => {
            ui.mode = Mode::Idle;
        }
        _ => return false,
    }
    true
}

/// A figure's odds count as the figure. A plaque gives way only to one who is close by.
fn figure_at(tabletop: &Tabletop, touch: Touch) -> Option<FigureId> {
    match touch.label {
        Some(Target::Figure(figure)) if tabletop.spot(figure).is_some() => Some(figure),
        Some(_) => tabletop.figure_at(Touch { slack: touch.slack * 3 / 5, ..touch }),
        None => tabletop.figure_at(touch),
    }
}

fn figure_of(side: Option<Side>, tabletop: &Tabletop, touch: Touch) -> Option<FigureId> {
    figure_at(tabletop, touch).filter(|&id| side.is_none_or(|side| tabletop.board[id].side == side))
}

fn own_figure_at(ui: &Interaction, touch: Touch) -> Option<FigureId> {
    figure_of(side_in_hand(ui), ui.tabletop(), touch)
}

/// The first that gives an order, of an enemy, a building and any enemy in it. Or else the ground.
pub(super) fn aim(ui: &Interaction, touch: Touch) -> Aim {
    let (board, enemy) = (&ui.tabletop().board, ui.game.player().opponent());
    let figure = figure_of(Some(enemy), ui.tabletop(), touch);
    let piece = match touch.label {
        Some(Target::Terrain(piece)) => Some(piece),
        _ => board.ground().piece_at(touch.at, Length::ZERO),
    };
    let inside = board.known_figures().filter(|figure| {
        figure.side == enemy && !figure.removed && piece.map(Place::In) == Some(figure.place)
    });
    let targets = (figure.map(Target::Figure).into_iter())
        .chain(piece.map(Target::Terrain))
        .chain(inside.map(|figure| Target::Figure(figure.id)));
    let offered = targets.filter(|&target| ui.orders.is_offered(target));
    let mut aims = offered.map(|target| Aim::at(ui, touch.at, target));
    match aims.next() {
        Some(first) if first.outcome.is_ok() => first,
        Some(first) => aims.find(|aim| aim.outcome.is_ok()).unwrap_or(first),
        None => Aim::at(ui, touch.at, Target::Ground(touch.at)),
    }
}

fn hover(ui: &mut Interaction, touch: Touch) -> bool {
    let was_aiming = ui.aim().is_some();
    // A figure who stays chosen should not follow the mouse about.
    let is_idle =
        ui.orders.chosen.is_empty() || ui.moves_freehand() || own_figure_at(ui, touch).is_some();
    ui.inspected = ui.inspected.filter(|it| is_idle || ui.orders.chosen.contains(it));
    ui.mode = if is_idle { Mode::Idle } else { Mode::Hovering(aim(ui, touch)) };
    was_aiming || !is_idle
}

/// Picking up one of a chosen group carries the group, with him in the lead.
fn lift(ui: &mut Interaction, touch: Touch) {
    if ui.loose_end().is_some_and(|end| end.distance(touch.at) <= touch.slack) {
        ui.mode = Mode::Dragging { from: touch.at, aim: None };
        return;
    }
    let figure = match own_figure_at(ui, touch) {
        Some(figure) => figure,
        None if ui.title().enforces_rules => return choose(ui, Vec::new()),
        None => return freehand::lift_a_piece(ui, touch),
    };
    let force = ui.orders.for_the_whole_force().map(|offer| &offer.actors);
    let group = force.into_iter().chain([&ui.orders.chosen]).find(|group| group.contains(&figure));
    let others = group.into_iter().flatten().copied().filter(|&other| other != figure);
    let (carried, is_in_group) = (std::iter::once(figure).chain(others).collect(), group.is_some());
    let armed = ui.armed.take().filter(|_| is_in_group);
    let only_move = ui.orders.only_move.clone().filter(|_| is_in_group);
    select(ui, Selection { only_move, ..Selection::of(carried) });
    (ui.armed, ui.inspected) = (armed, Some(figure));
    ui.mode = Mode::Dragging { from: touch.at, aim: None };
}

fn drag(ui: &mut Interaction, from: Point, touch: Touch) {
    let stood_at = ui.orders.chosen.first().and_then(|&man| ui.tabletop().spot(man));
    let is_put_back = stood_at.into_iter().chain([from]).any(|start| is_as_good_as(start, touch));
    let aim = (!is_put_back || !ui.waypoints.is_empty()).then(|| aim(ui, Touch::exact(touch.at)));
    ui.mode = Mode::Dragging { from, aim };
}

fn is_as_good_as(point: Point, touch: Touch) -> bool {
    point.distance(touch.at) <= touch.slack / 2
}

/// A finger just beside the man who is chosen already means a short move.
fn is_beside_the_chosen(ui: &Interaction, figure: FigureId, touch: Touch) -> bool {
    let on_his_base = Touch { slack: touch.slack * 3 / 5, ..touch };
    touch.is_finger
        && ui.orders.chosen == [figure]
        && !ui.workbench.is_choosing_more
        && own_figure_at(ui, on_his_base).is_none()
}

fn tap(ui: &mut Interaction, touch: Touch) {
    if let Some(man) = own_figure_at(ui, touch).filter(|&it| !is_beside_the_chosen(ui, it, touch)) {
        let toggles = touch.is_adding || ui.workbench.is_choosing_more || ui.orders.chosen == [man];
        choose(ui, if toggles { ui.orders.toggled(man) } else { vec![man] });
        ui.inspected = ui.orders.chosen.contains(&man).then_some(man);
        return;
    }

    if ui.workbench.is_choosing_more {
        return;
    }
    if !ui.title().enforces_rules && ui.orders.chosen.is_empty() {
        return freehand::tap_a_piece(ui, touch);
    }

    let aim = aim(ui, touch);
    if let Mode::Pinned(pinned) = &ui.mode {
        let is_same_spot =
            matches!(aim.target, Target::Ground(_)) && is_as_good_as(pinned.at, touch);
        if pinned.target == aim.target || is_same_spot {
            return commit(ui, pinned.clone());
        }
    }

    ui.playback.forget_the_news();
    if ui.moves_freehand() {
        ui.mode = Mode::Pinned(aim);
        if touch.is_adding {
            freehand::add_a_waypoint(ui);
        }
        return;
    }
    let enemy = figure_of(Some(ui.game.player().opponent()), ui.tabletop(), touch);
    ui.notice = if enemy.is_some() { None } else { terrain_notice(ui, touch, &aim) };
    ui.inspected = enemy;
    let has_nobody = ui.orders.chosen.is_empty() && ui.orders.for_the_whole_force().is_none();
    match aim.target {
        Target::Ground(_) if has_nobody || enemy.is_some() && aim.outcome.is_err() => {
            ui.mode = Mode::Idle;
        }
        // A mouse has shown the preview already, but could not reach a second choice.
        _ if !touch.is_finger
            && !ui.orders.chosen.is_empty()
            && aim.cards().len() < 2
            && !ui.orders.has_support_for(with_his_building(ui, aim.target)) =>
        {
            commit(ui, aim);
        }
        _ => ui.mode = Mode::Pinned(aim),
    }
}

/// A figure indoors is drawn on the roof, so a click on him may be meant for the building.
fn with_his_building(ui: &Interaction, target: Target) -> Target {
    let Target::Figure(figure) = target else { return target };
    match ui.game.board()[figure].place {
        Place::In(building) => Target::Terrain(building),
        _ => target,
    }
}

/// What the terrain under a tap does. An order to go there has more to say.
fn terrain_notice(ui: &Interaction, touch: Touch, aim: &Aim) -> Option<String> {
    let board = &ui.tabletop().board;
    let piece = match (touch.label, aim.target) {
        (_, Target::Figure(_)) => return None,
        (Some(Target::Terrain(piece)), _) => &board.table()[piece],
        _ => &board.table()[board.ground().piece_at(touch.at, touch.slack / 3)?],
    };
    // A man sent along a lane need not be told that it is a lane.
    let matters =
        ui.orders.chosen.is_empty() || piece.kind.going() != Going::Open || piece.kind.shelters();
    matters.then(|| words::terrain(piece, ui.title()))
}
