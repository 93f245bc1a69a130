//! The prompt, the roster and the result.

use super::story::ACCOUNTING;
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::activation::{active, cards_left, units_to_come};
use crate::games::free_table::rules::figures::{
    base_in_words, note_on, on_the_table, with_their_groups,
};

pub fn scene(view: &View) -> Scene {
    let verdict = view.state.outcome.map(|outcome| verdict(view, outcome));
    let prompt = verdict.as_ref().map_or_else(|| prompt(view), |it| Prompt::game_over(it, OWN));
    let mut progress = vec![format!("Turn {}", view.turn())];
    for (side, name) in Side::BOTH.into_iter().zip(["Yours", "Enemy"]) {
        let Losses { lost, of } = view.losses_of(side, &ACCOUNTING.casualties);
        progress.extend((of > 0).then(|| format!("{name}: {lost} of {of} lost")));
    }
    if view.state.activation.is_some() {
        progress.push(format!("{} to come", counted(cards_left(view), "card", "cards")));
    }
    let mut roster: Vec<_> =
        on_the_table(view).map(|(figure, _)| roster_line(view, figure)).collect();
    roster.arrange_by_key(|line| {
        (Shape::of(&view[line.figure]).is_some(), view[line.figure].side as u8)
    });
    let ruler = Ruler { units: view.units(), limits: Vec::new() };
    Scene { progress, roster, verdict, ..Scene::new(prompt, ruler) }
}

fn prompt(view: &View) -> Prompt {
    let active = active(view);
    let text = match view.state.activation {
        _ if on_the_table(view).next().is_none() => {
            "Put some figures on the table, with Figures.".into()
        }
        _ if !active.is_empty() => {
            format!("{} {} next.", view.names(&active), agreeing(active.len(), "acts", "act"))
        }
        Some(Deck { is_ended: true, .. }) => {
            let waiting = counted(units_to_come(view).len(), "unit", "units");
            format!("The end card is drawn, with {waiting} still to act. End the turn.")
        }
        Some(_) if cards_left(view) == 0 => {
            "The deck has run out. End the turn to shuffle it.".into()
        }
        Some(_) => "Draw the next card.".into(),
        None => "Drag a figure to move him. Tap anything for its tools.".into(),
    };
    Prompt::new(format!("Turn {}", view.turn()), text, Tone::Plain)
}

/// His markers and counters: "Pinned, hits 2".
pub fn state_of(view: &View, figure: FigureId) -> Vec<String> {
    let markers = PIECES.markers.iter().filter(|spec| view.has(figure, spec.marker));
    let counts = COUNTERS.into_iter().filter(|&counter| view.count(figure, counter) != 0);
    let counts = counts
        .map(|it| format!("{} {}", capitalised(PIECES.counter_name(it)), view.count(figure, it)));
    markers.map(|spec| spec.name.into()).chain(counts).collect()
}

fn roster_line(view: &View, figure: &Figure) -> RosterLine {
    let tone = if view.has(figure.id, ACTIVE) { Tone::Warning } else { Tone::Plain };
    let line = RosterLine::new(figure.id, state_of(view, figure.id).join(", "), tone);
    RosterLine { is_ready: figure.side == OWN && is_troops(figure), can_move: true, ..line }
}

pub fn profile(view: &View, figure: FigureId) -> Vec<(String, String)> {
    let mut mates = with_their_groups(view, &[figure]);
    mates.retain(|&mate| mate != figure);
    let lines = [
        ("Base", base_in_words(view[figure].base)),
        ("Grouped with", listed(&view.each_name(&mates), "and")),
        ("Note", note_on(view, figure).into()),
    ];
    lines
        .into_iter()
        .filter(|(_, words)| !words.is_empty())
        .map(|(name, words)| record_line(name, words))
        .collect()
}

fn verdict(view: &View, outcome: GameResult) -> Verdict {
    let winner = match outcome {
        GameResult::Won => Some(OWN),
        GameResult::Lost => Some(ENEMY),
        GameResult::Drawn => None,
    };
    let reason = format!("You called it in turn {}.", view.turn());
    Verdict {
        winner,
        tallies: ACCOUNTING.loss_tallies(view).into(),
        ..Verdict::new(OWN, outcome.name(), reason)
    }
}
