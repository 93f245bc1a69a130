//! Markers and counters. What they mean is for the player's own rules.

use super::action::Action;
use super::plan::{Plan, actors};
use crate::games::free_table::prelude::*;

const MOST: i16 = 999;
const MARKER: FormField = FormField::number("marker", "Marker");
const COUNTER: FormField = FormField::number("counter", "Counter");
const CHANGE: FormField = FormField::number("change", "Change");
const VALUES: [FormField; 3] = [
    FormField::number("hits", "Hits"),
    FormField::number("shock", "Shock"),
    FormField::number("ammunition", "Ammunition"),
];

fn all_have(view: &View, figures: &[FigureId], marker: Marker) -> bool {
    figures.iter().all(|&figure| view.has(figure, marker))
}

pub fn marker_tools(view: &View, figures: &[FigureId]) -> Vec<Tool> {
    let tool =
        |(place, spec): (usize, &MarkerSpec)| Tool {
            picture: spec.badge.map(Picture::Badge),
            ..Tool::give(spec.name, Action::Mark.on(figures).with(MARKER, place))
                .switched(all_have(view, figures, spec.marker))
        };
    players_markers().iter().enumerate().map(tool).collect()
}

/// It goes on them all, or comes off if they all have it.
pub fn mark(view: &View, order: &Order) -> Step<Plan> {
    let (figures, markers) = (actors(view, order)?, players_markers());
    let spec = markers[MARKER.whole(order, 0..=markers.len() as i16 - 1)? as usize];
    let comes_off = all_have(view, &figures, spec.marker);
    let fact = if comes_off { Fact::Unmarked } else { Fact::Marked };
    let does = ["is", "are"].map(|is| {
        format!("{is} {}marked “{}”", if comes_off { "no longer " } else { "" }, spec.name)
    });
    Ok(Plan::about(
        view,
        &figures,
        [&does[0], &does[1]],
        figures.iter().map(|&it| fact(it.into(), spec.marker)),
    ))
}

pub fn counter_rows(view: &View, figures: &[FigureId]) -> Vec<ToolRow> {
    let row = |(place, counter): (usize, Counter)| {
        let name = PIECES.counter_name(counter);
        let step = |verb: &str, change: i16, sign| {
            let order = Action::Count.on(figures).with(COUNTER, place).with(CHANGE, change);
            Tool::give(&format!("{verb} {name}"), order).showing(Picture::Sign(sign))
        };
        ToolRow::new(
            format!("{} {}", capitalised(name), counts(view, figures, counter, 0)),
            [step("Lower", -1, "−"), step("Raise", 1, "+")],
        )
    };
    COUNTERS.into_iter().enumerate().map(row).collect()
}

fn changed(view: &View, figure: FigureId, counter: Counter, change: i16) -> i16 {
    view.count(figure, counter).saturating_add(change).clamp(0, MOST)
}

/// "2", or "0 to 2" where they differ.
fn counts(view: &View, figures: &[FigureId], counter: Counter, change: i16) -> String {
    let values = figures.iter().map(|&figure| changed(view, figure, counter, change));
    match (values.clone().min().unwrap_or(0), values.max().unwrap_or(0)) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

pub fn count(view: &View, order: &Order) -> Step<Plan> {
    let (figures, change) = (actors(view, order)?, CHANGE.whole(order, -1..=1)?);
    let counter = COUNTERS[COUNTER.whole(order, 0..=COUNTERS.len() as i16 - 1)? as usize];
    let name = PIECES.counter_name(counter);
    if figures.iter().all(|&it| changed(view, it, counter, change) == view.count(it, counter)) {
        return refuse(Refused::CounterAtItsEnd(name, MOST));
    }
    let title =
        format!("{}: {name} now {}", view.names(&figures), counts(view, &figures, counter, change));
    let facts = figures
        .iter()
        .map(|&it| Fact::Counted(it.into(), counter, changed(view, it, counter, change)));
    Ok(Plan::logged(view[figures[0]].side, title, facts))
}

pub fn set_counts_tool(figures: &[FigureId]) -> Tool {
    Tool::give("Type a count", Action::SetCounts.on(figures)).asking(&VALUES).ending_with("Save")
}

/// An empty field changes nothing.
pub fn set_counts(view: &View, order: &Order) -> Step<Plan> {
    let (figures, mut facts, mut words) = (actors(view, order)?, Vec::new(), Vec::new());
    for (counter, field) in
        COUNTERS.into_iter().zip(VALUES).filter(|(_, it)| !it.typed(order).is_empty())
    {
        let value = field.whole(order, 0..=MOST)?;
        facts.extend(figures.iter().map(|&figure| Fact::Counted(figure.into(), counter, value)));
        words.push(format!("{} now {value}", PIECES.counter_name(counter)));
    }
    if words.is_empty() {
        return refuse(Refused::NoCount);
    }
    Ok(Plan::logged(
        view[figures[0]].side,
        format!("{}: {}", view.names(&figures), words.join(", ")),
        facts,
    ))
}
