//! A lesson, as it is shown over the game that it is.

use super::thinking::lay_out;
use super::{Interaction, Sheet, flow};
use crate::engine::Game;
use crate::rulebook::{Bot, LessonProgress};

/// While an order plays out, the next step would give away how it went.
pub fn lesson(ui: &Interaction) -> Option<LessonProgress> {
    let progress = ui.game.lesson().filter(|_| !ui.is_umpiring())?;
    let is_waiting = ui.playback.is_running() || ui.game.awaits_the_veteran();
    Some(match () {
        _ if is_waiting => {
            LessonProgress { words: "Watch the table…".into(), order: None, ..progress }
        }
        _ if ui.scene().verdict.is_some() && !progress.is_finished() => {
            let words = "The game ended before the lesson did. Undo, or take it again from “How to play” in the menu.";
            LessonProgress { words: words.into(), order: None, ..progress }
        }
        _ => progress,
    })
}

pub(super) fn opening_sheet(game: &Game) -> Option<Sheet> {
    (game.orders_given() == 0 && game.is_a_lesson()).then_some(Sheet::LessonBriefing)
}

/// Lays out the step's order, or else one that gets the game on towards it.
pub(super) fn show_me(ui: &mut Interaction) {
    flow::skip(ui);
    let order = ui.game.lesson().and_then(|progress| progress.order);
    let order = order.or_else(|| ui.game.suggest(Bot::Default).ok());
    if let Some(order) = order.filter(|_| !ui.orders.offers.is_empty()) {
        lay_out(ui, order);
    }
}

pub(super) fn leave(ui: &mut Interaction) {
    ui.game_to_save().leave_the_lesson();
    (ui.sheet, ui.response.should_save) = (None, true);
}
