//! Taking figures out of play, and bringing them back.

use super::action::Action;
use super::plan::{Plan, actors, point};
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::out_of_play;
use crate::games::free_table::rules::moving::put;
use crate::games::free_table::rules::room::clear_of_others;

fn away(figure: FigureId) -> Fact {
    Fact::Moved { figure, to: Place::Away, path: Vec::new() }
}

pub fn deleting(figure: FigureId) -> [Fact; 2] {
    [IS_DELETED.fact(figure, true), away(figure)]
}

fn troops(view: &View, order: &Order) -> Step<Vec<FigureId>> {
    let mut figures = actors(view, order)?;
    figures.retain(|&figure| is_troops(&view[figure]));
    if figures.is_empty() { refuse(Refused::NobodyChosen) } else { Ok(figures) }
}

pub fn knock_out(view: &View, order: &Order) -> Step<Plan> {
    let figures = troops(view, order)?;
    // A casualty loses his markers, but his force is kept with his rank and ammunition.
    let facts = figures.iter().flat_map(|&figure| {
        let rank = view.has(figure, LEADER).then_some(Fact::Marked(figure.into(), LEADER));
        let rounds = Some(view.count(figure, AMMUNITION)).filter(|&rounds| rounds > 0);
        [Fact::Removed(figure)]
            .into_iter()
            .chain(rank)
            .chain(rounds.map(|it| Fact::Counted(figure.into(), AMMUNITION, it)))
    });
    Ok(Plan::about(view, &figures, ["is out of action", "are out of action"], facts))
}

pub fn leave(view: &View, order: &Order) -> Step<Plan> {
    let figures = troops(view, order)?;
    Ok(Plan::about(
        view,
        &figures,
        ["leaves the table", "leave the table"],
        figures.iter().copied().map(away),
    ))
}

pub fn delete(view: &View, order: &Order) -> Step<Plan> {
    let figures = actors(view, order)?;
    if figures.iter().any(|&figure| view[figure].model == BLIND) {
        return refuse(Refused::BlindInTheBox);
    }
    let does = ["is put back in the box", "are put back in the box"];
    Ok(Plan::about(view, &figures, does, figures.iter().copied().flat_map(deleting)))
}

/// A casualty gets up where he fell.
pub fn bring_back_tools(view: &View) -> Vec<Tool> {
    let tool = |id: FigureId| {
        let (figure, order) = (&view[id], Action::BringBack.on(&[id]));
        let tool = match figure.place {
            Place::Away => Tool::point(&figure.name, order, &format!("{} comes back", figure.name)),
            _ => Tool::give(&figure.name, order),
        };
        tool.showing(Picture::Figure(Figure { removed: false, ..figure.clone() }))
    };
    out_of_play(view).into_iter().map(tool).collect()
}

pub fn bring_back(view: &View, order: &Order) -> Step<Plan> {
    let Some(&figure) = order.actors.first().filter(|figure| out_of_play(view).contains(figure))
    else {
        return refuse(Refused::NotOutOfPlay);
    };
    let mut facts = Vec::from_iter(view[figure].removed.then_some(Fact::Restored(figure)));
    if view[figure].place == Place::Away {
        facts.push(put(view.table(), figure, clear_of_others(view, figure, point(view, order)?)));
    }
    Ok(Plan::about(view, &[figure], ["is back in action"; 2], facts).drawn("Put here", []))
}
