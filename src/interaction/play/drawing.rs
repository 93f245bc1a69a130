//! What is drawn over the table: what stays still, what follows the pointer, and the labels.

use super::orders::one_for_each_target;
use super::reach::Reach;
use super::words::danger;
use super::{Aim, Interaction, Mode, lesson};
use crate::board::{Clash, Place};
use crate::geometry::{Position, Segment};
use crate::interaction::{
    Anchor, Callout, Ghost, GhostKind, Label, LabelKind, Mark, Pen, Tabletop, UnderThePointer,
    names, plaques_in_play,
};
use crate::rulebook::{Overlay, Preview, Target};

/// So many of the best targets are named, so that a card can be matched with its target.
const NAMED_TARGETS: usize = 2;

/// What changes only with the choice of figure.
pub fn still_marks(ui: &Interaction) -> Vec<Mark> {
    let overlays = overlays(ui).iter().filter(|it| !is_shade(it) && ui.title().enforces_rules);
    let reach = reach(ui).into_iter().flat_map(|reach| reach.marks.iter().cloned());
    overlays.flat_map(Mark::of_overlay).chain(reach).collect()
}

/// Drawn over the roofs: the outline of the chosen piece, and rings and templates where no rule is
/// enforced, since a player who measures by them must see them whole.
pub fn marks_on_top(ui: &Interaction) -> Vec<Mark> {
    let outline =
        |piece| ui.tabletop().board.table().get(piece).map(|it| it.outline().corners().to_vec());
    let picked = ui.orders.piece.and_then(outline).map(|it| Mark::Outline(Pen::Picked, vec![it]));
    let overlays = ui.orders.overlays.iter().filter(|_| !ui.title().enforces_rules);
    overlays.flat_map(Mark::of_overlay).chain(picked).collect()
}

pub fn clash_lines(tabletop: &Tabletop, clashes: &[Clash]) -> Vec<Mark> {
    let line = |clash: &Clash| {
        let line = Segment::new(tabletop.spot(clash.attacker)?, tabletop.spot(clash.target)?);
        Some(Mark::segment(Pen::Clash(clash.kind), line))
    };
    clashes.iter().filter_map(line).collect()
}

fn overlays(ui: &Interaction) -> &[Overlay] {
    if ui.playback.is_running() { &[] } else { &ui.orders.overlays }
}

fn is_shade(overlay: &Overlay) -> bool {
    matches!(overlay, Overlay::Shade(_))
}

fn reach(ui: &Interaction) -> Option<&Reach> {
    let leader = *ui.chosen().first().filter(|_| !matches!(ui.mode, Mode::Measuring(_)))?;
    let can_move = ui.scene().roster.iter().any(|line| line.figure == leader && line.can_move);
    let work_out = || Reach::of(leader, &ui.tabletop().board, ui.scene(), &ui.orders.offers);
    can_move.then(|| ui.orders.reach.get_or_init(|| work_out().unwrap_or_default()))
}

pub fn under_the_pointer(ui: &Interaction) -> UnderThePointer {
    match ui.mode {
        Mode::Measuring(ref tape) => return tape.draw(&ui.tabletop().board, &ui.scene().ruler),
        Mode::Placing { .. } | Mode::Unlocked { .. } => {
            let ghost = |(figure, at)| Ghost { figure, at, facing: None, kind: GhostKind::Leading };
            let ghost = ui.being_placed().map(ghost);
            return UnderThePointer { ghosts: Vec::from_iter(ghost), ..Default::default() };
        }
        _ => {}
    }
    let mut drawing = UnderThePointer { shade: shade(ui), ..Default::default() };
    let Some(aim) = ui.aim() else { return drawing };
    match aim.preview() {
        Some(preview) => {
            (drawing.zones, drawing.lines) =
                (zones_of(ui, preview), lines_of(ui.tabletop(), preview));
            drawing.lines.extend(ui.waypoints.iter().copied().map(Mark::Pin));
            drawing.ghosts = ghosts_of(preview);
        }
        None => {
            let carried = ui.chosen().first().filter(|_| matches!(ui.mode, Mode::Dragging { .. }));
            let ghost =
                |&figure| Ghost { figure, at: aim.at, facing: None, kind: GhostKind::Refused };
            drawing.ghosts.extend(carried.map(ghost));
            drawing.lines.push(Mark::Pin(aim.at));
        }
    }
    // One that is pinned stays put, and so takes its place among the labels.
    drawing.callout = (!matches!(ui.mode, Mode::Pinned(_))).then(|| callout(ui, aim));
    drawing
}

/// What the leader cannot see, from where he would stand.
fn shade(ui: &Interaction) -> Vec<Mark> {
    let (board, preview) = (&ui.tabletop().board, ui.aim().and_then(Aim::preview));
    let brought = preview.into_iter().flat_map(|preview| &preview.overlays);
    if let Some(the_games_own) = brought.chain(overlays(ui)).find(|overlay| is_shade(overlay)) {
        return Mark::of_overlay(the_games_own);
    }
    let leader = ui.chosen().first().and_then(|&man| board.position(man.into()));
    let viewer = ui.aim().and_then(vantage).or(leader).filter(|_| ui.title().shades_sight);
    Vec::from_iter(viewer.map(|viewer| Mark::Shade(board.ground().shadows(viewer))))
}

fn vantage(aim: &Aim) -> Option<Position> {
    let preview = aim.preview()?;
    match (aim.target, preview.routes.first()) {
        (Target::Terrain(building), Some(_)) if preview.journey.is_none() => {
            Some(Position::In(building))
        }
        (_, route) => route.map(|(_, route)| Position::Man(route.end())),
    }
}

fn zones_of(ui: &Interaction, preview: &Preview) -> Vec<Mark> {
    let table = ui.tabletop().board.table();
    let set_off = ui.scene().zones.iter().filter(|zone| preview.alerts.contains(&zone.around));
    set_off
        .map(|zone| Mark::zone(Pen::ZoneSetOff, table[zone.around].footprint, zone.reach))
        .collect()
}

fn lines_of(tabletop: &Tabletop, preview: &Preview) -> Vec<Mark> {
    let overlays = preview.overlays.iter().filter(|overlay| !is_shade(overlay));
    let mut marks: Vec<Mark> = overlays.flat_map(Mark::of_overlay).collect();
    marks.extend(preview.journey.iter().map(|it| Mark::Line(Pen::Journey, it.points.clone())));
    for (rank, &(figure, ref route)) in preview.routes.iter().enumerate().rev() {
        // One who is waiting may come on anywhere along his edge.
        let is_waiting = matches!(tabletop.board[figure].place, Place::OffTable(_));
        let way_on = tabletop.spot(figure).filter(|_| is_waiting).zip(route.points.first());
        marks.extend(way_on.map(|(from, &to)| Mark::Line(Pen::Journey, vec![from, to])));
        let pen = if rank == 0 { Pen::Route } else { Pen::Follower };
        marks.push(Mark::Line(pen, route.points.clone()));
    }
    let sights = preview.watchers.iter().chain(&preview.line_of_fire);
    marks.extend(sights.map(|&sight| Mark::segment(Pen::Danger, sight)));
    marks
}

fn ghosts_of(preview: &Preview) -> Vec<Ghost> {
    let ghosts = preview.routes.iter().enumerate().map(|(rank, (figure, route))| Ghost {
        figure: *figure,
        at: route.end(),
        facing: preview.facings.iter().find(|(id, _)| id == figure).map(|(_, facing)| *facing),
        kind: if rank == 0 { GhostKind::Leading } else { GhostKind::Following },
    });
    ghosts.collect()
}

fn callout(ui: &Interaction, aim: &Aim) -> Callout {
    let preview = match &aim.outcome {
        Ok(proposal) => &proposal.preview,
        Err(reason) => return Callout { at: aim.at, warning: reason.gist(), ..Callout::default() },
    };
    let is_a_job = aim.proposal().is_some_and(|it| it.is_a_job());
    let (lead, rest) = match (&preview.distance, &preview.forecast) {
        (Some((length, pace)), _) => (ui.scene().ruler.label(*length), pace.clone()),
        // A job's headline is its chance already.
        (None, Some(forecast)) if is_a_job => (String::new(), forecast.headline.clone()),
        (None, Some(forecast)) => (forecast.success().to_string(), forecast.headline.clone()),
        (None, None) => (String::new(), preview.button.clone()),
    };
    let rest = [Some(rest), preview.cost.clone()].into_iter().flatten().filter(|it| !it.is_empty());

    let alert = ui.scene().zones.iter().find(|zone| preview.alerts.first() == Some(&zone.around));
    let table = ui.tabletop().board.table();
    let alert = alert.map(|zone| format!("{}: {}", table[zone.around].name, zone.label));
    let danger = danger(ui, preview);
    let is_said_better = preview.danger.as_ref().is_some_and(|danger| !danger.chance.is_nil());
    let seen =
        (!preview.watchers.is_empty() && !is_said_better).then(|| "In the enemy’s sight".into());
    let warning = seen.or(alert).unwrap_or_default();
    Callout { at: aim.at, lead, rest: Vec::from_iter(rest).join(" · "), warning, danger }
}

/// Those that matter most come first.
pub fn labels(ui: &Interaction) -> Vec<Label> {
    let (board, preview) = (&ui.tabletop().board, ui.aim().and_then(Aim::preview));
    let mut labels = odds(ui);
    // An order for nobody in particular has no place to be labelled at.
    let has_a_place = |aim: &Aim| {
        aim.proposal()
            .is_none_or(|it| it.order.target != Target::None || !it.order.actors.is_empty())
    };
    if let Mode::Pinned(aim) = &ui.mode
        && has_a_place(aim)
        && !labels.iter().any(|odds| odds.target() == Some(aim.target))
    {
        labels.insert(0, Label::callout(callout(ui, aim)));
    }

    let name = |figure| Label {
        kind: LabelKind::Name { is_chosen: true },
        text: board[figure].name.to_string(),
        anchor: Anchor::Figure(figure),
    };
    let alone = if let [alone] = ui.chosen() { Some(*alone) } else { None };
    let mut named = ui.playback.actors();
    named.extend(alone.into_iter().chain(ui.inspected));
    // A lesson calls them by name.
    if let Some(order) = lesson(ui).and_then(|step| step.order) {
        named.extend(order.actors.first());
        named.extend(if let Target::Figure(target) = order.target { Some(target) } else { None });
    }
    for &figure in &named {
        if !labels.iter().any(|label| label.anchor == Anchor::Figure(figure)) {
            labels.push(name(figure));
        }
    }
    let lit = preview.map_or(&[][..], |preview| &preview.alerts);
    labels.extend(plaques_in_play(board, lit, &ui.scene().notes));

    let notes = preview.map_or(overlays(ui), |preview| &preview.overlays);
    labels.extend(notes.iter().filter_map(|overlay| match overlay {
        Overlay::Label { at, text, tone } => Some(Label::note(*at, text, *tone)),
        _ => None,
    }));
    labels.extend(reach(ui).into_iter().flat_map(|reach| reach.labels.iter().cloned()));

    for name in names(board) {
        if labels.iter().all(|label| label.anchor != name.anchor) {
            labels.push(name);
        }
    }
    labels
}

/// Of the best attack on each target. They would be wrong for a man who had moved.
fn odds(ui: &Interaction) -> Vec<Label> {
    let is_choosing = match &ui.mode {
        Mode::Idle | Mode::Hovering(_) => !ui.playback.is_running(),
        Mode::Pinned(aim) => matches!(aim.target, Target::Figure(_)),
        _ => false,
    };
    let mut attacks = one_for_each_target(if is_choosing { &ui.orders.attacks } else { &[] });
    attacks.retain(|attack| attack.preview.forecast.is_some());
    let aimed_at = ui.aim().map(|aim| aim.target).filter(|it| matches!(it, Target::Figure(_)));
    let labels = attacks.iter().enumerate().filter_map(|(rank, attack)| {
        let (Target::Figure(target), Some(forecast)) =
            (attack.order.target, &attack.preview.forecast)
        else {
            return None;
        };
        let is_best =
            aimed_at.map_or(rank == 0 && attack.is_promising(), |it| it == attack.order.target);
        let is_named = rank < NAMED_TARGETS || is_best;
        Some(Label {
            kind: LabelKind::Odds { success: forecast.success(), risk: forecast.risk(), is_best },
            text: if is_named {
                ui.tabletop().board[target].name.to_string()
            } else {
                String::new()
            },
            anchor: Anchor::Figure(target),
        })
    });
    labels.collect()
}
