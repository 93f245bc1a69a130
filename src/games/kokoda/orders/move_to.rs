//! Move: its speed, what he would see from the end of it, and who would see him.

use super::action::Action;
use super::attack::odds_labels;
use super::danger::{Posture, danger_in};
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::command_and_control::{
    check_may_move, end_card_if_spent, may_attack,
};
use crate::games::kokoda::rules::missions::{defenders_post, hexes_from_the_edge};
use crate::games::kokoda::rules::movement::{
    HexMove, ask_speed, check_speed, in_hexes, keeps_low, make_move, measure_move, speeds_of, up_to,
};
use crate::games::kokoda::rules::prisoners::there_to_seize;
use crate::games::kokoda::rules::shooting::{Shot, chance_of, shots_from};
use crate::games::kokoda::rules::who_is_where::{hex_map, hex_of, hexes_held, is_tank};

pub fn offers(view: &View, man: FigureId) -> Vec<Offer> {
    if view.is_real_table() {
        let offer = |speed| Action::move_at(speed).plain(OfferKind::Move, &[man]);
        return speeds_of(view, man).into_iter().map(offer).collect();
    }
    let reach = Hex::WIDTH * view.numbers.movement.fast.into();
    vec![Action::Move.offer(OfferKind::Move, &[man], Aim::Point(reach))]
}

pub fn check(view: &View, card: Activation, action: Action, target: Target) -> Step<HexMove> {
    check_may_move(view, card)?;
    let speed = match (action.speed(), target, view.is_real_table()) {
        (None, Target::Ground(point), false) => return measure_move(view, card.man, point),
        (None, Target::None, true) => ask_speed(view, card.man, None)?,
        (None, Target::Ground(_) | Target::None, _) => return refuse(Refused::NoDestination),
        (Some(speed), Target::None, true) => check_speed(view, card.man, speed).map(|()| speed)?,
        _ => return refuse(Refused::NoHex),
    };
    Ok(HexMove { speed, path: Vec::new() })
}

pub fn preview(view: &View, card: Activation, way: &HexMove) -> Preview {
    let (man, speed) = (card.man, capitalised(way.speed.name()));
    let mut details = vec![what_the_speed_means(view, card, way)];
    let Some(&end) = way.path.last() else {
        let button = match view.is_light() {
            true => as_reported(view, way.speed),
            false => format!("{speed}: {}", up_to(view, way.speed)),
        };
        return Preview { details, is_timely: true, ..Preview::plain(button) };
    };

    let may_attack = may_attack(view, card) && prisoner_at(view, man, end).is_none();
    let shots = if may_attack { shots_from(view, man, end) } else { Vec::new() };
    details.extend(what_it_achieves(view, man, end));
    details.extend(may_attack.then(|| best_of(view, &shots)));
    let watchers = watchers_of(view, man, end);
    details.push(watchers_in_words(&watchers));

    let (points, steps) = (way.path.iter().map(|hex| hex.centre()).collect(), way.path.len() - 1);
    let routes = vec![(man, Route { points, length: Hex::WIDTH * steps as i32, crosses: None })];
    let mut overlays =
        vec![Overlay::hexes_unseen(hex_map(view), end), Overlay::hexes(&[end], Tone::Good)];
    overlays.extend(odds_labels(view, shots));
    let button = format!("{speed} move, {}", counted(steps, "hex", "hexes"));
    let title = format!("{}: {}", view.name(man), button.to_lowercase());
    let danger = Some(danger_in(view, man, end, Posture::after(view, card, way.speed)));
    Preview { details, routes, overlays, watchers, danger, ..Preview::new(title, button) }
}

/// "Run 4 hexes, −1".
pub fn as_reported(view: &View, speed: Speed) -> String {
    match (speed, in_hexes(view, speed)) {
        (Speed::Fast, hexes) => format!("Run {hexes}, −{}", view.numbers.movement.fatigue),
        (_, hexes) => format!("Move {hexes}"),
    }
}

/// A line from each enemy who would see a man in a hex.
pub fn watchers_of(view: &View, man: FigureId, hex: Hex) -> Vec<Segment> {
    let enemies = hexes_held(view, view[man].side.opponent()).into_iter();
    let watchers = enemies.filter(|&at| hex_map(view).sees(at, hex));
    watchers.map(|at| Segment::new(at.centre(), hex.centre())).collect()
}

pub fn watchers_in_words(watchers: &[Segment]) -> String {
    match watchers.len() {
        0 => "No enemy can see that hex".into(),
        count => format!("In sight of {}", counted(count, "enemy", "enemies")),
    }
}

fn what_the_speed_means(view: &View, card: Activation, way: &HexMove) -> String {
    let (man, is_tank) = (card.man, is_tank(view, card.man));
    let cover = match way.path.last() {
        _ if is_tank && way.speed == Speed::Cautious => "Stays closed up",
        _ if is_tank => "Exposes the crew to small arms",
        Some(&end) if hex_map(view).gives_cover(end) => "Ends in cover",
        _ if keeps_low(view, card, Some(way.speed)) => "Counts as in cover, unless he attacks",
        Some(_) => "Ends in the open",
        None => "Gives no cover",
    };
    if way.speed != Speed::Fast {
        return cover.into();
    }
    let fatigue = view.numbers.movement.fatigue;
    format!("{cover}, and costs {fatigue}, leaving {}", rating_of(view, man) - i16::from(fatigue))
}

fn what_it_achieves(view: &View, man: FigureId, end: Hex) -> Option<String> {
    if view.has(man, CARRYING) {
        return Some(match hexes_from_the_edge(view, end) {
            0 => "Brings the prisoner in, and wins".into(),
            left => format!("{} still to go", counted(left.into(), "hex", "hexes")),
        });
    }
    if let Some(enemy) = prisoner_at(view, man, end) {
        return Some(format!("Seizes {}, and then cannot attack", view.name(enemy)));
    }
    let objective = view.state.objective().filter(|_| end == defenders_post(view))?;
    Some(format!("Stands on {objective}"))
}

fn prisoner_at(view: &View, man: FigureId, hex: Hex) -> Option<FigureId> {
    there_to_seize(view, man).into_iter().find(|&enemy| hex_of(view, enemy) == Some(hex))
}

fn best_of(view: &View, shots: &[Shot]) -> String {
    match shots.iter().min_by_key(|shot| (shot.is_at_cover, rating_of(view, shot.target))) {
        Some(&it) => format!("Then {} to hit {}", chance_of(view, it), view.name(it.target)),
        None => "No shot from there".into(),
    }
}

pub fn carry_out(play: &mut Play, card: Activation, way: HexMove, reason: &str) -> Step<()> {
    play.state.in_battle(|battle| battle.card = Some(Activation { moved: true, ..card }));
    make_move(play, card, way, reason)?;
    end_card_if_spent(play)
}
