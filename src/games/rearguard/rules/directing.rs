//! Telling a real table how elements move, where the same words serve several rules.

use super::troops::{pace_in_words, profile_of};
use crate::games::rearguard::prelude::*;

/// One direction for each pace among some elements that each go on their own. The advice is for
/// them all, and comes last.
pub fn direct_at_full_speed(play: &mut Play, movers: &[FigureId], goal: &str, advice: &str) {
    let view = play.view();
    if !view.is_real_table() {
        return;
    }
    let mut all: Vec<Directions> = Vec::new();
    for &mover in movers {
        let way = format!("towards {goal}: {}", pace_in_words(&view, &[mover]));
        match all.iter_mut().find(|directions| *directions.way == way) {
            Some(directions) => directions.figures.push(mover),
            None => all.push(Directions::moving(&[mover], way)),
        }
    }
    if let Some(last) = all.last_mut() {
        last.advice = advice.trim().into();
    }
    all.into_iter().for_each(|directions| play.referee.direct(directions));
}

pub fn direct_evalon_to_his_post(play: &mut Play) {
    play.referee.direct(Directions::putting(&[EVALON], "anywhere you like"));
}

/// Some words of advice, if they could matter.
pub fn advice_if(matters: bool, words: &'static str) -> &'static str {
    if matters { words } else { "" }
}

/// "its own depth (1.2 in)".
pub fn depth_in_words(view: &View, element: FigureId) -> String {
    format!("its own depth ({})", view.label(Length::mm(profile_of(view, element).depth.into())))
}
