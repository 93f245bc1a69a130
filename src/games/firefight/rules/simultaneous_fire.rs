//! Simultaneous fire: a shot may catch a man anywhere along the moves of his last phase.

use super::Rule;
use super::movement::put;
use super::range::{Mark, band_and_cover, where_he_stands};
use super::routes::SAMPLED_EVERY;
use super::saves::saving_dice;
use super::who_is_where::{just_now, weapon_of};
use crate::games::firefight::prelude::*;

pub fn has_just_moved(view: &View, man: FigureId) -> bool {
    view.state.trails.iter().any(|trail| trail.0 == man)
}

/// Points along the moves of his last phase.
fn way_of(view: &View, man: FigureId) -> Vec<Point> {
    let trails = view.state.trails.iter().filter(|trail| trail.0 == man);
    trails.flat_map(|trail| points_along(&trail.1, SAMPLED_EVERY)).collect()
}

/// Where a man who has just moved came closest to a thrower.
pub fn nearest_on_the_way(view: &View, thrower: FigureId, man: FigureId) -> Mark {
    let way = way_of(view, man).into_iter().map(Position::Man);
    let at = way.min_by_key(|&at| view.ground().range(view.position(thrower), at));
    Mark { at: at.unwrap_or(view.position(man)), is_on_the_way: true, ..where_he_stands(view, man) }
}

/// Where some firers take a man.
pub fn mark_for(view: &View, firers: &[FigureId], man: FigureId) -> Step<Mark> {
    if !has_just_moved(view, man) {
        return Ok(where_he_stands(view, man));
    }
    let best = best_mark(view, firers, man);
    let wording = || {
        let across = view.label(view.numbers.simultaneous_fire.crossing);
        let choices = ["Where he is", "On the way"]
            .map(|place| [place.into(), format!("{place}, over {across} across")]);
        let title = format!("{} has just moved. Where is he shot at?", view.name(man));
        Wording::new(title, choices.concat()).switch("He moved: shot", Start::At(0))
    };
    let about = [firers, &[man]].concat();
    let measure = || usize::from(best.is_on_the_way) * 2 + usize::from(best.is_crossing);
    let answer = view.which_one_as(&just_now(view, "mark", &about), &[], measure, wording)?;
    Ok(Mark { is_on_the_way: answer >= 2, is_crossing: answer % 2 == 1, ..best })
}

/// The point where the fire would tell most, and the latest of any that are equally good.
fn best_mark(view: &View, firers: &[FigureId], man: FigureId) -> Mark {
    if view.is_real_table() {
        return where_he_stands(view, man);
    }
    let eye = firers.first().map(|&firer| view.centre_of(firer));
    let way = way_of(view, man);
    let is_crossing = eye.is_some_and(|eye| crosses(view, &way, eye));
    let at_the_end = Mark { is_crossing, ..where_he_stands(view, man) };
    let on_the_way = |&at| Mark { at: Position::Man(at), is_on_the_way: true, ..at_the_end };

    let mut best = (0.0, at_the_end);
    for mark in [at_the_end].into_iter().chain(way.iter().rev().map(on_the_way)) {
        let effect: f64 =
            firers.iter().filter_map(|&firer| wound_rolls_from(view, firer, mark)).sum();
        if effect > best.0 {
            best = (effect, mark);
        }
    }
    best.1
}

/// How many to expect, if he has a line of sight.
fn wound_rolls_from(view: &View, firer: FigureId, mark: Mark) -> Option<f64> {
    let (band, cover) = band_and_cover(view, view.position(firer), mark.at)?;
    let (dice, needs) = (weapon_of(view, firer).fire[band.0], view.numbers.shooting.needs);
    let odds =
        unsaved_hits((dice, needs), (saving_dice(view, band, cover, mark.is_crossing), needs));
    Some(odds.iter().zip(0..).map(|(chance, rolls)| chance * f64::from(rolls)).sum())
}

/// Whether a move goes far enough across the line from `eye` to the middle of it.
pub fn crosses(view: &View, path: &[Point], eye: Point) -> bool {
    let (Some(start), Some(end)) = (path.first(), path.last()) else { return false };
    let (sin, cos) = eye.bearing_to(start.part_way(*end, 0.5)).sin_cos();
    let across = (end.y - start.y).in_mm() * cos - (end.x - start.x).in_mm() * sin;
    across.abs() > view.numbers.simultaneous_fire.crossing.in_mm()
}

/// Ours: a man who is hit goes no further than the point where it happened, even in a charge.
pub fn stop_short(play: &mut Play, mark: Mark) {
    let man = mark.man;
    play.state.forget_trail(man);
    if let Phase::Charged(_, charge) = &mut play.state.phase {
        charge.men = only(&charge.men, |other| other != man);
    }
    if !mark.is_on_the_way {
        return;
    }
    let view = play.view();
    let spot = Place::At(view.ground().centre(mark.at));
    let spot = if view.is_real_table() { Ok(Place::Unmeasured) } else { view.room_at(man, spot) };
    let spot = spot.unwrap_or(view[man].place);
    if view[man].removed {
        return play.referee.shift(man, spot, Vec::new());
    }
    let volume = view.get(man, VOLUME);
    put(play, man, spot, Vec::new());
    play.referee.direct(Directions::putting(&[man], "back where he was hit"));
    play.referee.set(man, VOLUME, volume);
    play.announce(man, "is stopped where he was hit", Rule::Simultaneous);
}
