//! End the turn, or wait: end turn after turn until somebody arrives.

use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::{can_move, close_the_pips, pips};
use crate::games::rearguard::rules::outlook::{danger_to_evalon, look_ahead_from_now};
use crate::games::rearguard::rules::turn_sequence::will_take_reports;

pub fn preview(view: &View) -> Preview {
    if view.state.phase == Phase::Reports {
        let has_fights = !view.state.fights.is_empty();
        return Preview::plain(if has_fights { "Fight, and end turn" } else { "End turn" });
    }
    let (outlook, running) = look_ahead_from_now(view);
    let mut preview = match will_take_reports(view) {
        true => Preview::new("End your orders", "End orders"),
        false => Preview::new("End the turn", "End turn"),
    };
    if let Some((_, risk)) = danger_to_evalon(view, &outlook) {
        preview.details.push(format!("{risk} that Evalon dies"));
    }
    if !running.is_empty() {
        preview.button += &format!(": {} will run", running.len());
        preview.details.push(format!("{} will run again", view.names(&running)));
    }
    if view.state.pips > 0 {
        preview.details.push(format!("{} unspent", pips(view.state.pips)));
        let crosser = outlook.crosser().filter(|_| can_move(view, EVALON)).map(|it| view.name(it));
        preview.confirmation = crosser.map(|enemy| {
            format!("{enemy} will cross the bridge and end the game. End the turn anyway?")
        });
    }
    preview
}

pub fn preview_waiting() -> Preview {
    Preview::plain("Wait").detail("Ends turns until a card brings somebody on")
}

pub fn carry_out(play: &mut Play, is_waiting: bool) -> Step<()> {
    if play.state.phase == Phase::Reports {
        play.state.phase = Phase::Combat;
        return Ok(());
    }
    play.state.is_waiting = is_waiting;
    close_the_pips(play)
}
