//! What the player is shown besides the board.

use super::prelude::*;
use super::rules::{ready, winner};

pub fn scene(view: &View) -> Scene {
    let verdict = view.state.is_over.then(|| verdict(view));
    let prompt = match &verdict {
        Some(verdict) => Prompt::game_over(verdict, view.side()),
        None => Prompt::new("Your move", "Drag a man, or tap an enemy.", Tone::Plain),
    };
    let line = |man| {
        let is_ready = ready(view).contains(&man);
        let status = if is_ready { "Ready" } else { "Waiting" };
        RosterLine { is_ready, can_move: is_ready, ..RosterLine::new(man, status, Tone::Plain) }
    };
    Scene {
        progress: vec![format!("Night {} of {}", view.state.night, view.state.nights)],
        roster: view.in_action(view.side()).map(line).collect(),
        verdict,
        ..Scene::new(prompt, Ruler { units: view.units(), limits: vec![view.numbers.night.pace] })
    }
}

fn verdict(view: &View) -> Verdict {
    let (winner, accounting) = (winner(view), Accounting::PLAIN);
    let headline = format!("{} wins", accounting.adjectives[winner as usize]);
    Verdict {
        tallies: accounting.loss_tallies(view).into(),
        ..Verdict::new(winner, headline, "The patrol with more men holds the fields.")
    }
}
