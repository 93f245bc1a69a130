//! Changing what a figure is: his name and note, miniature, base, colour, photo, rings and group.

use super::action::Action;
use super::adding::{BASE, UNIFORM, read_base};
use super::plan::{Plan, actors};
use crate::games::free_table::prelude::*;
use crate::games::free_table::rules::figures::{base_in_words, note_on, unused_numbers};
use crate::games::free_table::rules::recruits::role_of;

const NAME: FormField = FormField::line("name", "Name");
const NOTE: FormField =
    FormField::new("note", "Note", FieldKind::Lines).like("Move 6, shoots on 4+");
const SORT: FormField = FormField::one_of::<Sort>("miniature", "Miniature");
const COLOUR: FormField = FormField::one_of::<BaseColour>("colour", "Colour");
const PHOTO: FormField = FormField::new("photo", "Your photo", FieldKind::Photo);
const REACHES: [FormField; MOST_RINGS as usize] = [
    FormField::line("first", "First ring").like("6"),
    FormField::line("second", "Second"),
    FormField::line("third", "Third"),
];

pub fn rename_tool(view: &View, figure: FigureId) -> Tool {
    let order = Action::Rename
        .on(&[figure])
        .with(NAME, &view[figure].name)
        .with(NOTE, note_on(view, figure));
    Tool::give("Name and note", order).asking(&[NAME, NOTE]).ending_with("Save").saving_itself()
}

pub fn rename(view: &View, order: &Order) -> Step<Plan> {
    let figure = &view[actors(view, order)?[0]];
    // Numbering may have made his name a little longer than one that can be typed.
    let name = NAME.needed(order, LONGEST_NAME.max(figure.name.chars().count()))?;
    let is_taken = |other: &Figure| {
        other.id != figure.id && *other.name == name && !view.get(other.id, IS_DELETED)
    };
    if view.figures().any(is_taken) {
        return NAME.refuse(BadNaming::Taken(name));
    }
    let note = Some(NOTE.text(order, LONGEST_NOTE)?).filter(|note| !note.is_empty());
    let title = match *figure.name == name {
        true => format!("The note on {name} is changed"),
        false => format!("{} is now called {name}", figure.name),
    };
    let renamed = Fact::Altered(Figure { name: name.into(), ..figure.clone() });
    Ok(Plan::logged(
        figure.side,
        title,
        [renamed, Fact::Wrote(Paper::On(figure.id), Vec::from_iter(note))],
    ))
}

pub fn remodel_tool(figure: &Figure) -> Option<Tool> {
    let order = Action::Remodel
        .on(&[figure.id])
        .with(SORT, Sort::of(figure)?.id())
        .with(UNIFORM, figure.uniform.id());
    const FIELDS: [FormField; 2] = [SORT, FormField { is_remembered: false, ..UNIFORM }];
    Some(Tool::give("Miniature", order).asking(&FIELDS).ending_with("Save"))
}

pub fn remodel(view: &View, order: &Order) -> Step<Plan> {
    let (model, uniform) = (SORT.pick::<Sort>(order)?.model(), UNIFORM.pick(order)?);
    alter(view, order, ["gets another miniature", "get other miniatures"], |figure| {
        let altered = Figure { model, uniform, ..figure.clone() };
        Sort::of(figure).map(|_| Figure { role: role_of(&altered).into(), ..altered })
    })
}

pub fn rebase_tool(view: &View, figures: &[FigureId]) -> Tool {
    let order = Action::Rebase.on(figures).with(BASE, base_in_words(view[figures[0]].base));
    Tool::give("Base", order).asking(&[BASE]).ending_with("Save")
}

pub fn rebase(view: &View, order: &Order) -> Step<Plan> {
    let Some(base) = read_base(order)? else { return BASE.refuse("it cannot be left empty") };
    let does = ["is", "are"].map(|is| format!("{is} now based on {}", base_in_words(base)));
    alter(view, order, [&does[0], &does[1]], |figure| Some(Figure { base, ..figure.clone() }))
}

pub fn repaint_tools(view: &View, figures: &[FigureId]) -> Vec<Tool> {
    let colour_of =
        |figure: &Figure| figure.colour.unwrap_or(BaseColour::ALL[figure.side as usize]);
    let tool = |&colour: &BaseColour| {
        Tool::give(colour.name(), Action::Repaint.on(figures).with(COLOUR, colour.id()))
            .switched(figures.iter().all(|&figure| colour_of(&view[figure]) == colour))
            .showing(Picture::Figure(Figure { colour: Some(colour), ..view[figures[0]].clone() }))
    };
    BaseColour::ALL.iter().map(tool).collect()
}

pub fn repaint(view: &View, order: &Order) -> Step<Plan> {
    let colour: BaseColour = COLOUR.pick(order)?;
    let does = ["is", "are"].map(|is| format!("{is} painted {}", colour.id()));
    alter(view, order, [&does[0], &does[1]], |figure| {
        Some(Figure { colour: Some(colour), ..figure.clone() })
    })
}

pub fn photo_tool(view: &View, figures: &[FigureId]) -> Tool {
    let photo = view[figures[0]].photo.map(String::from).unwrap_or_default();
    Tool::give(&view.names(figures), Action::Photo.on(figures).with(PHOTO, photo)).asking(&[PHOTO])
}

pub fn photo(view: &View, order: &Order) -> Step<Plan> {
    let (photo, does) = match PHOTO.typed(order) {
        "" => (None, ["no longer has a photo", "no longer have a photo"]),
        id => (
            Some(id.to_owned().try_into().or_else(|fault| PHOTO.refuse(fault))?),
            ["gets a photo", "get a photo"],
        ),
    };
    alter(view, order, does, |figure| Some(Figure { photo, ..figure.clone() }))
}

fn alter(
    view: &View,
    order: &Order,
    does: [&str; 2],
    altered: impl Fn(&Figure) -> Option<Figure>,
) -> Step<Plan> {
    let figures = actors(view, order)?;
    let facts = figures.iter().filter_map(|&figure| altered(&view[figure])).map(Fact::Altered);
    Ok(Plan::about(view, &figures, does, facts))
}

pub fn rings_tool(view: &View, figures: &[FigureId]) -> Tool {
    let mut order = Action::Rings.on(figures);
    for (ring, field) in (0..).zip(REACHES) {
        let reach = view.get(figures[0], RINGS.at(ring));
        if reach > Length::ZERO {
            order = order.with(field, view.units().written(reach));
        }
    }
    Tool::give(&format!("Range rings, in {}", view.units().name()), order)
        .asking(&REACHES)
        .ending_with("Draw them")
}

/// An empty field takes its ring away.
pub fn rings(view: &View, order: &Order) -> Step<Plan> {
    let (figures, mut facts, mut drawn) = (actors(view, order)?, Vec::new(), Vec::new());
    for (ring, field) in (0..).zip(REACHES) {
        let reach = match field.typed(order) {
            "" => Length::ZERO,
            _ => field.length(order, view.units(), Length::ZERO..=Length::feet(8))?,
        };
        facts.extend(figures.iter().map(|&figure| RINGS.at(ring).fact(figure, reach)));
        drawn.extend((reach > Length::ZERO).then(|| view.units().nearest_label(reach)));
    }
    let does = ["has", "have"].map(|has| match drawn.len() {
        0 => format!("{has} no range rings"),
        1 => format!("{has} a range ring at {}", drawn[0]),
        _ => format!("{has} range rings at {}", listed(&drawn, "and")),
    });
    Ok(Plan::about(view, &figures, [&does[0], &does[1]], facts))
}

pub fn group(view: &View, order: &Order) -> Step<Plan> {
    let figures = actors(view, order)?;
    let Some(number) = unused_numbers(view, GROUP).next().filter(|_| figures.len() > 1) else {
        return refuse(Refused::TooFewToGroup);
    };
    Ok(Plan::about(
        view,
        &figures,
        ["form a group"; 2],
        figures.iter().map(|&it| GROUP.fact(it, number)),
    ))
}

pub fn ungroup(view: &View, order: &Order) -> Step<Plan> {
    let figures = actors(view, order)?;
    let facts = figures.iter().map(|&figure| GROUP.fact(figure, 0));
    Ok(Plan::about(view, &figures, ["is no longer in a group", "are no longer in a group"], facts))
}
